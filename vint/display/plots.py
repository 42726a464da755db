"""matplotlib's plots, for the laboratory and the teacher. It is loaded when the first is drawn.

The static site has no matplotlib, and shows a plot's figures instead.
"""

from __future__ import annotations

import base64
import io
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from importlib.util import find_spec
from typing import TYPE_CHECKING

from vint.display.markup import STYLE, blocks_html, blocks_text, text_html
from vint.table.blocks import Grid, paragraph

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GREEN, RUST, BLUE, GOLD, GREY = "#1d6f4f", "#c05a26", "#2d6aa3", "#b98d35", "#6b6b66"
NO_MATPLOTLIB = "To see this as a plot, install Vint on your computer, or open it on Binder."

_WIDE, _NARROW = 6.6, 3.4  # inches
_STYLE = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.formatter.limits": (-9, 9),
    "axes.formatter.useoffset": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.prop_cycle": f"cycler(color={[GREEN, RUST, BLUE, GOLD, GREY]})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "font.size": 9.5,
    "grid.color": "#e2e0d8",
    "legend.columnspacing": 1.2,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "lines.markersize": 4.5,
    "svg.fonttype": "none",  # text stays text, so the browser can set any script
    "svg.hashsalt": "vint",
    "text.parse_math": False,
}

_DARK_THEME = (
    '<style>[data-jp-theme-light="false"] .vint-chart'
    "{filter:invert(.933) hue-rotate(180deg)}</style>"
)


def plot_html(
    draw: Callable[[Axes], object],
    *,
    says: str,
    x_label: str,
    y_label: str,
    figures: Grid,
    height: float = 2.9,
) -> str:
    """Give a plot as HTML, above the sentence that ``says`` what it shows.

    ``draw`` is given the axes, once for a wide screen and once for a narrow one. Whatever it gives
    a ``label`` goes into a legend. ``height`` is in inches. The same drawing always gives the same
    text, whatever the user's matplotlib settings. With no matplotlib, ``figures`` stand in.
    """
    if find_spec("matplotlib") is None:
        table = blocks_html([figures, paragraph(says), paragraph(NO_MATPLOTLIB)])
        return f'<style>{STYLE}</style><div class="vint-page">{table}</div>'
    wide, narrow = (
        _drawn(draw, x_label, y_label, size) for size in ((_WIDE, height), (_NARROW, height + 0.2))
    )
    alt = escape(f"A plot. Across: {x_label}. Up: {y_label}. {says}")
    return (
        f'{_DARK_THEME}<picture><source media="(max-width: 560px)" srcset="{narrow}">'
        f'<img class="vint-chart" src="{wide}" alt="{alt}" style="display:block;max-width:100%">'
        f"</picture><p>{text_html(says)}</p>"
    )


@dataclass(frozen=True, repr=False)
class BarChart:
    """A bar for each figure. As a cell's value, it draws itself."""

    figures: Mapping[object, float]
    x_label: str
    y_label: str

    def _grid(self) -> Grid:
        rows = [[str(name), str(figure)] for name, figure in self.figures.items()]
        return {"type": "grid", "head": [self.x_label, self.y_label], "rows": rows}

    def _draw(self, axes: Axes) -> None:
        axes.bar_label(axes.bar([str(name) for name in self.figures], list(self.figures.values())))
        axes.margins(y=0.15)

    def __repr__(self) -> str:
        return blocks_text([self._grid()])

    def _repr_html_(self) -> str:
        return plot_html(
            self._draw, says="", x_label=self.x_label, y_label=self.y_label, figures=self._grid()
        )


def bar_chart(figures: Mapping[object, float], *, x_label: str, y_label: str) -> BarChart:
    """Plot a bar for each figure, under its key."""
    return BarChart(dict(figures), x_label, y_label)


def _drawn(
    draw: Callable[[Axes], object], x_label: str, y_label: str, size: tuple[float, float]
) -> str:
    """Draw a plot at one size, and give it as a data URL."""
    from matplotlib import style
    from matplotlib.figure import Figure

    picture = io.StringIO()
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", message="Glyph .* missing|Matplotlib currently does not")
        figure = Figure(figsize=size, layout="constrained")
        axes = figure.add_subplot(xlabel=x_label, ylabel=y_label)
        draw(axes)
        if labels := axes.get_legend_handles_labels()[1]:
            columns = 2 if is_narrow(axes) or len(labels) == 4 else 3
            figure.legend(loc="outside upper center", ncols=columns)
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    svg = re.sub("[\x00-\x20\ufffe\uffff]+", " ", picture.getvalue())  # XML forbids most of these
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode(errors="replace")).decode()


def is_narrow(axes: Axes) -> bool:
    """Say whether this is the drawing for a phone, which has less room for labels."""
    return axes.figure.bbox.width < _WIDE * axes.figure.dpi - 1


def count_points(axes: Axes) -> None:
    """Write the upright axis in whole points, with commas as on the score sheet."""
    from matplotlib.ticker import MaxNLocator

    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda value, _: f"{round(value):,}".replace("-", "−"))
