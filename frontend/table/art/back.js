/** The back of the cards: a gilt trellis on claret, round a snow crystal. */

import { picture, repeat } from "./paths.js";

const CLARET = "#7d1c30";
const GILT = "#e9c77d";

const TRELLIS =
  '<pattern id="trellis" width="20" height="28" patternUnits="userSpaceOnUse">' +
  `<path d="M0 0L20 28M20 0L0 28" stroke="${GILT}" stroke-width="1.1" opacity=".7"/>` +
  `<path d="M10-4l3 4-3 4-3-4zM10 24l3 4-3 4-3-4zM0 10l3 4-3 4-3-4zM20 10l3 4-3 4-3-4z" fill="${GILT}"/>` +
  "</pattern>";

const MEDALLION = "M0 66C14 92 54 100 54 140S14 188 0 214C-14 188-54 180-54 140S-14 92 0 66Z";

const CRYSTAL = repeat(
  6,
  (arm) =>
    `<path transform="rotate(${arm * 60})" d="M0 0V-36M-7-32L0-26 7-32M-10-24L0-16 10-24M0-10L8.7-5"/>`,
);

export const BACK = picture(
  `${TRELLIS}<rect x="-89" y="11" width="178" height="258" rx="9" fill="${CLARET}"/>` +
    `<g stroke="${GILT}" stroke-width="2.5" stroke-linecap="round" fill="none">` +
    '<rect x="-80" y="20" width="160" height="240" rx="4" fill="url(#trellis)"/>' +
    `<path d="${MEDALLION}" stroke="${CLARET}" stroke-width="14"/>` +
    `<path d="${MEDALLION}" fill="#54101f"/>` +
    `<path d="${MEDALLION}" transform="translate(0 21)scale(.85)" stroke-width="3.5" stroke-dasharray="0 8"/>` +
    `<g transform="translate(0 140)" stroke="#fdf3dc" stroke-width="3">${CRYSTAL}</g></g>`,
);
