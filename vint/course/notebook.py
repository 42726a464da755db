"""The course map and the progress page, in a notebook."""

import ipywidgets

from vint.course.course_map import CourseActivity
from vint.course.lessons import LESSONS
from vint.course.progress_page import ProgressActivity
from vint.display.frame import Frame
from vint.display.still import still_html
from vint.display.widget import TableWidget


def course_map() -> Frame:
    """Show every lesson, how far you have come in each, and where to continue."""
    table = TableWidget(CourseActivity())
    text, picture = table.session.summary, still_html(table.session.still)
    return Frame([table, _jupyters_links()], text=text, picture=picture)


def my_progress() -> TableWidget:
    """Show your results so far, with the code and the file that carry them to another computer."""
    return TableWidget(ProgressActivity())


def _jupyters_links() -> ipywidgets.Output:
    """Only a link that Jupyter has rendered opens in the same window, so the map clicks these."""
    markdown = " ".join(f"[{lesson.path}]({lesson.path})" for lesson in LESSONS)
    shown = {"output_type": "display_data", "data": {"text/markdown": markdown}, "metadata": {}}
    return ipywidgets.Output(outputs=(shown,), layout={"display": "none"})
