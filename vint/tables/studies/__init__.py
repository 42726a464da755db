"""Tables for studies: the book of twenty, one study alone, and the endless supply."""

from vint.tables.studies.book import StudiesTable
from vint.tables.studies.single import SingleStudyTable
from vint.tables.studies.supply import SupplyTable

__all__ = ["SingleStudyTable", "StudiesTable", "SupplyTable"]
