"""A learner's first attempts, which are known by their cards, so that no new code wipes one.

They are the game records marked ``first``, and the results in any hand-in line that the learner
joined with. A line is kept without the results that were here before it, and so comes first.
"""

from collections.abc import Hashable
from dataclasses import replace
from functools import reduce

from vint.classroom import ClassSet, FirstResults, GameResult, HandIn, PackedDeal, Release
from vint.classroom.learner.membership import JOINED_LINES, joined_lines
from vint.classroom.release import FIRST_RELEASE
from vint.engine import Rubber
from vint.storage import GameRecord, LearnerStore

WARM_UP, DEALS, GAME = "class warm-up", "class deals", "class game"
"""The slots."""


def cards_of(game: Rubber) -> Hashable:
    """Give what every attempt at one deal, or at one game, has in common."""
    first = game.pages[0]
    return game.seed, game.rules, first.below_before, str(first.deal), first.deal.dealer


def first_attempts(store: LearnerStore, slot: str) -> dict[Hashable, GameRecord]:
    """Give one table's attempts by their cards: the first to finish, or else the last played."""
    records = [record for record in store.games(slot) if record.first and not record.damage]
    records.sort(key=lambda each: (each.finished, -each.time if each.finished else each.time))
    return {cards_of(record.rubber): record for record in records}


def first_results(store: LearnerStore, class_set: ClassSet) -> FirstResults:
    """Gather a learner's first results at a class's cards."""
    *deals, game = _finished(store, class_set)
    played = FirstResults(
        tuple(PackedDeal.of(record.rubber.deal) if record else None for record in deals),
        GameResult.of(game.rubber) if game else None,
    )
    brought = (line.results_in(class_set) for line in joined_lines(store))
    return reduce(FirstResults.then, (*brought, played))


def oldest_release(store: LearnerStore, class_set: ClassSet) -> Release:
    """Give the oldest release on which any of `first_results` was played."""
    releases = [line.release for line in joined_lines(store) if line.results_in(class_set).count]
    if any(record and not record.is_dated for record in _finished(store, class_set)):
        releases.append(FIRST_RELEASE)
    return min([Release.here(), *releases], key=lambda release: release.version)


def bring_back(store: LearnerStore, line: HandIn) -> None:
    """Keep those of a hand-in line's results that the learner does not have here."""
    here, brought = first_results(store, line.class_set), line.results
    new = FirstResults(
        tuple(None if old else deal for old, deal in zip(here.deals, brought.deals, strict=True)),
        None if here.game else brought.game,
    )
    if new.count:
        store.collect(JOINED_LINES, [replace(line, results=new, progress=b"").code])


def _finished(store: LearnerStore, class_set: ClassSet) -> list[GameRecord | None]:
    """Give the finished first attempt, if any, at each of a class's boards and then its game."""
    attempts = {slot: first_attempts(store, slot) for slot in (WARM_UP, DEALS, GAME)}
    warm_up, *shared = class_set.board_games
    starts = [(WARM_UP, warm_up), *((DEALS, start) for start in shared), (GAME, class_set.game)]
    records = (attempts[slot].get(cards_of(start)) if start else None for slot, start in starts)
    return [record if record and record.finished else None for record in records]
