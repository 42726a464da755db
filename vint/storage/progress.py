"""What a learner has achieved. It only ever grows, so any two copies can be merged."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NoReturn, Protocol, Self, runtime_checkable

from vint.engine import NotationError
from vint.engine.formats import Format
from vint.engine.notation import quote
from vint.messages import nouns
from vint.storage import messages, old_lessons
from vint.storage.codes import CodeFormat
from vint.storage.documents import Document
from vint.storage.learner_folder import LearnerFolder
from vint.storage.numbering import LESSON_NUMBERS, exercise_numbers, study_numbers
from vint.storage.progress_code import CodeBody, PuzzleRating
from vint.storage.records import Fields, from_json
from vint.words import counted

MOST_STARS = 3

CODE = CodeFormat("P", 2, messages.PROGRESS_CODE)
LONGEST_CODE = 250
MOST_IDS_IN_A_CODE = 3

_SETS = ("watched", "granted", "solved", "missed", "revised")
_WATCHED, _GRANTED = 4, 8  # in a study's digit, above the stars
_DEAL, _EXERCISES = 1, 2  # in a lesson's digit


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
        raise TypeError(messages.PROGRESS_IS_FROZEN)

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

    deals: frozenset[str] = frozenset()
    """The lessons whose deal, or rubber, was played to its end."""

    lessons: frozenset[str] = frozenset()
    """The lessons whose exercises were all solved before any more were added."""

    rating: PuzzleRating | None = None
    """The puzzle rating, as it stood after the most attempts."""

    learner: str | None = field(default=None, compare=False)
    """Whose files `save` adds to. None means whoever is playing on this computer."""

    ids: frozenset[str] = field(default=frozenset(), compare=False)
    """The ids of the learner whose results these are, if they were loaded or came in a code."""

    def __post_init__(self) -> None:
        if not isinstance(self.stars, Mapping):
            raise NotationError(messages.STARS_ARE_A_DICT.format(given=quote(self.stars)))
        for count in self.stars.values():
            if type(count) is not int or not 1 <= count <= MOST_STARS:
                raise NotationError(messages.BAD_STARS.format(given=quote(count)))
        object.__setattr__(self, "stars", _Stars(self.stars))
        _ids(self.stars)
        for name in (*_SETS, "deals", "lessons"):
            object.__setattr__(self, name, _ids(getattr(self, name)))

    @classmethod
    def load(cls, learner: str | None = None) -> Progress:
        """Read the saved progress of a learner, or of whoever is playing on this computer."""
        folder = LearnerFolder.open(learner)
        with folder.warning():
            return replace(full_progress(folder), learner=folder.learner)

    def save(self) -> None:
        """Add this to the learner's saved progress. Nothing that is there is taken away."""
        loaded = LearnerFolder.with_id(self.ids) if self.learner is not None else None
        folder = loaded or LearnerFolder.open(self.learner)
        with folder.warning():
            folder.merge(ProgressFile(folder.owner, progress=Progress().merge(self)))

    @classmethod
    def from_code(cls, text: str) -> Progress:
        """Read a progress code, in any letter case and with any spaces or words around it."""
        return cls.from_bytes(CODE.unpack(text))

    @property
    def code(self) -> str:
        """These results as one line of about 250 characters at most, to carry elsewhere."""
        for most_ids in range(MOST_IDS_IN_A_CODE, 0, -1):
            code = CODE.pack(self.to_bytes(most_ids))
            for spelling in (code, code := code.replace("-", "")):
                if len(spelling) <= LONGEST_CODE:
                    return spelling
        return code

    def to_bytes(self, most_ids: int = 8) -> bytes:
        """Give the body of a code. Of too many ids it keeps the oldest, and the newest."""
        ids = sorted(self.ids)
        if len(ids) > most_ids:
            ids = [*ids[: most_ids - 1], ids[-1]] if most_ids > 1 else ids[:1]
        lessons = {
            number: _DEAL * (key in self.deals) + _EXERCISES * (key in self.lessons)
            for key, number in LESSON_NUMBERS.items()
        }
        return CodeBody(
            ids=tuple(ids),
            rating=self.rating,
            studies={n: self._study_state(key) for key, n in study_numbers().items()},
            lessons=lessons,
            exercises={n: self._exercise_state(key) for key, n in exercise_numbers().items()},
        ).to_bytes()

    @classmethod
    def from_bytes(cls, payload: bytes) -> Progress:
        """Read a code's body, of any version. Numbers that this release lacks are passed over."""
        body = CodeBody.from_bytes(payload, max(old_lessons.LAST, *exercise_numbers().values()))
        studies = {key: body.studies.get(n, 0) for key, n in study_numbers().items()}
        exercises = {key: body.exercises.get(n, 0) for key, n in exercise_numbers().items()}
        lessons = {key: body.lessons.get(n, 0) for key, n in LESSON_NUMBERS.items()}
        progress = cls(
            stars={key: state & MOST_STARS for key, state in studies.items() if state & MOST_STARS},
            watched=frozenset(key for key, state in studies.items() if state & _WATCHED),
            granted=frozenset(key for key, state in studies.items() if state & _GRANTED),
            solved=frozenset(key for key, state in exercises.items() if state % 2),
            missed=frozenset(key for key, state in exercises.items() if state // 2 >= 1),
            revised=frozenset(key for key, state in exercises.items() if state // 2 == 2),
            deals=frozenset(key for key, state in lessons.items() if state & _DEAL),
            lessons=frozenset(key for key, state in lessons.items() if state & _EXERCISES),
            rating=body.rating,
            ids=frozenset(body.ids),
        )
        if not body.is_old:
            return progress
        finished = old_lessons.by_numbers({n for n, state in body.exercises.items() if state % 2})
        return replace(progress, lessons=finished, deals=finished - old_lessons.WITH_DEALS)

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
            raise NotationError(messages.NOT_AN_ATTEMPT.format(given=quote(attempt)))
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
        """Give the results that are in either: the most stars, and the union of the rest."""
        better = {key: n for key, n in other.stars.items() if n > self.stars.get(key, 0)}
        return replace(
            self,
            stars={**self.stars, **better},
            watched=self.watched | other.watched,
            granted=self.granted | other.granted,
            solved=self.solved | other.solved,
            missed=self.missed | other.missed,
            revised=self.revised | other.revised,
            deals=self.deals | other.deals,
            lessons=self.lessons | other.lessons,
            rating=max(filter(None, (self.rating, other.rating)), default=None),
        )

    def __repr__(self) -> str:
        exercises, stars = len(self.solved), sum(self.stars.values())
        return (
            f"<Progress: {counted(exercises, nouns.EXERCISE)} solved, {counted(stars, nouns.STAR)}>"
        )


@dataclass(frozen=True)
class ProgressFile(Document):
    """A learner's results."""

    FORMAT = Format("vint-progress", 2, messages.PROGRESS_FILE)

    progress: Progress = field(default_factory=Progress)

    @classmethod
    def _upgraded(cls, data: Fields) -> Fields:
        old = {name: data.get(name) for name in ("stars", *_SETS)}
        solved = from_json(frozenset[str], old["solved"], cls.FORMAT.what)
        finished = old_lessons.by_ids(solved)
        lessons = {"lessons": list(finished), "deals": list(finished - old_lessons.WITH_DEALS)}
        return {**data, "progress": old | lessons}

    def _is_sound(self) -> bool:
        return self.progress.learner is None and not self.progress.ids

    def _join(self, other: Self) -> Self:
        return replace(self, progress=self.progress.merge(other.progress))


def full_progress(folder: LearnerFolder) -> Progress:
    """Give a learner's results with all that a code carries: their ids, and the lessons' deals."""
    saved = folder.read(ProgressFile(folder.owner)).progress
    return replace(saved, deals=saved.deals | folder.played_lessons(), ids=folder.ids)


def _ids(given: object) -> frozenset[str]:
    if isinstance(given, Iterable) and not isinstance(given, str):
        ids = list(given)
        if all(isinstance(each, str) for each in ids):
            return frozenset(ids)
    raise NotationError(messages.IDS_ARE_TEXT.format(given=quote(given)))
