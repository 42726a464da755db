"""First attempts at a class's cards. They are known by the cards, so no new code can wipe one."""

import json
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import lru_cache

from vint.classroom import DealResult, GameResult, Work
from vint.classroom.class_set import alone
from vint.classroom.learner.membership import Membership, class_of, membership
from vint.engine import NotationError, Rubber
from vint.play.activity import FORMAT
from vint.storage import LearnerStore
from vint.table.activity import State

WARM_UP, DEALS, GAME = "class warm-up", "class deals", "class game"
"""The slots. Each table keeps its own first attempts, so that it also mirrors them."""

Shelf = dict[Hashable, Rubber]


def identity(game: Rubber) -> Hashable:
    """Give what every attempt at one deal, or at one game, has in common."""
    first = game.pages[0]
    hands = first.deal.to_data()["hands"]  # which a deal writes out only once
    return game.seed, game.rules, first.below_before, hands, first.deal.dealer


def carried_shelf(joined: Membership | None) -> Shelf:
    """Give the deals that a hand-in line brought from another computer."""
    deals = joined.carried.replayed(joined.class_set) if joined and joined.carried else []
    return _shelf_of(map(alone, deals))


def read_shelf(state: State) -> Shelf:
    """Read the first attempts in a slot's state."""
    saved = FORMAT.check(state).get("shelf")
    if not isinstance(saved, list):
        raise NotationError("This saved game is damaged: its first results are missing.")
    return _shelf_of(_replay(json.dumps(game)) for game in saved)


def work_of(store: LearnerStore) -> Work:
    """Gather a learner's first results in their class."""
    class_set, joined = class_of(store), membership(store)
    warm_up, shared, games = (_shelf(store, slot) for slot in (WARM_UP, DEALS, GAME))
    deals = {
        (game.deal.dealt, game.deal.dealer, game.rules): DealResult.of(game.deal)
        for game in (*shared.values(), *warm_up.values())
        if game.deal.turn is None
    }
    game = games.get(identity(class_set.game)) if class_set.game else None
    work = Work(
        tuple(
            deals.get((each.dealt, each.dealer, each.rules)) for each in class_set.boards.values()
        ),
        GameResult.of(game) if game and game.winner else None,
    )
    return joined.carried.then(work) if joined and joined.carried else work


def _shelf_of(games: Iterable[Rubber]) -> Shelf:
    return {identity(game): game for game in games}


def _shelf(store: LearnerStore, slot: str) -> Shelf:
    """Read another table's slot. That table tells the learner if it is damaged."""
    state = store.read_slot(slot).state
    with suppress(NotationError):
        return read_shelf(state) if state else {}
    return {}


_replay = lru_cache(maxsize=64)(Rubber.from_json)
