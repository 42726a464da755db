"""What each call says about a hand, in words. Nothing here sees a card."""

from vint.engine import Auction, Bid, Suit
from vint.engine.words import counted, listed, spelled, whose
from vint.players.bidding.picture import ANY_COUNT, ANY_POINTS, Span
from vint.players.bidding.reading import follow
from vint.players.bidding.talk import Message, Purpose

_SENTENCES = {
    Purpose.OPEN: "Offers {strain} as trumps: it shows {shows}.",
    Purpose.BALANCED: "Offers no trumps: it shows {shows}, and at least two cards in every suit.",
    Purpose.NAME: "Offers a new suit: it shows {shows}.",
    Purpose.REPEAT: "Offers {strain} again: it shows {shows}.",
    Purpose.NO_TRUMPS: "Offers to play without trumps: it shows {shows}.",
    Purpose.SUPPORT: "Supports {partners} {strain}: it shows {shows}.",
    Purpose.PREFER: "Goes back to {partners} {strain}: it shows {shows}, and no more strength.",
    Purpose.RAISE: "Raises the agreed trumps, for a higher score: it shows {shows}.",
    Purpose.COMPETE: "Outbids the other side in the agreed trumps: it shows {shows}.",
    Purpose.ACE: "Looks for a slam, and does not offer {strain} as trumps: it shows {shows}.",
    Purpose.RETURN: "Goes back to the agreed trumps, and shows nothing more.",
    Purpose.CANNOT_OPEN: "Too weak to open the bidding: it shows {shows}.",
    Purpose.CANNOT_REPLY: "Too weak to answer {partners} bid: it shows {shows}.",
    Purpose.CONTENT: "Content with the side's bid, and has nothing to add.",
    Purpose.SILENT: "Has no bid worth making over the other side's.",
    Purpose.BARRED: "No bid was allowed, so this pass shows nothing.",
}


def meanings(auction: Auction) -> list[str]:
    """Give a sentence for each call so far, on what it shows under the system.

    >>> from vint.engine import Seat
    >>> meanings(Auction(Seat.SOUTH).after("1H"))
    ['Offers hearts as trumps: it shows at least four hearts and 12 points or more.']
    """
    return [_sentence(message) for message in follow(auction).messages]


def _sentence(message: Message) -> str:
    return _SENTENCES[message.purpose].format(
        strain=message.call.strain.label if isinstance(message.call, Bid) else "",
        partners=whose(message.seat.partner),
        shows=promise(message),
    )


def promise(message: Message) -> str:
    """Put a call's promise in words: "at least four hearts and 12 points or more"."""
    suit = message.call.strain.suit if isinstance(message.call, Bid) else None
    parts = [*_cards(message, suit)] if suit else []
    if message.points and message.points != ANY_POINTS:
        parts.append(_points(message.points))
    if message.count and message.count.low > 0:
        low, high = message.count
        reach = " or more" if high >= ANY_COUNT.high else f" to {high}" if high > low else ""
        parts.append(f"a count of about {low}{reach}")
    return listed(parts) or "no more strength than before"


def _cards(message: Message, suit: Suit) -> list[str]:
    if message.purpose is Purpose.ACE:
        return [f"the ace of {suit.label}"]
    return [f"at least {spelled(message.length, suit.singular)}"] if message.length > 0 else []


def _points(span: Span) -> str:
    if span.high >= ANY_POINTS.high or span.low == span.high:
        return f"{counted(span.low, 'point')} or more"
    if span.low <= 0:
        return f"{counted(span.high, 'point')} or fewer"
    return f"{span.low} to {span.high} points"
