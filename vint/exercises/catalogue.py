"""Reading the data files, one to a lesson. ``data/README.md`` describes them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from vint.engine import NotationError
from vint.engine.decoding import read_toml
from vint.exercises.asks import ASKS
from vint.exercises.exercise import Exercise, Run
from vint.exercises.specs import Spec, build, check, one_of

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
            raise NotationError(f"Two lessons have a run called {run.id}. Rename one.")
        for exercise in run.exercises:
            if (owner := owners.setdefault(exercise.number, exercise.id)) != exercise.id:
                raise NotationError(
                    f"{owner} and {exercise.id} both have the number {exercise.number}. "
                    "Give the newer one a number that has never been used."
                )
    return runs


def _read_file(path: Path) -> list[Run]:
    data = read_toml(path)
    head, runs = _split(data)
    lesson = head.get("lesson")
    if head != {"format": FORMAT, "version": VERSION, "lesson": str(lesson)}:
        raise NotationError(
            f'{path.name} must begin with just format = "{FORMAT}", version = {VERSION} and '
            "the id of its lesson."
        )
    try:
        return [_read_run(str(lesson), name, table) for name, table in runs.items()]
    except NotationError as error:
        raise NotationError(f"{path.name}: {error}") from None


def _read_run(lesson: str, name: str, table: Spec) -> Run:
    head, tables = _split(table)
    exercises = tuple(_read_exercise(lesson, name, key, each) for key, each in tables.items())

    def run(*, title: str, idea: str, core: bool = True) -> Run:
        if not exercises:
            raise NotationError("It has no exercises.")
        return Run(id=name, lesson=lesson, title=title, idea=idea, core=core, exercises=exercises)

    try:
        return build(run, head)
    except NotationError as error:
        raise NotationError(f"The run {name} is faulty. {error}") from None


def _read_exercise(lesson: str, run: str, name: str, table: Spec) -> Exercise:
    spec = {key: value for key, value in table.items() if key not in _OWN_KEYS}

    def exercise(
        *, number: int, ask: str, note: str = "", hint: str = "", moral: str = ""
    ) -> Exercise:
        check(one_of(ask, ASKS, what="ask").pose, spec)
        if number < 1:
            raise NotationError("Its number must be 1 or more.")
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
        raise NotationError(f"The exercise {run}.{name} is faulty. {error}") from None


def _split(table: Spec) -> tuple[Spec, dict[str, Spec]]:
    """Part a table's plain values from the tables inside it."""
    inner = {key: value for key, value in table.items() if isinstance(value, dict)}
    return {key: value for key, value in table.items() if key not in inner}, inner
