"""A class: what the teacher sets, what each learner hands in, and what the results show."""

from vint.learn.classroom.class_set import ClassSet
from vint.learn.classroom.hand_in import HandIn
from vint.learn.classroom.release import Release
from vint.learn.classroom.work import DealResult, GameResult, Work

__all__ = ["ClassSet", "DealResult", "GameResult", "HandIn", "Release", "Work"]
