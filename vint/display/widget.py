"""The card table as a widget: it carries scenes out and intents in."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakValueDictionary

import anywidget
import traitlets

from vint.display.frame import with_still
from vint.display.still import still_html
from vint.solver import dds
from vint.table.activity import Activity
from vint.table.session import Session

_BUNDLE = Path(__file__).parent / "static"


class TableWidget(anywidget.AnyWidget):
    """Shows a table in a notebook.

    Both traits are JSON text, which is quicker to send than nested values, and is always whole.
    """

    _esm = (_BUNDLE / "table.js").read_text(encoding="utf-8")
    _css = (_BUNDLE / "table.css").read_text(encoding="utf-8")
    _live: ClassVar[WeakValueDictionary[int, "TableWidget"]] = WeakValueDictionary()

    scene = traitlets.Unicode("{}", read_only=True).tag(sync=True)
    mirror = traitlets.Unicode("{}", read_only=True).tag(sync=True)

    def __init__(self, table: Activity) -> None:
        self.session = Session(table)
        super().__init__()
        self._publish()
        self._live[id(self)] = self
        self.on_msg(self._receive)

    def apply(self, change: Callable[[], object]) -> None:
        """Change the table from a control beside it."""
        self.session.apply(change)
        self._publish()
        self._spread()

    def switch(self, table: Activity) -> None:
        """Show another table in the same place."""
        self.session.switch(table)
        self._publish()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        was_waiting = "next" not in self.session.scene
        if not self.session.receive(message):
            self.send({"type": "ack"})
        else:
            self._publish()
            if was_waiting and "next" in self.session.scene:
                return  # nothing is to hold up the learner's card; the next step does the rest
        self._spread()
        if "next" not in self.session.scene:
            dds.rest()

    def _publish(self) -> None:
        self.set_trait("scene", json.dumps(self.session.scene, separators=(",", ":")))

    def _export(self) -> None:
        self.set_trait("mirror", json.dumps(self.session.mirror()))

    def _spread(self) -> None:
        """Bring the browser's mirror, and this kernel's other tables, up to date."""
        self._export()
        for other in list(self._live.values()):
            learner = other.session.scene["learner"]
            if other is not self and other.comm is not None and other.session.refresh():
                other._publish()
                if other.session.scene["learner"] != learner:  # its game may have moved to a name
                    other._export()

    def __repr__(self) -> str:
        return self.session.summary

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return with_still(self, self.session.summary, still_html(self.session.still))
