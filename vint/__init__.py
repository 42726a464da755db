"""Vint: an interactive Jupyter course on the Russian card game.

The engine and the solver load at once. Everything else loads when it is first named, so that
``import vint`` is quick and needs nothing but the standard library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from vint.engine import (
    Card,
    Deal,
    Entry,
    IllegalActionError,
    NotationError,
    Position,
    Rubber,
    Rules,
    SolverUnavailableError,
    View,
    VintError,
)
from vint.solver import solve

__version__ = "1.0.0"

if TYPE_CHECKING:
    from vint.engine.pbn import read_deals
    from vint.learn.exercises import Exercise
    from vint.learn.studies import Attempt, Study
    from vint.players import Choice, Computer, match
    from vint.storage import Progress
    from vint.widgets.classroom import hand_in, join_class, play_class
    from vint.widgets.course import course_map
    from vint.widgets.exercises import practise, revise
    from vint.widgets.explorers import explore
    from vint.widgets.games import play_deal, play_rubber, play_studies, show
    from vint.widgets.learner import my_progress
    from vint.widgets.printables import rules_card
    from vint.widgets.review import replay
    from vint.widgets.studies import more_studies, play_study

_HOMES = {
    "engine.pbn": ("read_deals",),
    "learn.exercises": ("Exercise",),
    "learn.studies": ("Attempt", "Study"),
    "players": ("Choice", "Computer", "match"),
    "storage": ("Progress",),
    "widgets.classroom": ("hand_in", "join_class", "play_class"),
    "widgets.course": ("course_map",),
    "widgets.exercises": ("practise", "revise"),
    "widgets.explorers": ("explore",),
    "widgets.games": ("play_deal", "play_rubber", "play_studies", "show"),
    "widgets.learner": ("my_progress",),
    "widgets.printables": ("rules_card",),
    "widgets.review": ("replay",),
    "widgets.studies": ("more_studies", "play_study"),
}

__all__ = [
    "Attempt",
    "Card",
    "Choice",
    "Computer",
    "Deal",
    "Entry",
    "Exercise",
    "IllegalActionError",
    "NotationError",
    "Position",
    "Progress",
    "Rubber",
    "Rules",
    "SolverUnavailableError",
    "Study",
    "View",
    "VintError",
    "course_map",
    "explore",
    "hand_in",
    "join_class",
    "match",
    "more_studies",
    "my_progress",
    "play_class",
    "play_deal",
    "play_rubber",
    "play_studies",
    "play_study",
    "practise",
    "read_deals",
    "replay",
    "revise",
    "rules_card",
    "show",
    "solve",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"vint.{home}"), name)
        raise AttributeError(f"module 'vint' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
