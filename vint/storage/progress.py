"""What a learner has achieved. It only ever grows, so any two copies can be merged."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NoReturn, Protocol, Self, runtime_checkable

from vint.engine import NotationError
from vint.engine.formats import Format
from vint.engine.notation import quote
from vint.engine.words import counted
from vint.storage.codes import CodeFormat
from vint.storage.documents import Document, Fields, typed
from vint.storage.learner_folder import LearnerFolder
from vint.storage.numbering import exercise_numbers, study_numbers

MOST_STARS = 3

CODE = CodeFormat("P", 1, "progress code")
LONGEST_CODE = 200

_SETS = ("watched", "granted", "solved", "missed", "revised")
_WATCHED, _GRANTED, _STUDY_STATES = 4, 8, 16  # four bits, the lowest two for the stars
_EXERCISE_STATES = 6  # solved or not; and never missed, missed, or missed and then revised


class _Study(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def number(self) -> int: ...


@runtime_checkable
class _Attempt(Protocol):
    @property
    def study(self) -> _Study: ...
    @property
    def status(self) -> str: ...
    @property
    def stars(self) -> int: ...


class _Stars(dict[str, int]):
    """A dict that cannot be changed, so that it still prints, pickles and turns into JSON."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("Progress cannot be changed in place. Use progress.record(attempt).")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[_Stars], tuple[dict[str, int]]]:
        return _Stars, (dict(self),)


@dataclass(frozen=True, kw_only=True, repr=False)
class Progress:
    """Results in the studies and exercises, by id. Methods return a new value, and only `save`
    writes anything.

    >>> progress = Progress().answer("tricks-1", right=False).answer("tricks-1", right=True)
    >>> sorted(progress.solved), sorted(progress.missed)
    (['tricks-1'], ['tricks-1'])
    """

    stars: Mapping[str, int] = field(default_factory=dict, hash=False)
    """The best stars, from one to three, of each solved study."""

    watched: frozenset[str] = frozenset()
    """The studies whose solution was played through, which opens the next with no stars."""

    granted: frozenset[str] = frozenset()
    """The studies that a class code has opened."""

    solved: frozenset[str] = frozenset()
    """The exercises answered rightly, on any try."""

    missed: frozenset[str] = frozenset()
    """The exercises whose first try was wrong."""

    revised: frozenset[str] = frozenset()
    """The missed exercises whose skill has since been shown in a review."""

    learner: str | None = field(default=None, compare=False)
    """Whose files `save` adds to. None means whoever is playing on this computer."""

    def __post_init__(self) -> None:
        if not isinstance(self.stars, Mapping):
            raise NotationError(f"Stars are a dict of studies' ids, not {quote(self.stars)}.")
        for count in self.stars.values():
            if type(count) is not int or not 1 <= count <= MOST_STARS:
                raise NotationError(f"A solved study has 1, 2 or 3 stars, not {quote(count)}.")
        object.__setattr__(self, "stars", _Stars(self.stars))
        _ids(self.stars)
        for name in _SETS:
            object.__setattr__(self, name, _ids(getattr(self, name)))

    @classmethod
    def load(cls, learner: str | None = None) -> Progress:
        """Read the saved progress of a learner, or of whoever is playing on this computer."""
        folder = LearnerFolder.open(learner)
        with folder.warning():
            saved = folder.read(ProgressFile(folder.learner))
        return replace(saved.progress, learner=folder.learner)

    def save(self) -> None:
        """Add this to the learner's saved progress. Nothing that is there is taken away."""
        folder = LearnerFolder.open(self.learner)
        with folder.warning():
            folder.add(ProgressFile(folder.learner, progress=self))

    @classmethod
    def from_code(cls, text: str) -> Progress:
        """Read a progress code, in any letter case and with any spaces or words around it."""
        return cls.from_bytes(CODE.unpack(text))

    @property
    def code(self) -> str:
        """These results as one line of at most 200 characters, to carry to another computer."""
        code = CODE.pack(self.to_bytes())
        return code if len(code) <= LONGEST_CODE else code.replace("-", "")

    def to_bytes(self) -> bytes:
        """Give a byte that counts the studies, then one number with a digit for each result."""
        studies = {number: self._study_state(key) for key, number in study_numbers().items()}
        exercises = {n: self._exercise_state(key) for key, n in exercise_numbers().items()}
        count = max((number for number, state in studies.items() if state), default=0)
        whole = _join(studies, _STUDY_STATES) + (_join(exercises, _EXERCISE_STATES) << 4 * count)
        return bytes([count]) + whole.to_bytes((whole.bit_length() + 7) // 8, "little")

    @classmethod
    def from_bytes(cls, payload: bytes) -> Progress:
        """Read what `to_bytes` gave. Numbers that this release does not have are passed over."""
        count = payload[0] if payload else 0
        high, low = divmod(int.from_bytes(payload[1:], "little"), 1 << 4 * count)
        studies = _digits(low, study_numbers(), _STUDY_STATES)
        exercises = _digits(high, exercise_numbers(), _EXERCISE_STATES)
        return cls(
            stars={key: state & MOST_STARS for key, state in studies.items() if state & MOST_STARS},
            watched=frozenset(key for key, state in studies.items() if state & _WATCHED),
            granted=frozenset(key for key, state in studies.items() if state & _GRANTED),
            solved=frozenset(key for key, state in exercises.items() if state % 2),
            missed=frozenset(key for key, state in exercises.items() if state // 2 >= 1),
            revised=frozenset(key for key, state in exercises.items() if state // 2 == 2),
        )

    def _study_state(self, key: str) -> int:
        flags = _WATCHED * (key in self.watched) + _GRANTED * (key in self.granted)
        return self.stars.get(key, 0) + flags

    def _exercise_state(self, key: str) -> int:
        slip = 1 + (key in self.revised) if key in self.missed else 0
        return (key in self.solved) + 2 * slip

    def record(self, attempt: _Attempt) -> Progress:
        """Keep a solved attempt's stars, if they are the best yet. Locks are ignored.

        One solved after watching the solution earns none, but opens the next study. Studies
        from outside the book are not kept.
        """
        if not isinstance(attempt, _Attempt):
            raise NotationError(f"{quote(attempt)} is not an attempt. Play an Attempt(study).")
        if attempt.status != "solved" or not attempt.study.number:
            return self
        if not attempt.stars:
            return self.watch(attempt.study.id)
        return self.merge(Progress(stars={attempt.study.id: attempt.stars}))

    def watch(self, study_id: str) -> Progress:
        """Note that a study's solution was played through."""
        return self.merge(Progress(watched=frozenset({study_id})))

    def grant(self, study_ids: Iterable[str]) -> Progress:
        """Open some studies, whatever comes before them."""
        return self.merge(Progress(granted=frozenset(study_ids)))

    def answer(self, exercise_id: str, *, right: bool) -> Progress:
        """Note an answer to an exercise. A slip in one already solved is no first try."""
        if right:
            return self.merge(Progress(solved=frozenset({exercise_id})))
        if exercise_id in self.solved:
            return self
        return self.merge(Progress(missed=frozenset({exercise_id})))

    def revise(self, exercise_ids: Iterable[str]) -> Progress:
        """Note that the skills of these exercises were shown again. They still count as missed."""
        return self.merge(Progress(revised=self.missed.intersection(exercise_ids)))

    def has_passed(self, study_id: str) -> bool:
        """Say whether a study was solved, or its solution played through."""
        return study_id in self.stars or study_id in self.watched

    def is_open(self, study: _Study) -> bool:
        """Say whether a study may be played. Only those in the book are ever locked."""
        book = list(study_numbers())
        if study.id not in book[1:] or study.id in self.granted or self.has_passed(study.id):
            return True
        return self.has_passed(book[book.index(study.id) - 1])

    def merge(self, other: Progress) -> Progress:
        """Give all that is in either: the most stars, and the union of the rest."""
        better = {key: n for key, n in other.stars.items() if n > self.stars.get(key, 0)}
        return replace(
            self,
            stars={**self.stars, **better},
            watched=self.watched | other.watched,
            granted=self.granted | other.granted,
            solved=self.solved | other.solved,
            missed=self.missed | other.missed,
            revised=self.revised | other.revised,
        )

    def __repr__(self) -> str:
        exercises, stars = len(self.solved), sum(self.stars.values())
        return f"<Progress: {counted(exercises, 'exercise')} solved, {counted(stars, 'star')}>"


@dataclass(frozen=True)
class ProgressFile(Document):
    """A learner's results."""

    FORMAT = Format("vint-progress", 1, "progress file")

    progress: Progress = field(default_factory=Progress)

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        sets: Fields = {name: typed(data[name], list) for name in _SETS}
        return {"progress": Progress(stars=data["stars"], **sets)}

    def _write(self) -> Fields:
        sets = {name: sorted(getattr(self.progress, name)) for name in _SETS}
        return {"stars": dict(sorted(self.progress.stars.items())), **sets}

    def _join(self, other: Self) -> Self:
        return replace(self, progress=self.progress.merge(other.progress))


def _ids(given: object) -> frozenset[str]:
    if isinstance(given, Iterable) and not isinstance(given, str):
        ids = list(given)
        if all(isinstance(each, str) for each in ids):
            return frozenset(ids)
    raise NotationError(f"Results are kept by id, which is text. {quote(given)} holds no such ids.")


def _join(digits: Mapping[int, int], base: int) -> int:
    return sum(digit * base ** (number - 1) for number, digit in digits.items() if digit)


def _digits(whole: int, numbers: Mapping[str, int], base: int) -> dict[str, int]:
    return {key: whole // base ** (number - 1) % base for key, number in numbers.items()}
