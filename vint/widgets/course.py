"""The course map, as a widget."""

from vint.tables.course import CourseTable
from vint.widgets.table import TableWidget


def course_map() -> TableWidget:
    """Show every lesson, how far you have come in each, and where to continue."""
    return TableWidget(CourseTable())
