/** Small tools for building drawings as text, so that many shapes share one DOM node. */

/**
 * Round to a tenth, which is finer than any screen shows.
 * @param {number} value
 */
const round = (value) => Math.round(value * 10) / 10;

/**
 * Move every point of a path that has only absolute M, L, Q, C and Z commands.
 * @param {string} path
 * @param {(x: number, y: number) => number[]} move
 */
export function warp(path, move) {
  return path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => move(+x, +y).map(round).join(" "));
}

/**
 * Put a path's origin at a point. A negative scale turns it upside down.
 * @param {string} path
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {number} [angle] clockwise, in radians
 */
export function place(path, x, y, scale, angle = 0) {
  const cos = Math.cos(angle) * scale;
  const sin = Math.sin(angle) * scale;
  return warp(path, (u, v) => [x + u * cos - v * sin, y + u * sin + v * cos]);
}

/**
 * Join what `draw` gives for 0, 1, 2 and so on.
 * @param {number} count
 * @param {(index: number) => string} draw
 */
export function repeat(count, draw) {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/**
 * A number from 0 to 1 that looks random, and is the same on every visit.
 * @param {number} index
 */
export function scatter(index) {
  return Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;
}

/**
 * Make a card-sized picture of markup, with its origin in the middle of the top edge.
 * Its ids are private to it, and the page holds one node for all of it.
 * @param {string} markup drawn 200 wide and 280 high
 */
export function picture(markup) {
  const root = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 0 200 280">';
  return `data:image/svg+xml,${encodeURIComponent(`${root}${markup}</svg>`)}`;
}
