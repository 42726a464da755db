// The baize, with the four seats around the trick or the auction.

/** @import { Scene } from "../scene" */
import { Auction } from "./auction.jsx";
import { useMost, useView } from "./context.js";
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

export function Felt() {
  const { table } = useView();
  const { seats = {}, trick, auction, ask } = table.scene;
  const played = useMost(Number(Boolean(trick?.cards.length) || ask?.kind === "card"));
  const flanked = "W" in seats || "E" in seats;
  const others = ["N", "E", "W"].flatMap((seat) => seats[seat]?.cards?.length ?? []);
  const open = useMost(others.length ? Math.max(...others) : undefined);
  const named = Boolean(trick?.cards.some(({ seat }) => seat && !(seat in seats)));
  /** @param {string} seat */
  const place = (seat) => seats[seat] && <Seat seat={seat} shown={seats[seat]} />;
  const holds = auction?.open ? "auction" : played ? (flanked ? "trick" : "row") : "nothing";
  return (
    // biome-ignore lint/a11y: Enter and Space skip ahead too
    <div
      class="vint-felt"
      data-flanked={flanked || undefined}
      data-open={open ? (open > FEW || auction?.open ? "many" : "few") : undefined}
      onClick={() => table.skip()}
    >
      <div class="vint-baize" />
      {place("N")}
      {place("W")}
      {place("E")}
      <div class="vint-middle" data-holds={holds}>
        {auction?.open ? (
          <Auction auction={auction} />
        ) : (
          trick && <Trick trick={trick} named={named} />
        )}
      </div>
      {place("S")}
      <div class="vint-flight" aria-hidden="true" />
    </div>
  );
}
