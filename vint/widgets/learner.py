"""The learner's progress page, as a widget."""

from vint.tables.learner import ProgressTable
from vint.widgets.table import TableWidget


def my_progress() -> TableWidget:
    """Show your results so far, with the code and the file that carry them to another computer."""
    return TableWidget(ProgressTable())
