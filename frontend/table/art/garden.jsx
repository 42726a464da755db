/**
 * The winter garden behind the table. It is 500 units high, and as wide as it needs to be:
 * the glasshouse repeats from the middle, and a palm and a lamp hold to each side.
 */

import { place, repeat, scatter } from "./paths.js";
import { crown, frost } from "./plants.js";

const BAY = 150;
const BAYS = 17;
const LEFT = (-BAY * BAYS) / 2;

/** @type {(path: string) => string} */
const everyBay = (path) => repeat(BAYS, (bay) => place(path, LEFT + BAY * (bay + 0.5), 0, 1));

/** @type {(top: number, bottom: number) => string} */
const band = (top, bottom) => `M${LEFT} ${top}H${-LEFT}V${bottom}H${LEFT}Z`;

const RIBS = everyBay("M-75 0L-75 390M-75 92C-75 -8 75 -8 75 92M-75 92L75 92M-75 2L75 2");
const GLAZING = everyBay(
  "M-25 92L-25 390M25 92L25 390M-75 190L75 190M-75 290L75 290M-25 92C-25 59 25 59 25 92" +
    "M0 67L0 17M-14 71L-42 27M14 71L42 27M-23 81L-67 54M23 81L67 54" +
    "M-70 38C-78 4 -44 2 -48 18C-50 27 -61 24 -59 17M70 38C78 4 44 2 48 18C50 27 61 24 59 17",
);

const FROST = everyBay(
  frost(-72, 90, 0.8) + frost(72, 90, -0.8) + frost(-72, 289, 0.8) + frost(72, 192, -2.4),
);

const FIR = "M0 -60L9 -40L5 -40L15 -20L9 -20L21 0L-21 0L-9 -20L-15 -20L-5 -40L-9 -40Z";
const DOME =
  "M-11 0L-11 -62C-26 -78 -6 -88 -1 -102L-1 -116L1 -116L1 -102C6 -88 26 -78 11 -62L11 0Z";
const CHURCH = `${place(DOME, 0, -20, 1.1)}${place(DOME, -28, 0, 0.9)}${place(DOME, 28, 0, 0.9)}M-44 30L-44 -34L44 -34L44 30Z`;
const TOWN = repeat(8, (index) =>
  place(CHURCH, (index - 3.5) * 250, 330, 0.8 + scatter(index) / 2),
);
const FIRS = repeat(70, (index) =>
  place(FIR, LEFT + index * 37 + scatter(index) * 20, 362, 0.6 + scatter(index + 99) * 0.7),
);
const FLAKES = repeat(
  420,
  (index) =>
    `M${Math.round(LEFT * (1 - 2 * scatter(index)))} ${Math.round(340 * scatter(index + 500))}h0`,
);

const PANELS = everyBay("M-62 400L62 400L62 426L-62 426Z");
const TILES = repeat(3, (row) =>
  repeat(50, (tile) => place("M0 0L26 11L0 22L-26 11Z", LEFT + tile * 52, 438 + row * 22, 1)),
);

const FAR_LEAVES =
  crown(22, 128, [
    [-30, 120, -60],
    [20, 135, 70],
    [62, 165, 70],
    [120, 125, 55],
    [-110, 100, -50],
  ]) +
  crown(48, 440, [
    [-12, 210, -30],
    [16, 200, 55],
    [55, 135, 75],
  ]);
const NEAR_LEAVES =
  crown(22, 128, [
    [-2, 120, 40],
    [42, 160, 75],
    [90, 140, 70],
    [155, 110, 30],
    [-65, 110, -70],
  ]) +
  crown(48, 440, [
    [0, 175, 28],
    [32, 155, 85],
    [-32, 140, -70],
  ]);
const TRUNK = repeat(26, (ring) =>
  place("M-8 0L8 0L5 15L-5 15Z", 22 - 14 * Math.sin(ring / 12), 126 + ring * 13.6, 0.9 + ring / 60),
);

/** @param {{flip?: boolean}} props whether it is the right-hand side */
function Side({ flip }) {
  const mirror = flip ? "matrix(-1 0 0 1 700 0)" : undefined;
  const edge = flip ? "xMax" : "xMin";
  return (
    <>
      <svg viewBox="0 0 700 500" preserveAspectRatio={`${edge}YMax`} aria-hidden="true">
        <g transform={mirror}>
          <path class="vint-art-trunk" d={TRUNK} />
          <path class="vint-art-far-leaves" d={FAR_LEAVES} />
          <path class="vint-art-leaves" d={NEAR_LEAVES} />
          <path
            class="vint-art-pot"
            d="M16 436h64v8h-5c6 26-6 38-18 43l9 8H30l9-8c-12-5-24-17-18-43h-5z"
          />
          <path class="vint-art-gilt" d="M16 437h64M21 454q27 9 54 0M31 494h34" />
        </g>
      </svg>
      <svg viewBox="0 0 700 500" preserveAspectRatio={`${edge}YMin`} aria-hidden="true">
        <g transform={mirror}>
          <circle class="vint-art-halo" cx="168" cy="50" r="70" />
          <path class="vint-art-gilt" d="M168 0v26" />
          <path class="vint-art-lamp" d="M160 33a17 17 0 1 0 16 0z" />
          <path class="vint-art-brass" d="M155 37q2-11 13-13 11 2 13 13zM163 64h10l-5 9z" />
        </g>
      </svg>
    </>
  );
}

export function Garden() {
  return (
    <svg class="vint-art-garden" aria-hidden="true">
      <svg viewBox="-1 0 2 500" aria-hidden="true">
        <path class="vint-art-town" d={TOWN} />
        <path class="vint-art-firs" d={FIRS} />
        <path class="vint-art-snow" d={band(356, 390)} />
        <path class="vint-art-flakes" d={FLAKES} />
        <path class="vint-art-frost" d={FROST} />
        <path class="vint-art-glazing" d={GLAZING} />
        <path class="vint-art-ribs" d={RIBS} />
        <path class="vint-art-wall" d={band(386, 438) + PANELS} />
        <path class="vint-art-floor" d={band(438, 500)} />
        <path class="vint-art-tiles" d={TILES} />
      </svg>
      <Side />
      <Side flip />
    </svg>
  );
}
