"""Weighing one card against another by maxims, where no single rule settles the matter."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from vint.engine import Card
from vint.players.cardplay.knowledge import Knowledge


class Option:
    """A card that might be led or thrown away, and the facts that maxims ask about."""

    def __init__(self, known: Knowledge, card: Card) -> None:
        suit, seat = card.suit, known.seat
        held = known.mine[suit]
        self.known, self.card, self.suit = known, card, suit
        self.length = len(held)
        self.out = len(known.out[suit])
        self.is_trump = suit is known.trump
        self.master = known.is_master(card)
        self.above = known.above(card)
        self.above_top = known.above(held[0])  # how many unseen cards beat the best one held
        self.run = len(known.equals(held[0]))  # how many equal cards head the holding
        self.high = self.above == self.above_top
        self.tenace = (
            self.run == 1
            and self.length > 1
            and known.above(held[1]) == self.above_top + 1
            and self.above_top < 2
        )
        self.partner = seat.partner
        self.can_trump = bool(known.trumps)
        self.side_masters = (
            sum(known.is_master(c) for h in known.mine for c in h if c.suit is not suit)
            if self.is_trump
            else 0
        )
        self.opener = known.opened.get(suit)
        self.they_follow = any(known.may_hold(each, suit) for each in known.opponents)
        self.they_have_trumps = any(known.may_hold(each, known.trump) for each in known.opponents)
        self.they_trump = any(known.may_trump(each, suit) for each in known.opponents)
        self.partner_trumps = known.may_trump(seat.partner, suit)
        self.partner_bid = suit in known.named[seat.partner]
        self.they_bid = any(suit in known.named[each] for each in known.opponents)


class Maxim(NamedTuple):
    """Something for or against a card, and its words if it can serve as the reason.

    ``worth`` is in hundredths of a trick: at no trumps, for the bidders, and for the defenders.
    """

    worth: tuple[int, int, int]
    holds: Callable[[Option], object]
    words: str = ""


def best_of(known: Knowledge, cards: Iterable[Card], maxims: Callable[[Card], "Maxims"]) -> Card:
    """Give the card with most in its favour, or the lowest of several."""
    role = _role(known)

    def worth(card: Card) -> tuple[int, int]:
        option = Option(known, card)
        return sum(each.worth[role] for each in maxims(card) if each.holds(option)), -card.rank

    return max(cards, key=worth)


def reason_for(known: Knowledge, card: Card, maxims: "Maxims") -> str | None:
    """Give the words of the first maxim that holds for a card."""
    option = Option(known, card)
    words = next((each.words for each in maxims if each.words and each.holds(option)), None)
    return words and words.format(card=card.label, suits=card.suit.label, suit=card.suit.singular)


Maxims = tuple[Maxim, ...]


def _role(known: Knowledge) -> int:
    return 0 if known.trump is None else 1 if known.declaring else 2
