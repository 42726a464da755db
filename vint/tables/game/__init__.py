"""Whole deals with hidden hands: one deal, a coached deal, a game or a rubber."""

from vint.tables.game.coach import CoachTable
from vint.tables.game.rubber import RubberTable
from vint.tables.game.single import DealTable
from vint.tables.game.table import GameTable

__all__ = ["CoachTable", "DealTable", "GameTable", "RubberTable"]
