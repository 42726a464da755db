"""The two-line score sheet, as a block."""

from collections.abc import Iterable

from vint.engine import Entry, Line, Side
from vint.table.blocks import Sheet, SheetLine
from vint.viewer import LEARNER, Viewer


def sheet_line(entry: Entry) -> SheetLine:
    """Show one entry, in its side's column."""
    return {
        "column": list(Side).index(entry.side),
        "label": entry.kind.label,
        "sum": entry.sum,
        "points": f"{entry.points:,}",
    }


def score_sheet(score: Iterable[Entry], viewer: Viewer = LEARNER) -> Sheet:
    """Show entries above and below the line."""
    entries = list(score)
    return {
        "type": "sheet",
        "columns": [viewer.side(side) for side in Side],
        "above": [sheet_line(entry) for entry in entries if entry.line is Line.ABOVE],
        "below": [sheet_line(entry) for entry in entries if entry.line is Line.BELOW],
    }
