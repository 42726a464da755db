"""Putting a deal or a saved game on the table, step by step."""

import os
from collections.abc import Iterable, Sequence

from vint.display.widget import TableWidget
from vint.engine import Deal, Rubber
from vint.review import ReplayActivity
from vint.review.sources import read_replay, read_seats


def replay(
    source: Deal | Rubber | Sequence[Deal] | str | os.PathLike[str],
    *,
    shown: str | Iterable[str] = "NESW",
) -> TableWidget:
    """Step through a deal, a rubber, four hands in PBN, or a file of deals or saved games.

    ``shown`` names the hands that start face up, such as ``"S"`` or ``"NS"``; a button turns each
    one over. Where a deal has not been played, the computer bids and plays it as you step.
    """
    pages, titles, remarks = read_replay(source)
    return TableWidget(
        ReplayActivity(pages, shown=read_seats(shown), titles=titles, remarks=remarks)
    )
