"""The computer players. Each decides from one seat's view, and says why."""

from vint.players.choice import Choice, Level
from vint.players.coach import foreseeable, warning
from vint.players.computer import Computer
from vint.players.matches import match

__all__ = ["Choice", "Computer", "Level", "foreseeable", "match", "warning"]
