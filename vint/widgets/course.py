"""The course map, as a widget."""

import ipywidgets

from vint.learn.course import LESSONS
from vint.tables.course import CourseTable
from vint.widgets.frame import Frame
from vint.widgets.still import still_html
from vint.widgets.table import TableWidget


def course_map() -> Frame:
    """Show every lesson, how far you have come in each, and where to continue."""
    table = TableWidget(CourseTable())
    text, picture = table.sitting.summary, still_html(table.sitting.still)
    return Frame([table, _jupyters_links()], text=text, picture=picture)


def _jupyters_links() -> ipywidgets.Output:
    """Only a link that Jupyter has rendered opens in the same window, so the map clicks these."""
    markdown = " ".join(f"[{lesson.path}]({lesson.path})" for lesson in LESSONS)
    shown = {"output_type": "display_data", "data": {"text/markdown": markdown}, "metadata": {}}
    return ipywidgets.Output(outputs=(shown,), layout={"display": "none"})
