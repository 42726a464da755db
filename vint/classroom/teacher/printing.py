"""The page of all that a teacher can print. Each sheet names the class."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from vint.classroom import ClassSet
from vint.classroom.teacher import messages
from vint.classroom.teacher.answer_key import CLASS_PARTS, answers, parts
from vint.classroom.teacher.forms import TeacherActivity
from vint.display.markup import blocks_html, text_html
from vint.printables import (
    Printable,
    bidding_card,
    blank_score_sheet,
    hand_records,
    rules_card,
    study_sheets,
)
from vint.studies import Study
from vint.table.blocks import Block, paragraph
from vint.table.scene import Button, Scene


class _Sheet(NamedTuple):
    label: str
    make: Callable[[ClassSet, str], Printable]  # from a class and its name


def _answer_key(class_set: ClassSet, name: str) -> Printable:
    body = ""
    for part in CLASS_PARTS:
        sections: list[list[Block]] = [[]]  # a page does not break inside one
        for block in answers(part, class_set):
            if block["type"] == "heading" and sections[-1]:
                sections.append([])
            sections[-1].append(block)
        body += f"<h2>{text_html(f'{name}: {parts()[part].title}')}</h2>"
        body += "".join(f"<section>{blocks_html(blocks)}</section>" for blocks in sections)
    return Printable(
        title=messages.KEY_SHEET_TITLE.format(name=name),
        note=class_set.contents,
        body=body,
        filename="vint-answer-key.html",
    )


def _named(page: Printable, name: str) -> Printable:
    return replace(page, title=messages.SHEET_TITLE.format(name=name, title=page.title))


_SHEETS = {
    "rules": _Sheet(messages.RULES_CARD, lambda made, name: _named(rules_card(made.rules), name)),
    "bidding": _Sheet(
        messages.BIDDING_CARD, lambda made, name: _named(bidding_card(made.rules), name)
    ),
    "score": _Sheet(
        messages.SCORE_SHEET, lambda made, name: _named(blank_score_sheet(made.rules), name)
    ),
    "deals": _Sheet(
        messages.HAND_RECORDS,
        lambda made, name: hand_records(made.deals, title=messages.RECORDS_TITLE.format(name=name)),
    ),
    "studies": _Sheet(
        messages.CLASS_STUDIES,
        lambda made, name: study_sheets(
            made.studies or Study.book(), title=messages.STUDIES_TITLE.format(name=name)
        ),
    ),
    "book": _Sheet(messages.ALL_STUDIES, lambda *_: study_sheets(Study.book())),
    "key": _Sheet(messages.KEY_TITLE, _answer_key),
}


@lru_cache(maxsize=4)
def _printable(sheet: str, class_set: ClassSet, name: str) -> Printable:
    return _SHEETS[sheet].make(class_set, name)


class PrintingActivity(TeacherActivity):
    """Has a button for each sheet. The notebook shows `printable` below it."""

    _sheet: str | None = None

    @property
    def printable(self) -> Printable | None:
        """The chosen sheet, for the class as it is now."""
        class_set = self.book.current
        name = messages.PRACTICE_SET if class_set.is_practice else self.book.name_of(class_set)
        return _printable(self._sheet, class_set, name) if self._sheet else None

    def summary(self) -> str:
        return messages.PRINTING_SUMMARY.format(sheets=". ".join(e.label for e in _SHEETS.values()))

    def scene(self) -> Scene:
        # The sheet is made first, so that no button is lit while Print still has the last one.
        class_set, printable = self.book.current, self.printable
        name = self.book.name_of(class_set) if self._store else ""
        buttons: list[Button] = [
            {"intent": "sheet", "value": key, "label": sheet.label, "primary": key == self._sheet}
            for key, sheet in _SHEETS.items()
        ]
        words = messages.PRINTING_FOR.format(code=class_set.code, contents=class_set.contents)
        if class_set.is_practice:
            words = messages.NOT_MADE if self._store else messages.CHOOSE_SHEET
        return {
            "title": messages.PRINTING_TITLE,
            "subtitle": printable.title if printable else name,
            "compact": True,
            "blocks": [paragraph(words)],
            "buttons": buttons,
        }

    def on_sheet(self, sheet: str) -> None:
        """Show a sheet."""
        self._sheet = sheet
