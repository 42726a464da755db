"""A plot as a cell's value. The table draws it, as it draws every other plot."""

import math
from collections.abc import Mapping
from typing import SupportsFloat

from vint.display import messages
from vint.display.markup import blocks_text
from vint.display.widget import TableWidget
from vint.engine import NotationError
from vint.engine.notation import quote
from vint.table.activity import Activity
from vint.table.blocks import Grid, NamedBar, grid, named_bars
from vint.table.scene import Scene


class BarChartActivity(Activity):
    """Shows a bar for each figure. In a still picture, and as text, it is a table."""

    def __init__(self, figures: Mapping[object, float], x_label: str, y_label: str) -> None:
        self._bars = [_bar(name, figure) for name, figure in figures.items()]
        self._x_label, self._y_label = str(x_label), str(y_label)

    def summary(self) -> str:
        return blocks_text([self._grid()])

    def still(self) -> Scene:
        return {**self.scene(), "blocks": [self._grid()]}

    def scene(self) -> Scene:
        plot = named_bars(self._bars, x_label=self._x_label, y_label=self._y_label)
        return {"title": self._y_label, "compact": True, "blocks": [plot]}

    def _grid(self) -> Grid:
        return grid([self._x_label, self._y_label], ([bar.name, bar.text] for bar in self._bars))


def bar_chart(figures: Mapping[object, float], *, x_label: str, y_label: str) -> TableWidget:
    """Plot a bar for each figure, beside its key."""
    try:
        bars = dict(figures)
    except (TypeError, ValueError):
        raise NotationError(messages.NOT_FIGURES.format(given=quote(figures))) from None
    return TableWidget(BarChartActivity(bars, x_label, y_label))


def _bar(name: object, figure: object) -> NamedBar:
    if not isinstance(figure, SupportsFloat):
        raise NotationError(messages.NOT_A_NUMBER.format(name=quote(name), given=quote(figure)))
    length = float(figure)
    text = f"{length:.6g}" if isinstance(figure, float) and length % 1 else str(figure)
    return NamedBar(str(name), length if math.isfinite(length) else 0, text)
