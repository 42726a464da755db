"""When it pays to raise a safe contract by one level."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import ipywidgets

from vint.display.menus import row
from vint.display.plots import BLUE, GOLD, GREY, count_points, plot_html
from vint.engine import BIDS, Bid, BySide, Holding, Rules, Side, score_deal
from vint.engine.words import signed
from vint.explorers.explorer import Explorer
from vint.explorers.holdings import Honours
from vint.table.blocks import Block, paragraph

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class Prospect:
    """A contract's points, less the opponents', without one doubtful trick and with it."""

    contract: Bid
    missed: int
    won: int

    @classmethod
    def of(cls, rules: Rules, contract: Bid, sure: int, holdings: BySide[Holding]) -> Prospect:
        """Score North–South's contract with ``sure`` tricks, and with one more."""
        scores = (score_deal(rules, contract, Side.NS, sure + extra, holdings) for extra in (0, 1))
        return cls(contract, *(score.balance(Side.NS) for score in scores))

    def average(self, chance: float) -> float:
        """Give the points in the long run, if the doubtful trick comes with this chance."""
        return self.missed + chance * (self.won - self.missed)


def break_even(stay: Prospect, higher: Prospect) -> float | None:
    """Give the chance at which the two are worth the same, unless one is never worse."""
    if_missed, if_won = higher.missed - stay.missed, higher.won - stay.won
    return if_missed / (if_missed - if_won) if if_missed * if_won < 0 else None


class Raising(Explorer):
    """Two lines that cross where raising begins to pay."""

    title = "When raising pays"
    invitation = (
        "You are sure to make your contract, and you may take one trick more. "
        "Should you bid one level higher?"
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.bid = self.contract("Safe contract", "2H", (bid for bid in BIDS if bid.level < 7))
        self.chance = self.slider("Chance of one more trick, %", 60, 100, step=5)
        self.honours = Honours(self, honours=4, aces=3)

    def controls(self) -> list[ipywidgets.Widget]:
        return [row(self.bid, self.chance, self.honours.trumps, self.honours.aces, self.rule_set)]

    def arrange(self) -> None:
        self.honours.arrange(self.rules, self.bid.value)

    def prospects(self) -> tuple[Prospect, Prospect]:
        """Give the prospects of staying, and of raising."""
        safe, holdings = self.bid.value, self.honours.holdings()
        return (
            Prospect.of(self.rules, safe, safe.tricks, holdings),
            Prospect.of(self.rules, Bid(safe.level + 1, safe.strain), safe.tricks, holdings),
        )

    def blocks(self) -> list[Block]:
        percent, sure = self.chance.value, self.bid.value.tricks
        rows = [
            [name, *map(signed, (each.missed, each.won, round(each.average(percent / 100))))]
            for name, each in self._named().items()
        ]
        head = ["", f"With {sure} tricks", f"With {sure + 1} tricks", f"On average, at {percent}%"]
        return [
            {"type": "grid", "head": head, "rows": rows},
            paragraph(
                f"{self._verdict()} These are your side's points less the other side's, "
                "on both lines. They leave out the race to game."
            ),
        ]

    def _named(self) -> dict[str, Prospect]:
        stay, higher = self.prospects()
        return {f"Stay in {stay.contract.label}": stay, f"Raise to {higher.contract.label}": higher}

    def _verdict(self) -> str:
        stay, higher = self.prospects()
        if (even := break_even(stay, higher)) is not None:
            side = "better" if higher.won > stay.won else "worse"
            return f"Raising pays when the chance is {side} than about {even:.0%}."
        if higher.average(0.5) > stay.average(0.5):
            return "Here raising never costs points, even when you fail."
        return "Here raising never pays, even when you succeed."

    def plot(self) -> str:
        return plot_html(
            self._draw,
            says="The plot shows what each contract brings on average. Higher is better.",
            x_label="Chance of one more trick (%)",
            y_label="Your lead in points",
        )

    def _draw(self, axes: Axes) -> None:
        percent = self.chance.value
        looks = ((BLUE, "-"), (GOLD, "--"))
        for (name, each), (colour, dashes) in zip(self._named().items(), looks, strict=True):
            axes.plot([0, 100], [each.missed, each.won], dashes, color=colour, label=name)
            axes.plot(percent, each.average(percent / 100), "o", color=colour, markersize=7)
        axes.axvline(percent, color=GREY, linewidth=1, linestyle=":", label="Your chance")
        stay, higher = self.prospects()
        if (even := break_even(stay, higher)) is not None:
            axes.annotate(
                f"Equal at {even:.0%}",
                (100 * even, stay.average(even)),
                (10 if even < 0.5 else -10, -34),
                textcoords="offset points",
                ha="center",
                arrowprops={"arrowstyle": "->", "color": GREY},
            )
        axes.margins(x=0.02, y=0.12)
        count_points(axes)
