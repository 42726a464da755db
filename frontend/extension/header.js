// Notebook 7's header, which expects the page to hold one notebook for all its life.

/** @import { App } from "./jupyter" */

/**
 * Clear the header of the notebook that has been left. JupyterLab has no such header.
 * @param {App["shell"]} shell
 * @param {string} name The notebook that takes its place.
 */
export function renewHeader(shell, name) {
  const title = document.querySelector("#jp-title h1");
  if (!title) return;
  title.textContent = name.replace(/\.ipynb$/, "");
  for (const widget of [...shell.widgets("menu")]) {
    if (widget.node.querySelector(".jp-NotebookTrustedStatus")) widget.dispose();
  }
  document.body.classList.add("vint-moved-on");
}
