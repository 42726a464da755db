// Where each seat is drawn. The viewer sits at the bottom, and play goes clockwise from there.

/** @import { Scene } from "./scene" */

export const PLACES = /** @type {const} */ (["bottom", "left", "top", "right"]);
/** @typedef {(typeof PLACES)[number]} Place */

const CLOCKWISE = "SWNE";
/** @type {Record<string, string>} */
const COMPASS = { N: "North", E: "East", S: "South", W: "West" };

/**
 * @param {Scene} scene
 * @param {string} seat
 */
export function placeOf({ viewer = "S" }, seat) {
  return PLACES[(CLOCKWISE.indexOf(seat) - CLOCKWISE.indexOf(viewer) + 4) % 4];
}

/**
 * @param {Scene} scene
 * @param {Place} place
 */
export function seatAt({ viewer = "S" }, place) {
  return CLOCKWISE[(CLOCKWISE.indexOf(viewer) + PLACES.indexOf(place)) % 4];
}

/**
 * @param {Scene} scene
 * @param {string} seat
 */
export function seatName(scene, seat) {
  const compass = COMPASS[seat];
  const byPlace = { bottom: "You", top: "Partner", left: compass, right: compass };
  return scene.seats?.[seat]?.name ?? byPlace[placeOf(scene, seat)];
}
