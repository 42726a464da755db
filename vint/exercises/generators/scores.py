"""New deals to score, and new races to game."""

from operator import sub

from vint.engine import SEATS, SUITS, Bid, Chance, Deal, Seat, Side, Strain
from vint.engine.rules import MOSCOW
from vint.exercises.specs import Spec


def new_deal(chance: Chance, spec: Spec) -> Spec:
    """Change a deal's figures, but keep its point: a failure, a slam, no trumps or split aces."""
    deal = dict(spec["deal"])
    old = Bid.parse(deal["contract"])
    contract, over = _like(chance, old), deal["taken"] - old.tricks
    seats = Seat.parse(deal["declarer"]).side.seats if spec.get("item") == "our tricks" else SEATS
    deal |= {"contract": str(contract), "declarer": chance.pick(seats)}
    if 1 < deal["taken"] < 12:
        over = -1 - chance.below(3) if over < 0 else chance.below(3)
        deal["taken"] = min(contract.tricks + over, 11)
    if "honours" in deal:
        deal["honours"] = chance.below(6)
    if deal.get("aces", 2) != 2:
        deal["aces"] = chance.pick((0, 1, 3, 4))
    dealt = Deal.shuffled(chance.below(10**9)).dealt
    deal |= {key: str(dealt[key]) for key in ("north", "south") if key in deal}
    new = {**spec, "deal": deal}
    if "totals" in spec:
        new["totals"] = [10 * (100 + chance.below(700)) for _ in Side]
        new["games"] = chance.shuffled([2, 1])
    return new


def new_race(chance: Chance, spec: Spec) -> Spec:
    """Start both sides a few tricks short of game, with the tricks in a new order."""
    contract = _like(chance, Bid.parse(spec["contract"]))
    value = MOSCOW.trick_value(contract)
    gaps = [10 * (1 + chance.below(value * 8 // 10)) for _ in Side]
    new = {**spec, "contract": str(contract)}
    new["below"] = [max(MOSCOW.game_points - gap, 0) for gap in gaps]
    if "tricks" in spec:
        ends = [*sorted(chance.shuffled(range(2, 12))[: spec["tricks"].count(",")]), 13]
        sides = chance.shuffled(Side) * len(ends)
        stretches = list(zip(sides, map(sub, ends, [0, *ends]), strict=False))
        new["tricks"] = ", ".join(f"{side} {count}" for side, count in stretches)
        ours = sum(count for side, count in stretches if side is Side.NS)
        new["declarer"] = chance.pick((Side.NS if ours > 6 else Side.EW).seats)
    return new


def _like(chance: Chance, old: Bid) -> Bid:
    level = old.level if old.level >= 6 else 2 + chance.below(4)
    return Bid(level, chance.pick(SUITS).strain if old.strain.suit else Strain.NO_TRUMPS)
