"""The course map: every notebook, how far the learner has come in it, and where to go on."""

from collections.abc import Sequence
from typing import NamedTuple

from vint.course import messages
from vint.course.lessons import FINAL_TEST, LESSONS, PARTS, Lesson
from vint.storage import LearnerStore, Progress
from vint.storage.numbering import LESSON_TABLES
from vint.studies import Study
from vint.table.activity import Activity
from vint.table.blocks import Block, Link, heading
from vint.table.scene import Scene
from vint.words import joined


class LessonProgress(NamedTuple):
    """How far a learner has come in the core of one lesson."""

    lesson: Lesson
    done: int
    total: int

    @property
    def finished(self) -> bool:
        """Whether nothing is left to do."""
        return self.done == self.total


class CourseStatus(NamedTuple):
    """Who is playing, where they go on (None if they have not begun), and how far they are."""

    learner: str
    onward: Lesson | None
    finished: int
    total: int


def course_status() -> CourseStatus:
    """Say where whoever is playing stands in the course. This writes nothing."""
    store = LearnerStore.open()
    every = lesson_progress(store)
    course = [each for each in every if not each.lesson.optional]
    onward = next_lesson(every) if any(each.done for each in every) else None
    return CourseStatus(store.learner, onward, sum(each.finished for each in course), len(course))


def lesson_progress(store: LearnerStore) -> list[LessonProgress]:
    """Measure each lesson by what its own tables have saved."""
    progress, found = store.full_progress(), []
    for lesson in LESSONS:
        steps = [
            exercise.id in progress.solved or lesson.id in progress.lessons
            for exercise in lesson.exercises(core=True)
        ]
        if lesson.id in (*LESSON_TABLES.values(), FINAL_TEST):
            steps.append(lesson.id in progress.deals)
        if lesson.id == "studies":
            steps += [progress.has_passed(study.id) for study in Study.book()]
        found.append(LessonProgress(lesson, sum(steps), len(steps)))
    return found


def next_lesson(every: Sequence[LessonProgress]) -> Lesson:
    """Say where to continue: at the first unfinished lesson that has not been left behind.

    A look ahead leaves nothing behind. Doing half of the next lesson does, or half of any two later
    ones. With the last lesson finished, go back to what was skipped, and then to another rubber.
    """
    course = [each for each in every if not each.lesson.optional]
    well_begun = [2 * each.done >= each.total for each in course]

    def is_left_behind(place: int) -> bool:
        return any(well_begun[place + 1 : place + 2]) or sum(well_begun[place + 1 :]) >= 2

    waiting = [place for place, each in enumerate(course) if not each.finished]
    if not waiting:
        return next(each.lesson for each in course if each.lesson.id == "rubber")
    return course[min(waiting, key=is_left_behind)].lesson


class CourseActivity(Activity):
    """A page of links. It keeps nothing, and reads what the lessons' own tables have saved."""

    shows_progress = True

    def summary(self) -> str:
        lessons = " ".join(f"{lesson.heading}." for lesson in LESSONS)
        return messages.MAP_SUMMARY.format(lessons=lessons)

    def still(self) -> Scene:
        return _page([LessonProgress(lesson, 0, 0) for lesson in LESSONS], None, Progress())

    def scene(self) -> Scene:
        every = lesson_progress(self.store)
        course = [each.finished for each in every if not each.lesson.optional]
        subtitle = messages.LESSONS_FINISHED.format(done=sum(course), total=len(course))
        return {**_page(every, next_lesson(every), self.progress), "subtitle": subtitle}


def _page(every: Sequence[LessonProgress], onward: Lesson | None, progress: Progress) -> Scene:
    blocks: list[Block] = []
    for part, title in PARTS.items():
        own = (each for each in every if each.lesson.part == part)
        links = [_link(each, progress, primary=each.lesson is onward) for each in own]
        blocks += [heading(title), {"type": "links", "links": links}]
    return {"title": messages.COURSE_MAP, "compact": True, "blocks": blocks}


def _link(status: LessonProgress, progress: Progress, *, primary: bool) -> Link:
    lesson, text = status.lesson, status.lesson.about
    extras = [exercise.id in progress.solved for exercise in lesson.exercises(core=False)]
    if extras and status.done and status.finished:
        text = joined(text, messages.EXTRAS_DONE.format(done=sum(extras), total=len(extras)))
    return {
        "path": lesson.path,
        "title": lesson.heading,
        "text": text,
        "done": status.done,
        "total": status.total,
        "primary": primary,
    }
