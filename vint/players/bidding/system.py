"""The bidding system: what each call promises. `docs/bidding.md` gives its card.

The club player makes only bids whose promises it can keep, so what a call is said to mean and what
the player holds cannot drift apart.
"""

from enum import Enum, auto
from functools import lru_cache

from vint.engine import PASS, Auction, Bid, BySeat, Call, Rules, Strain, Suit
from vint.players.bidding.hand_constraints import ANY_COUNT, ANY_POINTS, HandConstraints, Span
from vint.players.bidding.levels import needed
from vint.players.bidding.reading import AuctionReading, Caller, Meaning, Purpose
from vint.players.bidding.valuation import FIT

OPENING = 12
SECOND_CHANCE = 9
"""The strength to open with, for a player who has passed."""

ANSWER = 6
LATE_ANSWER = 3
"""The strength to answer with, up to level two, for a player who has passed Partner's bid."""

EASE = 2
"""Taken off the table's figure for some of the cheapest bids: see `ease`."""

SLAM_TRY = 5
"""Showing an ace promises the total for this level."""

LONG_SUIT = 6
"""The cards that a suit shows when it is bid again."""

_SLACK = 2  # how far the score, or an expert's judgement, may take a hand outside its promise
_NEVER_SILENT = 17  # the strength that nearly always has a bid over one below level three


class Ease(Enum):
    """Why a bid needs less than the table asks."""

    SUPPORT = auto()
    REPEAT = auto()
    OUTBID = auto()
    DELAYED = auto()


def read_auction(auction: Auction) -> AuctionReading:
    """Read every call of an auction."""
    reading = _start(auction.rules)
    for call in auction.calls:
        reading = after(reading, call)
    return reading


def constraints(auction: Auction) -> BySeat[HandConstraints]:
    """Give what the calls show about each seat's thirteen cards, with room for judgement."""
    reading, first = read_auction(auction), auction.dealer.step(len(auction.calls))
    callers = (reading.me, reading.left, reading.partner, reading.right)
    shown = {first.step(place): loosened(each.shown) for place, each in enumerate(callers)}
    return BySeat.of(shown.__getitem__)


def loosened(shown: HandConstraints) -> HandConstraints:
    """Allow for a player who goes a little higher or lower for the score, or for honours."""
    if shown.with_trumps is ANY_COUNT:
        return shown
    low, high = shown.with_trumps
    return shown._replace(with_trumps=Span(low - _SLACK, high + _SLACK))


@lru_cache(maxsize=16)
def _start(rules: Rules) -> AuctionReading:
    return AuctionReading(rules)


@lru_cache(maxsize=2048)
def after(reading: AuctionReading, call: Call) -> AuctionReading:
    """Read one more call, and turn to the next player."""
    meant, is_bid = meaning(reading, call), isinstance(call, Bid)
    agreed = _agreed_after(reading, meant)
    shown = _shown_after(reading, meant)
    partner = reading.partner
    return AuctionReading(
        reading.rules,
        (*reading.meanings, meant),
        me=reading.left,
        left=Caller(partner.shown, partner.has_bid, False, agreed) if is_bid else partner,
        partner=reading.right,
        right=Caller(shown, reading.me.has_bid or is_bid, not is_bid, agreed),
        bid=call if isinstance(call, Bid) else reading.bid,
        passes=0 if is_bid else reading.passes + 1,
    )


@lru_cache(maxsize=8192)
def meaning(reading: AuctionReading, call: Call) -> Meaning:
    """Say what a call by the player on turn would promise."""
    if not isinstance(call, Bid):
        return _pass(reading)
    suit, agreed = call.strain.suit, reading.me.agreed
    if agreed and (ace := _ace_shown(reading, call, agreed)):
        slam_try = Bid(SLAM_TRY, agreed.strain)
        low = needed(reading.rules, slam_try) - reading.partners_count(agreed.strain)
        share = ANY_COUNT.at_least(low)
        return Meaning(call, Purpose.ACE, with_trumps=share, ace=ace, agreed=agreed)
    if suit is None:
        return _no_trumps(reading, call)
    if not reading.opened:
        return _opening(reading, call)
    if suit is agreed:
        if reading.astray and call == reading.cheapest[suit]:
            return Meaning(call, Purpose.RETURN)
        return Meaning(call, Purpose.RAISE, with_trumps=_share(reading, call, limited=True))
    if suit in reading.partners_suits:
        return _partners_suit(reading, call, suit)
    return _own_suit(reading, call, suit)


def searches(reading: AuctionReading, bid: Bid) -> bool:
    """Say whether a bid only looks for a fit, and does not claim to be the right contract.

    That is the cheapest bid in a new strain, at level one, or up to level three over Partner's bid.
    """
    ours = reading.ours
    if bid != reading.cheapest[bid.strain] or (ours and ours.strain is bid.strain):
        return False
    return bid.level == 1 or bool(ours and not reading.is_mine and bid.level <= 3)


def ease(reading: AuctionReading, bid: Bid) -> Ease | None:
    """Say why a bid needs less than the table asks, if it does. Only the cheapest can."""
    if bid != reading.cheapest[bid.strain] or not 2 <= bid.level < SLAM_TRY:
        return None
    suit, agreed = bid.strain.suit, reading.me.agreed
    if suit is None:
        return Ease.OUTBID if bid.level == 2 and reading.theirs else None
    if suit is not agreed and not _may_support(reading, suit):
        again = reading.me.shown.lengths[suit].low >= 4 and suit not in reading.partners_suits
        return Ease.REPEAT if again and searches(reading, bid) else None
    if reading.theirs:
        return Ease.OUTBID
    if suit is not agreed and bid.level >= 3:
        return Ease.SUPPORT
    return Ease.DELAYED if reading.me.waited and bid.level <= 3 else None


def required(reading: AuctionReading, bid: Bid) -> int:
    """Give the total that a bid needs here, in the two hands together."""
    return needed(reading.rules, bid) - (EASE if ease(reading, bid) else 0)


def _may_support(reading: AuctionReading, suit: Suit) -> bool:
    """Say whether Partner has shown a suit, and this player has not denied a fit in it."""
    partners = reading.partner.shown.lengths[suit].low
    return partners >= 3 and partners + reading.me.shown.lengths[suit].high >= FIT


def _share(reading: AuctionReading, bid: Bid, *, limited: bool = False) -> Span:
    """Give the bidder's share of the total. A limited bid also denies enough for the next level."""
    partners = reading.partners_count(bid.strain)
    share = ANY_COUNT.at_least(required(reading, bid) - partners)
    if limited and bid.level < SLAM_TRY - 1:
        return share.at_most(needed(reading.rules, Bid(bid.level + 1, bid.strain)) - 1 - partners)
    return share


def _opening(reading: AuctionReading, bid: Bid) -> Meaning:
    if bid.level == 1:
        points = ANY_POINTS.at_least(SECOND_CHANCE if reading.me.waited else OPENING)
        return Meaning(bid, Purpose.OPEN, 4, points)
    return Meaning(bid, Purpose.OPEN, 5, ANY_POINTS.at_least(SECOND_CHANCE), _share(reading, bid))


def _partners_suit(reading: AuctionReading, bid: Bid, suit: Suit) -> Meaning:
    """Partner's suit shows a fit, or one card fewer after denying a fit, or over Partner's 1NT."""
    length = FIT - reading.partner.shown.lengths[suit].low
    cheap = searches(reading, bid) and bid.level <= 2
    over_no_trumps = cheap and length == 4 and reading.ours == Bid(1, Strain.NO_TRUMPS)
    if _may_support(reading, suit) and not over_no_trumps:
        return Meaning(bid, Purpose.SUPPORT, length, with_trumps=_share(reading, bid, limited=True))
    if not cheap:
        return Meaning(bid, Purpose.PREFER, length - 1, with_trumps=_share(reading, bid))
    points = ANY_POINTS if reading.me.has_bid else ANY_POINTS.at_least(ANSWER)
    return Meaning(bid, Purpose.PREFER, length - 1, points)


def _own_suit(reading: AuctionReading, bid: Bid, suit: Suit) -> Meaning:
    me = reading.me
    again = me.shown.lengths[suit].low >= 4
    purpose, length = (Purpose.REPEAT, LONG_SUIT) if again else (Purpose.NEW_SUIT, 4)
    if me.agreed and bid < (back := Bid(3, me.agreed.strain)):
        # The card has no such bid. From a person, take it for a modest try in the agreed trumps.
        return Meaning(bid, purpose, 4, with_trumps=_share(reading, back), agreed=me.agreed)
    if not searches(reading, bid):
        return Meaning(bid, purpose, max(length, 5), with_trumps=_share(reading, bid))
    if not me.has_bid and me.waited and reading.ours and bid.level <= 2:
        return Meaning(bid, purpose, 4 if bid.level == 1 else 5, ANY_POINTS.at_least(LATE_ANSWER))
    if bid.level == 1:
        low = needed(reading.rules, bid) - reading.partners_points if me.has_bid else ANSWER
        return Meaning(bid, purpose, length, ANY_POINTS.at_least(low))
    return Meaning(
        bid, purpose, length, ANY_POINTS.at_least(0 if me.has_bid else ANSWER), _share(reading, bid)
    )


def _no_trumps(reading: AuctionReading, bid: Bid) -> Meaning:
    low = _share(reading, bid).low
    if bid.level == 1 and reading.ours and not reading.me.has_bid:
        low = ANSWER
    return Meaning(bid, Purpose.NO_TRUMPS, points=ANY_POINTS.at_least(low))


def _ace_shown(reading: AuctionReading, bid: Bid, trumps: Suit) -> Suit | None:
    """Showing an ace is safe only where the bidder could correct it, should the partner pass."""
    if not (reading.rules.raise_own_bid and reading.ours) or bid.strain is trumps.strain:
        return None
    ace = bid.strain.suit or trumps
    known = ace in reading.me.shown.aces or ace in reading.partner.shown.aces
    in_range = Bid(3, trumps.strain) < bid < Bid(SLAM_TRY, trumps.strain)
    return ace if in_range and not known else None


def _pass(reading: AuctionReading) -> Meaning:
    me, ours = reading.me, reading.ours
    if reading.barred:
        return Meaning(PASS, Purpose.BARRED)
    if reading.bid is None:
        bar = SECOND_CHANCE if me.waited else OPENING
        return Meaning(PASS, Purpose.CANNOT_OPEN, points=ANY_POINTS.at_most(bar - 1))
    if not reading.opened and reading.bid.level <= 2:
        return Meaning(PASS, Purpose.SILENT, points=ANY_POINTS.at_most(_NEVER_SILENT - 1))
    if ours and not me.has_bid and ours.level == 1 and ours.strain.suit and not reading.their_suits:
        return Meaning(PASS, Purpose.CANNOT_ANSWER, points=ANY_POINTS.at_most(ANSWER - 1))
    purpose = Purpose.CONTENT if ours else Purpose.SILENT
    higher = reading.cheapest[me.agreed] if me.agreed and not reading.astray else None
    if higher and higher.level < SLAM_TRY:
        limit = ANY_COUNT.at_most(_share(reading, higher).low - 1)
        return Meaning(PASS, purpose, with_trumps=limit, agreed=me.agreed)
    return Meaning(PASS, purpose)


def _agreed_after(reading: AuctionReading, meant: Meaning) -> Suit | None:
    """Support agrees trumps. No trumps, or insisting on another suit, opens the question again."""
    bid, agreed = meant.call, reading.me.agreed
    if not isinstance(bid, Bid) or meant.purpose in (Purpose.RAISE, Purpose.RETURN):
        return agreed
    if meant.purpose is Purpose.SUPPORT:
        return bid.strain.suit
    return meant.agreed


def _shown_after(reading: AuctionReading, meant: Meaning) -> HandConstraints:
    """Add one call's promises and denials to what its maker has shown."""
    lengths, points, aces, strain, with_trumps = reading.me.shown
    call = meant.call
    if meant.points is not ANY_POINTS:
        points = _narrowed(points, meant.points)
    if meant.with_trumps is not ANY_COUNT:
        strain = meant.trumps
        with_trumps = _narrowed(reading.me.shown.counted_in(strain), meant.with_trumps)
    if meant.ace:
        aces |= {meant.ace}
    elif isinstance(call, Bid):
        lengths = _lengths_after(reading, meant, call)
    return HandConstraints(lengths, points, aces, strain, with_trumps)


def _narrowed(old: Span, new: Span) -> Span:
    return old.at_least(new.low).at_most(new.high)


def _lengths_after(reading: AuctionReading, meant: Meaning, bid: Bid) -> tuple[Span, ...]:
    lengths = list(reading.me.shown.lengths)
    first_help = meant.purpose is Purpose.PREFER and not reading.me.has_bid
    if not (reading.me.agreed or meant.purpose is Purpose.SUPPORT or first_help):
        for each in reading.partners_suits:  # a fit would have been shown first
            lengths[each] = lengths[each].at_most(FIT - 1 - reading.partners_length(each))
    if suit := bid.strain.suit:
        lengths[suit] = lengths[suit].at_least(meant.length)
    return tuple(lengths)
