"""A learner's progress, preferences and games in progress, and the ways to carry them about."""

from vint.storage.backup import Backup
from vint.storage.learners import learners, switch_learner
from vint.storage.locker import Locker, Saved, StaleSlotError
from vint.storage.mirror import absorb
from vint.storage.progress import Progress

__all__ = [
    "Backup",
    "Locker",
    "Progress",
    "Saved",
    "StaleSlotError",
    "absorb",
    "learners",
    "switch_learner",
]
