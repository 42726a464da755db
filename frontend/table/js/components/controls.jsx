// The row of buttons under the table.

/** @import { Ask } from "../scene" */
import { answerOf } from "../draft.js";
import { IntentButtons, Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { Words } from "./words.jsx";

/** @type {Partial<Record<Ask["kind"], string>>} */
const VERBS = { card: "Play card", bid: "Bid", mark: "Check", order: "Check", fields: "Check" };

export function Controls() {
  const { table } = useView();
  const { ask, auction, last_trick, buttons = [] } = table.scene;
  const major = buttons.filter(({ minor }) => !minor);
  const closed = auction && !auction.open && auction.calls.length > 0;
  const verb = ask && ask.kind in VERBS;
  if (!verb && !major.length && !closed && !last_trick) return null;
  return (
    <div class="vint-controls">
      {ask?.kind === "bid" && <Ladder ask={ask} />}
      <div class="vint-actions">
        {verb && <Verb key={ask.kind} ask={ask} />}
        {ask?.kind === "bid" && (
          <Press shortcut="a" off={!table.ask} onPress={() => table.answer("pass")}>
            Pass
          </Press>
        )}
        <IntentButtons buttons={major} />
      </div>
      {(closed || last_trick) && (
        <div class="vint-recall">
          {closed && (
            <Press aria-haspopup="dialog" onPress={() => table.open("auction")}>
              Auction
            </Press>
          )}
          <Press
            aria-haspopup="dialog"
            shortcut="l"
            off={!last_trick}
            onPress={() =>
              last_trick ? table.open("last-trick") : table.remark("No trick is finished yet.")
            }
          >
            Last trick
          </Press>
        </div>
      )}
    </div>
  );
}

/** @param {{ ask: Ask }} props */
function Verb({ ask }) {
  const { table } = useView();
  return (
    <Press
      class="vint-button vint-verb"
      data-primary
      shortcut={ask.kind === "bid" ? "b" : "p"}
      off={Boolean(answerOf(ask, table.draft).missing)}
      onPress={() => table.submit()}
    >
      <Words text={ask.verb ?? VERBS[ask.kind] ?? ""} />
    </Press>
  );
}

/**
 * The bid being chosen, with its meaning, between Lower bid and Higher bid.
 * @param {{ ask: Ask }} props
 */
function Ladder({ ask }) {
  const { table } = useView();
  const at = table.draft.bid;
  const bid = ask.bids?.[at];
  const meaning = bid?.meaning?.replace(`${bid.text}: `, "");
  /** @type {(label: string, to: number) => import("preact").VNode} */
  const rung = (label, to) => (
    <Press repeats off={!table.ask?.bids?.[to]} onPress={() => table.chooseBid(to)}>
      {label}
    </Press>
  );
  return (
    <div class="vint-ladder">
      {rung("Lower bid", at - 1)}
      <p class="vint-bid" data-bid={bid?.call} data-waiting={ask.waiting || undefined}>
        {bid && (
          <b>
            <Words text={bid.text} />
            {meaning && <span class="vint-unseen">: </span>}
          </b>
        )}
        <span>
          <Words
            text={bid ? (meaning ?? "") : ask.waiting ? "Wait for your turn" : "No bid is left"}
          />
        </span>
      </p>
      {rung("Higher bid", at + 1)}
    </div>
  );
}
