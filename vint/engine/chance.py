"""Chance that repeats: the same seed gives the same draws on every Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of draws, named by any labels: ``Chance(7, "deal", 3)``.

    Python promises only that `random.random` is stable, so all else is built on it here.
    """

    def __init__(self, *labels: int | str) -> None:
        self.random = random.Random("/".join(map(str, labels))).random

    def below(self, limit: int) -> int:
        """Draw a whole number from 0 up to, but not including, the limit."""
        return int(self.random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        """Draw one of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Give the items in a random order."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
