"""The 35 bids, and what a trick is worth under each."""

from vint.engine import BIDS, STRAINS, Bid
from vint.explorers import messages
from vint.explorers.activity import Explorer, contract_menu
from vint.messages import nouns
from vint.table.blocks import Block, Colour, Plot, Point, Series, heading
from vint.table.control_panel import Control
from vint.table.scene import Button, Scene
from vint.table.scene_parts import values_grid
from vint.words import capital, spelled


class BidsExplorer(Explorer):
    """A ladder to move along."""

    title = messages.BIDS_TITLE
    invitation = messages.BIDS_INVITATION

    contract = Bid.parse("2H")

    def controls(self) -> list[Control]:
        return [contract_menu(messages.BID, self.contract), self.rules_menu()]

    def on_lower(self) -> None:
        self.contract = BIDS[BIDS.index(self.contract) - 1]

    def on_higher(self) -> None:
        self.contract = BIDS[BIDS.index(self.contract) + 1]

    def scene(self) -> Scene:
        lower: Button = {"intent": "lower", "label": messages.LOWER_BID, "key": "ArrowLeft"}
        higher: Button = {"intent": "higher", "label": messages.HIGHER_BID, "key": "ArrowRight"}
        if self.contract == BIDS[0]:
            lower["why_not"] = messages.LOWEST_BID
        if self.contract == BIDS[-1]:
            higher["why_not"] = messages.HIGHEST_BID
        return {**super().scene(), "buttons": [lower, higher]}

    def blocks(self) -> list[Block]:
        return [self._plot(), heading(messages.TRICK_VALUES), values_grid(self.rules)]

    def _plot(self) -> Plot:
        bid, value = self.contract, self.rules.trick_value(self.contract)
        rung = BIDS.index(bid)
        chosen: Point = {"x": _across(bid), "y": value, "text": f"{bid.label}: {value}"}
        middles = BIDS[len(STRAINS) // 2 :: len(STRAINS)]
        return {
            "type": "plot",
            "text": messages.BIDS_PLOT.format(
                name=capital(bid.name),
                bid=bid.label,
                tricks=spelled(bid.tricks, nouns.TRICK),
                value=value,
                bids=spelled(len(BIDS) - 1 - rung, nouns.BID),
            ),
            "x_label": messages.BIDS_AXIS,
            "y_label": messages.VALUE_AXIS,
            "series": [
                self._bars(BIDS[:rung], "grey"),
                self._bars(BIDS[rung + 1 :], "ours"),
                {"kind": "bars", "colour": "blue", "points": [chosen]},
            ],
            "ticks": [{"at": _across(each), "label": str(each.level)} for each in middles],
        }

    def _bars(self, bids: tuple[Bid, ...], colour: Colour) -> Series:
        points: list[Point] = [
            {"x": _across(bid), "y": self.rules.trick_value(bid)} for bid in bids
        ]
        return {"kind": "bars", "colour": colour, "points": points}


def _across(bid: Bid) -> float:
    """Place a bid along the plot, with a gap between levels."""
    return BIDS.index(bid) + bid.level / 2
