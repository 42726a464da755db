"""A rubber's two lines over time."""

import ipywidgets

from vint.display.menus import row
from vint.engine import Bid, BySide, Holding, Rules, Side
from vint.engine.results import Result, Tally
from vint.explorers.explorer import Explorer
from vint.explorers.history import two_lines_html
from vint.explorers.messages import story
from vint.table.blocks import Block

# Made-up rubbers. A deal is its contract, its bidders and their tricks, honours and aces.
_STORIES = {
    "A close one": (
        ("2H", "NS", 9, 3, 2),
        ("3C", "EW", 9, 4, 2),
        ("2NT", "NS", 8, 0, 3),
        ("4D", "EW", 10, 4, 3),
        ("2S", "EW", 9, 3, 1),
        ("3H", "NS", 8, 3, 2),
        ("4H", "NS", 11, 4, 3),
        ("3D", "NS", 9, 3, 2),
        ("4C", "EW", 10, 4, 3),
        ("3NT", "NS", 9, 0, 2),
    ),
    "Bidding too high": (
        ("5D", "NS", 9, 3, 2),
        ("4H", "NS", 8, 3, 1),
        ("3C", "EW", 9, 4, 3),
        ("5S", "NS", 10, 4, 2),
    ),
    "One slam": (
        ("3D", "EW", 10, 3, 3),
        ("3NT", "EW", 9, 0, 2),
        ("6H", "NS", 12, 4, 4),
        ("2C", "NS", 8, 3, 2),
        ("4S", "EW", 10, 4, 3),
        ("2D", "EW", 9, 3, 2),
    ),
}


class Rubbers(Explorer):
    """Three rubbers to step through."""

    title = "A rubber's two lines"
    invitation = (
        "Step through a made-up rubber. “Us” is you and Partner. "
        "Does the side that wins it always have more points?"
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.story = self.choice("Rubber", [(name, name) for name in _STORIES], "A close one")
        length = len(self.whole().deals)
        self.shown = self.slider("Deals played", length, length)
        self.shown.min = 1
        self._arranged = (self.story.value, rules)

    def controls(self) -> list[ipywidgets.Widget]:
        return [row(self.story, self.rule_set, self.shown)]

    def arrange(self) -> None:
        if self._arranged != (chosen := (self.story.value, self.rules)):
            self._arranged = chosen
            self.shown.max = len(self.whole().deals)
            self.shown.value = self.shown.max

    def whole(self) -> Tally:
        """Score the chosen rubber, as far as the rules let it run."""
        tally = Tally(self.rules)
        for contract, bidders, taken, honours, aces in _STORIES[self.story.value]:
            if not tally.winner:
                theirs = Holding(honours=5 - honours, aces=4 - aces)
                held = BySide((theirs, theirs)).replace(
                    bidders, Holding(honours=honours, aces=aces)
                )
                side = Side(bidders)
                tally = tally.after(Result(Bid.parse(contract), side, taken, held, side))
        return tally

    def blocks(self) -> list[Block]:
        return story(self.whole().until(self.shown.value))

    def plot(self) -> str:
        return two_lines_html(self.whole().until(self.shown.value), deals=self.shown.max)
