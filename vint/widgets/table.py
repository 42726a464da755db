"""The card table as a widget: it carries scenes out and intents in."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakValueDictionary

import anywidget
import traitlets

from vint.solver import dds
from vint.tables.sitting import Sitting
from vint.tables.table import Table
from vint.widgets.frame import with_still
from vint.widgets.still import still_html

_BUNDLE = Path(__file__).parent / "static" / "bundle"


class TableWidget(anywidget.AnyWidget):
    """Shows a table in a notebook.

    Both traits are JSON text, which is quicker to send than nested values, and is always whole.
    """

    _esm = (_BUNDLE / "table.js").read_text(encoding="utf-8")
    _css = (_BUNDLE / "table.css").read_text(encoding="utf-8")
    _live: ClassVar[WeakValueDictionary[int, "TableWidget"]] = WeakValueDictionary()

    scene = traitlets.Unicode("{}", read_only=True).tag(sync=True)
    mirror = traitlets.Unicode("{}", read_only=True).tag(sync=True)

    def __init__(self, table: Table) -> None:
        self.sitting = Sitting(table)
        super().__init__()
        self._publish()
        self._live[id(self)] = self
        self.on_msg(self._receive)

    def apply(self, change: Callable[[], object]) -> None:
        """Change the table from a control beside it."""
        self.sitting.apply(change)
        self._publish()
        self._spread()

    def switch(self, table: Table) -> None:
        """Show another table in the same place."""
        self.sitting.switch(table)
        self._publish()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        was_waiting = "next" not in self.sitting.scene
        if not self.sitting.receive(message):
            self.send({"type": "ack"})
        else:
            self._publish()
            if was_waiting and "next" in self.sitting.scene:
                return  # nothing is to hold up the learner's card; the next step does the rest
        self._spread()
        if "next" not in self.sitting.scene:
            dds.rest()

    def _publish(self) -> None:
        self.set_trait("scene", json.dumps(self.sitting.scene, separators=(",", ":")))

    def _reflect(self) -> None:
        self.set_trait("mirror", json.dumps(self.sitting.mirror()))

    def _spread(self) -> None:
        """Bring the browser's mirror, and this kernel's other tables, up to date."""
        self._reflect()
        for other in list(self._live.values()):
            learner = other.sitting.scene["learner"]
            if other is not self and other.comm is not None and other.sitting.refresh():
                other._publish()
                if other.sitting.scene["learner"] != learner:  # its game may have moved to a name
                    other._reflect()

    def __repr__(self) -> str:
        return self.sitting.summary

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return with_still(self, self.sitting.summary, still_html(self.sitting.still))
