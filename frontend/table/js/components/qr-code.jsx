// A QR code. It is black on white in every theme, since some cameras read nothing else.

/** @import { QrCode as Shown } from "../scene" */

const QUIET_ZONE = 4;

/** @param {Shown} props */
export function QrCode({ text, rows }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: run }) =>
        `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${run.length}v1h-${run.length}z`,
    ),
  );
  return (
    <div class="vint-qr-code">
      <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label={`A QR code for ${text}`}>
        <path d={squares.join("")} />
      </svg>
    </div>
  );
}
