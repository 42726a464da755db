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
from vint.version import __version__ as __version__

if TYPE_CHECKING:
    from vint.classroom.learner.notebook import hand_in, join_class, play_class
    from vint.course.notebook import course_map, my_progress
    from vint.display.plots import bar_chart
    from vint.exam.notebook import final_test
    from vint.exercises import Exercise
    from vint.exercises.notebook import practise
    from vint.explorers.notebook import explore
    from vint.files import read_deals, write_deals
    from vint.games.notebook import my_games
    from vint.play.notebook import play_deal, play_rubber, play_studies, play_tricks, show
    from vint.players import Choice, Computer, match
    from vint.printables import bidding_card, rules_card
    from vint.puzzle_page.notebook import revise
    from vint.puzzles import Puzzle
    from vint.review import analyse
    from vint.review.notebook import replay
    from vint.storage import Progress, saved_games
    from vint.studies import Attempt, Study
    from vint.studies.notebook import more_studies, play_study

_HOMES = {
    "classroom.learner.notebook": ("hand_in", "join_class", "play_class"),
    "course.notebook": ("course_map", "my_progress"),
    "display.plots": ("bar_chart",),
    "files": ("read_deals", "write_deals"),
    "exam.notebook": ("final_test",),
    "exercises": ("Exercise",),
    "exercises.notebook": ("practise",),
    "explorers.notebook": ("explore",),
    "games.notebook": ("my_games",),
    "play.notebook": ("play_deal", "play_rubber", "play_studies", "play_tricks", "show"),
    "players": ("Choice", "Computer", "match"),
    "printables": ("bidding_card", "rules_card"),
    "puzzles": ("Puzzle",),
    "puzzle_page.notebook": ("revise",),
    "review": ("analyse",),
    "review.notebook": ("replay",),
    "storage": ("Progress", "saved_games"),
    "studies": ("Attempt", "Study"),
    "studies.notebook": ("more_studies", "play_study"),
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
    "Puzzle",
    "Rubber",
    "Rules",
    "SolverUnavailableError",
    "Study",
    "View",
    "VintError",
    "analyse",
    "bar_chart",
    "bidding_card",
    "course_map",
    "explore",
    "final_test",
    "hand_in",
    "join_class",
    "match",
    "more_studies",
    "my_games",
    "my_progress",
    "play_class",
    "play_deal",
    "play_rubber",
    "play_studies",
    "play_study",
    "play_tricks",
    "practise",
    "read_deals",
    "replay",
    "revise",
    "rules_card",
    "saved_games",
    "show",
    "solve",
    "write_deals",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in ("book", "players", "review", "teacher"):
            return import_module(f"vint.{name}")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"vint.{home}"), name)
        raise AttributeError(f"module 'vint' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
