/** Card faces, the back and the suit signs. A card is 100 wide and 140 high. */

import suits from "../../../vint/display/static/suits.json";
import { BACK } from "./back.js";
import { court } from "./courts.js";
import { place, warp } from "./paths.js";
import { RANKS } from "./ranks.js";

/** @type {Record<string, string>} */
const SUITS = suits;

/**
 * For each rank, the heights of the pips in the two side columns, and of those in the middle.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  A: [[], [70]],
  2: [[], [30, 110]],
  3: [[], [28, 70, 112]],
  4: [[25, 115], []],
  5: [[25, 115], [70]],
  6: [[25, 70, 115], []],
  7: [[25, 70, 115], [47.5]],
  8: [
    [25, 70, 115],
    [47.5, 92.5],
  ],
  9: [[21, 52, 88, 119], [70]],
  T: [
    [21, 56, 84, 119],
    [38.5, 101.5],
  ],
};

/** @type {Record<string, number>} */
const PIP_SCALES = { A: 0.44, 2: 0.3, 3: 0.29, 9: 0.195, T: 0.195 };

/** A pale panel keeps the pips apart from the corner signs, so that they are easy to count. */
const PANEL = "M32 6H68q4 0 4 4V130q0 4-4 4H32q-4 0-4-4V10q0-4 4-4Z";
const CARTOUCHE = "M50 24C57 42 80 46 80 70S57 98 50 116C43 98 20 94 20 70S43 42 50 24Z";

/** The pen of the indices is this much thinner across than down. */
const PEN = 0.76;

/**
 * Add to a path its copy for the other end of the card.
 * @param {string} path
 */
const bothEnds = (path) => path + place(path, 100, 140, -1);

/**
 * All of a card's suit signs as one path. Those in the lower half are upside down.
 * @param {string} suit
 * @param {string} rank
 */
function pips(suit, rank) {
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const scale = PIP_SCALES[rank] ?? 0.205;
  /** @type {(x: number, heights: number[]) => string} */
  const column = (x, heights) =>
    heights.map((y) => place(SUITS[suit], x, y, y > 70 ? -scale : scale)).join("");
  const corners = bothEnds(place(SUITS[suit], 14.5, 44, 0.185));
  return corners + column(39.3, sides) + column(60.7, sides) + column(50, middle);
}

/** @param {string} card */
function draw(card) {
  const [suit, rank] = card;
  return {
    index: warp(bothEnds(place(RANKS[rank], 14.8, 19, 0.53)), (x, y) => [x, y / PEN]),
    pips: pips(suit, rank),
    figure: court(suit, rank),
  };
}

/** @type {Record<string, ReturnType<typeof draw>>} */
const drawn = {};

function Paper() {
  return <rect class="vint-art-paper" x="0.5" y="0.5" width="99" height="139" rx="8" />;
}

/** @param {{card: string}} props a card's text, such as "HQ" or "DT" */
export function CardFace({ card }) {
  drawn[card] ??= draw(card);
  const { index, pips, figure } = drawn[card];
  return (
    <svg class={`vint-art-card vint-art-${card[0]}`} viewBox="0 0 100 140" aria-hidden="true">
      <Paper />
      {figure ? (
        <image href={figure} width="100" height="140" />
      ) : (
        <path class="vint-art-panel" d={card[1] === "A" ? CARTOUCHE : PANEL} />
      )}
      <path class="vint-art-pips" d={pips} />
      <path class="vint-art-index" d={index} transform={`scale(1 ${PEN})`} />
    </svg>
  );
}

export function CardBack() {
  return (
    <svg class="vint-art-card" viewBox="0 0 100 140" aria-hidden="true">
      <Paper />
      <image href={BACK} width="100" height="140" />
    </svg>
  );
}

/** @param {{suit: string}} props "S", "C", "D" or "H" */
export function SuitSign({ suit }) {
  return (
    <svg class={`vint-art-sign vint-art-${suit}`} viewBox="-54 -58 108 116" aria-hidden="true">
      <path d={SUITS[suit]} />
    </svg>
  );
}
