"""Showing a tally: its deals as a grid, its standing in words, and its two lines as a plot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from vint.engine import BySide, Side
from vint.engine.words import spelled
from vint.tables.blocks import Block, Grid, paragraph
from vint.widgets.explorers.tally import Tally
from vint.widgets.plots import GREY, SIDE_COLOURS, SIDE_LINES, count_points, plot_html

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def pair(figures: BySide[int]) -> str:
    """Write our figure and theirs. A narrow column breaks only after the colon."""
    return "{:,}\N{NO-BREAK SPACE}: {:,}".format(*figures.values())


def deals_grid(tally: Tally) -> Grid:
    """List the deals, each pair of figures with North–South's first."""
    rows = [
        [
            str(number),
            f"{deal.outcome.contract.label} by {_us(deal.outcome.bidders)}",
            *map(pair, (deal.outcome.tricks, deal.score.below, deal.score.above)),
            _us(deal.race.winner) if deal.race.winner else "",
        ]
        for number, deal in enumerate(tally.deals, start=1)
    ]
    head = ["Deal", "Contract", "Tricks", "Below", "Above", "Game"]
    return {"type": "grid", "head": head, "rows": rows}


def story(tally: Tally) -> list[Block]:
    """Give the standing, and the deals that led to it."""
    return [paragraph(f"{standing(tally)} In each pair below, we come first."), deals_grid(tally)]


def standing(tally: Tally) -> str:
    """Say who has won or how the game stands, and who is ahead on points."""
    totals = tally.score.totals
    if ahead := tally.score.ahead:
        points = f"{ahead.players} lead on points, {totals[ahead]:,} to {totals[ahead.other]:,}."
    else:
        points = f"The points are level, at {totals[Side.NS]:,}."
    if tally.winner:
        prize = "game" if tally.rules.games_to_win == 1 else "rubber"
        return f"{tally.winner.players} win the {prize}. {points}"
    games, below = tally.games, tally.below
    return (
        f"We have won {spelled(games[Side.NS], 'game')}, "
        f"and they have won {spelled(games[Side.EW], 'game')}. "
        f"Toward the next, we have {below[Side.NS]:,} and they have {below[Side.EW]:,}. {points}"
    )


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


def _us(side: Side) -> str:
    return "us" if side is Side.NS else "them"
