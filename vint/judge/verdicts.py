"""The judge's whole answer for a view."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from vint.book import Choice
from vint.engine import Action, View
from vint.judge.appraising import appraise
from vint.judge.costs import Cost
from vint.judge.hints import hint

VERSION = 3
"""Raised whenever a verdict may change, so that stored judgements are made again."""


@dataclass(frozen=True)
class Judgement:
    """The hint, and the cost of each action."""

    best: Choice  # the hint
    costs: Mapping[Action, Cost]
    book: Action
    exception: bool  # another action is clearly better than the book's
    expected: float  # the deal's final balance for the viewer's side, after the best action


def judge(view: View, actions: Iterable[Action] | None = None, *, effort: int = 1) -> Judgement:
    """Cost some legal actions, or all. More ``effort`` tries them in more layouts."""
    best, found = hint(view), appraise(view, actions, effort)
    return Judgement(best, found.costs, found.book, found.exception, found.expected)
