"""The bidding system: what each possible call would promise. `docs/bidding.md` teaches it.

Computer players choose among the calls whose promises they can keep, so what a call is said to
mean and what they hold cannot drift apart.
"""

from vint.engine import PASS, Bid, Call, Suit
from vint.players.bidding.levels import EASE, needed
from vint.players.bidding.picture import ANY_COUNT, ANY_POINTS, Span
from vint.players.bidding.talk import Message, Purpose, Talk
from vint.players.bidding.valuation import FIT, for_length

OPENING = 12
SECOND_CHANCE = 9
"""The points to open with, for a player who has passed once."""

REPLY = 6
BALANCED = Span(15, 18)
LONG_SUIT = 6
SLAM_TRY = 5
"""The first ace shown promises the count for this level."""


def read(talk: Talk, call: Call) -> Message:
    """Say what a call by the player on turn would promise."""
    if not isinstance(call, Bid):
        return _pass(talk)
    suit = call.strain.suit
    if suit is None:
        return _no_trumps(talk, call)
    if suit is talk.agreed:
        return _raise(talk, call)
    if talk.agreed and _shows_ace(talk, call, talk.agreed):
        return _ace(talk, call, talk.agreed)
    if talk.has_named(talk.seat.partner, suit):
        return _support(talk, call, suit)
    if talk.has_named(talk.seat, suit):
        return _repeat(talk, call, suit)
    return _new_suit(talk, call) if talk.opened else _opening(talk, call)


def back_to(trumps: Suit, bid: Bid) -> Bid:
    """Give the lowest bid in trumps over a bid in another suit."""
    return Bid(bid.level + (trumps < bid.strain), trumps.strain)


def _competes(talk: Talk, bid: Bid) -> bool:
    return talk.theirs is not None and bid == talk.cheapest(bid.strain)


def _first_support(talk: Talk, bid: Bid) -> bool:
    """Say whether a bid lifts to level three a suit that the partner has just named at two."""
    last = talk.messages[-2] if len(talk.messages) > 1 else None
    named = last is not None and last.purpose is Purpose.NAME and last.call == Bid(2, bid.strain)
    return named and bid.level == 3


def _total(talk: Talk, bid: Bid) -> int:
    """Give the count that a bid promises in the two hands."""
    to_compete = _competes(talk, bid) and bid.strain.suit and 3 <= bid.level <= 5
    eased = to_compete or _first_support(talk, bid)
    return needed(talk.auction.rules, bid) - (EASE if eased else 0)


def _share(talk: Talk, bid: Bid, *, limited: bool = False) -> Span:
    """Give the bidder's share of that count. A limited bid also denies enough for the next."""
    partners = talk.count_of(talk.seat.partner, bid.strain)
    top = ANY_COUNT.high if bid.strain.suit else ANY_POINTS.high
    low = _total(talk, bid) - partners
    if limited and bid.level < SLAM_TRY - 1:
        top = needed(talk.auction.rules, Bid(bid.level + 1, bid.strain)) - 1 - partners
    return Span(low, max(low, top))


def _opening(talk: Talk, bid: Bid) -> Message:
    lower = bid.level > 1 or talk.mine.points.high < OPENING
    points = ANY_POINTS.at_least(SECOND_CHANCE if lower else OPENING)
    if bid.level == 1:
        return Message(talk.seat, bid, Purpose.OPEN, 4, points)
    return Message(talk.seat, bid, Purpose.OPEN, 5, points, _share(talk, bid))


def _new_suit(talk: Talk, bid: Bid) -> Message:
    jump = bid != talk.cheapest(bid.strain)
    over_balanced = min(span.low for span in talk.partners.lengths) >= 2
    length = 5 if jump or over_balanced or bid.level > 3 else 4
    if jump or not talk.has_bid(talk.seat.partner):
        return Message(talk.seat, bid, Purpose.NAME, length, count=_share(talk, bid))
    return Message(talk.seat, bid, Purpose.NAME, length, _to_search(talk, bid))


def _repeat(talk: Talk, bid: Bid, suit: Suit) -> Message:
    """A cheap repeat looks for a fit. Any other stands on its own count."""
    length = min(talk.mine.lengths[suit].low + 1, LONG_SUIT)
    if talk.has_bid(talk.seat.partner) and not (talk.ours and talk.ours.strain is bid.strain):
        if bid.level <= 2 and bid == talk.cheapest(bid.strain):
            points = _to_search(talk, bid, less=for_length(length - 1))
            return Message(talk.seat, bid, Purpose.REPEAT, length, points)
        length = LONG_SUIT
    return Message(talk.seat, bid, Purpose.REPEAT, length, count=_share(talk, bid))


def _to_search(talk: Talk, bid: Bid, *, less: int = 0) -> Span:
    """Give the points that a bid promises while trumps are still in doubt."""
    low = needed(talk.auction.rules, bid) - talk.points_of(talk.seat.partner) - less
    return ANY_POINTS.at_least(max(low, REPLY, talk.mine.points.low))


def _no_trumps(talk: Talk, bid: Bid) -> Message:
    if not talk.opened and bid.level == 1:
        return Message(talk.seat, bid, Purpose.BALANCED, points=BALANCED)
    share = _share(talk, bid, limited=True)
    return Message(talk.seat, bid, Purpose.NO_TRUMPS, points=share.at_least(0))


def _support(talk: Talk, bid: Bid, suit: Suit) -> Message:
    length = FIT - talk.partners.lengths[suit].low
    has_long_suit = talk.partners.lengths[suit].low >= LONG_SUIT and talk.has_bid(talk.seat)
    if talk.mine.lengths[suit].high < length or has_long_suit:
        length -= 1
        elsewhere = talk.ours and talk.ours.strain is not bid.strain
        if elsewhere and bid == talk.cheapest(bid.strain):
            return Message(talk.seat, bid, Purpose.PREFER, length)
    return Message(talk.seat, bid, Purpose.SUPPORT, length, count=_share(talk, bid, limited=True))


def _raise(talk: Talk, bid: Bid) -> Message:
    if talk.astray and bid == talk.cheapest(bid.strain):
        return Message(talk.seat, bid, Purpose.RETURN)
    purpose = Purpose.COMPETE if _competes(talk, bid) and bid.level < 6 else Purpose.RAISE
    return Message(talk.seat, bid, purpose, count=_share(talk, bid, limited=True))


def _shows_ace(talk: Talk, bid: Bid, trumps: Suit) -> bool:
    """Showing an ace is safe only where the bidder could correct it, should the partner pass."""
    return (
        talk.auction.rules.raise_own_bid
        and talk.ours is not None
        and Bid(3, trumps.strain) < bid < Bid(6, trumps.strain)
        and bid.strain.suit not in talk.mine.aces | talk.partners.aces
    )


def _ace(talk: Talk, bid: Bid, trumps: Suit) -> Message:
    level = max(SLAM_TRY, back_to(trumps, bid).level)
    return Message(talk.seat, bid, Purpose.ACE, count=_share(talk, Bid(level, trumps.strain)))


def _pass(talk: Talk) -> Message:
    seat, ours, rules = talk.seat, talk.ours, talk.auction.rules
    if talk.auction.bid is None:
        bar = SECOND_CHANCE if talk.mine.points.high < OPENING else OPENING
        return Message(seat, PASS, Purpose.CANNOT_OPEN, points=ANY_POINTS.at_most(bar - 1))
    if talk.auction.legal == (PASS,):
        return Message(seat, PASS, Purpose.BARRED)
    if ours is None:
        return Message(seat, PASS, Purpose.SILENT)
    if not talk.has_bid(seat) and ours.level == 1:
        bar = needed(rules, Bid(2, ours.strain)) - talk.points_of(seat.partner)
        bar += 0 if ours.strain.suit else EASE
        weak = ANY_POINTS.at_most(max(bar, REPLY) - 1)
        return Message(seat, PASS, Purpose.CANNOT_REPLY, points=weak)
    if ours.strain.suit and ours.strain.suit is talk.agreed and ours.level < SLAM_TRY - 1:
        top = _share(talk, ours, limited=True).high
        return Message(seat, PASS, Purpose.CONTENT, count=ANY_COUNT.at_most(top))
    return Message(seat, PASS, Purpose.CONTENT)
