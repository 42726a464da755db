"""The ways of answering. Each knows one right answer, and what is wrong with any other."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from vint.engine import Card, NotationError

Answer = Any
"""Text, a list of texts, or texts by blank: whichever the task takes, as plain JSON values."""

Replies = Mapping[str, str | None]
"""Each possible answer, with what is wrong with it, or None if it is right."""

MOST_OPTIONS = 5


class UnsoundError(NotationError):
    """A question was read, but has no right answer, or no wrong one."""


class Task(ABC):
    """What the learner has to do."""

    @property
    def words(self) -> str:
        """What there is to choose from, unless that lies on the table."""
        return ""

    @property
    @abstractmethod
    def solution(self) -> Answer:
        """One of the right answers."""

    @abstractmethod
    def mistake(self, answer: Answer) -> str | None:
        """Say what is wrong with an answer, or give None if it is right."""


@dataclass(frozen=True)
class Pick(Task):
    """Pick one thing: tap a card, a seat or an entry, press an option, or make a call."""

    way: Literal["card", "seat", "entry", "option", "call"]
    replies: Replies

    def __post_init__(self) -> None:
        if all(self.replies.values()) or not any(self.replies.values()):
            raise UnsoundError("It needs both a right answer and a wrong one.")

    @property
    def words(self) -> str:
        return f"({' / '.join(self.replies)})" if self.way == "option" else ""

    @property
    def solution(self) -> str:
        return next(option for option, reply in self.replies.items() if reply is None)

    def mistake(self, answer: str) -> str | None:
        return self.replies[answer]


@dataclass(frozen=True)
class Fill(Task):
    """Choose an option for each of several labelled blanks."""

    blanks: Mapping[str, Pick]

    @property
    def words(self) -> str:
        return " ".join(f"{label} {blank.words}" for label, blank in self.blanks.items())

    @property
    def solution(self) -> dict[str, str]:
        return {label: blank.solution for label, blank in self.blanks.items()}

    def mistake(self, answer: Mapping[str, str]) -> str | None:
        mistakes = [blank.mistake(answer[label]) for label, blank in self.blanks.items()]
        return next(filter(None, mistakes), None)


@dataclass(frozen=True)
class Marking(Task):
    """Among some cards, mark all that are ``wanted``, and no others."""

    cards: Sequence[Card]
    wanted: Sequence[Card]
    why_not: Callable[[Card], str]
    why_too: Callable[[Card], str]

    def __post_init__(self) -> None:
        if not self.wanted:
            raise UnsoundError("There is no card to mark.")

    @property
    def solution(self) -> list[str]:
        return [str(card) for card in self.wanted]

    def mistake(self, answer: Sequence[str]) -> str | None:
        marked = [Card.parse(card) for card in answer]
        extra = (self.why_not(card) for card in marked if card not in self.wanted)
        missing = (self.why_too(card) for card in self.wanted if card not in marked)
        return next(extra, None) or next(missing, None)


@dataclass(frozen=True)
class Ordering(Task):
    """Put the ``shown`` items in order, from the lowest."""

    shown: Sequence[str]
    ranked: Sequence[str]
    why_higher: Callable[[str, str], str]  # why the first outranks the second

    def __post_init__(self) -> None:
        if len(set(self.shown)) < len(self.shown) or list(self.shown) == list(self.ranked):
            raise UnsoundError("The items must differ, and must not be in order already.")

    @property
    def words(self) -> str:
        return f"({', '.join(self.shown)})"

    @property
    def solution(self) -> list[str]:
        return list(self.ranked)

    def mistake(self, answer: Sequence[str]) -> str | None:
        if list(answer) == self.solution[::-1]:
            return "That runs from the highest to the lowest. Start with the lowest."
        for first, second in pairwise(answer):
            if self.ranked.index(first) > self.ranked.index(second):
                return f"You put {first} before {second}. {self.why_higher(first, second)}"
        return None


def options(replies: Replies) -> Pick:
    """Offer options to press."""
    return Pick("option", replies)


def figures(right: int, slips: Iterable[tuple[int, str]]) -> Pick:
    """Offer the right figure among the first few that slips would give, each with its reply."""
    replies: dict[int, str | None] = {right: None}
    for figure, reply in slips:
        if figure >= 0 and len(replies) < MOST_OPTIONS:
            replies.setdefault(figure, reply)
    return options({f"{figure:,}": replies[figure] for figure in sorted(replies)})


def form(blanks: Mapping[str, Pick]) -> Pick | Fill:
    """Ask for several blanks at once. A single one needs only a press."""
    return Fill(blanks) if len(blanks) > 1 else next(iter(blanks.values()))
