"""Learners' results and lines, made without a table."""

from functools import cache

from vint import Exercise, Progress
from vint.classroom import ClassSet, FirstResults, HandIn, PackedDeal
from vint.engine import Chance, Phase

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
    results = (PackedDeal.of(played(deal, bid, seed)) if n < deals else None for n, deal in boards)
    first, packed = FirstResults(tuple(results)), (progress or Progress()).to_bytes()
    return HandIn(name=name, class_set=class_set, results=first, progress=packed, **more)
