"""The teacher's pages, with the menus that stand above some of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import ipywidgets

from vint.classroom.teacher import messages
from vint.classroom.teacher.answer_key import AnswerKeyActivity
from vint.classroom.teacher.class_list import ClassListActivity
from vint.classroom.teacher.launch_page import LaunchActivity
from vint.classroom.teacher.printing import PrintingActivity
from vint.classroom.teacher.projector import ProjectorActivity
from vint.classroom.teacher.results.activity import ResultsActivity
from vint.classroom.teacher.study_maker import StudyMakerActivity
from vint.course.lessons import LESSONS
from vint.display.control_panel import ControlPanel, with_control_panel
from vint.display.frame import Frame
from vint.display.widget import TableWidget
from vint.exercises import Run
from vint.exercises.activity import RunActivity
from vint.studies import Study
from vint.studies.activity import SingleStudyActivity
from vint.table.activity import Activity
from vint.table.control_panel import Menu


def make_class() -> Frame:
    """Make classes and their codes, and keep them all in a class book."""
    return with_control_panel(ClassListActivity())


def launch_link() -> TableWidget:
    """Make the link that learners open: for a site, with a QR code, or for Binder."""
    return TableWidget(LaunchActivity())


def printables() -> Frame:
    """Choose something to print, for the class that is open."""
    printing, preview = PrintingActivity(), ipywidgets.HTML()
    widget = TableWidget(printing)

    def show(_event: object) -> None:
        preview.value = printing.printable.preview if printing.printable else ""

    widget.observe(show, "scene")
    return Frame(widget, below=[preview])


def show_any() -> Frame:
    """Put any run of exercises or any study on the table, past the locks."""
    labels = {lesson.id: lesson.label for lesson in LESSONS}
    activities: list[tuple[str, Callable[[], Activity]]] = [
        *((f"{labels[run.lesson]}: {run.title}", partial(RunActivity, run)) for run in Run.all()),
        *(
            (
                messages.STUDY_OPTION.format(number=s.number, title=s.title),
                partial(SingleStudyActivity, s),
            )
            for s in Study.book()
        ),
    ]
    menu = Menu("shown", messages.SHOW, activities, activities[0][1])
    widget = TableWidget(_as_teacher(activities[0][1]()))

    def adjust(_name: str, make_activity: object) -> None:
        nonlocal menu
        assert callable(make_activity), "the menu holds nothing else"
        menu = replace(menu, value=make_activity)
        widget.switch(_as_teacher(make_activity()))

    return Frame(widget, above=[ControlPanel(widget, lambda: [menu], adjust)])


def projector() -> TableWidget:
    """Step through any deal or a learner's saved game, with each hand shown or hidden."""
    return TableWidget(ProjectorActivity())


def make_study() -> TableWidget:
    """Type a position, and have the solver check it and set its target."""
    return TableWidget(StudyMakerActivity())


def answer_key() -> Frame:
    """Show the answers for the class's deals and studies, and for every exercise."""
    return with_control_panel(AnswerKeyActivity())


def class_results() -> Frame:
    """Find the learners' hand-in lines in any text, and show tables, plots and a CSV export."""
    return Frame(TableWidget(ResultsActivity()))


def _as_teacher(activity: Activity) -> Activity:
    """Keep what is tried here out of the progress of whichever learner last used this computer."""
    activity.for_teacher = True
    return activity
