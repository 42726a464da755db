// The axes of a plot: their ranges, and round figures to mark along them.

/**
 * @typedef {object} Scale
 * @property {(value: number) => number} percent how far along the axis a value lies
 * @property {number[]} ticks
 */

/**
 * An axis that holds all these values, with about `count` round whole numbers marked on it.
 * @param {number[]} values
 * @param {number} count
 * @param {{ before: number, after: number }} margin the room at each end, as a share of the range
 * @returns {Scale}
 */
export function scale(values, count, margin) {
  const least = values.length ? Math.min(...values) : 0;
  const span = Math.max(...values, least + 1) - least;
  const [low, high] = [least - span * margin.before, least + span * (1 + margin.after)];
  const step = roundStep(span / count);
  const first = Math.ceil(Math.max(low, least < 0 ? low : 0) / step);
  return {
    percent: (value) => (100 * (value - low)) / (high - low),
    ticks: Array.from(
      { length: Math.floor(high / step) - first + 1 },
      (_, n) => (first + n) * step,
    ),
  };
}

/**
 * The least of 1, 2, 5, 10, 20, 50 and so on that is not under `rough`.
 * @param {number} rough
 */
function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(Math.max(rough, 1)));
  return power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
}

/** @param {number} value */
export function figure(value) {
  return value.toLocaleString("en").replace("-", "−");
}
