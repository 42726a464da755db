// The tabletop, with the four seats around the trick or the auction.

/** @import { Scene } from "../scene" */
/** @import { Place } from "../seats.js" */
import { seatAt } from "../seats.js";
import { Auction } from "./auction.jsx";
import { Blocks } from "./blocks.jsx";
import { useMost, useView } from "./context.js";
import { Scroll } from "./scroll.jsx";
import { FEW, Seat } from "./seat.jsx";
import { Trick } from "./trick.jsx";

/** @param {Scene} scene */
export function hasPlayingArea({ seats, trick, auction }) {
  return Boolean(Object.keys(seats ?? {}).length || trick?.cards.length || auction?.open);
}

/** @param {Scene} scene */
export function formOf(scene) {
  return !hasPlayingArea(scene) ? "page" : scene.compact ? "compact" : "full";
}

/**
 * Whether the scene's one block is a score sheet that can lie in the empty middle of the tabletop.
 * @param {Scene} scene
 * @param {string} size
 */
export function sheetInMiddle(scene, size) {
  const { blocks, trick, auction } = scene;
  const free =
    size === "wide" && formOf(scene) === "full" && !trick?.cards.length && !auction?.open;
  return free && blocks?.length === 1 && blocks[0].type === "sheet";
}

export function PlayingArea() {
  const { table, size } = useView();
  const { seats = {}, trick, auction, ask, blocks = [] } = table.scene;
  const played = useMost(Number(Boolean(trick?.cards.length) || ask?.kind === "card"));
  const at = (/** @type {Place} */ place) => seats[seatAt(table.scene, place)];
  const flanked = Boolean(at("left") || at("right"));
  const others = [at("top"), at("left"), at("right")].flatMap((seat) => seat?.cards?.length ?? []);
  const open = useMost(others.length ? Math.max(...others) : undefined);
  const bare = !auction?.open && Object.values(seats).every(({ hidden }) => hidden === undefined);
  const named = Boolean(trick?.cards.some(({ seat }) => seat && !(seat in seats)));
  /** @param {Place} place */
  const seat = (place) => at(place) && <Seat seat={seatAt(table.scene, place)} shown={at(place)} />;

  let holds = played ? (flanked ? "trick" : "row") : "nothing";
  let middle = trick && <Trick trick={trick} named={named} />;
  if (auction?.open) {
    holds = "auction";
    middle = <Auction auction={auction} />;
  } else if (sheetInMiddle(table.scene, size)) {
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
      class="vint-playing-area"
      data-holds={holds}
      data-flanked={flanked || undefined}
      data-open={open || bare ? (open > FEW || auction?.open ? "many" : "few") : undefined}
      onClick={() => table.skip()}
    >
      <div class="vint-tabletop" />
      {seat("top")}
      {seat("left")}
      {seat("right")}
      <div class="vint-middle" data-holds={holds}>
        {middle}
      </div>
      {seat("bottom")}
      <div class="vint-flight" aria-hidden="true" />
    </div>
  );
}
