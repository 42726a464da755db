"""What the extension is told of the course, and of the learner."""

from vint import Progress
from vint.course.lessons import LESSONS
from vint.exercises import Run
from vint.launcher.outline import link_to, outline
from vint.launcher.page import status


def solve(*runs):
    progress = Progress.load()
    for exercise in (each for run in runs for each in run.exercises):
        progress = progress.answer(exercise.id, right=True)
    progress.save()


def test_the_outline_has_every_lesson_one_laboratory_and_the_map():
    course = outline()
    assert course["lessons"] == [lesson.path for lesson in LESSONS]
    laboratories = [each["name"] for each in course["notebooks"] if each["laboratory"]]
    assert laboratories == ["13-laboratory.ipynb"]
    assert course["map"].startswith(f"{LESSONS[0].path}#")


def test_continue_leads_to_the_first_run_that_is_unfinished():
    assert status(with_onward=True) == {"learner": ""}
    first, second, *_ = (run for run in Run.all() if run.lesson == LESSONS[0].id and run.core)
    solve(first)
    onward = status(with_onward=True)["onward"]
    assert onward["title"] == LESSONS[0].heading
    assert "#" in onward["link"]
    assert onward["link"] == link_to(LESSONS[0].path, f'"{second.id}"')
    assert onward["link"] != link_to(LESSONS[0].path, f'"{first.id}"')
    assert status(with_onward=False) == {"learner": ""}
