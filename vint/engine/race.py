"""The race to game, which is judged trick by trick, and a deal's place in a rubber."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from vint.engine.rules import Rules
from vint.engine.score import Score
from vint.engine.scoring import score_game
from vint.engine.seats import NIL, BySide, Side


@dataclass(frozen=True)
class Race:
    """The two counters, and who reached the goal first, on which trick (from 1)."""

    counters: BySide[int]
    winner: Side | None = None
    trick: int | None = None


def run_race(start: BySide[int], winners: Iterable[Side], *, value: int, goal: int) -> Race:
    """Add ``value`` to each trick's winner in turn. The earlier crossing decides."""
    race = Race(start)
    for trick, side in enumerate(winners, start=1):
        counters = race.counters.replace(side, race.counters[side] + value)
        if race.winner is None and counters[side] >= goal:
            race = Race(counters, side, trick)
        else:
            race = Race(counters, race.winner, race.trick)
    return race


@dataclass(frozen=True)
class Standing:
    """A rubber after one of its deals: that deal's race, and what follows from it."""

    rules: Rules
    race: Race = Race(NIL)
    games_before: BySide[int] = NIL

    @cached_property
    def games(self) -> BySide[int]:
        """Each side's games, counting one won in this deal."""
        return BySide.of(lambda side: self.games_before[side] + (side is self.race.winner))

    @property
    def bonus(self) -> Score:
        """What a game won in this deal scores."""
        side = self.race.winner
        return score_game(self.rules, side, self.games[side]) if side else Score()

    @property
    def winner(self) -> Side | None:
        """Who has won enough games."""
        return next((side for side in Side if self.games[side] >= self.rules.games_to_win), None)

    @property
    def carried(self) -> BySide[int]:
        """The counters with which the next deal starts. After a game, both restart."""
        return NIL if self.race.winner else self.race.counters
