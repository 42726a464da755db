"""Reading an auction call by call, into a picture of each hand."""

from dataclasses import replace
from functools import lru_cache

from vint.engine import SUITS, Auction, Bid, BySeat, BySide, Call, Strain, Suit
from vint.players.bidding.picture import ANY_COUNT, Picture, Span
from vint.players.bidding.system import back_to, read
from vint.players.bidding.talk import Message, Purpose, Talk
from vint.players.bidding.valuation import FIT

STRETCH = 1
"""How far under its promise a hand may be, when honours or the score make the bid pay."""

RESERVE = 3
"""How far over its limit a hand may be, when they make the next level a poor bargain."""

_SEARCHING = (Purpose.NAME, Purpose.REPEAT, Purpose.NO_TRUMPS)


@lru_cache(maxsize=256)
def follow(auction: Auction) -> Talk:
    """Read every call of an auction."""
    if not auction.calls:
        return Talk(auction, (), BySeat([Picture()] * 4), BySide((None, None)))
    return _after(follow(replace(auction, calls=auction.calls[:-1])), auction)


def pictures(auction: Auction) -> BySeat[Picture]:
    """Give what the calls show about each seat's thirteen cards, with room for judgement."""
    return BySeat(map(_loosened, follow(auction).pictures.values()))


def _loosened(picture: Picture) -> Picture:
    def wider(span: Span) -> Span:
        return Span(span.low - STRETCH, span.high + RESERVE)

    return replace(picture, count=wider(picture.count))


def _after(talk: Talk, auction: Auction) -> Talk:
    message = read(talk, auction.calls[-1])
    trumps = _trumps_after(talk, message)
    return Talk(
        auction,
        (*talk.messages, message),
        talk.pictures.replace(talk.seat, _drawn(talk, message, trumps)),
        talk.trumps.replace(talk.seat.side, trumps),
    )


def _trumps_after(talk: Talk, message: Message) -> Suit | None:
    """Support agrees trumps. No trumps, or insisting on another suit, opens the question again."""
    bid, agreed = message.call, talk.agreed
    if not isinstance(bid, Bid):
        return agreed
    if message.purpose is Purpose.SUPPORT:
        return bid.strain.suit
    if agreed and message.purpose is Purpose.NAME and bid.level <= 3:
        return agreed if back_to(agreed, bid).level <= 3 else None
    return None if message.purpose in _SEARCHING else agreed


def _drawn(talk: Talk, message: Message, trumps: Suit | None) -> Picture:
    """Add one message to its sender's picture."""
    picture, call = talk.mine, message.call
    if message.points:
        picture = replace(picture, points=_narrowed(picture.points, message.points, call))
    if message.count:
        strain = _counted_in(message, trumps)
        span = _narrowed(picture.counted_in(strain), message.count, call)
        picture = replace(picture, strain=strain, count=span)
    if message.purpose is Purpose.BALANCED:
        return replace(picture, lengths=(Span(2, 5),) * 4)
    if message.purpose in _SEARCHING and not talk.agreed:
        picture = _without_support(talk, picture)
    if isinstance(call, Bid) and (suit := call.strain.suit):
        if message.purpose is Purpose.ACE:
            return replace(picture, aces=picture.aces | {suit})
        return picture.with_length(suit, picture.lengths[suit].at_least(message.length))
    return picture


def _counted_in(message: Message, trumps: Suit | None) -> Strain:
    if isinstance(message.call, Bid) and message.purpose is not Purpose.ACE:
        return message.call.strain
    return trumps.strain if trumps else Strain.NO_TRUMPS


def _narrowed(shown: Span, promised: Span, call: Call) -> Span:
    """Join two bounds. A bid that promises more than was allowed is believed, and lifts the top."""
    if isinstance(call, Bid) and promised.low > shown.high:
        return Span(promised.low, min(promised.high, ANY_COUNT.high))
    return shown.at_least(promised.low).at_most(promised.high)


def _without_support(talk: Talk, picture: Picture) -> Picture:
    """A player who looks elsewhere has too few cards to support the partner's suits."""
    for suit in SUITS:
        if talk.has_named(talk.seat.partner, suit):
            most = FIT - 1 - talk.partners.lengths[suit].low
            picture = picture.with_length(suit, picture.lengths[suit].at_most(most))
    return picture
