"""The computer players. Each decides from one seat's view, and says why."""

from vint.players.choice import Choice, Level

__all__ = ["Choice", "Level"]
