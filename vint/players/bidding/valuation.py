"""Counting a hand, and the tricks that a count is worth.

The weights are those that `scripts/fit_valuation.py` finds in solved deals, rounded.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from math import erf, sqrt
from typing import NamedTuple

from vint.engine import ACE, TEN, Card, Strain, Suit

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
    guards: frozenset[Suit] = frozenset()  # suits with A, K x, Q x x or J x x x
    honours: tuple[int, ...] = (0, 0, 0, 0)  # by suit, the cards from the ten up

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Profile:
        """Size up a hand."""
        held, lengths, honours = tuple(cards), [0] * 4, [0] * 4
        for card in held:
            lengths[card.suit] += 1
            honours[card.suit] += card.rank >= TEN
        high = [card for card in held if card.rank > TEN]
        aces = frozenset(card.suit for card in high if card.rank == ACE)
        guards = frozenset(card.suit for card in high if card.rank + lengths[card.suit] > ACE)
        return cls(tuple(lengths), points(high), aces, guards, tuple(honours))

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
        return self.lengths.count(0) + self.lengths.count(1)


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
    return chances_around(mean, sqrt(trend.spread**2 + _DOUBT**2))


def chances_around(mean: float, spread: float) -> tuple[float, ...]:
    """Give the chance of each number of tricks, 0 to 13, under a normal curve."""
    scale = spread * sqrt(2)
    up_to = [0.0, *((1 + erf((tricks + 0.5 - mean) / scale)) / 2 for tricks in range(13)), 1.0]
    return tuple(up_to[tricks + 1] - up_to[tricks] for tricks in range(14))


class TrickModel(NamedTuple):
    """The tricks that two known hands take with the cards hidden: a weight for each feature."""

    weights: tuple[float, ...]
    spread: float


SUIT_MODEL = TrickModel((7.7, 0.25, 0.06, 0.66, 0.26, 0.12, 0.76, 0.3), 1.12)
NO_TRUMP_MODEL = TrickModel((6.45, 0.32, 0.12), 1.56)


def features(one: Profile, other: Profile, strain: Strain) -> tuple[int, ...]:
    """Give what wins tricks in two hands, each beside a usual figure, after a constant 1.

    These are the points and aces; and with trumps, their number, the longer holding, the honours,
    and the suits of no card and of one in hands that can ruff.
    """
    high = (1, one.points + other.points - 20, len(one.aces) + len(other.aces) - 2)
    if strain is Strain.NO_TRUMPS:
        return high
    trumps = (one.lengths[strain], other.lengths[strain])
    honours = one.honours[strain] + other.honours[strain]
    ruffing = [n for each in (one, other) if each.lengths[strain] >= TO_SPARE for n in each.lengths]
    shape = (ruffing.count(0), ruffing.count(1))
    return (*high, sum(trumps) - FIT, max(trumps) - 5, honours - 3, *shape)


def model_for(strain: Strain) -> TrickModel:
    """Give the model of a strain's tricks."""
    return NO_TRUMP_MODEL if strain is Strain.NO_TRUMPS else SUIT_MODEL


def expected_tricks(one: Profile, other: Profile, strain: Strain) -> float:
    """Give the tricks that two partners take as bidders, on average."""
    terms = zip(model_for(strain).weights, features(one, other, strain), strict=True)
    return sum(weight * feature for weight, feature in terms)
