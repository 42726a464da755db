"""A class: what the teacher sets, what each learner hands in, and what the results show."""

from vint.classroom.class_set import ClassSet
from vint.classroom.hand_in import HandIn
from vint.classroom.release import Release
from vint.classroom.work import DealResult, GameResult, Work

__all__ = ["ClassSet", "DealResult", "GameResult", "HandIn", "Release", "Work"]
