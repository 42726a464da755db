"""The computer players, and the judge. Each decides from one seat's view, and says why."""

from vint.players.cardplay.clues import clues
from vint.players.cardplay.reasons import Reason
from vint.players.choice import Choice, Level
from vint.players.computer import Computer
from vint.players.judging import (
    TOPICS,
    Cost,
    Judgement,
    explain_card,
    hint,
    judge,
    objection,
    topic_of,
    warning,
)
from vint.players.matches import match
from vint.players.seating import Entrant, Player, PlayerError, read_player

__all__ = [
    "TOPICS",
    "Choice",
    "Computer",
    "Cost",
    "Entrant",
    "Judgement",
    "Level",
    "Player",
    "PlayerError",
    "Reason",
    "clues",
    "explain_card",
    "hint",
    "judge",
    "match",
    "objection",
    "read_player",
    "topic_of",
    "warning",
]
