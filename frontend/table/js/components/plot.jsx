// A figure drawn card by card. It is a slider too: a click or an arrow goes to a card.

/** @import { Blocks } from "../scene" */
import { Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { Words } from "./words.jsx";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -99, End: 99 };

/** @param {Blocks["plot"]} props */
export function Plot({ text, x_label, y_label, values, top, current, marks, intent }) {
  const { table } = useView();
  const last = Math.max(values.length - 1, 1);
  const x = (/** @type {number} */ index) => (100 * index) / last;
  const figures = values.filter((value) => value !== null);
  const low = figures.length ? Math.max(Math.min(...figures) - 1, 0) : 0;
  const high = figures.length ? Math.min(Math.max(...figures) + 1, top) : top;
  const y = (/** @type {number} */ index) =>
    (100 * (high - (values[index] ?? low))) / (high - low || 1);
  const at = (/** @type {number} */ index) => ({ left: `${x(index)}%`, top: `${y(index)}%` });
  const go = (/** @type {number} */ index) =>
    table.send(intent, String(Math.max(0, Math.min(Math.round(index), values.length - 1))));
  const known = values.flatMap((value, index) => (value === null ? [] : [index]));
  const line = known.map((index) => {
    const joined = typeof values[index - 1] === "number";
    return `${joined ? "L" : "M"}${x(index)} ${y(index)}h0`;
  });

  return (
    <figure class="vint-plot">
      <span class="vint-aside">{y_label}</span>
      <div
        class="vint-axes"
        role="slider"
        tabIndex={0}
        aria-label={x_label}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={Math.max(current, 0)}
        aria-valuetext={`${current}. ${y_label}: ${values[current] ?? "not yet known"}`}
        data-high={high}
        data-low={low}
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          go(((clientX - left) / width) * last);
        }}
        onKeyDown={(event) => {
          if (!(event.key in STEPS)) return;
          event.preventDefault();
          go(current + STEPS[event.key]);
        }}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="vint-cursor" d={`M${x(current)} 0V100`} />
          <path d={line.join("")} />
        </svg>
        {Object.keys(marks).map((index) => (
          <i key={index} class="vint-loss" style={at(Number(index))} />
        ))}
        {known.includes(current) && (
          <i class="vint-here" style={at(current)}>
            {values[current]}
          </i>
        )}
      </div>
      <span class="vint-aside vint-across">{x_label}</span>
      <div class="vint-losses">
        {Object.entries(marks).map(([index, what]) => (
          <Press
            key={index}
            aria-current={Number(index) === current}
            onPress={() => go(Number(index))}
          >
            <i class="vint-loss" />
            <span>
              <Words text={what} />
            </span>
          </Press>
        ))}
      </div>
      <figcaption>
        <Words text={text} />
      </figcaption>
    </figure>
  );
}
