// Starting JupyterLite in this page, wherever the site has been put.

/** @import { Jupyter, Settings } from "./site" */

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
/** The kernel would try to install each of these, unless it is told that they are there. */
const PRESENT = ["comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel"];

/**
 * Load Jupyter, and give the application as its plugins are being started.
 * @param {Settings["jupyter"]} settings
 * @param {string} channel Where a new Python asks for its files.
 * @returns {Promise<Jupyter>}
 */
export function startJupyter(settings, channel) {
  const root = new URL(".", location.href).pathname;
  const config = Object.entries(settings).map(([key, value]) => [
    key,
    key.endsWith("Url") ? String(value).replace(/^\.\//, () => root) : value,
  ]);
  const kernel = {
    pyodideUrl: `${root}python/start.js`,
    disablePyPIFallback: true,
    loadPyodideOptions: { packages: PRESENT, channel },
  };
  const holder = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
  holder.textContent = JSON.stringify({
    ...Object.fromEntries(config),
    litePluginSettings: { [KERNEL]: kernel },
  });
  return new Promise((resolve, reject) => {
    addEventListener("vint-site", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    // Jupyter fetches its own scripts, and would only stop if one were missing.
    /** @param {Event} event */
    const onError = (event) => event.target instanceof HTMLScriptElement && reject(event);
    addEventListener("error", onError, { capture: true });
    const src = "build/notebooks/bundle.js";
    document.head.append(Object.assign(document.createElement("script"), { src }));
  });
}
