"""Pages to print, for playing with real cards."""

from vint.widgets.printables.blank_sheet import blank_score_sheet
from vint.widgets.printables.card import rules_card
from vint.widgets.printables.diagrams import hand_records, study_sheets
from vint.widgets.printables.printable import Printable

__all__ = ["Printable", "blank_score_sheet", "hand_records", "rules_card", "study_sheets"]
