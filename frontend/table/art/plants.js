/** Palm fronds and frost ferns, grown along curves. */

import { place, repeat, scatter } from "./paths.js";

const LEAFLET = "M0 0Q40 -9 100 6Q45 7 0 0Z";

/**
 * A feathered stem, as one path to fill.
 * @param {number} x where it starts
 * @param {number} y
 * @param {number} degrees where it heads at first, clockwise from straight up
 * @param {number} length
 * @param {number} bend how many degrees it has turned by its tip
 * @param {number} [pairs] of leaflets
 */
export function frond(x, y, degrees, length, bend, pairs = 20) {
  const step = length / pairs;
  return repeat(pairs, (index) => {
    const along = index / pairs;
    const heading = ((degrees - 90 + bend * along ** 1.4) * Math.PI) / 180;
    const stem = place(`M0 -1L${step + 1} -1L${step + 1} 1L0 1Z`, x, y, 0.95, heading);
    x += Math.cos(heading) * step;
    y += Math.sin(heading) * step;
    if (along < 0.14) return stem;
    const size = (length / 390) * Math.sin(0.5 + along * 2.25) * (0.9 + scatter(index + x) / 5);
    const spread = 1.05 - along * 0.75;
    return (
      stem + repeat(2, (side) => place(LEAFLET, x, y, size, heading + (side ? spread : -spread)))
    );
  });
}

/**
 * Fronds that spring from one point.
 * @param {number} x
 * @param {number} y
 * @param {number[][]} fronds the heading, length and bend of each
 */
export function crown(x, y, fronds) {
  return fronds.map(([degrees, length, bend]) => frond(x, y, degrees, length, bend)).join("");
}

const FERN = `M0 0Q2 -20 9 -40${repeat(6, (index) => {
  const size = 1 - index / 7.5;
  return place("M-8 -8L0 0L9 -6", index * index * 0.24 + 0.4, -5 - index * 6, size, index / 14);
})}`;

/**
 * Frost that creeps over a pane from one corner, as lines to stroke.
 * @param {number} x
 * @param {number} y
 * @param {number} angle which way it grows: clockwise from straight up, in radians
 */
export function frost(x, y, angle) {
  return repeat(3, (index) =>
    place(FERN, x, y, 0.6 + scatter(x + y + index) * 0.5, angle + (index - 1) * 0.55 - 0.15),
  );
}
