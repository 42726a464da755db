"""The computer players, and the judge. Each decides from one seat's view, and says why."""

from vint.book import Choice
from vint.judge.costs import Cost
from vint.judge.hints import hint, objection, warning
from vint.judge.messages import TOPICS
from vint.judge.topics import topic_of
from vint.judge.verdicts import Judgement, judge
from vint.players.computer import Computer
from vint.players.level import Level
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
    "hint",
    "judge",
    "match",
    "objection",
    "read_player",
    "topic_of",
    "warning",
]
