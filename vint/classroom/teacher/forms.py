"""What the teacher's pages share: a store of their own, and forms that remember their text."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from vint.engine import NotationError
from vint.engine.formats import Format
from vint.table.activity import Activity, State, field
from vint.table.blocks import Form

FORMAT = Format("vint-form", 1, "saved form")
LONGEST_BOX = 500


class TeacherActivity(Activity):
    """A page whose data is the teacher's, whoever is playing, and that follows the other pages."""

    for_teacher = shows_progress = True


class FormActivity(TeacherActivity):
    """A page of boxes. What was last accepted is saved, since a kernel may not last the lesson."""

    labels: ClassVar[Mapping[str, str]]

    typed: dict[str, str] | None = None

    def save(self) -> State | None:
        return FORMAT.stamp(boxes=self.typed) if self.typed else None

    def load(self, state: State | None) -> None:
        self.typed = None
        if state is not None:
            boxes = field(FORMAT.check(state), "boxes", dict)
            self.on_submit({name: str(boxes.get(name, "")) for name in self.labels})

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
            raise NotationError(f"The box “{labels[name]}” has over {LONGEST_BOX} characters.")
    return boxes


def paste_box(label: str, verb: str) -> Form:
    """Make one box, and a button that sends ``paste``."""
    return {
        "type": "form",
        "boxes": [{"id": "text", "label": label, "value": "", "multiline": True}],
        "verb": verb,
        "intent": "paste",
    }
