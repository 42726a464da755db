"""New bids and auctions."""

from vint.engine import BIDS, PASS, SEATS, STRAINS, Bid, Chance, Deal, Hand, Seat, parse_call
from vint.engine.rules import MOSCOW
from vint.exercises.asks.auctions import read_auction
from vint.exercises.specs import Spec
from vint.players.bidding import points

_SPAN = 9  # rungs of the ladder, among which bids are close enough to confuse
_LEEWAY = 3  # points by which a new hand may differ from its model


def new_bid(chance: Chance, spec: Spec) -> Spec:
    """Draw another bid or contract, at most two levels higher."""
    key = "bid" if "bid" in spec else "contract"
    level = 1 + chance.below(min(Bid.parse(spec[key]).level + 2, 7))
    return {**spec, key: str(Bid(level, chance.pick(STRAINS)))}


def neighbouring_bids(chance: Chance, spec: Spec) -> Spec:
    """Draw some bids that lie near each other on the ladder."""
    key = "bids" if "bids" in spec else "among"
    first = chance.below(len(BIDS) - _SPAN)
    last, *bids = chance.shuffled(BIDS[first : first + _SPAN])[: len(spec[key].split()) + 1]
    new: Spec = {key: " ".join(map(str, bids))}
    if "bid" in spec:
        new["bid"] = str(last)
    if "value" in spec:
        new["value"] = MOSCOW.trick_value(chance.pick(bids))
    return spec | new


def new_hand(chance: Chance, spec: Spec) -> Spec:
    """Deal another hand, to count or to call with after the same calls."""
    hand = Deal.shuffled(chance.below(10**9)).dealt[Seat.SOUTH]
    while abs(points(hand) - points(Hand.parse(spec["hand"]))) > _LEEWAY:
        hand = Deal.shuffled(chance.below(10**9)).dealt[Seat.SOUTH]
    return {**spec, "hand": str(hand)}


def new_auction(chance: Chance, spec: Spec) -> Spec:
    """Keep the pattern of bids and passes, and change the bids, the dealer and the last passes."""
    calls, rung = [], -1
    for call in map(parse_call, spec.get("calls", "").split()):
        if call is not PASS:
            rung += chance.pick((1, 2, 3, 5, 5))  # five rungs up is a raise in the same strain
        calls.append(str(PASS if call is PASS else BIDS[min(rung, len(BIDS) - 1)]))
    new = {**spec, "calls": " ".join(calls)}
    if "strain" in spec:  # the learner is to call, so the seats stay as they are
        return {**new, "strain": str(chance.pick(STRAINS))}
    new["dealer"] = chance.pick(SEATS)
    if "passes" in spec:
        auction = read_auction(new["dealer"], new["calls"], rules=spec.get("rules", "1886"))
        new["passes"] = max(
            auction.passes_needed - auction.passes - chance.pick((0, 0, 1, 2, 4, 7)), 1
        )
    return new
