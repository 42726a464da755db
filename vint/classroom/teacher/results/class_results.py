"""A class's results: who has done what, the skills that were missed, and the shared deals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from vint.classroom.class_set import PRACTICE, ClassSet
from vint.classroom.first_results import FirstResults, PackedDeal
from vint.classroom.hand_in import HandIn
from vint.classroom.release import FIRST_RELEASE, Release
from vint.engine.words import listed
from vint.exercises import Exercise, Run
from vint.storage import Progress
from vint.storage.names import learner_key

_MOST_NAMESAKES = 50  # that a line is compared with


class Learner(NamedTuple):
    """All that one learner has handed in."""

    name: str
    results: FirstResults
    progress: Progress
    lines: Sequence[HandIn]

    @property
    def right_first_time(self) -> int:
        """How many exercises were solved with no slip."""
        return len(self.progress.solved - self.progress.missed)

    def first_tries(self, run: Run) -> tuple[int, int]:
        """Count the exercises of a run that were missed at first, and those that were tried."""
        ids = {exercise.id for exercise in run.exercises}
        missed = ids & self.progress.missed
        return len(missed), len(missed | ids & self.progress.solved)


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
class ClassResults:
    """One class's learners, each once, and what the teacher should know about their lines."""

    class_set: ClassSet
    learners: Sequence[Learner]

    @property
    def remarks(self) -> list[str]:
        """What makes these results hard to compare."""
        remarks = self._releases()
        if doubled := [each.name for each in self.learners if self._is_doubled(each)]:
            remarks.append(
                f"Two different first results came from {listed(doubled)}. The earlier line "
                "counts. If two learners share a name, they need to join under different ones."
            )
        return remarks

    @cached_property
    def skills(self) -> list[Skill]:
        """The skills that anyone tried, by number of misses: a share would let one learner lead."""
        misses = Counter(each for learner in self.learners for each in learner.progress.missed)
        skills = []
        for run in Run.all():
            missed, tried = zip(*(each.first_tries(run) for each in self.learners), strict=True)
            if any(tried):
                hardest = max(run.exercises, key=lambda exercise: misses[exercise.id])
                skills.append(Skill(run, sum(missed), sum(tried), sum(map(bool, missed)), hardest))
        return sorted(skills, key=lambda skill: (-skill.missed, skill.tried))

    def balance(self, board: int, result: PackedDeal) -> int:
        """Give North–South's points less East–West's, on both lines, for one of the boards."""
        return result.score(list(self.class_set.boards.values())[board]).balance("NS")

    def played(self, board: int) -> list[PackedDeal]:
        """List the first results in one of the boards."""
        return [result for learner in self.learners if (result := learner.results.deals[board])]

    def _is_doubled(self, learner: Learner) -> bool:
        return any(
            learner.results.contradicts(line.results_in(self.class_set)) for line in learner.lines
        )

    def _releases(self) -> list[str]:
        """Name those who met other computer players than the answer key here shows."""
        elsewhere: dict[str, dict[str, None]] = {}
        for learner in self.learners:
            for line in learner.lines:
                if line.results.count and line.release.version != Release.here().version:
                    elsewhere.setdefault(str(line.release), {})[learner.name] = None
        return [
            f"{'Everyone' if len(names) == len(self.learners) > 1 else listed(names)} played on "
            f"{release}, where the computer may bid and play otherwise than it does here."
            for release, names in elsewhere.items()
        ]


def gather(hand_ins: Iterable[HandIn]) -> list[ClassResults]:
    """Give each class's results, the largest first. Where two lines disagree, the earlier counts.

    Someone who handed in under a code and its revision appears under the one that more learners
    used. They appear under the other too only if they played cards there that the first lacks.
    """
    hand_ins = list(hand_ins)
    users = Counter(code for code, _ in {(each.class_set, each.name) for each in hand_ins})
    # A class may have the same cards as the practice set, and is then the one to name.
    made = {each.class_set: each.class_set for each in hand_ins if not each.class_set.is_practice}
    classes: dict[ClassSet, list[Learner]] = {}
    for lines in people(hand_ins):
        coded = [line.class_set for line in reversed(lines) if not _may_lack_a_code(line)]
        codes = list(dict.fromkeys(coded)) or [lines[0].class_set]
        main = max(codes, key=users.__getitem__)
        for code in codes:
            learner = _learner(code, lines)
            if code == main or learner.results.moved(code, main).count < learner.results.count:
                classes.setdefault(made.get(code, code), []).append(learner)
    results = (
        ClassResults(code, sorted(learners, key=lambda learner: learner.name.casefold()))
        for code, learners in classes.items()
    )
    return sorted(results, key=lambda each: -len(each.learners))


def people(hand_ins: Iterable[HandIn]) -> list[list[HandIn]]:
    """Group lines by who sent them. Namesakes in two different classes are two people."""
    by_name: dict[str, list[list[tuple[int, HandIn]]]] = {}
    for place, line in sorted(enumerate(hand_ins), key=lambda each: _may_lack_a_code(each[1])):
        namesakes = by_name.setdefault(learner_key(line.name), [])
        known = (each for each in namesakes[-_MOST_NAMESAKES:] if _same_person(each[0][1], line))
        if (person := next(known, None)) is None:
            namesakes.append(person := [])
        person.append((place, line))
    return [[line for _, line in sorted(each)] for group in by_name.values() for each in group]


def _same_person(one: HandIn, other: HandIn) -> bool:
    """Say whether two lines with one name are under one class code, or a code and its revision."""
    first, second = one.class_set, other.class_set
    if first == second or _may_lack_a_code(other):
        return True
    if first.title and first.title.casefold() == second.title.casefold():
        return True
    if first.deals[0].dealt != second.deals[0].dealt:
        return False
    # Two classes may be given the same cards, but a person's first results are their own.
    moved = other.results_in(first)
    repeats = any(a and a == b for a, b in zip(one.results.deals, moved.deals, strict=True))
    progress = [Progress.from_bytes(line.progress) for line in (one, other)]
    continues = not one.results.contradicts(moved) and progress[0].merge(progress[1]) in progress
    return not (first.title and second.title) or (repeats and continues)


def _may_lack_a_code(line: HandIn) -> bool:
    """The first release wrote the practice set just as it wrote a class with the same settings."""
    unmarked = line.release.version == FIRST_RELEASE.version and line.class_set == PRACTICE
    return line.class_set.is_practice or unmarked


def _learner(class_set: ClassSet, lines: Sequence[HandIn]) -> Learner:
    results = reduce(FirstResults.then, (line.results_in(class_set) for line in lines))
    progress = reduce(Progress.merge, (Progress.from_bytes(line.progress) for line in lines))
    return Learner(lines[0].name, results, progress, lines)
