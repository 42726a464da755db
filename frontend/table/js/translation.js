// A browser that translates the page swaps each text node for nodes of its own, and Preact would go
// on writing to the one that was taken out. So every run of text gets an element to itself, keyed by
// that text: when the words change, the element is replaced whole, and is translated afresh.

/** @import { ComponentChildren } from "preact" */
import { Fragment, h, options } from "preact";

const TEXT = "vint-text";

/**
 * Content that is replaced whole whenever `key` changes.
 * @param {string} key
 * @param {ComponentChildren} content
 */
export function replacedWhole(key, content) {
  return h(TEXT, { key }, content);
}

options.vnode = ({ type, props }) => {
  const { children } = props;
  if (type === TEXT || (typeof type !== "string" && type !== Fragment)) return;
  props.children = Array.isArray(children) ? children.map(wrap) : wrap(children, 0);
};

/**
 * @param {ComponentChildren} child
 * @param {number} index
 */
function wrap(child, index) {
  const worded = typeof child === "number" || (typeof child === "string" && child.trim());
  return worded ? replacedWhole(`${index} ${child}`, child) : child;
}
