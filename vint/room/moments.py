"""The evening's best and worst moments, as the judge sees them."""

import asyncio
import logging
import statistics
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from vint.engine import Action, Card, View
from vint.judge import judge
from vint.room import messages
from vint.room.evening import Evening, TableDeal
from vint.room.workers import Workers

log = logging.getLogger(__name__)


class Moment(NamedTuple):
    """A person's call or card."""

    played: TableDeal
    at: int  # in the deal's actions
    points: int  # what it gained over the other cards; or, below nought, what it cost
    better: Action


def weigh(view: View, action: Action) -> tuple[int, Action]:
    """Give a `Moment`'s points and the better action. Only what the player saw counts.

    A mistake has its cost. A sound card gains what the others cost, if most of them are unsound.
    """
    costs = judge(view, view.legal if isinstance(action, Card) else [action]).costs
    own, better = costs[action], min(costs, key=lambda each: costs[each].points)
    if own.mistake:
        return -round(own.points), better
    worse = [cost.points for cost in costs.values() if not cost.sound]
    is_find = isinstance(action, Card) and own.sound and 2 * len(worse) >= len(costs)
    return round(statistics.median(worse) - own.points) if is_find else 0, better


def best_and_worst(moments: Iterable[Moment]) -> tuple[Moment | None, Moment | None]:
    """Pick the greatest gain and the greatest cost, if there was either."""
    ranked = sorted(moments, key=lambda moment: moment.points)
    best = ranked[-1] if ranked and ranked[-1].points > 0 else None
    return best, ranked[0] if ranked and ranked[0].points < 0 else None


class MomentFinder:
    """Weighs each deal once anyone may see it, whenever no review is waiting for the workers."""

    def __init__(self, workers: Workers, on_found: Callable[[], None]) -> None:
        self.workers, self._on_found = workers, on_found
        self._evening: Evening | None = None
        self._found: dict[tuple[str, int, int], list[Moment]] = {}
        self._task: asyncio.Task[None] | None = None

    def follow(self, evening: Evening | None) -> None:
        """Take up any deals that have newly been finished."""
        if evening is None:
            self._found.clear()
        self._evening = evening
        if (self._task is None or self._task.done()) and self._next():
            self._task = asyncio.create_task(self._work())

    def in_deal(self, evening: Evening, played: TableDeal) -> list[Moment] | None:
        """Give a deal's moments, or None if it is still to be weighed."""
        return self._found.get((evening.id, played.table, played.index))

    def close(self) -> None:
        """Stop weighing."""
        if self._task:
            self._task.cancel()

    def _next(self) -> tuple[str, TableDeal] | None:
        if (evening := self._evening) is None:
            return None
        waiting = (each for each in evening.results if self.in_deal(evening, each) is None)
        return next(((evening.id, played) for played in waiting), None)

    async def _work(self) -> None:
        while wanted := self._next():
            name, played = wanted
            try:
                moments = await self._weigh_deal(played)
            except Exception:
                log.exception(messages.LOG_JUDGE_FAILED.format(table=played.table))
                moments = []
            self._found[name, played.table, played.index] = moments
            if self._evening and self._evening.over:
                self._on_found()

    async def _weigh_deal(self, played: TableDeal) -> list[Moment]:
        moments, deal = [], played.deal.rewound()
        for at, action in enumerate(played.deal.actions):
            if played.actors[at] > 0 and len(deal.legal) > 1:
                view = replace(played.page, deal=deal).view(played.seats[at])
                await self.workers.until_idle()
                verdict = await self.workers.run(partial(weigh, view, action))
                moments.append(Moment(played, at, *verdict))
            deal = deal.after(action)
            await asyncio.sleep(0)
        return moments
