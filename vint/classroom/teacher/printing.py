"""A menu of all that a teacher can print."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from vint.classroom import ClassSet
from vint.classroom.teacher.key import answers, parts
from vint.classroom.teacher.maker import teachers_class
from vint.display.frame import Frame
from vint.display.markup import blocks_html
from vint.display.menus import menu, row
from vint.display.still import still_html
from vint.printables import Printable, blank_score_sheet, hand_records, rules_card, study_sheets
from vint.storage import LearnerStore
from vint.studies import Study

_CLASS_PARTS = 3


def _answer_key(class_set: ClassSet) -> Printable:
    body = ""
    for part in list(parts())[:_CLASS_PARTS]:
        sections = blocks_html(answers(part, class_set)).replace("<h3>", "</section><section><h3>")
        body += (
            f"<section><h2>{part}</h2>{sections.replace('</section><section>', '', 1)}</section>"
        )
    return Printable(
        title="Answer key", note=class_set.contents, body=body, filename="vint-answer-key.html"
    )


_PAGES: dict[str, Callable[[ClassSet], Printable]] = {
    "The rules card": lambda class_set: rules_card(rules=class_set.rules),
    "A blank score sheet": lambda class_set: blank_score_sheet(rules=class_set.rules),
    "Your class's deals, as hand records": lambda class_set: hand_records(class_set.deals),
    "Your class's studies": lambda class_set: study_sheets(class_set.studies or Study.book()),
    "The twenty studies": lambda _: study_sheets(Study.book()),
    "The answer key for the class notebook": _answer_key,
}


def printables() -> Frame:
    """Choose something to print, for the class whose code was last made here."""
    choice = menu("To print", list(_PAGES.items()))
    button, preview = ipywidgets.Button(description="Show the pages"), ipywidgets.VBox()

    def show(_: Any) -> None:
        preview.children = [choice.value(teachers_class(LearnerStore.open())).frame()]

    button.on_click(show)
    choice.observe(show, "value")
    picture = still_html({"title": "To print", "blocks": [{"type": "list", "items": list(_PAGES)}]})
    return Frame(
        [row(choice, button), preview], text=f"To print: {'. '.join(_PAGES)}.", picture=picture
    )
