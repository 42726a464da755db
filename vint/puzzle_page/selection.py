"""Which puzzle comes next."""

from heapq import nsmallest

from vint.engine import Chance
from vint.puzzle_page.history import History
from vint.puzzle_page.own_mistakes import due_mistake
from vint.puzzles.puzzle import Puzzle
from vint.storage import LearnerStore

NEAREST = 0.02
"""A puzzle is drawn from this share of the candidates: those rated nearest to the learner."""


def next_puzzle(store: LearnerStore, theme: str = "") -> Puzzle:
    """Choose a new puzzle near the learner's rating, on one theme or on any.

    With no theme, the learner's own mistakes and missed themes each take up to every second turn.
    """
    history = History.of(store)
    last = history.attempts[-1] if history.attempts else None
    unseen = [each for each in Puzzle.all() if each.id not in history.seen] or Puzzle.all()
    if not theme and len(history.attempts) % 2 == 0:
        theme = _due_theme(history, {each.theme for each in unseen})
    if not theme and (last is None or last.rating) and (own := due_mistake(store, history)):
        return own
    on_theme = [each for each in unseen if each.theme == theme]
    varied = [each for each in unseen if last is None or each.theme != last.theme]
    candidates = on_theme or varied or unseen
    nearest = nsmallest(
        3 + int(NEAREST * len(candidates)),
        candidates,
        key=lambda each: (abs(each.rating - history.rating.rating), each.id),
    )
    return Chance("puzzle", store.owner, len(history.attempts)).pick(nearest)


def _due_theme(history: History, themes: set[str]) -> str:
    """Name a missed theme that is due, if any: one not solved since, and then the longest due."""
    missed = {attempt.theme for attempt in history.attempts if not attempt.unaided} & themes
    waited = history.overdue(lambda attempt: attempt.theme)
    due = [theme for theme in waited if theme in missed and waited[theme] >= 0]
    solved = {attempt.theme: attempt.unaided for attempt in history.attempts}
    return max(due, key=lambda theme: (not solved[theme], waited[theme]), default="")
