// Keeping the focus: once it leaves the table, the next key would go to Jupyter.

const STOPS = 'button:not([tabindex="-1"]), a[href], input, textarea, [tabindex="0"]';

/**
 * Change the page, and catch the focus if the change drops it.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingFocus(root, change) {
  const held = root.contains(document.activeElement);
  change();
  if (held && !root.contains(document.activeElement)) {
    const dialog =
      root.querySelector("dialog[open] button") ?? root.querySelector("[data-holds-focus]");
    focus(dialog ?? root);
  }
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/**
 * Make Tab go round inside a dialog.
 * @param {Element} dialog
 * @param {KeyboardEvent} event
 */
export function wrapTab(dialog, event) {
  const stops = [...dialog.querySelectorAll(STOPS)];
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.target !== edge && event.target !== dialog) return;
  event.preventDefault();
  if (other instanceof HTMLElement) other.focus();
}

/**
 * Move the focus along a group that is a single tab stop.
 * @param {Element} group
 * @param {number} by
 */
export function rove(group, by) {
  const buttons = [...group.querySelectorAll("button")];
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement)) + by]?.focus();
}
