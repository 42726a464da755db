"""The course map: every notebook, how far the learner has come in it, and where to go on."""

from collections.abc import Sequence
from typing import NamedTuple

from vint.course.lessons import LESSONS, Lesson
from vint.play import CoachActivity, DealActivity, RubberActivity
from vint.studies import Study
from vint.table.activity import Activity
from vint.table.blocks import Link, heading
from vint.table.scene import Scene
from vint.table.slots import slot_name


class Standing(NamedTuple):
    """How far a learner has come in the core of one lesson."""

    lesson: Lesson
    done: int
    total: int

    @property
    def finished(self) -> bool:
        """Whether nothing is left to do."""
        return self.done == self.total


def next_lesson(standings: Sequence[Standing]) -> Lesson:
    """Say where to continue: at the furthest lesson begun, so that skipping one is respected.

    With the last lesson behind, go back to what was skipped, and then to another rubber.
    """
    course = [each for each in standings if not each.lesson.optional]
    furthest = max((place for place, each in enumerate(course) if each.done), default=0)
    if furthest == 0 and course[0].done:
        furthest = 1  # the map is at the foot of the start page, which is made to be skipped
    waiting = (each for each in [*course[furthest:], *course[1:furthest]] if not each.finished)
    return next(waiting, course[-1]).lesson


class CourseActivity(Activity):
    """A page of links. It keeps nothing, and reads what the lessons' own tables have saved."""

    shows_progress = True

    def summary(self) -> str:
        return f"The course map. {' '.join(f'{lesson.heading}.' for lesson in LESSONS)}"

    def scene(self) -> Scene:
        standings = [self._standing(lesson) for lesson in LESSONS]
        onward = next_lesson(standings)
        course = [each for each in standings if not each.lesson.optional]
        links = [self._link(each, primary=each.lesson is onward) for each in standings]
        finished = sum(each.finished for each in course)
        return {
            "title": "Course map",
            "subtitle": f"{finished} of {len(course)} lessons finished",
            "compact": True,
            "blocks": [
                {"type": "links", "links": links[: len(course)]},
                heading("Whenever you like"),
                {"type": "links", "links": links[len(course) :]},
            ],
        }

    def _standing(self, lesson: Lesson) -> Standing:
        progress = self.progress
        steps = [exercise.id in progress.solved for exercise in lesson.exercises(core=True)]
        if lesson.deal:
            table = CoachActivity if lesson.coached else DealActivity
            steps.append(self._was_finished(slot_name(table.title, lesson.deal)))
        if lesson.id == "studies":
            steps += [progress.has_passed(study.id) for study in Study.book()]
        if lesson.id == "rubber":
            steps.append(self._was_finished(str(RubberActivity().slot)))
        return Standing(lesson, sum(steps), len(steps))

    def _was_finished(self, slot: str) -> bool:
        state = self._store.read_slot(slot).state if self._store else None
        return state is not None and state.get("finished") is True

    def _link(self, standing: Standing, *, primary: bool) -> Link:
        lesson, solved = standing.lesson, self.progress.solved
        extras = [exercise.id in solved for exercise in lesson.exercises(core=False)]
        more = f" Extras: {sum(extras)} of {len(extras)}." if extras and standing.finished else ""
        return {
            "path": lesson.path,
            "title": lesson.heading,
            "text": lesson.about + more,
            "done": standing.done,
            "total": standing.total,
            "primary": primary,
        }
