// The cards in the middle, each in front of the player who played it.

/** @import { ShownTrick } from "../scene" */
import { placeOf, seatName } from "../seats.js";
import { Card } from "./card.jsx";
import { useView } from "./context.js";

/** @param {{ trick: ShownTrick, named?: boolean }} props */
export function Trick({ trick, named }) {
  const { scene } = useView().table;
  const seated = trick.cards.every(({ seat }) => seat);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a trick is no set of form fields
    <div
      class="vint-trick"
      role="group"
      aria-label="The trick"
      data-row={named || !seated || undefined}
    >
      {trick.cards.map((shown, index) => {
        const who = shown.seat && seatName(scene, shown.seat);
        const wins = Boolean(shown.seat) && shown.seat === trick.winner;
        const deeds = [index === 0 && seated && "first", wins && "won"].filter(Boolean).join(", ");
        const caption = [named && who, deeds].filter(Boolean).join("\n");
        return (
          <div
            class="vint-played"
            key={shown.card}
            data-from={shown.seat && placeOf(scene, shown.seat)}
          >
            <Card
              shown={wins ? { mark: "winner", ...shown } : shown}
              button={Boolean(shown.pick || shown.why_not)}
              who={who}
            />
            {caption && (
              <span class="vint-caption" data-wins={wins || undefined}>
                {caption}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
