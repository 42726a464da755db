// Holding the page at the place that was linked to, while the tables come to life around it.

/** @import { Panel } from "./jupyter" */

const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown"];

export class Place {
  /** @type {(() => void) | undefined} */
  #scroll;
  #notebook;

  /**
   * @param {Panel} panel
   * @param {AbortSignal} signal
   */
  constructor(panel, signal) {
    this.#notebook = panel.content;
    const resizes = new ResizeObserver(() => this.#scroll?.());
    resizes.observe(panel.content.viewportNode);
    resizes.observe(panel.content.outerNode);
    signal.addEventListener("abort", () => resizes.disconnect());
    const release = () => {
      this.#scroll = undefined;
    };
    for (const type of TAKING_OVER) {
      window.addEventListener(type, release, { capture: true, passive: true, signal });
    }
  }

  /**
   * Hold a heading at the top, or with none the top itself, until the learner takes over.
   * @param {string} fragment The heading as a link names it, such as "The-course".
   */
  holdHeading(fragment) {
    const { node, outerNode } = this.#notebook;
    this.#hold(() => {
      const heading = [...node.querySelectorAll(".jp-MarkdownCell :is(h1, h2, h3, h4)")].find(
        (each) => (each.id || each.getAttribute("data-jupyter-id")) === fragment,
      );
      if (heading) outerNode.scrollTop += this.#below(heading) - 12;
      else outerNode.scrollTop = 0;
    });
  }

  /** Hold the page as near its top as shows the whole of the first table. */
  holdFirstTable() {
    const { node, outerNode } = this.#notebook;
    this.#hold(() => {
      const table = node.querySelector(".jp-CodeCell .jp-Cell-outputArea");
      if (!table) return;
      outerNode.scrollTop += this.#below(table) + table.clientHeight - outerNode.clientHeight;
    });
  }

  /** @param {() => void} scroll */
  #hold(scroll) {
    this.#scroll = scroll;
    scroll();
  }

  /**
   * Measure how far an element starts below the top of the view.
   * @param {Element} element
   */
  #below(element) {
    const view = this.#notebook.outerNode.getBoundingClientRect();
    return element.getBoundingClientRect().top - view.top;
  }
}
