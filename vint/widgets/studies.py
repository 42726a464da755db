"""Studies in a notebook: any one of them, and the endless supply."""

from vint.engine import NotationError
from vint.engine.notation import quote
from vint.learn.studies import Study, Theme
from vint.learn.studies.standards import SIZES
from vint.tables.studies import SingleStudyTable, SupplyTable
from vint.widgets.frame import Frame
from vint.widgets.menus import menu, row, tie
from vint.widgets.still import still_html
from vint.widgets.table import TableWidget


def play_study(study: Study | int | str) -> TableWidget:
    """Play one study, whether or not it is unlocked: by its number, its id, or as a `Study`."""
    return TableWidget(SingleStudyTable(Study.find(study)))


def more_studies(theme: str | None = None, *, cards: int = 4, seed: int = 1) -> Frame:
    """Play fresh studies without end, on one theme or on any, with two to six cards a hand.

    The themes are cash, discard, draw-trumps, duck, establish, finesse, overtake, ruff, squeeze,
    throw-in, trust and unblock. The same seed gives everyone the same studies.
    """
    if type(seed) is not int:
        raise NotationError(f"A seed is a whole number, and {quote(seed)} is not.")
    table = SupplyTable(None if theme is None else Theme.parse(theme), cards, seed)
    widget = TableWidget(table)
    themes = [("Any idea", "any"), *((each.label, each.value) for each in reversed(Theme))]
    menus = [menu("Idea", themes), menu("Cards", [(str(size), size) for size in SIZES])]
    tie(
        widget,
        menus,
        values=lambda: (str(table.theme or "any"), table.cards),
        choose=lambda idea, size: table.choose(None if idea == "any" else Theme(idea), size),
    )
    sitting = widget.sitting
    return Frame(
        [row(*menus), widget],
        text=f"More studies. {sitting.summary}",
        picture=still_html(sitting.still),
    )
