"""Giving a widget a text and a still picture, for a notebook that has not been run."""

from collections.abc import Sequence
from typing import Any

import ipywidgets


def with_still(widget: ipywidgets.Widget, text: str, picture: str) -> dict[str, Any]:
    """Give a cell's output: the live widget, and HTML and text to stand in for it."""
    view = {"version_major": 2, "version_minor": 1, "model_id": widget.model_id}
    return {
        "text/plain": text,
        "text/html": picture,
        "application/vnd.jupyter.widget-view+json": view,
    }


class Frame(ipywidgets.VBox):  # type: ignore[misc]
    """Widgets in a column. A plain `VBox` would hide its children's text and pictures.

    ``text`` and ``picture``, which is HTML, depend on the cell's arguments alone.
    """

    def __init__(self, children: Sequence[ipywidgets.Widget], *, text: str, picture: str) -> None:
        self._text, self._picture = text, picture
        super().__init__(children)

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return with_still(self, self._text, self._picture)


def with_controls(table: ipywidgets.Widget, *controls: ipywidgets.Widget) -> Frame:
    """Put controls above a table's widget. The cell's text and still picture are the table's."""
    output = table._repr_mimebundle_()
    return Frame([*controls, table], text=output["text/plain"], picture=output["text/html"])
