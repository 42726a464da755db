"""Weighing one card against another by maxims, where no single rule settles the matter."""

from collections.abc import Callable
from typing import NamedTuple

from vint.engine import Card
from vint.players.cardplay.knowledge import Knowledge


class Option:
    """A card that might be led or thrown away, and the facts that maxims ask about."""

    def __init__(self, known: Knowledge, card: Card) -> None:
        suit, held = card.suit, known.mine[card.suit]
        left, partner, right = known.seat.left, known.seat.partner, known.seat.right
        self.known = known

        self.length = len(held)
        self.out = len(known.out[suit])
        self.above = known.above(held[0])  # how many unseen cards beat the best of the suit
        self.top = known.above(card) == self.above  # the card is that one, or as good
        self.master = self.top and not self.above
        self.run = len(known.equals(held[0]))  # how many equal cards head the suit
        self.bare = self.top and self.run == 1  # a top card with no equal to back it up

        opener = known.opened.get(suit)
        self.fresh = opener is None
        self.partner_led, self.they_led = opener is partner, opener in (left, right)
        self.partner_bid = suit in known.named[partner]
        self.right_bid = suit in known.named[right]
        self.they_bid = self.right_bid or suit in known.named[left]

        self.partner_void = bool(self.out) and not known.may_hold(partner, suit)
        self.left_void = bool(self.out) and not known.may_hold(left, suit)
        self.followers = known.may_hold(left, suit) + known.may_hold(right, suit)
        self.partner_trumps = bool(self.out) and known.may_trump(partner, suit)
        self.they_trump = known.may_trump(left, suit) or known.may_trump(right, suit)
        self.drawn = known.trumps_are_drawn
        self.can_trump = bool(known.trumps)


class Maxim(NamedTuple):
    """Something for or against a card.

    Its worth is in hundredths of a trick, as `scripts/fit_card_play.py` finds it in solved deals.
    """

    no_trumps: int
    bidders: int
    defenders: int
    holds: Callable[[Option], bool]


def weigh(known: Knowledge, card: Card, maxims: tuple[Maxim, ...]) -> tuple[int, int]:
    """Add up what is in a card's favour. Of two that are level, the lower comes out ahead."""
    option, column = Option(known, card), role(known)
    worths = (maxim[:3][column] for maxim in maxims if maxim.holds(option))
    return sum(worths), -card.rank


def role(known: Knowledge) -> int:
    """Say which of a maxim's three worths applies."""
    return 0 if known.trump is None else 1 if known.declaring else 2
