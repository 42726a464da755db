"""The teacher's calls, as ``notebooks/teacher.ipynb`` uses them."""

from vint.widgets.printables import blank_score_sheet, hand_records, rules_card, study_sheets

__all__ = ["blank_score_sheet", "hand_records", "rules_card", "study_sheets"]
