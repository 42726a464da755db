"""What the teacher's pages share: boxes, and remembering what was typed in them."""

from collections.abc import Mapping
from typing import ClassVar

from vint.engine.formats import Format
from vint.table.activity import Activity, State
from vint.table.blocks import Form

FORMAT = Format("vint-form", 1, "saved form")


class FormActivity(Activity):
    """A page of boxes. What was last accepted is saved, since a kernel may not last the lesson."""

    labels: ClassVar[Mapping[str, str]]

    typed: dict[str, str] | None = None

    def save(self) -> State | None:
        return self.typed and FORMAT.stamp(boxes=self.typed)

    def load(self, state: State | None) -> None:
        self.typed = None
        if state is not None:
            boxes = FORMAT.check(state)["boxes"]
            self.on_submit({name: str(boxes[name]) for name in self.labels})

    def on_submit(self, boxes: dict[str, str]) -> None:
        """Take the boxes. A subclass first makes what they describe, or raises `VintError`."""
        self.typed = boxes


def form(labels: Mapping[str, str], values: Mapping[str, str], verb: str) -> Form:
    """Make boxes, and a button that sends ``submit``."""
    return {
        "type": "form",
        "boxes": [
            {"id": name, "label": label, "value": values.get(name, "")}
            for name, label in labels.items()
        ],
        "verb": verb,
        "intent": "submit",
    }


def paste_box(label: str, verb: str, *, multiline: bool = True) -> Form:
    """Make one box, and a button that sends ``paste``."""
    return {
        "type": "form",
        "boxes": [{"id": "text", "label": label, "value": "", "multiline": multiline}],
        "verb": verb,
        "intent": "paste",
    }
