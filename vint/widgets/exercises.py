"""The exercises, as widgets."""

from vint.learn.exercises import Run
from vint.tables.exercises import RevisionTable, RunTable
from vint.widgets.table import TableWidget


def practise(run: str) -> TableWidget:
    """Open a short run of exercises, such as ``"follow-suit"``, where the learner left it."""
    return TableWidget(RunTable(Run.named(run)))


def revise() -> TableWidget:
    """Open a short mixed review, in which missed skills come back with new cards."""
    return TableWidget(RevisionTable())
