"""What a learner has achieved. It only ever grows, so any two copies can be merged."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NoReturn

from vint.engine import NotationError
from vint.engine.notation import quote
from vint.engine.words import counted

if TYPE_CHECKING:
    from vint.studies import Attempt, Study

MOST_STARS = 3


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
        object.__setattr__(self, "stars", _Stars(self.stars))

    @classmethod
    def load(cls, learner: str | None = None) -> Progress:
        """Read the saved progress of a learner, or of whoever is playing on this computer."""
        from vint.storage.learner_store import LearnerStore

        store = LearnerStore.open(learner)
        with store.warning():
            saved = store.progress()
        return replace(saved, learner=store.learner)

    @classmethod
    def from_code(cls, text: str) -> Progress:
        """Read a progress code, in any letter case and with any spaces or words around it."""
        from vint.storage.progress_code import read_code

        return read_code(text)

    @property
    def code(self) -> str:
        """These results as one line of at most 200 characters, to carry to another computer."""
        from vint.storage.progress_code import write_code

        return write_code(self)

    def save(self) -> None:
        """Add this to the learner's saved progress. Nothing that is there is taken away."""
        from vint.storage.learner_store import LearnerStore

        store = LearnerStore.open(self.learner)
        with store.warning():
            store.update(self.merge)

    def record(self, attempt: Attempt) -> Progress:
        """Keep a solved attempt's stars, if they are the best yet. Locks are ignored.

        One solved after watching the solution earns none, but opens the next study. Studies
        from outside the book are not kept.
        """
        from vint.studies import Attempt

        if not isinstance(attempt, Attempt):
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

    def is_open(self, study: Study) -> bool:
        """Say whether a study may be played. Only those in the book are ever locked."""
        from vint.studies import Study

        book = [each.id for each in Study.book()]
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
