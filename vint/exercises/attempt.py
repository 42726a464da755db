"""A learner's attempt at one exercise: the tries, the help, and the cards played so far."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

from vint.engine import Card, Playout
from vint.exercises.exercise import Exercise
from vint.exercises.migration import answer_from_labels
from vint.exercises.playing import Playing
from vint.exercises.tasks import Answer, Task
from vint.table.activity import State


class Help(IntEnum):
    """How much the learner has been told."""

    NONE = 0
    HINT = 1
    ANSWER = 2


@dataclass(frozen=True)
class SavedAttempt:
    """An attempt as a slot holds it."""

    version: int
    exercise: str
    misses: int
    help: int
    cards: str = ""
    answer: Any = None  # only its task can tell whether it fits


@dataclass(frozen=True)
class ExerciseAttempt:
    """The exercise being worked on. Each method gives the next state."""

    exercise: Exercise
    misses: int = 0
    help: Help = Help.NONE
    cards: tuple[str, ...] = ()  # played in this try, by all four
    answer: Answer | None = None  # this try's, once it is whole

    @property
    def task(self) -> Task:
        """What has to be done."""
        return self.exercise.problem.task

    @cached_property
    def mistake(self) -> str | None:
        """What is wrong with the answer, if there is one and it is wrong."""
        return None if self.answer is None else self.task.mistake(self.answer)

    @property
    def solved(self) -> bool:
        """Whether the answer is right."""
        return self.answer is not None and self.mistake is None

    @cached_property
    def playout(self) -> Playout:
        """The cards as they lie now. Only for an exercise that is played out."""
        assert isinstance(self.task, Playing)
        return Playout(self.task.start).after(*self.cards)

    def answered(self, answer: Answer) -> ExerciseAttempt:
        """Give a whole answer."""
        return replace(self, answer=answer, misses=self.misses + bool(self.task.mistake(answer)))

    def played(self, card: Card | str) -> ExerciseAttempt:
        """Play the next card, whoever's it is. The last one makes the answer."""
        assert isinstance(self.task, Playing), "only some exercises are played out"
        attempt = replace(self, cards=(*self.cards, str(card)))
        return attempt.answered(list(attempt.cards)) if self.task.over(attempt.cards) else attempt

    def again(self) -> ExerciseAttempt:
        """Begin another try."""
        return replace(self, cards=(), answer=None)

    def helped(self) -> ExerciseAttempt:
        """Take the hint, or after that the answer, with a fresh try if this one is over."""
        help_ = Help(min(self.help + 1, Help.ANSWER))
        afresh = self.answer is not None or help_ is Help.ANSWER
        return replace(self.again() if afresh else self, help=help_)

    def to_data(self) -> State:
        """Give all but the exercise, for JSON."""
        cards = " ".join(self.cards)
        return {
            "misses": self.misses,
            "help": int(self.help),
            "cards": cards,
            "answer": self.answer,
        }

    @classmethod
    def from_saved(cls, exercise: Exercise, saved: SavedAttempt) -> ExerciseAttempt:
        """Take up what `to_data` gave. A try that no longer fits the exercise begins again."""
        fresh = cls(exercise, saved.misses, Help(saved.help))
        try:
            if isinstance(fresh.task, Playing):
                cards = saved.cards.split()
                fresh.playout.after(*cards)
                return replace(
                    fresh, cards=tuple(cards), answer=cards if fresh.task.over(cards) else None
                )
            answer = saved.answer
            if not isinstance(answer, str | list | dict):
                return fresh
            if saved.version == 1:
                answer = answer_from_labels(answer, fresh.task)
            fresh.task.mistake(answer)
        except (LookupError, TypeError, ValueError):
            return fresh
        return replace(fresh, answer=answer)
