"""The score pad, for a game played with real cards."""

from vint.tables.pad.table import Pad

__all__ = ["Pad"]
