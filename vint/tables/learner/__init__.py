"""The pages about the learner: who is playing, and their progress."""

from vint.tables.learner.page import ProgressTable, code_panel
from vint.tables.learner.who import WhoTable

__all__ = ["ProgressTable", "WhoTable", "code_panel"]
