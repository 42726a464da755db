"""A refutation played out a trick at a time, beside the right line."""

from itertools import zip_longest

from vint.engine import Deal, Page, Side
from vint.puzzle_page import messages
from vint.puzzle_page.refutation import Refutation
from vint.review.messages import tell_latest
from vint.review.render import deal_scene, step_buttons, stops
from vint.table.activity import Activity
from vint.table.blocks import Block, grid, paragraph
from vint.table.scene import Button, Panel, Scene
from vint.viewer import LEARNER


class LinesActivity(Activity):
    """Steps through one of the two lines. The other is one press away, at the same step."""

    def __init__(self, refutation: Refutation) -> None:
        self.refutation, self.step, self.shows_right = refutation, 0, False

    def summary(self) -> str:
        return messages.LINES

    def scene(self) -> Scene:
        refutation, moments = self.refutation, self._moments
        actions = refutation.wrong, refutation.right
        now = self._now
        other: Button = {
            "intent": "switch",
            "label": messages.label_switch(actions[not self.shows_right]),
        }
        return {
            **deal_scene(now, LEARNER),
            "title": messages.title_line(actions[self.shows_right], right=self.shows_right),
            "subtitle": messages.tell_method(open_hands=refutation.open_hands),
            "prompt": _tell(now),
            "blocks": [paragraph(self._ends())],
            "buttons": [
                *step_buttons(first=not self.step, last=self.step >= len(moments) - 1),
                other,
            ],
            "panels": [self._side_by_side()],
        }

    def on_earlier(self) -> None:
        self._go(self.step - 1)

    def on_later(self) -> None:
        self._go(self.step + 1)

    def on_switch(self) -> None:
        """Show the other line."""
        self.shows_right = not self.shows_right
        self._go(self.step)

    def _go(self, step: int) -> None:
        self.step = min(step, len(self._moments) - 1)
        self.announce(_tell(self._now))

    @property
    def _line(self) -> Deal:
        return self.refutation.lines[self.shows_right].deal

    @property
    def _now(self) -> Deal:
        return self._line.rewound(self._moments[self.step])

    @property
    def _moments(self) -> list[int]:
        """How many actions have been made at each step: after each call, and after each trick."""
        start, calls = len(self.refutation.page.deal.actions), len(self._line.auction.calls)
        return [n for n in stops(self._line) if n > start and (n <= calls or (n - calls) % 4 == 0)]

    def _ends(self) -> str:
        refutation = self.refutation
        wrong, right = refutation.lines
        if refutation.open_hands:
            taken = (line.deal.tricks_won[Side.NS] for line in (wrong, right))
            return messages.compare_tricks(refutation.wrong, refutation.right, *taken)
        return " ".join(
            messages.tell_end(action, line.deal, line.score.balance(Side.NS))
            for action, line in ((refutation.wrong, wrong), (refutation.right, right))
        )

    def _side_by_side(self) -> Panel:
        refutation = self.refutation
        first = len(refutation.page.deal.tricks)

        def tricks(line: Page) -> list[str]:
            return [messages.tell_trick(trick) for trick in line.deal.tricks[first:]]

        pairs = zip_longest(*map(tricks, refutation.lines), fillvalue="")
        rows = [[number, *pair] for number, pair in enumerate(pairs, first + 1)]
        head = [messages.TRICK, refutation.wrong.label, refutation.right.label]
        blocks: list[Block] = [paragraph(self._ends()), grid(head, rows)]
        return {"id": "lines", "title": messages.BOTH_LINES, "blocks": blocks}


def _tell(now: Deal) -> str:
    """Say who won the trick on the table; or else what was called, or how the deal ended."""
    if now.tricks and now.turn:
        return LEARNER.tell_trick(now.tricks[-1])
    return tell_latest(now, LEARNER)
