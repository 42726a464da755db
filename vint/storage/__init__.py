"""A learner's progress, preferences and games in progress, and the ways to carry them about."""

from vint.storage.backup import Backup
from vint.storage.learner_store import LearnerStore, Saved, StaleSlotError
from vint.storage.learners import learners, switch_learner
from vint.storage.mirror import merge
from vint.storage.progress import Progress

__all__ = [
    "Backup",
    "LearnerStore",
    "Progress",
    "Saved",
    "StaleSlotError",
    "learners",
    "merge",
    "switch_learner",
]
