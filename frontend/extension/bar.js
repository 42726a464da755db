// The slim bar above a lesson, and the notice that says when Python is out of reach.

/** @import { Course, Entry } from "./course.js" */

/**
 * Who is learning, and how far they have come, from vint/launcher/page.py.
 * @typedef {{ learner: string, onward?: { link: string, title: string, progress: string } }} Status
 */

const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
};

export class Bar {
  node = element("nav", "vint-nav");
  notice = element("p", "vint-nav-notice");
  #title = element("span", "vint-nav-title");
  #onward = document.createElement("a");
  #learner = element("span", "vint-nav-learner");
  #code = element("button", "vint-nav-code");
  #heading;

  /**
   * @param {Course} course
   * @param {Entry} entry
   * @param {() => void} onToggleCode
   */
  constructor(course, entry, onToggleCode) {
    const { previous, next } = course.neighbours(entry);
    this.#heading = entry.title;
    this.#onward.className = "vint-nav-continue";
    this.#learner.translate = false;
    this.#code.addEventListener("click", onToggleCode);
    this.notice.setAttribute("role", "status");
    this.node.setAttribute("aria-label", "Course");
    this.node.append(
      previous ? link("previous", "Previous", previous.name, previous.title) : "",
      link("map", "Map", course.map, "Course map"),
      this.#title,
      this.#onward,
      this.#learner,
      this.#code,
      next ? link("next", "Next", next.name, next.title) : "",
    );
    this.showStatus({ learner: "" });
  }

  /** @param {Status} status */
  showStatus({ learner, onward }) {
    this.#learner.textContent = learner;
    this.#title.textContent = onward?.progress ?? this.#heading;
    this.#onward.hidden = !onward;
    if (!onward) return;
    this.#onward.href = `./${onward.link}`;
    this.#onward.textContent = `Continue: ${onward.title}`;
  }

  /** @param {boolean} shown */
  showCode(shown) {
    label(this.#code, "code", shown ? "Hide the code" : "Show the code");
  }
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [textContent]
 */
function element(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/**
 * @param {keyof ICONS} icon
 * @param {string} text
 * @param {string} target
 * @param {string} title
 */
function link(icon, text, target, title) {
  const node = Object.assign(element("a", `vint-nav-${icon}`), { href: `./${target}`, title });
  label(node, icon, text);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {keyof ICONS} icon
 * @param {string} text
 */
function label(node, icon, text) {
  node.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
  node.append(element("span", "vint-nav-label", text));
}
