"""The teacher's pages, with the menus that stand above some of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets

from vint.engine import RULE_SETS
from vint.learn.course import LESSONS
from vint.learn.exercises import Run
from vint.learn.studies import Study
from vint.players import Level
from vint.tables.classroom.teacher.composer import ComposerTable
from vint.tables.classroom.teacher.inbox import InboxTable
from vint.tables.classroom.teacher.key import KeyTable, parts
from vint.tables.classroom.teacher.launch import LaunchTable
from vint.tables.classroom.teacher.maker import MakerTable
from vint.tables.classroom.teacher.projector import ProjectorTable
from vint.tables.classroom.teacher.results import ResultsTable
from vint.tables.exercises import RunTable
from vint.tables.studies import SingleStudyTable
from vint.tables.table import Table
from vint.widgets.frame import Frame
from vint.widgets.menus import menu, row, tie
from vint.widgets.still import still_html
from vint.widgets.table import TableWidget
from vint.widgets.teacher.charts import charts


def make_class() -> Frame:
    """Make a class code, from a deal number or a PBN file."""
    table = MakerTable()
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
    return TableWidget(LaunchTable())


def show_any() -> Frame:
    """Put any run of exercises or any study on the table, past the locks."""
    numbers = {lesson.id: lesson.number for lesson in LESSONS}
    tables: list[tuple[str, Callable[[], Table]]] = [
        *(
            (f"Lesson {numbers[run.lesson]}: {run.title}", partial(RunTable, run))
            for run in Run.all()
        ),
        *((f"Study {s.number}: {s.title}", partial(SingleStudyTable, s)) for s in Study.book()),
    ]
    choice, widget = menu("Show", tables), TableWidget(tables[0][1]())
    choice.observe(lambda event: widget.switch(event["new"]()), "value")
    return _framed(widget, above=[choice], text="Any exercise or study, past the locks.")


def projector() -> TableWidget:
    """Step through any deal or a learner's saved game, with each hand shown or hidden."""
    return TableWidget(ProjectorTable())


def make_study() -> TableWidget:
    """Type a position, and have the solver check it and set its target."""
    return TableWidget(ComposerTable())


def answer_key() -> Frame:
    """Show the answers for the class's deals and studies, and for every exercise."""
    table = KeyTable()
    widget = TableWidget(table)
    part = menu("Answers to", [("(hidden)", None), *((name, name) for name in parts())])
    part.observe(lambda event: widget.apply(partial(table.choose, event["new"])), "value")
    return _framed(widget, above=[part])


def class_results() -> Frame:
    """Find the learners' hand-in lines in any text, and show tables, plots and a CSV export."""
    table = ResultsTable()
    widget, plots = TableWidget(table), ipywidgets.HTML()

    def draw(_: Any) -> None:
        plots.value = charts(table.shown) if table.plotted and table.shown else ""

    widget.layout.margin = "1em 0 0"
    widget.observe(draw, "scene")
    return _framed(TableWidget(InboxTable()), below=[widget, plots])


def _framed(
    widget: TableWidget, *, above: Sequence[Any] = (), below: Sequence[Any] = (), text: str = ""
) -> Frame:
    menus = [row(*above)] if above else []
    sitting = widget.sitting
    return Frame(
        [*menus, widget, *below], text=text or sitting.summary, picture=still_html(sitting.still)
    )
