"""Pages to print, for playing with real cards."""

from vint.printables.blank_sheet import blank_score_sheet
from vint.printables.card import rules_card
from vint.printables.diagrams import hand_records, study_sheets
from vint.printables.printable import Printable

__all__ = ["Printable", "blank_score_sheet", "hand_records", "rules_card", "study_sheets"]
