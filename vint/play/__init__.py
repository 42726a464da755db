"""Whole deals with hidden hands: one deal, a coached deal, a game or a rubber."""

from vint.play.activity import GameActivity
from vint.play.coach import CoachActivity
from vint.play.resumed import resume
from vint.play.rubber import RubberActivity
from vint.play.single_deal import DealActivity

__all__ = ["CoachActivity", "DealActivity", "GameActivity", "RubberActivity", "resume"]
