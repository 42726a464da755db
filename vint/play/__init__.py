"""Whole deals with hidden hands: one deal, a coached deal, a game or a rubber."""

from vint.play.activity import GameActivity
from vint.play.claim import claimed_cards
from vint.play.coach import CoachActivity
from vint.play.messages import tell_outcome, tell_results
from vint.play.render import name_plates
from vint.play.resume_game import resume
from vint.play.rubber import RubberActivity
from vint.play.seat_activity import SeatActivity
from vint.play.single_deal import DealActivity

__all__ = [
    "CoachActivity",
    "DealActivity",
    "GameActivity",
    "RubberActivity",
    "SeatActivity",
    "claimed_cards",
    "name_plates",
    "resume",
    "tell_outcome",
    "tell_results",
]
