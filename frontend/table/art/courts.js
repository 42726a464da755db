/**
 * The courts, in old Muscovite dress: a tsar in a fur-brimmed crown, a tsaritsa in a kokoshnik,
 * and a guardsman with his axe. Each is drawn down to the waist, at y = 140, and then turned.
 */

import { picture } from "./paths.js";

const INK = "#33262b";
const GOLD = "#e6b345";
const PEARL = "#fffaf0";
const SKIN = "#f8dcc0";
const SABLE = "#6b4630";

/** @typedef {{robe: string, trim: string, ground: string, hair: string, beard: string}} Dress */

/** @type {Record<string, Dress>} */
const DRESS = {
  S: {
    robe: "#2f4272",
    trim: "#8fb4d6",
    ground: "#e3e9f1",
    hair: "#3b2f35",
    beard: "#e9e9ee",
  },
  C: {
    robe: "#22694c",
    trim: "#c9473a",
    ground: "#e4eedb",
    hair: "#6d4426",
    beard: "#5d4030",
  },
  D: {
    robe: "#d9622b",
    trim: "#2d6aa3",
    ground: "#fcebcb",
    hair: "#a8501f",
    beard: "#b8702f",
  },
  H: {
    robe: "#b81f36",
    trim: "#2a7f72",
    ground: "#fbe3dc",
    hair: "#d9a447",
    beard: "#f3ead8",
  },
};

/** @type {(fill: string, path: string) => string} */
const shape = (fill, path) => `<path fill="${fill}" d="${path}"/>`;

/** @type {(colour: string, width: number, path: string) => string} */
const line = (colour, width, path) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** @type {(colour: string, size: number, gap: number, path: string) => string} */
const beads = (colour, size, gap, path) =>
  `<g stroke-dasharray="0 ${gap}">${line(colour, size, path)}</g>`;

/** @type {(size: number, path: string) => string} */
const pearls = (size, path) =>
  beads(INK, size + 1.6, size + 1, path) + beads(PEARL, size, size + 1, path);

/** @type {(fill: string, x: number, y: number, radius: number) => string} */
const gem = (fill, x, y, radius) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(...parts: string[]) => string} */
const mirrored = (...parts) => `${parts.join("")}<g transform="scale(-1 1)">${parts.join("")}</g>`;

/** @type {(brows: number) => string} */
const face = (brows) =>
  shape(SKIN, "M-19 58C-22 82-13 98 0 98S22 82 19 58Q0 46-19 58Z") +
  mirrored(
    '<circle cx="12" cy="82" r="4.5" fill="#ee8f80" opacity=".55" stroke="none"/>',
    line(INK, brows, "M4 67Q9 63.5 15 67"),
    `<path fill="#fff" stroke-width="1" d="M4.5 73Q9 68.5 14.5 73Q9 75.5 4.5 73Z"/>`,
    gem(INK, 9.3, 72.3, 1.5),
  ) +
  line("#a8694f", 1.3, "M-2 72L-3.5 82Q0 84.5 3 82");

const LIPS =
  '<path fill="#c23540" stroke="none" d="M-5.5 89Q-2 86 0 87.500Q2 86 5.5 89Q0 94.5-5.5 89Z"/>';

const HAND =
  shape(SKIN, "M52 113q9-5 15 0q3 7 0 13q-9 4-16-1z") + line(INK, 1, "M60 117h7M60 122h7");

/** @param {Dress} dress */
function king({ robe, trim, beard }) {
  return [
    shape(robe, "M-70 140C-68 112-48 100-22 94H22C48 100 68 112 70 140Z"),
    beads(GOLD, 3.5, 8, "M-62 134Q-60 122-54 116"),
    shape(GOLD, "M-48 104Q-36 96-20 93H20Q36 96 48 104C44 146-44 146-48 104Z"),
    pearls(3.4, "M-45 106C-39 141 39 141 45 106"),
    mirrored(gem(trim, 32, 107, 5), gem(robe, 22, 119, 4)),
    mirrored(shape(beard, "M18 56Q30 68 27 84Q32 94 20 98Z")),
    face(2.4),
    shape(beard, "M-20 75C-28 100-12 118 0 127C12 118 28 100 20 75Q17 88 0 86Q-17 88-20 75Z"),
    mirrored(line("#0005", 1.1, "M16 97Q14 108 8 114M8 99Q8 107 4 112")),
    line("#0005", 1.1, "M0 100V120"),
    line("#b3383e", 2.6, "M-3 93H3"),
    mirrored(shape(beard, "M0 85C7 82 10 90 20 88C16 97 5 94 0 89Z")),
    shape(GOLD, "M-2-2m0 17h4v3h4v4h-4v8h-4v-8h-4v-4h4z"),
    shape(GOLD, "M-25 50C-24 34-11 26 0 26S24 34 25 50Z"),
    mirrored(line(INK, 1, "M3 27Q10 34 9 48"), gem(trim, 16, 41, 2.6)),
    shape(robe, "M0 33l4.5 6-4.5 6-4.5-6z"),
    shape(SABLE, "M-26 47Q0 43 26 47C33 50 32 61 25 62Q0 57-25 62C-32 61-33 50-26 47Z"),
    line(
      "#a57a55",
      1.1,
      "M-24 52v5M-18 50v5M-12 51v5M-6 49v5M0 50v5M6 49v5M12 51v5M18 50v5M24 52v5",
    ),
    shape(GOLD, "M57 138V58h6V138Z"),
    shape(GOLD, "M60 22l4 9-4 8-4-8zM52 62h16v5H52zM54 88h12v4H54z"),
    shape(GOLD, "M60 62C46 54 45 44 47 36Q54 38 56 44L60 35 64 44Q66 38 73 36C75 44 74 54 60 62Z"),
    gem(robe, 60, 51, 3.6),
    HAND,
  ];
}

/** @param {Dress} dress */
function queen({ robe, trim, hair }) {
  const crest = "M-24 76C-52 62-40 34-17 27Q-5 23 0 16Q5 23 17 27C40 34 52 62 24 76Z";
  return [
    shape(PEARL, "M-30 66C-36 90-46 104-56 126H56C46 104 36 90 30 66Z"),
    mirrored(line("#b9b2b0", 1, "M28 80Q31 98 39 112")),
    shape(PEARL, "M-64 140C-66 118-46 108-14 103H14C46 108 66 118 64 140Z"),
    mirrored(line(robe, 4, "M46 113Q42 126 45 138"), beads(trim, 3.4, 6, "M53 120Q50 128 52 138")),
    shape(robe, "M-36 140V108L-14 102H14L36 108V140Z"),
    shape(GOLD, "M-6 120H6V140H-6Z"),
    shape(GOLD, "M-28 106L-12 101H12L28 106C22 134-22 134-28 106Z"),
    shape(SKIN, "M-8 92V101L-15 104C-10 119 10 119 15 104L8 101V92Z"),
    pearls(3, "M-10 103Q0 114 11 102"),
    beads(robe, 3.6, 7, "M-21 108C-15 126 15 126 22 107"),
    shape(robe, crest),
    `<path fill="${GOLD}" transform="translate(0 22)scale(.68)" d="${crest}"/>`,
    pearls(3.6, crest),
    mirrored(gem(GOLD, 17, 34.5, 2.6), gem(GOLD, 28, 43, 2.6), gem(GOLD, 33, 56, 2.6)),
    shape(trim, "M0 26q7 8 0 15q-7-7 0-15z"),
    shape(hair, "M-22 80C-30 40 30 40 22 80Z"),
    face(1.2),
    LIPS,
    mirrored(shape(hair, "M0 53Q7 63 20 67Q24 58 16 52Q8 47 0 48Z")),
    pearls(3, "M-21 60Q0 39 22 61"),
    mirrored(pearls(3, "M24 76V93"), shape(trim, "M24 94q5 6 0 9q-5-3 0-9z")),
    line("#2c6b42", 2.6, "M58 134Q62 100 59 70"),
    shape("#4d9160", "M60 100Q62 86 73 84Q73 98 60 100ZM60 90Q49 88 47 77Q58 78 60 90Z"),
    shape(robe, "M60 74C48 72 46 58 49 47Q56 50 60 57Q64 50 71 47C74 58 72 72 60 74Z"),
    shape(GOLD, "M60 42Q70 58 60 73Q50 58 60 42Z"),
    HAND,
  ];
}

/** @param {Dress} dress */
function jack({ robe, trim, hair }) {
  return [
    shape(robe, "M-64 140C-64 114-46 106-18 100H18C46 106 64 114 64 140Z"),
    mirrored(shape(trim, "M64 140C64 120 54 111 40 106Q34 122 38 140Z")),
    mirrored(shape(GOLD, "M0 108L24 103 32 78Q14 72 0 84Z")),
    shape(SKIN, "M-9 92V102L0 108 9 102V92Z"),
    line(INK, 1.4, "M0 108V140"),
    mirrored(line(GOLD, 3, "M3 114H22M3 122H22M3 130H22"), beads(GOLD, 6, 8, "M24 114V131")),
    pearls(4, "M0 114v1M0 122v1M0 130v1"),
    shape(hair, "M-21 54C-29 66-28 82-19 86H19C28 82 29 66 21 54Z"),
    face(1.8),
    line("#b3383e", 2.2, "M-3.5 91Q0 92.5 3.5 91"),
    mirrored(
      `<path fill="${hair}" stroke-width=".8" d="M0 86Q5 84 9 87Q13 88 14 84Q14 92 0 88Z"/>`,
    ),
    '<g transform="rotate(-9 0 56)">',
    shape(robe, "M22 50C24 30 10 20-6 21C-22 22-34 30-36 44Q-28 44-23 38L-21 50Z"),
    line(INK, 1, "M-23 38Q-19 31-11 29"),
    gem(GOLD, -36, 47, 4),
    shape(PEARL, "M11 48C7 34 14 20 33 20C28 24 31 26 26 30Q29 33 22 37Q22 44 11 48Z"),
    line(INK, 0.9, "M12 46Q15 30 26 23"),
    shape(trim, "M-23 46Q0 40 23 46L24 60Q0 54-24 60Z"),
    beads(GOLD, 3, 6, "M-18 52Q0 48 21 53"),
    gem(GOLD, 11, 49, 4.4),
    "</g>",
    shape(SABLE, "M57.5 138V34h5V138Z"),
    shape("#cfd9e0", "M58 44Q54 32 62 18C34 32 34 70 57 88V80Q50 70 52 58H58Z"),
    line("#fff", 1.6, "M52 30C41 44 42 62 48 73"),
    shape(GOLD, "M55 44H66V58H55Z"),
    HAND,
  ];
}

/** @type {Record<string, (dress: Dress) => string[]>} */
const FIGURES = { K: king, Q: queen, J: jack };

/** The frame steps round the two corner indices. */
const FRAME =
  "M-36 12H80Q88 12 88 20V158Q88 166 80 166H52Q44 166 44 174V260Q44 268 36 268" +
  "H-80Q-88 268-88 260V122Q-88 114-80 114H-52Q-44 114-44 106V20Q-44 12-36 12Z";

/**
 * The picture on a court card, as a data URL. Other cards have none.
 * @param {string} suit
 * @param {string} rank
 */
export function court(suit, rank) {
  if (!(rank in FIGURES)) return undefined;
  const dress = DRESS[suit];
  return picture(
    `<path fill="${dress.ground}" stroke="#b98d35" stroke-width="2" d="${FRAME}"/>` +
      `<g stroke="${INK}" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">` +
      `<g id="half" transform="translate(7)">${FIGURES[rank](dress).join("")}</g>` +
      '<use href="#half" transform="rotate(180 0 140)"/>' +
      shape(GOLD, "M-87 135H87V145H-87Z") +
      beads(dress.robe, 4, 9, "M-81 140H82") +
      "</g>",
  );
}
