// The baize, with the four seats around the trick or the auction.

/** @import { Scene } from "../scene" */
import { Auction } from "./auction.jsx";
import { Blocks } from "./blocks.jsx";
import { useMost, useView } from "./context.js";
import { Scroll } from "./scroll.jsx";
import { FEW, Seat } from "./seat.jsx";
import { Trick } from "./trick.jsx";

/** @param {Scene} scene */
export function hasFelt({ seats, trick, auction }) {
  return Boolean(Object.keys(seats ?? {}).length || trick?.cards.length || auction?.open);
}

/** @param {Scene} scene */
export function formOf(scene) {
  return !hasFelt(scene) ? "page" : scene.compact ? "compact" : "full";
}

/**
 * Whether the scene's one block is a score sheet that can lie in the empty middle of the baize.
 * @param {Scene} scene
 * @param {string} size
 */
export function sheetOnFelt(scene, size) {
  const { blocks, trick, auction } = scene;
  const free =
    size === "wide" && formOf(scene) === "full" && !trick?.cards.length && !auction?.open;
  return free && blocks?.length === 1 && blocks[0].type === "sheet";
}

export function Felt() {
  const { table, size } = useView();
  const { seats = {}, trick, auction, ask, blocks = [] } = table.scene;
  const played = useMost(Number(Boolean(trick?.cards.length) || ask?.kind === "card"));
  const flanked = "W" in seats || "E" in seats;
  const others = ["N", "E", "W"].flatMap((seat) => seats[seat]?.cards?.length ?? []);
  const open = useMost(others.length ? Math.max(...others) : undefined);
  const bare = !auction?.open && Object.values(seats).every(({ hidden }) => hidden === undefined);
  const named = Boolean(trick?.cards.some(({ seat }) => seat && !(seat in seats)));
  /** @param {string} seat */
  const place = (seat) => seats[seat] && <Seat seat={seat} shown={seats[seat]} />;

  let holds = played ? (flanked ? "trick" : "row") : "nothing";
  let middle = trick && <Trick trick={trick} named={named} />;
  if (auction?.open) {
    holds = "auction";
    middle = <Auction auction={auction} />;
  } else if (sheetOnFelt(table.scene, size)) {
    holds = "sheet";
    middle = (
      <Scroll class="vint-score" label="Score">
        <Blocks blocks={blocks} />
      </Scroll>
    );
  }
  return (
    // biome-ignore lint/a11y: Enter and Space skip ahead too
    <div
      class="vint-felt"
      data-holds={holds}
      data-flanked={flanked || undefined}
      data-open={open || bare ? (open > FEW || auction?.open ? "many" : "few") : undefined}
      onClick={() => table.skip()}
    >
      <div class="vint-baize" />
      {place("N")}
      {place("W")}
      {place("E")}
      <div class="vint-middle" data-holds={holds}>
        {middle}
      </div>
      {place("S")}
      <div class="vint-flight" aria-hidden="true" />
    </div>
  );
}
