"""A learner's effort at one exercise: the tries, the help, and the cards played so far."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

from vint.engine import Card, Position
from vint.exercises.exercise import Exercise
from vint.exercises.playing import Playing
from vint.exercises.tasks import Answer, Task


class Help(IntEnum):
    """How much the learner has been told."""

    NONE = 0
    HINT = 1
    ANSWER = 2


@dataclass(frozen=True)
class ExerciseAttempt:
    """One exercise in hand. Each method gives the next state."""

    exercise: Exercise
    misses: int = 0
    help: Help = Help.NONE
    cards: tuple[str, ...] = ()  # played in this try, by all four
    answer: Answer = field(default=None, hash=False)  # this try's, once it is whole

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

    @property
    def position(self) -> Position | None:
        """The cards as they lie now, in an exercise that is played out."""
        return self.task.start.after(*self.cards) if isinstance(self.task, Playing) else None

    def answered(self, answer: Answer) -> ExerciseAttempt:
        """Give a whole answer."""
        return replace(self, answer=answer, misses=self.misses + bool(self.task.mistake(answer)))

    def played(self, card: Card | str) -> ExerciseAttempt:
        """Play the next card, whoever's it is. The last one makes the answer."""
        assert isinstance(self.task, Playing), "only some exercises are played out"
        effort = replace(self, cards=(*self.cards, str(card)))
        return effort.answered(list(effort.cards)) if self.task.over(effort.cards) else effort

    def again(self) -> ExerciseAttempt:
        """Begin another try."""
        return replace(self, cards=(), answer=None)

    def helped(self) -> ExerciseAttempt:
        """Take the hint, or after that the answer, with a fresh try if this one is over."""
        help_ = Help(min(self.help + 1, Help.ANSWER))
        afresh = self.answer is not None or help_ is Help.ANSWER
        return replace(self.again() if afresh else self, help=help_)

    def to_data(self) -> dict[str, Any]:
        """Give all but the exercise, for JSON."""
        cards = " ".join(self.cards)
        return {
            "misses": self.misses,
            "help": int(self.help),
            "cards": cards,
            "answer": self.answer,
        }

    @classmethod
    def from_data(cls, exercise: Exercise, data: dict[str, Any]) -> ExerciseAttempt:
        """Take up what `to_data` gave. A try that no longer fits the exercise begins again."""
        fresh = cls(exercise, int(data["misses"]), Help(data["help"]))
        effort = replace(fresh, cards=tuple(data["cards"].split()), answer=data["answer"])
        if isinstance(fresh.task, Playing):
            whole = fresh.task.over(effort.cards)
            effort = replace(effort, answer=list(effort.cards) if whole else None)
        try:
            effort.position, effort.mistake  # noqa: B018 - working them out is the check
        except (LookupError, TypeError, ValueError):
            return fresh
        return effort
