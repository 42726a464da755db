"""One deal scored under every rule set, and under house rules."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import ipywidgets

from vint.display.markup import blocks_html
from vint.display.menus import row
from vint.display.plots import SIDE_COLOURS, count_points, is_narrow, plot_html
from vint.engine import RULE_SETS, Deal, Kind, Rules, Score, Side, score_deal
from vint.engine.holdings import holdings_in
from vint.explorers.explorer import Explorer, page
from vint.explorers.messages import us_and_them
from vint.table.blocks import Block, heading
from vint.table.scene import Scene
from vint.table.scene_parts import hands_grid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FIRST_HANDS = "N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3"

# A field of the rules, its label, its slider's end and its step.
_HOUSE_RULES = (
    ("level_step", "Each level raises a trick by", 30, 1),
    ("undertrick_per_level", "A trick short costs level ×", 1000, 50),
    ("three_aces", "Three aces in one hand pay", 5000, 500),
    ("coronet", "A run of three (a coronet)", 1000, 100),
)


class RuleSets(Explorer):
    """The same cards and the same tricks, on four score sheets."""

    title = "One deal, three Vints"
    invitation = (
        "You and Partner are the bidders. Change the contract and the tricks, "
        "or make up house rules, and compare the scores."
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.rule_set.description = "Other rules as in"
        self.hands = Deal.parse(_FIRST_HANDS).dealt
        self._shuffles = 0
        self.bid = self.contract("Contract", "4D")
        self.taken = self.slider("Tricks we take", 8, 13)
        self.another = self.button("Deal other cards", self._deal)
        self.house = {
            field: self.slider(label, 0, most, step=step)
            for field, label, most, step in _HOUSE_RULES
        }
        self._start_from(rules)
        self._cards = page()

    def _deal(self) -> None:
        self._shuffles += 1
        self.hands = Deal.shuffled(f"rules/{self._shuffles}").dealt

    def _start_from(self, rules: Rules) -> None:
        self._base = rules
        for field, slider in self.house.items():
            slider.max = max(slider.max, getattr(rules, field))
            slider.value = getattr(rules, field)

    def controls(self) -> list[ipywidgets.Widget]:
        return [
            self._cards,
            row(self.bid, self.taken, self.another),
            page(blocks_html([heading("House rules")])),
            row(*self.house.values(), self.rule_set),
        ]

    def results(self, plot: ipywidgets.HTML, figures: ipywidgets.HTML) -> list[ipywidgets.Widget]:
        return [self.trouble, figures, plot]

    def arrange(self) -> None:
        if self.rules != self._base:
            self._start_from(self.rules)
        self._cards.value = blocks_html([hands_grid(self.hands)])

    def scores(self) -> dict[str, Score]:
        """Score the deal under each rule set, and then under the house rules."""
        contract = self.bid.value
        house = replace(self.rules, **{field: each.value for field, each in self.house.items()})
        holdings = holdings_in(self.hands, contract.strain)
        return {
            name: score_deal(rules, contract, Side.NS, self.taken.value, holdings)
            for name, rules in (RULE_SETS | {"house": house}).items()
        }

    def scene(self) -> Scene:
        contract = f"{self.bid.value.label}, and you take {self.taken.value} tricks"
        return super().scene() | {
            "blocks": [hands_grid(self.hands), heading(contract), *self.blocks()]
        }

    def blocks(self) -> list[Block]:
        scores = self.scores()
        rows = [
            [kind.label, *(_pair(_only(score, kind)) for score in scores.values())]
            for kind in Kind
            if any(_only(score, kind).entries for score in scores.values())
        ]
        rows.append(["In all", *map(_pair, scores.values())])
        return [{"type": "grid", "head": ["Us : them", *scores], "rows": rows}]

    def plot(self) -> str:
        says = "Each pair of bars is the same deal under one set of rules, game bonuses aside."
        return plot_html(self._draw, says=says, x_label="Rules", y_label="Points", height=2.6)

    def _draw(self, axes: Axes) -> None:
        scores = self.scores()
        for side, shift, hatch in zip(Side, (-0.2, 0.2), ("", "//"), strict=True):
            bars = axes.bar(
                [place + shift for place in range(len(scores))],
                [score.totals[side] for score in scores.values()],
                0.4,
                color=SIDE_COLOURS[side],
                edgecolor="white",
                hatch=hatch,
                label=side.players,
            )
            axes.bar_label(bars, fmt="{:,.0f}", padding=2, rotation=90 * is_narrow(axes))
        axes.set_xticks(range(len(scores)), list(scores))
        axes.margins(y=0.4 if is_narrow(axes) else 0.15)
        count_points(axes)


def _only(score: Score, kind: Kind) -> Score:
    return Score(tuple(entry for entry in score if entry.kind is kind))


def _pair(score: Score) -> str:
    return us_and_them(score.totals) if score.entries else "–"
