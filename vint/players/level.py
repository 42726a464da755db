"""How well a computer player plays."""

from __future__ import annotations

from enum import StrEnum

from vint.engine import NotationError
from vint.engine.notation import quote, without_spaces
from vint.players import messages


class Level(StrEnum):
    """A computer player's strength."""

    NOVICE = "novice"
    CLUB = "club"
    EXPERT = "expert"

    @classmethod
    def parse(cls, text: str) -> Level:
        """Read ``novice``, ``club`` or ``expert``."""
        word = without_spaces(text, messages.A_LEVEL)
        if word not in cls.__members__:
            raise NotationError(messages.NO_SUCH_LEVEL.format(given=quote(text)))
        return cls[word]
