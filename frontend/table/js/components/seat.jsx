// A player's place: the name plate, and the hand face up or face down.

/** @import { ShownCard, ShownSeat } from "../scene" */
import { useMemo } from "preact/hooks";
import { CardBack } from "../../art/index.js";
import { placeOf } from "../seats.js";
import { Press } from "./buttons.jsx";
import { Card } from "./card.jsx";
import { useMost, useView } from "./context.js";
import { Icon, MarkSign } from "./icons.jsx";
import { Words } from "./words.jsx";

/** The most cards in a row, by layout: at the top or bottom of the table, and at its sides. */
const ROW = {
  wide: { end: 13, side: 7 },
  medium: { end: 13, side: 5 },
  narrow: { end: 7, side: 4 },
};

/** On a phone, open hands of up to this many cards still fit beside the trick. */
export const FEW = 4;

/** @param {{ seat: string, shown: ShownSeat }} props */
export function Seat({ seat, shown }) {
  const { name, cards, hidden } = shown;
  const most = useMost(cards?.length);
  const place = placeOf(useView().table.scene, seat);
  return (
    <div class="vint-seat" data-seat={seat} data-place={place} data-open={most > 0 || undefined}>
      <Plate seat={seat} shown={shown} />
      {cards && most > 0 && <Hand seat={seat} name={name} cards={cards} most={most} />}
      {hidden !== undefined && <Backs count={hidden} />}
    </div>
  );
}

/** @param {{ seat: string, shown: ShownSeat }} props */
function Plate({ seat, shown }) {
  const { table } = useView();
  const common = {
    class: "vint-plate",
    "data-turn": shown.turn || undefined,
    "data-mark": shown.mark,
    children: (
      <>
        {shown.turn && <Icon name="turn" />}
        <b>{shown.name}</b>
        {shown.turn && <span class="vint-unseen">, on turn</span>}
        {shown.tags?.length ? (
          <span class="vint-tags">
            {" "}
            <Words text={shown.tags.join(" · ")} />
          </span>
        ) : null}
        <MarkSign mark={shown.mark} />
      </>
    ),
  };
  return (
    <div class="vint-nameplace">
      {shown.pick && table.ask?.kind === "tap" ? (
        <Press data-pick onPress={() => table.answer(seat)} {...common} />
      ) : (
        <div {...common} />
      )}
      {shown.says && (
        <span class="vint-says" key={shown.says}>
          <Words text={shown.says} />
        </span>
      )}
    </div>
  );
}

/** @param {{ seat: string, name: string, cards: ShownCard[], most: number }} props */
function Hand({ seat, name, cards, most }) {
  const { table, size } = useView();
  const { ask, compact } = table.scene;
  const limits = ROW[compact && size === "wide" ? "medium" : size];
  const place = placeOf(table.scene, seat);
  const atSide = place === "left" || place === "right";
  const limit = atSide ? limits.side : limits.end;
  const beside = size === "narrow" && atSide && most <= FEW;
  const rows = Math.ceil(most / (beside ? 2 : limit));
  const columns = Math.min(cards.length, Math.ceil(most / rows));
  const asked = place === "bottom" && (ask?.kind === "card" || ask?.kind === "mark");
  const buttons = asked || cards.some(({ pick, why_not }) => pick || why_not);
  const stop =
    cards.find(({ card }) => card === table.draft.chosen.at(-1)) ??
    cards.find(({ pick }) => pick) ??
    cards[0];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a hand is no set of form fields
    <div
      class="vint-hand"
      role="group"
      aria-label={name === "You" ? "Your hand" : `${name}’s hand`}
      data-single={columns <= 1 || undefined}
      style={{
        "--overlapped": Math.max(columns - 1, 1),
        "--columns": Math.ceil(most / rows),
        "--rows": rows,
      }}
    >
      {cards.map((shown) => (
        <Card key={shown.card} shown={shown} button={buttons} stop={shown === stop} />
      ))}
    </div>
  );
}

/** @param {{ count: number }} props */
function Backs({ count }) {
  const backs = useMemo(() => Array.from({ length: 13 }, () => <CardBack />), []);
  const label = count === 1 ? "1 card, face down" : `${count} cards, face down`;
  return (
    <div class="vint-backs" role="img" aria-label={label}>
      {backs.slice(0, count).map((back, index) => (
        <span key={index} style={{ "--place": index - (count - 1) / 2 }}>
          {back}
        </span>
      ))}
    </div>
  );
}
