"""An exercise, and a run of them."""

from __future__ import annotations

from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property

from vint.engine import NotationError, VintError
from vint.engine.notation import quote
from vint.exercises.asks import ASKS, ExerciseKind
from vint.exercises.problem import Problem
from vint.exercises.specs import Spec, build


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise:
    """One question. Its data sets the scene, and the engine works out the answer.

    >>> exercise = Exercise.all()[0]
    >>> exercise.id, exercise.lesson, exercise.kind
    ('first-trick.higher-card', 'start', 'play')
    >>> print(Exercise.all()[1].answer)
    West's 10♠ wins, as the highest of the four cards.
    """

    id: str
    number: int  # its place in a progress code, for good; 0 if it was generated
    lesson: str
    run: str
    ask: str  # a key of `ASKS`
    spec: Spec = field(hash=False)
    note: str = ""  # shown with the question
    hint: str = ""  # takes the place of the problem's own
    moral: str = ""  # shown with the answer

    @staticmethod
    def all() -> tuple[Exercise, ...]:
        """Give the course's exercises, in teaching order."""
        return tuple(exercise for run in Run.all() for exercise in run.exercises)

    @property
    def kind(self) -> ExerciseKind:
        """What the learner does: "play" a card, "mark" some, find the "error", and so on."""
        return ASKS[self.ask].kind

    @property
    def skill(self) -> str:
        """The skill that it practises. Each run teaches one, and lends it its id."""
        return self.run

    @cached_property
    def problem(self) -> Problem:
        """The question, as the engine works it out."""
        try:
            return build(ASKS[self.ask].pose, self.spec)
        except VintError as error:
            raise NotationError(f"The exercise {self.id} is faulty. {error}") from error

    @property
    def question(self) -> str:
        """The whole question in words, cards and all."""
        return self.problem.words

    @property
    def answer(self) -> str:
        """The answer in words, with its reason."""
        return f"{self.problem.answer} {self.moral}".strip()

    @property
    def model_id(self) -> str:
        """The id of the course's exercise that this one is, or was generated from."""
        return self.id.partition("/")[0]

    def __repr__(self) -> str:
        return f"<Exercise {self.id}: {self.kind}>"


@dataclass(frozen=True, kw_only=True, repr=False)
class Run:
    """A few exercises on one idea, from the easiest."""

    id: str
    lesson: str
    title: str
    idea: str
    core: bool  # it belongs to its lesson's first ten minutes
    exercises: tuple[Exercise, ...]

    @staticmethod
    def all() -> tuple[Run, ...]:
        """Give the course's runs, in teaching order."""
        from vint.exercises.catalogue import course_runs

        return course_runs()

    @staticmethod
    def named(name: str) -> Run:
        """Find a run by its id, such as ``follow-suit``."""
        runs = {run.id: run for run in Run.all()}
        wanted = "-".join(str(name).lower().replace("_", " ").split())
        if wanted in runs:
            return runs[wanted]
        near = [run.id for run in runs.values() if run.lesson == wanted]
        near = near or get_close_matches(wanted, runs, n=1)
        advice = f"Did you mean {' or '.join(map(repr, near))}? " if near else ""
        raise NotationError(
            f"There is no run of exercises called {quote(name)}. {advice}"
            f"The runs are: {', '.join(runs)}."
        )

    def __repr__(self) -> str:
        return f"<Run {self.id}: {self.title}>"
