// The calls so far, in a column for each player. Pressing one says what it means.

/** @import { ShownAuction } from "../scene" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { spoken } from "../names.js";
import { seatAt, seatName } from "../seats.js";
import { Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { MarkSign } from "./icons.jsx";
import { Words } from "./words.jsx";

const COLUMNS = /** @type {const} */ (["left", "top", "right", "bottom"]);

/** @param {{ auction: ShownAuction }} props */
export function Auction({ auction: { calls, passes, open } }) {
  const { table, size } = useView();
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (open) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [calls.length, open, size]);
  const seats = COLUMNS.map((place) => seatAt(table.scene, place));
  const standing = calls.findLast(({ call }) => call !== "pass");

  return (
    // biome-ignore lint/a11y/useSemanticElements: an auction is no set of form fields
    <div class="vint-auction" role="group" aria-label="The auction">
      <div class="vint-callers" aria-hidden="true">
        {seats.map((seat) => (
          <span key={seat}>{seatName(table.scene, seat)}</span>
        ))}
      </div>
      <div class="vint-calls" ref={list} data-roving={COLUMNS.length}>
        {calls.map((made, index) => {
          const said = made.seat ? `${seatName(table.scene, made.seat)}: ${made.text}` : made.text;
          return (
            <Press
              key={index}
              class="vint-call"
              style={{ gridColumn: seats.indexOf(made.seat ?? "") + 1 || undefined }}
              tabIndex={index === calls.length - 1 ? 0 : -1}
              aria-label={spoken(said)}
              data-call={made.call}
              data-mark={made.mark}
              data-standing={made === standing || undefined}
              onPress={() => table.remark(`${said}. ${made.meaning ?? ""}`.trim())}
            >
              <Words text={made.text} />
              <MarkSign mark={made.mark} />
            </Press>
          );
        })}
        {calls.length === 0 && <p>No calls yet</p>}
      </div>
      {open && passes && (
        <p class="vint-passes">
          {standing && (
            <span>
              Highest: <Words text={standing.text} />
            </span>
          )}
          <span>
            Passes: <b>{passes}</b>
          </span>
        </p>
      )}
    </div>
  );
}
