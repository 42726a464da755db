"""The club player's calls: the rules of the card in `docs/bidding.md`, tried in order."""

from collections.abc import Iterator

from vint.engine import BIDS, PASS, SUITS, Bid, Call, Strain, Suit
from vint.players.bidding.context import BidContext
from vint.players.bidding.hand_constraints import ANY_COUNT
from vint.players.bidding.levels import needed
from vint.players.bidding.reading import Purpose
from vint.players.bidding.system import LONG_SUIT, SLAM_TRY, meaning, searches
from vint.players.bidding.valuation import FIT


def club_call(context: BidContext) -> Call:
    """Give the card's call."""
    reading = context.reading
    if reading.barred:
        return PASS
    if fit := context.fit:
        return ace_to_show(context) or highest(context, fit.strain) or PASS
    for bid in offers(context):
        if context.can_promise(bid):
            return bid
    return _settle(context) or PASS


def offers(context: BidContext) -> Iterator[Bid]:
    """Give the cheap bids that would tell Partner about a suit, the most pressing first."""
    reading, lengths = context.reading, context.hand.lengths
    mine, partners = reading.me.shown.lengths, reading.partner.shown.lengths
    untold = []
    for suit in SUITS:
        again, bid = mine[suit].low >= 4, reading.cheapest[suit]
        if not bid or lengths[suit] < (LONG_SUIT if again else 4) or mine[suit].low >= LONG_SUIT:
            continue
        taken = suit in reading.their_suits or suit in reading.partners_suits
        may_fit = lengths[suit] + partners[suit].high >= FIT
        if may_fit and not taken and (not reading.opened or searches(reading, bid)):
            untold.append((again - lengths[suit], again, bid))
    yield from (bid for *_, bid in sorted(untold))
    for suit in reading.partners_suits if reading.ours else ():
        bid, news = reading.cheapest[suit], mine[suit].low < lengths[suit]
        if bid and news and context.held(suit) == FIT - 1 and _only_prefers(context, bid):
            yield bid


def _only_prefers(context: BidContext, bid: Bid) -> bool:
    meant = meaning(context.reading, bid)
    return meant.purpose is Purpose.PREFER and meant.with_trumps is ANY_COUNT


def highest(context: BidContext, strain: Strain) -> Bid | None:
    """Give the highest bid in a strain that the total and the aces allow."""
    cheapest, best = context.reading.cheapest[strain], None
    if cheapest:
        for bid in BIDS[5 * (cheapest.level - 1) + strain :: 5]:
            too_high = bid.level >= SLAM_TRY and bid.level > ceiling(context, cheapest)
            returns = too_high and meaning(context.reading, bid).purpose is Purpose.RETURN
            if not returns and (too_high or not context.can_promise(bid)):
                break
            best = bid
    return best


def ceiling(context: BidContext, cheapest: Bid) -> int:
    """Give the highest level in a strain, by the aces known and by whether the calls add up."""
    reading = context.reading
    if context.overpromised:
        return SLAM_TRY - 1
    if context.aces >= 3:
        return 7 if context.aces == 4 else 6
    if not (context.fit and reading.rules.raise_own_bid):  # no ace can be shown
        return 6 if context.aces == 2 or cheapest.strain is Strain.NO_TRUMPS else SLAM_TRY
    return SLAM_TRY if reading.me.agreed or cheapest.level >= SLAM_TRY else SLAM_TRY - 1


def ace_to_show(context: BidContext) -> Bid | None:
    """With trumps agreed and a slam in sight, give the cheapest bid that shows a further ace."""
    reading, trumps = context.reading, context.reading.me.agreed
    if not (trumps and reading.ours and context.hand.aces) or context.overpromised:
        return None
    if context.total(trumps.strain) < needed(reading.rules, Bid(SLAM_TRY, trumps.strain)):
        return None
    above = BIDS.index(max(reading.ours, Bid(3, trumps.strain))) + 1
    bids = BIDS[above : above + 5]
    return next((bid for bid in bids if meaning(reading, bid).ace in context.hand.aces), None)


def playable(context: BidContext) -> Iterator[Strain]:
    """With no fit known, give the strains to think of: suits of seven, and no trumps."""
    reading, hand = context.reading, context.hand
    if reading.opened:
        for suit in SUITS:
            possible = hand.lengths[suit] + reading.partner.shown.lengths[suit].high
            if min(context.held(suit), possible) >= FIT - 1 and suit not in reading.their_suits:
                yield suit.strain
    alone = reading.me.has_bid and min(hand.lengths) > 1
    if (reading.partner.has_bid or reading.theirs or alone) and not unguarded(context):
        yield Strain.NO_TRUMPS


def unguarded(context: BidContext) -> frozenset[Suit]:
    """Give the other side's suits that keep this hand from bidding no trumps."""
    reading = context.reading
    delayed = reading.theirs and reading.me.waited
    return frozenset() if delayed else reading.their_suits - context.hand.guards


def _settle(context: BidContext) -> Bid | None:
    """Give the highest contract that the total allows, if it improves on the side's own bid."""
    reading = context.reading

    def merit(bid: Bid) -> tuple[int, float]:
        """Put no trumps between seven trumps and eight, and let eight make up for a level."""
        trumps = context.held(SUITS[bid.strain]) if bid.strain.suit else FIT - 0.5
        return bid.level + (trumps >= FIT), trumps

    bids = [bid for strain in playable(context) if (bid := highest(context, strain))]
    best = max((bid for bid in bids if not _only_prefers(context, bid)), key=merit, default=None)
    if best and reading.ours and reading.me.has_bid and merit(best) <= merit(reading.ours):
        return None
    return best
