"""What each call says about a hand, in words. Nothing here sees a card."""

from vint.engine import Auction, Bid
from vint.engine.words import listed, spelled
from vint.players.bidding.hand_constraints import ANY_COUNT, ANY_POINTS, Span
from vint.players.bidding.reading import Meaning, Purpose
from vint.players.bidding.system import read_auction

_SENTENCES = {
    Purpose.OPEN: "Offers {strain} as trumps: it shows {shows}.",
    Purpose.NEW_SUIT: "Offers a new suit: it shows {shows}.",
    Purpose.REPEAT: "Offers {strain} again: it shows {shows}.",
    Purpose.PREFER: "Has some help in {strain}, but knows of no fit: it shows {shows}.",
    Purpose.NO_TRUMPS: "Offers to play without trumps: it shows {shows}.",
    Purpose.SUPPORT: "Agrees on {strain} as trumps: it shows {shows}.",
    Purpose.RAISE: "Goes higher in the agreed trumps: it shows {shows}.",
    Purpose.ACE: "Looks for a slam, and is not meant as the contract: it shows {shows}.",
    Purpose.RETURN: "Goes back to the agreed trumps, and shows nothing more.",
    Purpose.CANNOT_OPEN: "Too weak to open the bidding: it shows {shows}.",
    Purpose.CANNOT_ANSWER: "Too weak to answer: it shows {shows}.",
    Purpose.CONTENT: "Content with the side's bid, and has nothing to add.",
    Purpose.SILENT: "Lacks the strength or the suit to outbid the other side.",
    Purpose.BARRED: "No bid was allowed, so this pass shows nothing.",
}


def meanings(auction: Auction) -> list[str]:
    """Give a sentence for each call so far, on what it shows under the system.

    >>> from vint.engine import Seat
    >>> meanings(Auction(Seat.SOUTH).after("1H"))
    ['Offers hearts as trumps: it shows at least four hearts and a strength of 12 or more.']
    """
    return [
        _SENTENCES[meant.purpose].format(strain=meant.trumps.label, shows=promise(meant))
        for meant in read_auction(auction).meanings
    ]


def promise(meant: Meaning) -> str:
    """Put a call's promise in words: "at least four hearts and a strength of 12 or more"."""
    parts = []
    if meant.ace:
        parts.append(f"the ace of {meant.ace.label}")
    elif meant.length > 0 and isinstance(meant.call, Bid):
        parts.append(f"at least {spelled(meant.length, meant.call.strain.singular)}")
    if meant.with_trumps.low > max(meant.points.low, 0):
        parts.append(f"a strength in {meant.trumps.label} of {_span(meant.with_trumps, ANY_COUNT)}")
    elif meant.points != ANY_POINTS:
        parts.append(f"a strength of {_span(meant.points, ANY_POINTS)}")
    return listed(parts) or "no more strength than before"


def _span(span: Span, widest: Span) -> str:
    if span.high >= widest.high or span.low == span.high:
        return f"{span.low} or more"
    return f"{span.high} or less" if span.low <= 0 else f"{span.low} to {span.high}"
