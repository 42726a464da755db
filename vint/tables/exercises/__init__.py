"""The tables at which exercises are answered: one run, or a mixed review."""

from vint.tables.exercises.revision import RevisionTable
from vint.tables.exercises.run import RunTable

__all__ = ["RevisionTable", "RunTable"]
