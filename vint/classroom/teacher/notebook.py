"""The teacher's pages, with the menus that stand above some of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets

from vint.classroom.teacher.charts import charts
from vint.classroom.teacher.composer import ComposerActivity
from vint.classroom.teacher.inbox import InboxActivity
from vint.classroom.teacher.key import KeyActivity, parts
from vint.classroom.teacher.launch import LaunchActivity
from vint.classroom.teacher.maker import MakerActivity
from vint.classroom.teacher.projector import ProjectorActivity
from vint.classroom.teacher.results import ResultsActivity
from vint.course.lessons import LESSONS
from vint.display.frame import Frame
from vint.display.menus import menu, row, tie
from vint.display.still import still_html
from vint.display.widget import TableWidget
from vint.engine import RULE_SETS
from vint.exercises import Run
from vint.exercises.run_activity import RunActivity
from vint.players import Level
from vint.studies import Study
from vint.studies.single_study import SingleStudyActivity
from vint.table.activity import Activity


def make_class() -> Frame:
    """Make a class code, from a deal number or a PBN file."""
    table = MakerActivity()
    widget = TableWidget(table)
    level = menu("Opponents", [(str(each), each) for each in Level])
    rules = menu("Rules", list(RULE_SETS.items()))
    tie(
        widget,
        [level, rules],
        values=lambda: (table.class_set.level, table.class_set.rules),
        choose=table.choose,
    )
    return _framed(widget, above=[level, rules])


def launch_link() -> TableWidget:
    """Make the Binder link, fixed to one commit, from an address or from the git remote."""
    return TableWidget(LaunchActivity())


def show_any() -> Frame:
    """Put any run of exercises or any study on the table, past the locks."""
    numbers = {lesson.id: lesson.number for lesson in LESSONS}
    tables: list[tuple[str, Callable[[], Activity]]] = [
        *(
            (f"Lesson {numbers[run.lesson]}: {run.title}", partial(RunActivity, run))
            for run in Run.all()
        ),
        *((f"Study {s.number}: {s.title}", partial(SingleStudyActivity, s)) for s in Study.book()),
    ]
    choice, widget = menu("Show", tables), TableWidget(tables[0][1]())
    choice.observe(lambda event: widget.switch(event["new"]()), "value")
    return _framed(widget, above=[choice], text="Any exercise or study, past the locks.")


def projector() -> TableWidget:
    """Step through any deal or a learner's saved game, with each hand shown or hidden."""
    return TableWidget(ProjectorActivity())


def make_study() -> TableWidget:
    """Type a position, and have the solver check it and set its target."""
    return TableWidget(ComposerActivity())


def answer_key() -> Frame:
    """Show the answers for the class's deals and studies, and for every exercise."""
    table = KeyActivity()
    widget = TableWidget(table)
    part = menu("Answers to", [("(hidden)", None), *((name, name) for name in parts())])
    part.observe(lambda event: widget.apply(partial(table.choose, event["new"])), "value")
    return _framed(widget, above=[part])


def class_results() -> Frame:
    """Find the learners' hand-in lines in any text, and show tables, plots and a CSV export."""
    table = ResultsActivity()
    widget, plots = TableWidget(table), ipywidgets.HTML()

    def draw(_: Any) -> None:
        plots.value = charts(table.shown) if table.plotted and table.shown else ""

    widget.layout.margin = "1em 0 0"
    widget.observe(draw, "scene")
    return _framed(TableWidget(InboxActivity()), below=[widget, plots])


def _framed(
    widget: TableWidget, *, above: Sequence[Any] = (), below: Sequence[Any] = (), text: str = ""
) -> Frame:
    menus = [row(*above)] if above else []
    session = widget.session
    return Frame(
        [*menus, widget, *below], text=text or session.summary, picture=still_html(session.still)
    )
