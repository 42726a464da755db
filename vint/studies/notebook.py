"""Studies in a notebook: any one of them, and the endless supply."""

from vint.display.frame import Frame
from vint.display.menus import menu, row, tie
from vint.display.still import still_html
from vint.display.widget import TableWidget
from vint.engine.notation import whole_number
from vint.studies import Study, Theme
from vint.studies.endless import EndlessStudiesActivity
from vint.studies.single_study import SingleStudyActivity
from vint.studies.standards import SIZES


def play_study(study: Study | int | str) -> TableWidget:
    """Play one study, whether or not it is unlocked: by its number, its id, or as a `Study`."""
    return TableWidget(SingleStudyActivity(Study.find(study)))


def more_studies(theme: str | None = None, *, cards: int = 4, seed: int = 1) -> Frame:
    """Play fresh studies without end, on one theme or on any, with two to six cards a hand.

    The themes are cash, discard, draw-trumps, duck, establish, finesse, overtake, ruff, squeeze,
    throw-in, trust and unblock. The same seed gives everyone the same studies.
    """
    cards, seed = whole_number(cards, "The number of cards"), whole_number(seed, "A seed")
    table = EndlessStudiesActivity(None if theme is None else Theme.parse(theme), cards, seed)
    widget = TableWidget(table)
    themes = [("Any idea", "any"), *((each.label, each.value) for each in reversed(Theme))]
    menus = [menu("Idea", themes), menu("Cards", [(str(size), size) for size in SIZES])]
    tie(
        widget,
        menus,
        values=lambda: (str(table.theme or "any"), table.cards),
        choose=lambda idea, size: table.choose(None if idea == "any" else Theme(idea), size),
    )
    session = widget.session
    return Frame(
        [row(*menus), widget],
        text=f"More studies. {session.summary}",
        picture=still_html(session.still),
    )
