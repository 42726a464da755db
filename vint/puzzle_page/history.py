"""A learner's attempts at puzzles, and all that follows from them.

Attempts are kept in a collection, which merges as a union. So the rating is never merged, but
worked out again from whatever attempts are there.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from vint.puzzle_page.glicko import Rating, Result
from vint.puzzles.puzzle import Puzzle
from vint.storage import LearnerStore, Progress, PuzzleRating

COLLECTION = "puzzle attempts 1"

NEWCOMER = Rating(1000, 300)
PUZZLE_DEVIATION = 100
PROVISIONAL = 110
"""A rating with a greater deviation is shown with a question mark."""

GAPS = (3, 10, 30)
"""What was missed comes back after so many puzzles; and, if it is then solved, after the next."""

_HIGHEST = 4000  # a stored rating beyond this is damaged


class PuzzleAttempt(NamedTuple):
    """One answer. It holds the puzzle's theme and rating, so that it outlives the stock."""

    puzzle: str
    theme: str
    rating: int
    right: bool
    hinted: bool

    @property
    def unaided(self) -> bool:
        """Whether it was right, with no hint."""
        return self.right and not self.hinted


@dataclass
class History:
    """The attempts, oldest first, and the rating that they give."""

    attempts: list[PuzzleAttempt] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)  # the puzzles' ids
    rating: Rating = NEWCOMER
    rated: int = 0  # how many attempts the rating rests on, here or elsewhere
    curve: list[tuple[int, int]] = field(default_factory=list)  # `rated`, and the rating then

    @classmethod
    def of(cls, store: LearnerStore) -> History:
        """Work out a learner's history. It is shared, so do not change it."""
        return _history((*store.collection(COLLECTION), *_carried(store)))

    @property
    def provisional(self) -> bool:
        """Whether the rating is still unsure."""
        return self.rating.deviation > PROVISIONAL

    @property
    def streak(self) -> int:
        """How many of the latest puzzles in a row were solved unaided."""
        return _solved_in_a_row(self.attempts)

    def overdue(self, key: Callable[[PuzzleAttempt], str]) -> dict[str, int]:
        """For each puzzle or theme, count the attempts since it was due to come back.

        The count is negative if it is not due yet. What has been learnt is left out.
        """
        tries: dict[str, list[PuzzleAttempt]] = {}
        latest = {}
        for place, attempt in enumerate(self.attempts, 1):
            tries.setdefault(key(attempt), []).append(attempt)
            latest[key(attempt)] = place
        return {
            name: len(self.attempts) - latest[name] - GAPS[solved]
            for name, attempts in tries.items()
            if (solved := _solved_in_a_row(attempts)) < len(GAPS)
        }

    def _add(self, attempt: PuzzleAttempt) -> None:
        """Only a first attempt is rated, and a hint forfeits the gain but not the loss."""
        first = attempt.puzzle not in self.seen
        self.attempts.append(attempt)
        self.seen.add(attempt.puzzle)
        if first and attempt.rating and not (attempt.right and attempt.hinted):
            result = Result(attempt.rating, PUZZLE_DEVIATION, attempt.right)
            self._rate(self.rated + 1, self.rating.after([result]))

    def _rate(self, rated: int, rating: Rating) -> None:
        self.rated, self.rating = rated, rating
        self.curve.append((rated, round(rating.rating)))


def record(store: LearnerStore, puzzle: Puzzle, *, right: bool, hinted: bool) -> None:
    """Keep an attempt, and the rating that follows."""
    attempt = PuzzleAttempt(puzzle.id, puzzle.theme, puzzle.rating, right, hinted)
    with store.locked():
        place = len(store.collection(COLLECTION))  # which keeps two like attempts apart
        store.collect(COLLECTION, [*_carried(store), json.dumps(["attempt", place, *attempt])])
        publish_rating(store)


def publish_rating(store: LearnerStore) -> None:
    """Put the rating in the learner's progress, which codes and hand-in lines carry."""
    history = History.of(store)
    if history.rated:
        rating, deviation, _ = map(round, history.rating)
        store.update(Progress(rating=PuzzleRating(history.rated, rating, deviation)).merge)


def _carried(store: LearnerStore) -> list[str]:
    """Give an entry for a rating that came in a code, without the attempts behind it."""
    brought = store.progress().rating
    if brought is None or brought.attempts <= _history(tuple(store.collection(COLLECTION))).rated:
        return []
    return [json.dumps(["carried", brought.attempts, brought.rating, brought.deviation])]


@lru_cache(maxsize=2)
def _history(texts: tuple[str, ...]) -> History:
    history = History()
    for entry in _entries(texts):
        if isinstance(entry, PuzzleAttempt):
            history._add(entry)
        elif entry.attempts > history.rated:
            history._rate(entry.attempts, Rating(entry.rating, entry.deviation))
    return history


def _entries(texts: Iterable[str]) -> Iterator[PuzzleAttempt | PuzzleRating]:
    """Read a collection, and pass over any entry that is damaged."""
    for text in texts:
        with suppress(ValueError, RecursionError):
            match json.loads(text):
                case ["attempt", _, str(id_), str(theme), int(rating), bool(right), bool(hinted)]:
                    if 0 <= rating < _HIGHEST:
                        yield PuzzleAttempt(id_, theme, rating, right, hinted)
                case ["carried", int(attempts), int(rating), int(deviation)]:
                    yield PuzzleRating(attempts, rating, deviation)


def _solved_in_a_row(attempts: list[PuzzleAttempt]) -> int:
    return sum(1 for _ in takewhile(lambda attempt: attempt.unaided, reversed(attempts)))
