"""A class: what the teacher sets, what each learner hands in, and what the results show."""

from vint.classroom.class_set import ClassSet
from vint.classroom.first_results import FirstResults, GameResult, PackedDeal
from vint.classroom.hand_in import HandIn
from vint.classroom.release import Release

__all__ = ["ClassSet", "FirstResults", "GameResult", "HandIn", "PackedDeal", "Release"]
