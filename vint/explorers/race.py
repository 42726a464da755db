"""The race to game, with tricks that can be put in another order."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import ipywidgets

from vint.display.menus import row
from vint.display.plots import (
    GOLD,
    GREY,
    SIDE_COLOURS,
    SIDE_LINES,
    count_points,
    is_narrow,
    plot_html,
)
from vint.engine import BySide, Chance, Race, Rules, Side, run_race
from vint.explorers.explorer import Explorer
from vint.table.blocks import Block, paragraph

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_WHO = BySide(("Us", "Them"))


class Racing(Explorer):
    """Thirteen tricks in a row, and the two counters that they move."""

    title = "The race to game"
    invitation = (
        "“Us” is you and Partner. Press one trick and then another to swap them. "
        "Can the same tricks give the game to the other side?"
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.order = [Side.EW] * 2 + [Side.NS] * 11
        self.held: int | None = None
        self._shuffles = 0
        goal = rules.game_points
        self.starts = BySide(
            self.slider(label, max(0, goal - short), goal - 1, step=2)
            for label, short in (("We start from", 30), ("They start from", 60))
        )
        self.bid = self.contract("Contract", "4D")
        self.taken = self.slider("Tricks we take", 11, 13)
        self.tricks = [self.button("", partial(self._press, index)) for index in range(13)]
        for trick in self.tricks:
            trick.layout = {"width": "62px", "padding": "0"}
        self.orders = [
            self.button("Our tricks first", partial(self._put_first, Side.NS)),
            self.button("Their tricks first", partial(self._put_first, Side.EW)),
            self.button("Mix them up", self._shuffle),
        ]

    def controls(self) -> list[ipywidgets.Widget]:
        settings = [row(*self.starts.values()), row(self.bid, self.taken)]
        return [*settings, row(*self.tricks), row(*self.orders)]

    def _press(self, index: int) -> None:
        held, self.held = self.held, index
        if held is not None:
            self.order[held], self.order[index] = self.order[index], self.order[held]
            self.held = None

    def _put_first(self, side: Side) -> None:
        self.order, self.held = sorted(self.order, key=lambda winner: winner is not side), None

    def _shuffle(self) -> None:
        self._shuffles += 1
        self.order, self.held = Chance("race", self._shuffles).shuffled(self.order), None

    def arrange(self) -> None:
        while extra := self.order.count(Side.NS) - self.taken.value:
            loser = Side.NS if extra > 0 else Side.EW
            self.order[12 - self.order[::-1].index(loser)] = loser.other
        for index, (trick, side) in enumerate(zip(self.tricks, self.order, strict=True)):
            held = index == self.held
            trick.description = f"{'⇄' if held else index + 1} {_WHO[side]}"
            trick.tooltip = f"Trick {index + 1}: {side.players}" + (", to swap" if held else "")
            trick.style.button_color = GOLD if held else SIDE_COLOURS[side]
            trick.style.text_color = "black" if held else "white"

    def race(self, tricks: int = 13) -> Race:
        """Give the race after so many tricks."""
        start = BySide.of(lambda side: int(self.starts[side].value))
        value = self.rules.trick_value(self.bid.value)
        return run_race(start, self.order[:tricks], value=value, goal=self.rules.game_points)

    def blocks(self) -> list[Block]:
        race, start = self.race(), self.race(0).counters
        if race.winner and race.trick:
            reached = self.race(race.trick).counters[race.winner]
            verdict = f"{race.winner.players} win the game on trick {race.trick}, with {reached:,}."
            if race.counters[race.winner.other] > race.counters[race.winner]:
                verdict += " The other side ends with more, but got there too late."
        else:
            verdict = f"Nobody reaches {self.rules.game_points:,}, so the game goes on."
        head = ["", "Start", f"Tricks, at {self.rules.trick_value(self.bid.value)} each", "End"]
        rows = [
            [side.players, f"{start[side]:,}", str(self.order.count(side)), f"{end:,}"]
            for side, end in race.counters.items()
        ]
        return [paragraph(verdict), {"type": "grid", "head": head, "rows": rows}]

    def results(self, plot: ipywidgets.HTML, figures: ipywidgets.HTML) -> list[ipywidgets.Widget]:
        return [self.trouble, figures, plot]

    def plot(self) -> str:
        says = (
            "The plot follows each side's points below the line, trick by trick. "
            f"The first to reach {self.rules.game_points:,} wins the game."
        )
        return plot_html(
            self._draw, says=says, x_label="Tricks played", y_label="Points below the line"
        )

    def _draw(self, axes: Axes) -> None:
        counters = [self.race(tricks).counters for tricks in range(14)]
        for side in Side:
            axes.plot([each[side] for each in counters], label=side.players, **SIDE_LINES[side])
        goal = self.rules.game_points
        axes.axhline(goal, color=GREY, linewidth=1, linestyle=":", label=f"Game, at {goal:,}")
        if (race := self.race()).winner and race.trick:
            point = (race.trick, counters[race.trick][race.winner])
            axes.plot(*point, "*", color=SIDE_COLOURS[race.winner], markersize=17)
            axes.annotate(
                "Game", point, (0, 11), textcoords="offset points", ha="center", fontweight="bold"
            )
        axes.set_xticks(range(0, 14, 1 + is_narrow(axes)))
        axes.margins(y=0.14)
        count_points(axes)
