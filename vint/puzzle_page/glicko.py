"""Glicko-2, Mark Glickman's rating system. The names of its steps' quantities are his."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 173.7178
_TAU = 0.5  # how fast the volatility may change
_TOLERANCE = 1e-6


class Result(NamedTuple):
    """One game: the opponent's rating and deviation, and 1 for a win or 0 for a loss."""

    rating: float
    deviation: float
    score: float


class Rating(NamedTuple):
    """A rating, how unsure it is, and how fast its owner's strength is thought to change."""

    rating: float
    deviation: float
    volatility: float = 0.06

    def after(self, results: Sequence[Result]) -> Rating:
        """Give the rating after one period's games, of which there must be at least one."""
        phi, information, surprise = self.deviation / _SCALE, 0.0, 0.0
        for result in results:
            g = 1 / sqrt(1 + 3 * (result.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-g * (self.rating - result.rating) / _SCALE))
            information += g**2 * expected * (1 - expected)
            surprise += g * (result.score - expected)
        sigma = _volatility(self.volatility, phi, 1 / information, surprise / information)
        phi = 1 / sqrt(1 / (phi**2 + sigma**2) + information)
        return Rating(self.rating + _SCALE * phi**2 * surprise, _SCALE * phi, sigma)


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """Find the new volatility, by the Illinois method."""
    start, spread = log(sigma**2), phi**2 + v

    def f(x: float) -> float:
        fit = exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2)
        return fit - (x - start) / _TAU**2

    a, b = start, log(delta**2 - spread) if delta**2 > spread else start - _TAU
    while delta**2 <= spread and f(b) < 0:
        b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)
