"""The race to game, which is judged trick by trick."""

from collections.abc import Iterable
from dataclasses import dataclass

from vint.engine.seats import BySide, Side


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
