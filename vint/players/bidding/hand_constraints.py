"""What a player's calls have shown about their hand."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from vint.engine import Card, Strain, Suit
from vint.players.bidding.valuation import Profile

_PER_CARD = 3  # in a misfit, a card or an ace that is out weighs as much as 3 in strength


class Span(NamedTuple):
    """From ``low`` to ``high``, both included."""

    low: int
    high: int

    def at_least(self, low: int) -> Span:
        """Raise the bottom. Where two calls disagree, the later is believed."""
        return Span(max(self.low, low), max(self.high, low))

    def at_most(self, high: int) -> Span:
        """Lower the top, though never under what has been promised."""
        return Span(self.low, max(self.low, min(self.high, high)))

    def misses(self, value: int) -> int:
        """Say how far outside a value lies."""
        return max(self.low - value, value - self.high, 0)


ANY_LENGTH = Span(0, 13)
ANY_POINTS = Span(0, 37)
ANY_COUNT = Span(-8, 50)


class HandConstraints(NamedTuple):
    """Bounds on thirteen cards. The defaults allow any hand."""

    lengths: tuple[Span, ...] = (ANY_LENGTH,) * 4  # by suit
    points: Span = ANY_POINTS
    aces: frozenset[Suit] = frozenset()
    strain: Strain = Strain.NO_TRUMPS  # the one that `with_trumps` is for
    with_trumps: Span = ANY_COUNT

    def misfit(self, hand: Profile) -> int:
        """Say how badly a hand contradicts the calls, in units of strength: 0 if it fits."""
        cards = len(self.aces - hand.aces) if self.aces else 0
        # This is the samplers' inner loop, so `Span.misses` is written out.
        for (low, high), held in zip(self.lengths, hand.lengths, strict=True):
            if held < low:
                cards += low - held
            elif held > high:
                cards += held - high
        low, high = self.points
        strength = max(low - hand.points, hand.points - high, 0)
        if self.with_trumps is not ANY_COUNT:
            strength = max(strength, self.with_trumps.misses(hand.count(self.strain)))
        return _PER_CARD * cards + strength

    def fits(self, cards: Iterable[Card]) -> bool:
        """Say whether these thirteen cards agree with the calls."""
        return not self.misfit(Profile.of(cards))

    def counted_in(self, strain: Strain) -> Span:
        """Give the bounds on the strength in a strain, if the calls have set any."""
        return self.with_trumps if strain is self.strain else ANY_COUNT
