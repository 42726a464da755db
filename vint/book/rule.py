"""A rule of the book, and the advice that it gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from vint.engine import Action

Known = TypeVar("Known")
"""A view, sorted out for the rules of the auction or for those of the play."""


@dataclass(frozen=True)
class Choice:
    """A call or a card, and why. The reason speaks to the player, so it serves as a hint."""

    action: Action
    reason: str


@dataclass(frozen=True)
class RuleMatch:
    """What a rule's test gives where the rule applies."""

    action: Action
    blanks: Mapping[str, object] = field(default_factory=dict)  # for the rule's `reason`


@dataclass(frozen=True)
class Rule(Generic[Known]):
    """One thing that the course teaches."""

    id: str  # stored with mistakes and puzzles, so it never changes
    lesson: str  # the id of the lesson that teaches it
    name: str  # as in "The rule is third hand high"
    sentence: str  # as the card prints it
    reason: str  # said to a player to whom it applies, with named blanks
    test: Callable[[Known], RuleMatch | None] = field(repr=False)


def rule(
    *, lesson: str, name: str, sentence: str, reason: str
) -> Callable[[Callable[[Known], RuleMatch | None]], Rule[Known]]:
    """Make a rule of the function that tests for it. Its id is that name, with hyphens."""
    return lambda test: Rule(test.__name__.replace("_", "-"), lesson, name, sentence, reason, test)


@dataclass(frozen=True)
class Advice:
    """The book's call or card, with the rule that chose it."""

    action: Action
    rule: Rule[Any]
    blanks: Mapping[str, object]

    @property
    def reason(self) -> str:
        """The rule's reason, with its blanks filled in."""
        return self.rule.reason.format_map(self.blanks)

    @property
    def choice(self) -> Choice:
        """The action and its reason."""
        return Choice(self.action, self.reason)


def first_advice(rules: Iterable[Rule[Known]], situation: Known) -> Advice:
    """Follow the first rule that applies. The last must apply wherever the others do not."""
    return next(
        Advice(match.action, each, match.blanks)
        for each in rules
        if (match := each.test(situation))
    )
