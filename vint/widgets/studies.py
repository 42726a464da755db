"""Studies in a notebook: any one of them, and the endless supply."""

from functools import partial
from typing import Any

import ipywidgets

from vint.engine import NotationError
from vint.engine.notation import quote
from vint.learn.studies import Study, Theme
from vint.learn.studies.standards import SIZES
from vint.tables.studies import SingleStudyTable, SupplyTable
from vint.widgets.frame import Frame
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
    sitting = widget.sitting
    return Frame(
        [_controls(widget, table), widget],
        text=f"More studies. {sitting.summary}",
        picture=still_html(sitting.still),
    )


def _controls(widget: TableWidget, table: SupplyTable) -> ipywidgets.HBox:
    """Make the two menus, and keep them in step with the table, whichever changes."""
    themes = [("Any idea", "any"), *((theme.label, theme.value) for theme in reversed(Theme))]
    narrow = {"width": "auto", "max_width": "100%"}
    style = {"description_width": "initial"}
    idea = ipywidgets.Dropdown(description="Idea", options=themes, layout=narrow, style=style)
    size = ipywidgets.Dropdown(description="Cards", options=SIZES, layout=narrow, style=style)
    showing = False

    def show(_: Any = None) -> None:
        nonlocal showing
        showing = True
        idea.value, size.value = str(table.theme or "any"), table.cards
        showing = False

    def choose(_: Any) -> None:
        if not showing:
            theme = None if idea.value == "any" else Theme(idea.value)
            widget.apply(partial(table.choose, theme, size.value))

    show()
    widget.observe(show, "scene")
    idea.observe(choose, "value")
    size.observe(choose, "value")
    return ipywidgets.HBox([idea, size], layout={"flex_flow": "row wrap", "grid_gap": "0 1em"})
