// Light or dark: the system's choice, unless the learner has switched. Jupyter's own theme manager
// is off, so that the page has its colours before Jupyter has loaded.

import { label } from "../extension/bar.js";
import { element } from "../extension/elements.js";
import { readNote, writeNote } from "./kept.js";
import * as messages from "./messages.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const sheets = ["light", "dark"].map((name) =>
  element("link", {
    rel: "stylesheet",
    href: `build/themes/@jupyterlab/theme-${name}-extension/index.css`,
  }),
);
/** A switch may be out of the document, on the home page or in the next lesson's bar. */
const switches = /** @type {WeakRef<Element>[]} */ ([]);
let chosen = readNote("theme");

export function followTheme() {
  document.head.append(...sheets);
  system.addEventListener("change", apply);
  apply();
}

/** Make a button that switches. Going back to the system's choice is to follow it again. */
export function themeSwitch() {
  const button = element("button", { className: "vint-nav-theme" });
  button.addEventListener("click", () => {
    const dark = !isDark();
    chosen = dark === system.matches ? null : { dark };
    writeNote("theme", chosen);
    apply();
  });
  switches.push(new WeakRef(button));
  describe(button);
  return button;
}

function isDark() {
  return chosen?.dark ?? system.matches;
}

function apply() {
  const dark = isDark();
  // Tables and Jupyter read this attribute.
  document.body.dataset.jpThemeLight = String(!dark);
  sheets[1].media = dark ? "all" : "not all";
  const colour = getComputedStyle(document.body).getPropertyValue("--vint-page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  for (const button of switches.flatMap((each) => each.deref() ?? [])) describe(button);
}

/** @param {Element} button */
function describe(button) {
  if (isDark()) label(button, "sun", messages.LIGHT);
  else label(button, "moon", messages.DARK);
}
