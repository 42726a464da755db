"""The ways of answering. Each knows one right answer, and what is wrong with any other."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar

from vint.engine import Card, NotationError
from vint.exercises import messages
from vint.exercises.messages import faults

K = TypeVar("K")

Answer = str | list[str] | dict[str, str]
"""An id, a list of ids, or an id for each blank: whichever the task takes. Never a label."""

Replies = Mapping[str, str | None]
"""The id of each possible answer, with what is wrong with it, or None if it is right."""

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
    """Pick one thing: tap or play a card, tap a seat or an item, press an option, or call."""

    way: Literal["card", "play", "seat", "item", "option", "call"]
    replies: Replies
    labels: Mapping[str, str] = field(default_factory=dict)  # of options, by id

    def __post_init__(self) -> None:
        if all(self.replies.values()) or not any(self.replies.values()):
            raise UnsoundError(faults.NO_CHOICE)

    @property
    def words(self) -> str:
        return f"({' / '.join(self.labels.values())})" if self.labels else ""

    @property
    def solution(self) -> str:
        return next(option for option, reply in self.replies.items() if reply is None)

    def mistake(self, answer: Answer) -> str | None:
        return self.replies[str(answer)]


class Blank(NamedTuple):
    """One part of a form."""

    label: str
    pick: Pick


@dataclass(frozen=True)
class Fill(Task):
    """Choose an option for each of several blanks."""

    blanks: Mapping[str, Blank]  # by id

    @property
    def words(self) -> str:
        return " ".join(f"{label} {pick.words}" for label, pick in self.blanks.values())

    @property
    def solution(self) -> dict[str, str]:
        return {key: blank.pick.solution for key, blank in self.blanks.items()}

    def mistake(self, answer: Answer) -> str | None:
        if not isinstance(answer, dict):
            raise TypeError(faults.BAD_FORM_ANSWER)
        mistakes = [blank.pick.mistake(answer[key]) for key, blank in self.blanks.items()]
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
            raise UnsoundError(faults.NOTHING_TO_MARK)

    @property
    def solution(self) -> list[str]:
        return [str(card) for card in self.wanted]

    def mistake(self, answer: Answer) -> str | None:
        marked = [Card.parse(card) for card in answer]
        extra = (self.why_not(card) for card in marked if card not in self.wanted)
        missing = (self.why_too(card) for card in self.wanted if card not in marked)
        return next(extra, None) or next(missing, None)


@dataclass(frozen=True)
class Ordering(Task):
    """Put the ``shown`` items in order, from the lowest."""

    shown: Mapping[str, str]  # each item's label, by id
    ranked: Sequence[str]
    why_higher: Callable[[str, str], str]  # why the first outranks the second

    def __post_init__(self) -> None:
        if len(self.shown) < len(self.ranked) or list(self.shown) == list(self.ranked):
            raise UnsoundError(faults.NOTHING_TO_ORDER)

    @property
    def words(self) -> str:
        return f"({', '.join(self.shown.values())})"

    @property
    def solution(self) -> list[str]:
        return list(self.ranked)

    def mistake(self, answer: Answer) -> str | None:
        if list(answer) == self.solution[::-1]:
            return messages.REVERSED
        for first, second in pairwise(answer):
            if self.ranked.index(first) > self.ranked.index(second):
                swap = messages.SWAPPED.format(first=self.shown[first], second=self.shown[second])
                return f"{swap} {self.why_higher(first, second)}"
        return None


def options(replies: Mapping[K, str | None], label: Callable[[K], str]) -> Pick:
    """Offer options to press. Each key's text, such as ``2H`` or ``NS``, is its id."""
    by_id = {str(key): reply for key, reply in replies.items()}
    return Pick("option", by_id, {str(key): label(key) for key in replies})


def figures(right: int, slips: Iterable[tuple[int, str]]) -> Pick:
    """Offer the right figure among the first few that slips would give, each with its reply."""
    replies: dict[int, str | None] = {right: None}
    for figure, reply in slips:
        if figure >= 0 and len(replies) < MOST_OPTIONS:
            replies.setdefault(figure, reply)
    return options(dict(sorted(replies.items())), "{:,}".format)


def form(blanks: Mapping[str, Blank]) -> Pick | Fill:
    """Ask for several blanks at once. A single one needs only a press."""
    return Fill(blanks) if len(blanks) > 1 else next(iter(blanks.values())).pick
