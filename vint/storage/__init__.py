"""A learner's progress, preferences and games, and the ways to carry them about."""

from vint.storage.backup import Backup
from vint.storage.games import GameRecord
from vint.storage.learner_store import (
    LearnerStore,
    Saved,
    StaleSlotError,
    learners,
    saved_games,
    switch_learner,
)
from vint.storage.mirror import Mirror
from vint.storage.progress import Progress

__all__ = [
    "Backup",
    "GameRecord",
    "LearnerStore",
    "Mirror",
    "Progress",
    "Saved",
    "StaleSlotError",
    "learners",
    "saved_games",
    "switch_learner",
]
