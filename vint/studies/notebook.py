"""Studies in a notebook: any one of them, and the endless supply."""

from vint.display.control_panel import with_control_panel
from vint.display.frame import Frame
from vint.display.widget import TableWidget
from vint.engine.notation import whole_number
from vint.studies import Study, Theme, messages
from vint.studies.activity import SingleStudyActivity
from vint.studies.endless import EndlessStudiesActivity


def play_study(study: Study | int | str) -> TableWidget:
    """Play one study, whether or not it is unlocked: by its number, its id, or as a `Study`."""
    return TableWidget(SingleStudyActivity(Study.find(study)))


def more_studies(theme: str | None = None, *, cards: int = 4, seed: int = 1) -> Frame:
    """Play fresh studies without end, on one theme or on any, with two to six cards a hand.

    The themes are cash, discard, draw-trumps, duck, establish, finesse, overtake, ruff, squeeze,
    throw-in, trust and unblock. The same seed gives everyone the same studies.
    """
    cards, seed = whole_number(cards, messages.NUMBER_OF_CARDS), whole_number(seed, messages.A_SEED)
    chosen = None if theme is None else Theme.parse(theme)
    return with_control_panel(EndlessStudiesActivity(chosen, cards, seed))
