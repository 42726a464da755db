"""Exercises, runs of them, and reading them from the files that ``data/README.md`` describes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path

from vint.engine import NotationError, VintError
from vint.exercises.messages import faults, tell_no_run
from vint.exercises.problem import Problem
from vint.exercises.questions import QUESTIONS, ExerciseKind
from vint.exercises.specs import Spec, build, check, one_of
from vint.files import read_toml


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
    ask: str  # a key of `QUESTIONS`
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
        return QUESTIONS[self.ask].kind

    @property
    def skill(self) -> str:
        """The skill that it practises. Each run teaches one, and lends it its id."""
        return self.run

    @cached_property
    def problem(self) -> Problem:
        """The question, as the engine works it out."""
        try:
            return build(QUESTIONS[self.ask].pose, self.spec)
        except VintError as error:
            raise NotationError(faults.FAULTY_EXERCISE.format(id=self.id, error=error)) from error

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
        raise NotationError(tell_no_run(name, near, runs))

    def __repr__(self) -> str:
        return f"<Run {self.id}: {self.title}>"


DATA = Path(__file__).parent / "data"
FORMAT, VERSION = "vint-exercises", 1

_OWN_KEYS = ("number", "ask", "note", "hint", "moral")


@cache
def course_runs() -> tuple[Run, ...]:
    """Read the files that ship with the course, in the order of their names."""
    return read_runs(sorted(DATA.glob("*.toml")))


def read_runs(paths: Iterable[Path]) -> tuple[Run, ...]:
    """Read some lessons' files. No two exercises may share a number, nor two runs an id."""
    runs = tuple(run for path in paths for run in _read_file(path))
    owners: dict[int, str] = {}
    for run in runs:
        if sum(other.id == run.id for other in runs) > 1:
            raise NotationError(faults.RUN_TWICE.format(run=run.id))
        for exercise in run.exercises:
            if (owner := owners.setdefault(exercise.number, exercise.id)) != exercise.id:
                raise NotationError(
                    faults.NUMBER_TWICE.format(
                        first=owner, second=exercise.id, number=exercise.number
                    )
                )
    return runs


def _read_file(path: Path) -> list[Run]:
    data = read_toml(path)
    head, runs = _split(data)
    lesson = head.get("lesson")
    if head != {"format": FORMAT, "version": VERSION, "lesson": str(lesson)}:
        raise NotationError(faults.BAD_HEAD.format(file=path.name, format=FORMAT, version=VERSION))
    try:
        return [_read_run(str(lesson), name, table) for name, table in runs.items()]
    except NotationError as error:
        raise NotationError(f"{path.name}: {error}") from None


def _read_run(lesson: str, name: str, table: Spec) -> Run:
    head, tables = _split(table)
    exercises = tuple(_read_exercise(lesson, name, key, each) for key, each in tables.items())

    def run(*, title: str, idea: str, core: bool = True) -> Run:
        if not exercises:
            raise NotationError(faults.EMPTY_RUN)
        return Run(id=name, lesson=lesson, title=title, idea=idea, core=core, exercises=exercises)

    try:
        return build(run, head)
    except NotationError as error:
        raise NotationError(faults.FAULTY_RUN.format(run=name, error=error)) from None


def _read_exercise(lesson: str, run: str, name: str, table: Spec) -> Exercise:
    spec = {key: value for key, value in table.items() if key not in _OWN_KEYS}

    def exercise(
        *, number: int, ask: str, note: str = "", hint: str = "", moral: str = ""
    ) -> Exercise:
        check(one_of(ask, QUESTIONS, what="ask").pose, spec)
        if number < 1:
            raise NotationError(faults.BAD_NUMBER)
        return Exercise(
            id=f"{run}.{name}",
            number=number,
            lesson=lesson,
            run=run,
            ask=ask,
            spec=spec,
            note=note,
            hint=hint,
            moral=moral,
        )

    try:
        return build(exercise, {key: table[key] for key in _OWN_KEYS if key in table})
    except NotationError as error:
        raise NotationError(
            faults.FAULTY_EXERCISE.format(id=f"{run}.{name}", error=error)
        ) from None


def _split(table: Spec) -> tuple[Spec, dict[str, Spec]]:
    """Separate a table's plain values from the tables inside it."""
    inner = {key: value for key, value in table.items() if isinstance(value, Mapping)}
    return {key: value for key, value in table.items() if key not in inner}, inner
