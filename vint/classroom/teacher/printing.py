"""The page of all that a teacher can print. Each sheet names the class."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from vint.classroom import ClassSet
from vint.classroom.teacher.answer_key import CLASS_PARTS, answers, parts
from vint.classroom.teacher.code_maker import NOT_MADE, teachers_class
from vint.classroom.teacher.forms import TeacherActivity
from vint.display.markup import blocks_html, text_html
from vint.printables import Printable, blank_score_sheet, hand_records, rules_card, study_sheets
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
        title=f"{name}: answer key",
        note=class_set.contents,
        body=body,
        filename="vint-answer-key.html",
    )


def _named(page: Printable, name: str) -> Printable:
    return replace(page, title=f"{name}: {page.title}")


_SHEETS = {
    "rules": _Sheet("Rules card", lambda made, name: _named(rules_card(made.rules), name)),
    "score": _Sheet("Score sheet", lambda made, name: _named(blank_score_sheet(made.rules), name)),
    "deals": _Sheet(
        "Hand records", lambda made, name: hand_records(made.deals, title=f"{name}: hand records")
    ),
    "studies": _Sheet(
        "The class's studies",
        lambda made, name: study_sheets(made.studies or Study.book(), title=f"{name}: studies"),
    ),
    "book": _Sheet("The twenty studies", lambda *_: study_sheets(Study.book())),
    "key": _Sheet("Answer key", _answer_key),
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
        class_set = teachers_class(self._store)
        name = "Practice set" if class_set.is_practice else class_set.name
        return _printable(self._sheet, class_set, name) if self._sheet else None

    def summary(self) -> str:
        return f"To print: {'. '.join(sheet.label for sheet in _SHEETS.values())}."

    def scene(self) -> Scene:
        class_set = teachers_class(self._store)
        buttons: list[Button] = [
            {"intent": "sheet", "value": key, "label": sheet.label, "primary": key == self._sheet}
            for key, sheet in _SHEETS.items()
        ]
        words = f"For the class code {class_set.code}. {class_set.contents}"
        if class_set.is_practice:
            words = NOT_MADE if self._store else "Choose what to print for your class."
        return {
            "title": "Printing",
            "subtitle": class_set.name if self._store else "",
            "compact": True,
            "blocks": [paragraph(words)],
            "buttons": buttons,
        }

    def on_sheet(self, sheet: str) -> None:
        """Show a sheet."""
        self._sheet = sheet
