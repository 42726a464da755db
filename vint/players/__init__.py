"""The computer players. Each decides from one seat's view, and says why."""

from vint.players.choice import Choice, Level
from vint.players.coach import warning
from vint.players.computer import Computer

__all__ = ["Choice", "Computer", "Level", "warning"]
