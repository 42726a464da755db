"""The replay: deals step by step, with each hand shown or hidden."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from vint.engine import Deal, Page, Phase, Seat
from vint.messages import nouns
from vint.players import hint
from vint.review import messages
from vint.review.activity import ReviewActivity
from vint.review.analysis import page_of, view_of
from vint.review.render import deal_scene, step_buttons, stops
from vint.table.activity import Activity
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene, Step
from vint.table.score_sheet import score_sheet
from vint.viewer import LEARNER, Viewer
from vint.words import counted, listed

_MOST_STEPS = 12
_ARRIVED: dict[str, Callable[[Deal], bool]] = {
    "lead": lambda deal: deal.auction.closed,
    "end": lambda deal: deal.turn is None,
}


class ReplayActivity(Activity):
    """Steps through deals. Where a deal's record stops, the expert carries on, and says why.

    ``titles`` has a name for each deal, such as its class, number and learner. ``remarks`` are
    about the file that the deals came from.
    """

    heading_for: str | None = None  # where the expert is playing on to, a card at a time

    def __init__(
        self,
        deals: Sequence[Deal | Page],
        *,
        shown: frozenset[Seat],
        titles: Sequence[str] = (),
        remarks: Sequence[str] = (),
        viewer: Viewer = LEARNER,
    ) -> None:
        self.pages = tuple(map(page_of, deals))  # these grow by whatever the expert adds
        self.shown, self.titles, self.remarks, self.viewer = shown, titles, remarks, viewer
        self.number, self.now = 0, self.pages[0].deal.rewound()
        self.first_shown = shown

    def summary(self) -> str:
        what = (
            str(self.pages[0].deal)
            if len(self.pages) == 1
            else counted(len(self.pages), nouns.DEAL)
        )
        hands = listed(seat.label for seat in Seat if seat in self.first_shown) or "none"
        return messages.ABOUT_REPLAY.format(deals=what, hands=hands)

    def scene(self) -> Scene:
        now = self.now
        scene: Scene = {
            **deal_scene(now, self.viewer, face_up=self.shown),
            "title": messages.REPLAY,
            "prompt": messages.tell_latest(now, self.viewer),
            "buttons": self._buttons(),
        }
        if self.titles or len(self.pages) > 1:
            scene["subtitle"] = self._title(self.number)
        if len(self.pages) > 1:
            scene["steps"] = self._steps()
        if now.phase is Phase.FINISHED:
            scene["blocks"] = [score_sheet(self._page.score, self.viewer)]
        elif self.remarks and not now.actions:
            scene["blocks"] = [paragraph(remark) for remark in self.remarks]
        if self.heading_for:
            scene["next"] = {"intent": "play_on", "pause": "none"}
        return scene

    def on_earlier(self) -> None:
        self._go(max(stop for stop in stops(self._deal) if stop < len(self.now.actions)))

    def on_later(self) -> None:
        if self.now == self._deal:
            seat, reason = self.now.turn, self._carry_on()
            # A hidden hand's reason would give its cards away.
            words = messages.CHOSEN_BECAUSE if seat in self.shown else messages.CHOSEN
            self.say(words.format(reason=reason))
        self._go(min(stop for stop in stops(self._deal) if stop > len(self.now.actions)))

    def on_start(self) -> None:
        self._go(0)

    def on_lead(self) -> None:
        self._head_for("lead")

    def on_end(self) -> None:
        self._head_for("end")

    def on_play_on(self) -> None:
        """Add one more of the expert's actions, on the way to the first lead or the end."""
        assert self.heading_for, "the scene asks for this only on the way"
        self._carry_on()
        self._head_for(self.heading_for)

    def on_go(self, number: str) -> None:
        self.number = int(number)
        self._go(0)

    def on_turn_over(self, seat: str) -> None:
        self.shown = self.shown ^ {Seat.parse(seat)}
        self.announce(messages.FACE_UP if seat in self.shown else messages.FACE_DOWN)

    def on_review(self) -> Activity:
        self.heading_for = None
        return ReviewActivity(self._page, self.viewer)

    @property
    def _page(self) -> Page:
        return self.pages[self.number]

    @property
    def _deal(self) -> Deal:
        return self._page.deal

    def _go(self, step: int) -> None:
        self.now, self.heading_for = self._deal.rewound(step), None
        self.announce(messages.tell_latest(self.now, self.viewer))

    def _head_for(self, goal: str) -> None:
        deal = self._deal
        if _ARRIVED[goal](deal):
            self._go(len(deal.auction.calls if goal == "lead" else deal.actions))
        else:
            self.now, self.heading_for = deal, goal

    def _carry_on(self) -> str:
        """Add the expert's next action to the deal, and give its reason."""
        choice = hint(view_of(self._page, self._deal))
        page = replace(self._page, deal=self._deal.after(choice.action))
        self.pages = (*self.pages[: self.number], page, *self.pages[self.number + 1 :])
        return choice.reason

    def _buttons(self) -> list[Button]:
        deal, bottom = self._deal, self.viewer.bottom
        buttons = step_buttons(first=not self.now.actions, last=self.now.turn is None)
        for seat in map(bottom.step, range(4)):
            if seat in self.shown:
                label = self.viewer.tell(seat, messages.HIDE_YOURS, messages.HIDE_THEIRS)
            else:
                label = self.viewer.tell(seat, messages.SHOW_YOURS, messages.SHOW_THEIRS)
            buttons.append({"intent": "turn_over", "label": label, "value": seat})
        minor = {
            "start": (messages.TO_START, deal.actions),
            "lead": (messages.TO_LEAD, deal.phase is not Phase.THROWN_IN),
            "end": (messages.TO_END, True),
            "review": (messages.TO_REVIEW, deal.played),
        }
        return buttons + [
            {"intent": intent, "label": label, "minor": True}
            for intent, (label, possible) in minor.items()
            if possible
        ]

    def _title(self, number: int) -> str:
        return (
            self.titles[number]
            if self.titles
            else messages.DEAL_OF.format(number=number + 1, count=len(self.pages))
        )

    def _steps(self) -> list[Step]:
        """List the deals, or in a long file those around this one."""
        first = max(0, min(self.number - _MOST_STEPS // 2, len(self.pages) - _MOST_STEPS))
        return [
            {
                "label": str(number + 1),
                "title": self._title(number),
                "state": "open",
                "current": number == self.number,
                "value": str(number),
            }
            for number in range(len(self.pages))[first : first + _MOST_STEPS]
        ]
