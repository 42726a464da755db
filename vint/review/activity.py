"""The review table: a deal with all four hands open, and what each card was worth."""

from vint.engine import Card, Deal, Phase, Side
from vint.engine.words import counted
from vint.review import messages
from vint.review.analysis import Finding, Review
from vint.review.practice import PracticeActivity
from vint.review.render import moment, step_buttons, stops, tell_latest, tell_result
from vint.table.activity import Activity
from vint.table.blocks import Plot, paragraph, plotted
from vint.table.scene import Button, Scene, ShownCard


class ReviewActivity(Activity):
    """Steps through a deal. It opens at the first lead, and analyses a card at a time."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.review = Review(deal)
        self.calls = len(deal.auction.calls)
        self.now = deal.rewound(self.calls)

    def summary(self) -> str:
        return f"A review of {self.deal}, with all four hands open."

    def scene(self) -> Scene:
        scene = moment(self.now, title="Review")
        scene["subtitle"] = self._subtitle()
        scene["prompt"] = self._prompt()
        scene["buttons"] = self._buttons()
        if self.deal.played:
            scene["blocks"] = [
                *scene.get("blocks", []),
                *map(paragraph, self._notes()),
                self._plot(),
            ]
        if finding := self.review.finding(self._card):
            for shown in scene["seats"][finding.seat]["cards"]:
                _put_badge(shown, finding)
        if not self.review.complete:
            done, total = len(self.review.findings), len(self.review.cards)
            scene["bars"] = [{"label": "Cards analysed", "value": done, "goal": total}]
            scene["next"] = {"intent": "analyse", "pause": "none"}
        return scene

    def on_analyse(self) -> None:
        self.review = self.review.advanced()
        if self.review.complete:
            self.say(messages.tell_summary(self.review))

    def on_earlier(self) -> None:
        self._go(max(stop for stop in stops(self.deal) if stop < self._step))

    def on_later(self) -> None:
        self._go(min(stop for stop in stops(self.deal) if stop > self._step))

    def on_auction(self) -> None:
        self._go(0)

    def on_card(self, index: str) -> None:
        self._go(self.calls + int(index))

    def on_loss(self) -> None:
        """Go to the next card that gave a trick away, or round again to the first."""
        losses = [each.index for each in self.review.losses]
        self._go(self.calls + next((each for each in losses if each > self._card), losses[0]))

    def on_retry(self) -> Activity:
        return PracticeActivity(self.deal, start=self.now)

    @property
    def _step(self) -> int:
        return len(self.now.actions)

    @property
    def _card(self) -> int:
        """How many cards have been played. In the auction, less than none."""
        return self._step - self.calls

    def _go(self, step: int) -> None:
        self.now = self.deal.rewound(step)
        self.announce(" ".join([self._prompt(), *self._notes()]))

    def _subtitle(self) -> str:
        if self.now.phase is Phase.PLAY:
            return f"Trick {len(self.now.tricks) + 1} of 13"
        return "The auction" if self.now.turn else "The hands as they were dealt"

    def _prompt(self) -> str:
        if finding := self.review.finding(self._card):
            return messages.tell_finding(finding)
        return tell_result(self.now) if self.now.phase is Phase.FINISHED else tell_latest(self.now)

    def _notes(self) -> list[str]:
        """Give the verdict on a loss, or else what a newcomer needs to be told."""
        finding = self.review.finding(self._card)
        if finding and finding.judged:
            return [messages.tell_verdict(finding)]
        if 0 <= self._card < self.review.cards.start:
            return [messages.NO_SOLVER]
        return [messages.BADGES] if self._card == self.review.cards.start else []

    def _buttons(self) -> list[Button]:
        loss: Button = {"intent": "loss", "label": "Next lost trick"}
        if not self.review.losses:
            found = "No card gave" if self.review.complete else "So far, no card has given"
            loss["why_not"] = f"{found} a trick away."
        retry: Button = {"intent": "retry", "label": "Try again from here"}
        if self.now.phase is not Phase.PLAY:
            retry["why_not"] = "Step to any card of the play, and you can try again from there."
        return [
            *step_buttons(first=not self._step, last=self._step == len(self.deal.actions)),
            *([loss, retry] if self.deal.played else []),
            {"intent": "auction", "label": "From the first call", "minor": True},
        ]

    def _plot(self) -> Plot:
        values = self.review.reach(Side.NS)
        marks = {str(each.index): messages.label_loss(each) for each in self.review.losses}
        at, last = max(self._card, 0), len(values) - 1
        return {
            "type": "plot",
            "text": messages.tell_reach(self.review),
            "x_label": "Cards played",
            "y_label": "Tricks in reach for you and Partner",
            "series": [{"kind": "line", "colour": "ours", "points": plotted(values)}],
            "cursor": {"intent": "card", "at": at, "last": last, "marks": marks},
        }


def _put_badge(shown: ShownCard, finding: Finding) -> None:
    """Write a legal card's tricks on it, and mark the one played and one that was better."""
    card = Card.parse(shown["card"])
    if card not in finding.tricks:
        return
    shown["badge"] = str(finding.tricks[card])
    shown["note"] = f"{counted(finding.tricks[card], 'trick')} with open hands"
    if card == finding.card:
        shown["mark"] = "wrong" if finding.lost else "focus"
        shown["note"] += ", the card played"
    elif finding.judged and card == finding.instead:
        shown["mark"] = "right"
