"""The judge's whole answer for a view."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from vint.book import RULES, Choice
from vint.engine import Action, IllegalActionError, NotationError, View
from vint.engine.notation import quote
from vint.judge import messages
from vint.judge.appraising import appraise
from vint.judge.costs import Cost
from vint.judge.hints import hint, read_action
from vint.version import RELEASE


def judge_version(release: tuple[int, ...], rules: int) -> int:
    """Give a number that rises with each release, and within one as the book gains rules.

    A hash of the book would not do: devices that exchange reports must agree on which is newer.

    >>> judge_version((1, 2, 0), rules=34)
    1002000034
    """
    major, minor, patch = release
    return int(f"{major}{minor:03}{patch:03}{rules:03}")


VERSION = judge_version(RELEASE, len(RULES))
"""Stored with each report. A deal whose report has a lower one is judged again."""


@dataclass(frozen=True)
class Judgement:
    """The hint, and the cost of each action."""

    best: Choice  # the hint
    costs: Mapping[Action, Cost]
    book: Action
    exception: bool  # another action is clearly better than the book's
    expected: float  # the deal's final balance for the viewer's side, after the best action


def judge(
    view: View, actions: Iterable[Action | str] | None = None, *, effort: int = 1
) -> Judgement:
    """Cost some legal actions, or all. More ``effort`` tries them in more layouts."""
    best, asked = hint(view), view.legal if actions is None else actions
    if isinstance(asked, str) or not isinstance(asked, Iterable):
        raise NotationError(messages.NOT_A_LIST_OF_ACTIONS.format(given=quote(asked)))
    read = [read_action(view, each) for each in asked]
    if refused := [each for each in read if each not in view.legal]:
        raise IllegalActionError(messages.NOT_LEGAL.format(given=quote(str(refused[0]))))
    found = appraise(view, read, effort)
    return Judgement(best, _Costs(view, found.costs), found.book, found.exception, found.expected)


class _Costs(dict[Action, Cost]):
    """Costs, which can be looked up by an action's text too."""

    def __init__(self, view: View, costs: Mapping[Action, Cost]) -> None:
        super().__init__(costs)
        self._view = view

    def __missing__(self, action: Action | str) -> Cost:
        if (read := read_action(self._view, action)) not in self:
            raise KeyError(action)
        return self[read]
