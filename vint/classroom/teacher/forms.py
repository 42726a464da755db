"""What the teacher's pages share: a store of their own, and forms that remember their text."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from vint.classroom.teacher import messages
from vint.classroom.teacher.class_book import ClassBook
from vint.engine import NotationError
from vint.engine.formats import Format
from vint.storage.records import from_json
from vint.table.activity import Activity, State
from vint.table.blocks import Form
from vint.words import listed

FORMAT = Format("vint-form", 1, messages.SAVED_FORM)
LONGEST_BOX = 500
_MOST_NAMES = 5


@dataclass(frozen=True)
class _SavedForm:
    boxes: dict[str, str]


def saved_boxes(state: State | None) -> dict[str, str]:
    """Give what was typed in a saved form."""
    return from_json(_SavedForm, FORMAT.check(state)).boxes


class TeacherActivity(Activity):
    """A page whose data is the teacher's, whoever is playing, and that follows the other pages."""

    for_teacher = shows_progress = True

    @property
    def book(self) -> ClassBook:
        """The class book as it is now, or in a still picture an empty one."""
        return ClassBook(self._store)


class FormActivity(TeacherActivity):
    """A page of boxes. What was last accepted is saved, since a kernel may not last the lesson."""

    labels: ClassVar[Mapping[str, str]]

    typed: dict[str, str] | None = None

    def save(self) -> State | None:
        return FORMAT.stamp(boxes=self.typed) if self.typed else None

    def load(self, state: State | None) -> None:
        self.typed = None
        if state is not None:
            boxes = saved_boxes(state)
            self.on_submit({name: boxes.get(name, "") for name in self.labels})

    def on_submit(self, boxes: dict[str, str]) -> None:
        """Take the boxes, or raise `VintError`."""
        self.typed = self.accept(checked(self.labels, boxes))

    @abstractmethod
    def accept(self, boxes: dict[str, str]) -> dict[str, str]:
        """Make what the boxes describe, and give the text to remember."""


def checked(labels: Mapping[str, str], boxes: dict[str, str]) -> dict[str, str]:
    """Refuse a box into which far too much has been pasted."""
    for name, text in boxes.items():
        if len(text) > LONGEST_BOX:
            raise NotationError(messages.BOX_TOO_LONG.format(label=labels[name], most=LONGEST_BOX))
    return boxes


def some_names(names: Sequence[str]) -> str:
    """List a few names, and count the rest."""
    if len(names) <= _MOST_NAMES + 1:
        return listed(names)
    shown = ", ".join(names[:_MOST_NAMES])
    return messages.SOME_NAMES.format(names=shown, count=len(names) - _MOST_NAMES)


def paste_box(label: str, verb: str) -> Form:
    """Make one box, and a button that sends ``paste``."""
    return {
        "type": "form",
        "boxes": [{"id": "text", "label": label, "value": "", "multiline": True}],
        "verb": verb,
        "intent": "paste",
    }
