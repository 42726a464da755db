"""Learners' work and lines, made without a table."""

from functools import cache

from vint import Exercise, Progress
from vint.classroom import ClassSet, DealResult, HandIn, Work
from vint.engine import Chance, Phase
from vint.storage.progress_code import pack_results

CLASS = ClassSet(title="7b", seed=5)
EXERCISES = [each.id for each in Exercise.all()]


@cache
def played(deal, bid="2H", seed=0):
    """Make one bid, pass, and play any legal cards."""
    chance = Chance("pupil", seed)
    deal = deal if deal.contract or not bid else deal.after(bid)
    while deal.turn:
        deal = deal.after("pass" if deal.phase is Phase.AUCTION else chance.pick(deal.legal))
    return deal


def marks(solved=(), missed=()):
    """Give the progress of one who solved and missed the exercises at these places."""
    return Progress(
        solved=frozenset(EXERCISES[place] for place in solved),
        missed=frozenset(EXERCISES[place] for place in missed),
    )


def pupil(name, *, class_set=CLASS, deals=2, bid="2H", seed=0, progress=None, **more):
    """Give the hand-in of one who has finished the first few boards."""
    boards = enumerate(class_set.boards.values())
    results = (DealResult.of(played(deal, bid, seed)) if n < deals else None for n, deal in boards)
    work, packed = Work(tuple(results)), pack_results(progress or Progress())
    return HandIn(name=name, class_set=class_set, work=work, progress=packed, **more)
