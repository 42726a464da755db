"""A learner in a class: joining it, playing what was set, and handing in."""

from vint.tables.classroom.games import ClassGameTable, SharedDealsTable, WarmUpTable
from vint.tables.classroom.hand_in import HandInTable
from vint.tables.classroom.join import JoinTable
from vint.tables.classroom.studies import AssignedStudiesTable

__all__ = [
    "AssignedStudiesTable",
    "ClassGameTable",
    "HandInTable",
    "JoinTable",
    "SharedDealsTable",
    "WarmUpTable",
]
