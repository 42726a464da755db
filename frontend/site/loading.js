// What covers Jupyter until its first table is alive: a progress bar, and the lesson as plain HTML.

/** @import { Course, Entry } from "../extension/course.js" */
/** @import { Panel } from "../extension/jupyter" */
import * as messages from "./messages.js";
import { fetchFile } from "./supplies.js";

export class LoadingScreen {
  #node = /** @type {HTMLElement} */ (document.querySelector(".vint-loading"));
  #status = /** @type {HTMLElement} */ (this.#node.querySelector("header p"));
  #bar = /** @type {HTMLProgressElement} */ (this.#node.querySelector("progress"));
  #text = /** @type {HTMLElement} */ (this.#node.querySelector("main"));
  #failed = false;
  /** The learner has begun to read, and is not to lose their place. */
  #moved = false;

  constructor() {
    for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
      this.#text.addEventListener(type, () => (this.#moved = true), { passive: true });
    }
    addEventListener("hashchange", () => this.#showHeading());
  }

  /**
   * Say what is happening. The bar has a length only when that can be measured.
   * @param {string} text
   * @param {number} [fraction]
   */
  report(text, fraction) {
    if (this.#failed) return;
    // A screen reader has the bar for the count, and need not hear every step of it.
    this.#status.ariaBusy = String(fraction !== undefined);
    this.#status.textContent = text;
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
  }

  /** @param {string} text */
  fail(text) {
    if (!this.#node.isConnected) return warn(text);
    this.report(text);
    this.#failed = true;
    this.#node.classList.add("vint-failed");
  }

  /**
   * Show a notebook's text, and links that lead on from it even if Python never starts.
   * @param {Course} course
   * @param {Entry} entry
   */
  async preview(course, entry) {
    const response = await fetchFile(`previews/${entry.name.replace(/\.ipynb$/, ".html")}`);
    this.#text.innerHTML = await response.text();
    const links = this.#text.appendChild(document.createElement("nav"));
    const { previous, next } = course.neighbours(entry);
    if (previous) links.append(link(previous, messages.previous(previous.title)));
    if (next) links.append(link(next, messages.next(next.title)));
    this.#text.focus({ preventScroll: true });
    this.#showHeading();
  }

  /**
   * Uncover the notebook, at the cell that is being read.
   * @param {Panel} panel
   */
  giveWay({ content }) {
    const { top } = this.#text.getBoundingClientRect();
    const sections = [...this.#text.children].map((each) => each.getBoundingClientRect());
    const index = sections.findIndex(({ bottom }) => bottom > top);
    const cell = content.widgets[index]?.node;
    if (this.#moved && cell) {
      dispatchEvent(new Event("wheel")); // the course's extension lets go of the place
      content.outerNode.scrollTop += cell.getBoundingClientRect().top - sections[index].top;
    }
    this.#node.remove();
  }

  #showHeading() {
    const named = [...this.#text.querySelectorAll("[data-heading]")].find(
      (each) => `#${encodeURI(each.getAttribute("data-heading") ?? "")}` === location.hash,
    );
    named?.scrollIntoView();
  }
}

/**
 * @param {Entry} entry
 * @param {string} textContent
 */
function link({ name }, textContent) {
  return Object.assign(document.createElement("a"), { href: `?path=${name}`, textContent });
}

/**
 * Show a warning until the learner closes it.
 * @param {string} text
 */
export function warn(text) {
  const box = Object.assign(document.createElement("div"), { className: "vint-warning" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  close.addEventListener("click", () => box.remove());
  box.role = "alert";
  box.append(text, close);
  document.body.append(box);
}
