"""A learner in a class: joining it, playing what was set, and handing in."""

from vint.classroom.learner.activity import ClassGameActivity, SharedDealsActivity, WarmUpActivity
from vint.classroom.learner.hand_in import HandInActivity
from vint.classroom.learner.join import JoinActivity
from vint.classroom.learner.studies import AssignedStudiesActivity

__all__ = [
    "AssignedStudiesActivity",
    "ClassGameActivity",
    "HandInActivity",
    "JoinActivity",
    "SharedDealsActivity",
    "WarmUpActivity",
]
