"""Plotting a tally's two lines, deal by deal."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from vint.display.plots import GREY, SIDE_COLOURS, SIDE_LINES, count_points, plot_html
from vint.engine import Side
from vint.engine.results import Tally

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def two_lines_html(tally: Tally, *, deals: int) -> str:
    """Plot the points below the line and above it, with room for so many deals."""
    below = plot_html(
        partial(_draw_below, tally, deals),
        says=(
            "Below the line, tricks count toward game. A star marks a game won; "
            "then both sides start again from nought."
        ),
        x_label="Deals played",
        y_label="Below the line",
        height=2.3,
    )
    return below + plot_html(
        partial(_draw_above, tally, deals),
        says="Above the line, bonuses and penalties pile up. They never win a game.",
        x_label="Deals played",
        y_label="Above the line",
        height=2.1,
    )


def _draw_below(tally: Tally, deals: int, axes: Axes) -> None:
    for number, deal in enumerate(tally.deals, start=1):
        before, after = tally.until(number - 1).below, deal.race.counters
        for side in Side:
            label = side.players if number == 1 else None
            points = [before[side], after[side]]
            axes.plot([number - 1, number], points, label=label, **SIDE_LINES[side])
        if winner := deal.race.winner:
            axes.plot(number, after[winner], "*", color=SIDE_COLOURS[winner], markersize=17)
    goal = tally.rules.game_points
    axes.axhline(goal, color=GREY, linewidth=1, linestyle=":", label=f"Game, at {goal:,}")
    _label(axes, deals)


def _draw_above(tally: Tally, deals: int, axes: Axes) -> None:
    above = [tally.until(number).score.above for number in range(len(tally.deals) + 1)]
    for side in Side:
        axes.plot([each[side] for each in above], label=side.players, **SIDE_LINES[side])
    _label(axes, deals)


def _label(axes: Axes, deals: int) -> None:
    axes.set_xticks(range(0, deals + 1, 1 + deals // 12))
    axes.set_xlim(-0.03 * deals, 1.05 * deals)
    axes.margins(y=0.16)
    count_points(axes)
