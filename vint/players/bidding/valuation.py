"""Counting a hand, and the tricks that a count is worth.

The weights are those that `scripts/fit_valuation.py` finds in solved deals, rounded.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from math import erf, sqrt
from typing import NamedTuple

from vint.engine import ACE, SUITS, TEN, Card, Strain, Suit

PACK_POINTS = 40
FIT = 8
"""The trumps that a side wants between its two hands."""

PER_TRUMP = 2
"""Added for each trump more than four, and taken off for each fewer."""

PER_SHORT_SUIT = 2
"""Added for each suit of one card or none, in a hand with at least three trumps."""

TO_SPARE = 3


class Trend(NamedTuple):
    """How a side's tricks follow its count, with all four hands open."""

    at_twenty: float
    per_point: float
    spread: float


WITH_TRUMPS = Trend(7.46, 0.37, 1.09)
AT_NO_TRUMPS = Trend(6.08, 0.49, 1.39)
KEPT = 0.8
"""Of the tricks past seven that open hands would give, the share taken with the cards hidden."""

_DOUBT = 0.5  # the spread in tricks that comes of knowing the partner's count only roughly


class Profile(NamedTuple):
    """All that the system asks about thirteen cards."""

    lengths: tuple[int, ...]  # by suit
    points: int
    aces: frozenset[Suit]

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Profile:
        """Size up a hand."""
        held = tuple(cards)
        lengths = tuple(sum(card.suit is suit for card in held) for suit in SUITS)
        return cls(lengths, points(held), frozenset(c.suit for c in held if c.rank == ACE))

    @property
    def balanced(self) -> bool:
        """Whether no suit is very short, and at most one has only two cards."""
        return min(self.lengths) >= 2 and self.lengths.count(2) <= 1

    def count(self, strain: Strain) -> int:
        """Give the points, with what trumps and short suits add to them."""
        if strain is Strain.NO_TRUMPS:
            return self.points
        trumps = self.lengths[strain]
        return self.points + for_length(trumps) + PER_SHORT_SUIT * self.short_suits(strain)

    def short_suits(self, strain: Strain) -> int:
        """Give the suits of one card or none, if the hand has the trumps to make use of them."""
        if strain is Strain.NO_TRUMPS or self.lengths[strain] < TO_SPARE:
            return 0
        return sum(length <= 1 for length in self.lengths)


def for_length(trumps: int) -> int:
    """Give what so many trumps add to a hand's points, or take off."""
    return PER_TRUMP * (trumps - FIT // 2)


def points(cards: Iterable[Card]) -> int:
    """Add up the high cards: 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack.

    >>> from vint.engine import Hand
    >>> points(Hand.parse("A5.K63.AQ9864.A7"))
    17
    """
    return sum(card.rank - TEN for card in cards if card.rank > TEN)


def count(cards: Iterable[Card], strain: Strain | Suit | str) -> int:
    """Count a hand for a strain: its points, and with trumps its length and short suits too.

    >>> from vint.engine import Hand
    >>> count(Hand.parse("A5.K63.AQ9864.A7"), "diamonds")
    21
    """
    return Profile.of(cards).count(Strain.parse(strain))


@cache
def trick_chances(total: float, strain: Strain) -> tuple[float, ...]:
    """Give the chance of each number of tricks, 0 to 13, for bidders with this count in all."""
    trend = WITH_TRUMPS if strain.suit else AT_NO_TRUMPS
    mean = 7 + KEPT * (trend.at_twenty + trend.per_point * (total - 20) - 7)
    spread = sqrt(2 * (trend.spread**2 + _DOUBT**2))
    up_to = [0.0, *((1 + erf((tricks + 0.5 - mean) / spread)) / 2 for tricks in range(13)), 1.0]
    return tuple(up_to[tricks + 1] - up_to[tricks] for tricks in range(14))
