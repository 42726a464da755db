"""A class's results: who has done what, the skills that were missed, and the shared deals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

from vint.classroom.class_set import ClassSet
from vint.classroom.work import DealResult, Work
from vint.exercises import Exercise, Run


class Marks(Protocol):
    """The part of a learner's progress that a teacher sees."""

    @property
    def solved(self) -> frozenset[str]: ...
    @property
    def missed(self) -> frozenset[str]: ...
    @property
    def stars(self) -> Mapping[str, int]: ...


class Learner(NamedTuple):
    """All that one learner has handed in."""

    name: str
    work: Work
    marks: Marks

    @property
    def right_first_time(self) -> int:
        """How many exercises were solved with no slip."""
        return len(self.marks.solved - self.marks.missed)

    def first_tries(self, run: Run) -> tuple[int, int]:
        """Count the exercises of a run that were missed at first, and those that were tried."""
        ids = {exercise.id for exercise in run.exercises}
        missed = ids & self.marks.missed
        return len(missed), len(missed | ids & self.marks.solved)


class Skill(NamedTuple):
    """How a class's first tries went in one run of exercises."""

    run: Run
    missed: int
    tried: int
    learners: int  # who missed any
    hardest: Exercise  # the one that most learners missed

    @property
    def percent(self) -> int:
        """The share of first tries that were wrong."""
        return round(100 * self.missed / self.tried)


@dataclass(frozen=True, eq=False)
class Results:
    """One class's learners, each once, and what the teacher should know about their lines."""

    class_set: ClassSet
    learners: Sequence[Learner]
    remarks: Sequence[str] = ()

    @cached_property
    def skills(self) -> list[Skill]:
        """The skills that anyone tried, by number of misses: a share would let one learner lead."""
        misses = Counter(each for learner in self.learners for each in learner.marks.missed)
        skills = []
        for run in Run.all():
            missed, tried = zip(*(each.first_tries(run) for each in self.learners), strict=True)
            if any(tried):
                hardest = max(run.exercises, key=lambda exercise: misses[exercise.id])
                skills.append(Skill(run, sum(missed), sum(tried), sum(map(bool, missed)), hardest))
        return sorted(skills, key=lambda skill: (-skill.missed, skill.tried))

    def balance(self, board: int, result: DealResult) -> int:
        """Give North–South's points less East–West's, on both lines, for one of the boards."""
        return result.score(list(self.class_set.boards.values())[board]).balance("NS")

    def played(self, board: int) -> list[DealResult]:
        """List the first results in one of the boards."""
        return [result for learner in self.learners if (result := learner.work.deals[board])]
