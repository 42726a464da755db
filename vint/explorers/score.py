"""A score calculator, which also keeps the sheet for a game played with real cards."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import ipywidgets

from vint.display.frame import Frame
from vint.display.markup import blocks_html
from vint.display.menus import reveal, row
from vint.display.plots import GREY, SIDE_LINES, count_points, is_narrow, plot_html
from vint.engine import NotationError, Rules, Side
from vint.engine.results import Result, Tally
from vint.engine.words import counted, spelled
from vint.explorers.explorer import Explorer, page, rule_options
from vint.explorers.history import two_lines_html
from vint.explorers.holdings import Honours, OneHand, contradiction
from vint.explorers.messages import story
from vint.explorers.score_pad import Pad
from vint.storage import LearnerStore, StaleSlotError
from vint.table.autosave import Autosave
from vint.table.blocks import Block, heading, paragraph
from vint.table.score_sheet import score_sheet

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SIDES = [(side.players, side) for side in Side]


class Calculator(Explorer):
    """One deal's entries, and the deals written down before it."""

    title = "Score calculator"
    invitation = (
        "Set the contract, the tricks and what you and Partner were dealt. "
        "The other side has the rest of the five trump honours and four aces."
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._pad = Pad(rules)
        self._autosave = Autosave(self._pad)
        self.bid = self.contract("Contract", "4D")
        self.bidders = self.choice("Bid by", _SIDES, Side.NS)
        self.taken = self.slider("Tricks we took", 10, 13)
        self.honours = Honours(self, honours=4, aces=4)
        self.one_hand = OneHand(self)
        self.first = self.choice("First to game", _SIDES, Side.NS)
        self.write = self.button("Write this deal down", self._write, primary=True)
        self.take_back = self.button("Take back the last deal", self._take_back)
        self.new_sheet = self.button("New sheet", self._ask_first)
        self.wipe = self.button("Yes, rub it all out", lambda: self._rewrite(Tally(self.rules)))
        self.keep = self.button("No, keep it", lambda: None)
        self._asking = False
        self._written = page()

    def controls(self) -> list[ipywidgets.Widget]:
        counts = (self.taken, self.honours.trumps, self.honours.aces, self.one_hand.aces)
        return [row(self.bid, self.bidders, *counts, self.rule_set), self.one_hand.picker]

    def results(self, plot: ipywidgets.HTML, figures: ipywidgets.HTML) -> list[ipywidgets.Widget]:
        buttons = row(self.write, self.take_back, self.new_sheet, self.wipe, self.keep)
        return [figures, self.first, buttons, self.trouble, self._written, plot]

    def result(self) -> Result:
        """Give the deal that the controls describe."""
        bidders, ours = self.bidders.value, self.taken.value
        holdings = self.one_hand.added_to(self.honours.holdings())
        taken = ours if bidders is Side.NS else 13 - ours
        return Result(self.bid.value, bidders, taken, holdings, self.first.value)

    @property
    def tally(self) -> Tally:
        """The deals written down. Until there is one, the rules can be changed."""
        return self._pad.tally if self._pad.tally.deals else Tally(self.rules)

    def frame(self) -> Frame:
        frame = super().frame()  # its text and picture must not depend on the saved sheet
        self.change(self._catch_up)
        return frame

    def notices(self) -> list[str]:
        return [*self._autosave.notices, *self._pad.notices()]

    def _catch_up(self) -> bool:
        moved = self._autosave.catch_up(LearnerStore.open())
        if moved and self._pad.tally.deals:
            self.rule_set.options = rule_options(self._pad.tally.rules)
            self.rule_set.value = self._pad.tally.rules
        return moved

    def _rewrite(self, tally: Tally) -> None:
        if self._catch_up():
            raise StaleSlotError("The sheet was changed elsewhere. Check it, and press again.")
        self._pad.tally = tally
        self._autosave.keep()

    def _write(self) -> None:
        result = self.result()
        if reason := contradiction(result.holdings, self.rules, result.contract):
            raise NotationError(reason)
        self._rewrite(self.tally.after(result))
        self.one_hand.reset()

    def _take_back(self) -> None:
        self._rewrite(self.tally.until(-1))

    def _ask_first(self) -> None:
        self._asking = True

    def arrange(self) -> None:
        written = bool(self.tally.deals)
        self.rule_set.disabled = written
        self.honours.arrange(self.rules, self.bid.value)
        self.one_hand.arrange(self.rules, self.honours.aces.value)
        reveal(self.first, self._both_reach_game())
        for button in (self.take_back, self.new_sheet):
            reveal(button, written)
        for button in (self.wipe, self.keep):
            reveal(button, self._asking)
        self._written.value = blocks_html(self._sheet_so_far())
        self._asking = False

    def _both_reach_game(self) -> bool:
        counters = self.tally.scored(self.result()).race.counters
        return not self.tally.winner and min(counters.values()) >= self.rules.game_points

    def _sheet_so_far(self) -> list[Block]:
        deals = counted(len(self.tally.deals), "deal")
        if self._asking:
            return [paragraph(f"A new sheet rubs out the {deals} on this one. Are you sure?")]
        if not self.tally.deals:
            return [paragraph("Playing with real cards? Write each deal down to keep the score.")]
        title = heading(f"The score after {deals}")
        return [title, *story(self.tally)]

    def blocks(self) -> list[Block]:
        result = self.result()
        if reason := contradiction(result.holdings, self.rules, result.contract):
            return [paragraph(reason)]
        scored = (Tally(self.rules) if self.tally.winner else self.tally).scored(result)
        short = result.contract.tricks - result.taken
        ending = f"fall {spelled(short, 'trick')} short" if short > 0 else "make the contract"
        words = (
            f"{result.bidders.players} bid {result.contract.label}, "
            f"take {spelled(result.taken, 'trick')}, and {ending}."
        )
        if self._both_reach_game():
            words += f" Both sides reach {self.rules.game_points:,}: say below which was first."
        elif scored.race.winner:
            words += f" {scored.race.winner.players} win a game."
        totals = "In all, this deal scores {:,} for us and {:,} for them."
        title = [heading(f"Deal {len(self.tally.deals) + 1}")] if self.tally.deals else []
        return [
            *([] if self.tally.winner else title),
            paragraph(words),
            score_sheet(scored.score),
            paragraph(totals.format(*scored.score.totals.values())),
        ]

    def plot(self) -> str:
        if self.tally.deals:
            return two_lines_html(self.tally, deals=max(4, len(self.tally.deals)))
        says = (
            f"The plot shows all that each side would score in {self.bid.value.label}, "
            "if the tricks fell differently."
        )
        return plot_html(
            self._draw, says=says, x_label="Tricks we take", y_label="Points", height=2.4
        )

    def _draw(self, axes: Axes) -> None:
        result = self.result()
        ours = range(14) if result.bidders is Side.NS else range(13, -1, -1)
        totals = [self.tally.scored(replace(result, taken=each)).score.totals for each in ours]
        for side in Side:
            axes.plot([each[side] for each in totals], label=side.players, **SIDE_LINES[side])
        axes.axvline(self.taken.value, color=GREY, linewidth=1, linestyle=":", label="This deal")
        axes.set_xticks(range(0, 14, 1 + is_narrow(axes)))
        count_points(axes)
