"""The 35 bids, and what a trick is worth under each."""

from __future__ import annotations

from typing import TYPE_CHECKING

import ipywidgets

from vint.display.ladder import values_grid
from vint.display.menus import row
from vint.display.plots import GREEN, RUST, is_narrow, plot_html
from vint.engine import BIDS, Bid, Rules
from vint.engine.words import capital, spelled
from vint.explorers.explorer import Explorer
from vint.table.blocks import Block, heading

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Bids(Explorer):
    """A ladder to move along."""

    title = "The 35 bids"
    invitation = "Move along the ladder. See what each bid promises, and what a trick is worth."

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        ladder = ipywidgets.SelectionSlider(
            options=[(bid.label, bid) for bid in BIDS],
            value=Bid.parse("2H"),
            continuous_update=False,
        )
        self.bid = self.watched(ladder, "Bid")
        self.lower = self.button("Lower bid", lambda: self._step(-1))
        self.higher = self.button("Higher bid", lambda: self._step(1))

    def _step(self, rungs: int) -> None:
        self.bid.index = min(max(self.bid.index + rungs, 0), len(BIDS) - 1)

    def controls(self) -> list[ipywidgets.Widget]:
        return [row(self.bid, self.lower, self.higher, self.rule_set)]

    def blocks(self) -> list[Block]:
        return [heading("Points for each trick"), values_grid(self.rules)]

    def plot(self) -> str:
        bid = self.bid.value
        higher = spelled(len(BIDS) - 1 - self.bid.index, "bid")
        says = (
            f"Each bar is a bid, and its height is what one trick scores. {capital(bid.name)} "
            f"({bid.label}) promises {spelled(bid.tricks, 'trick')}, and makes every trick worth "
            f"{self.rules.trick_value(bid)} to the side that takes it. "
            f"The ladder has {higher} above it."
        )
        return plot_html(
            self._draw, says=says, x_label="Bids, level by level", y_label="Points a trick"
        )

    def _draw(self, axes: Axes) -> None:
        chosen = self.bid.value
        places = [rung + 0.6 * bid.level for rung, bid in enumerate(BIDS)]
        bars = axes.bar(
            places,
            [self.rules.trick_value(bid) for bid in BIDS],
            color=[RUST if bid == chosen else GREEN if bid > chosen else "#b9c4bc" for bid in BIDS],
        )
        words = f"{chosen.label}: {self.rules.trick_value(chosen)}\n│\n▼"
        axes.bar_label(bars, [words if bid == chosen else "" for bid in BIDS], fontweight="bold")
        axes.xaxis.remove_overlapping_locs = False
        axes.set_xticks(places[2::5], [str(bid.level) for bid in BIDS[2::5]])
        if not is_narrow(axes):
            axes.set_xticks(places, [bid.strain.sign for bid in BIDS], minor=True)
            axes.tick_params(axis="x", which="minor", labelsize=7)
            axes.tick_params(axis="x", which="major", pad=15)
        axes.tick_params(axis="x", which="both", length=0)
        axes.margins(x=0.06 if is_narrow(axes) else 0.03, y=0.33)
