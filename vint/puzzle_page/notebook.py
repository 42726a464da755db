"""The practice page, as a widget."""

from vint.display.widget import TableWidget
from vint.puzzle_page.activity import PuzzleActivity
from vint.puzzles.themes import find_theme


def revise(theme: str = "") -> TableWidget:
    """Open the rated puzzles: on any theme, or on one, such as ``"third-hand-high"``."""
    return TableWidget(PuzzleActivity(find_theme(theme).id if theme else ""))
