"""The review: a deal with all four hands open, and what each call and card was worth."""

from vint.engine import Card, Phase, Seat
from vint.engine.words import counted
from vint.review import messages
from vint.review.analysis import Decision, Finding, Game, Verdict, page_of
from vint.review.practice import PracticeActivity
from vint.review.render import deal_scene, step_buttons, stops
from vint.review.review import Review
from vint.table.activity import Activity
from vint.table.blocks import Block, Plot, Row, paragraph, plotted
from vint.table.scene import Button, Scene, ShownCard
from vint.viewer import Viewer

_COSTLIEST = 3


class ReviewActivity(Activity):
    """Opens with the decisions that cost a seat most, and steps through the deal.

    It stands just before a card, so that each legal card can show its tricks, and just after a
    call, so that the call can show its meaning.
    """

    def __init__(
        self,
        game: Game,
        seat: Seat | Viewer = Seat.SOUTH,
        *,
        with_auction: bool = True,
        scored: bool = True,
    ) -> None:
        self.viewer, self.scored = seat if isinstance(seat, Viewer) else Viewer(seat), scored
        self.review = Review(page_of(game), self.viewer.bottom, with_auction)
        self.deal = self.review.page.deal
        self.calls = len(self.deal.auction.calls)
        self.on_overview()

    def summary(self) -> str:
        return f"A review of {self.deal}, with all four hands open."

    def scene(self) -> Scene:
        scene: Scene = {
            **deal_scene(self.now, self.viewer),
            "title": "Review",
            "subtitle": self._subtitle(),
            "prompt": self._prompt(),
            "buttons": self._buttons(),
        }
        notes = self._overview() if self.opening else map(paragraph, self._notes())
        plot = [self._plot()] if self.deal.played else []
        scene["blocks"] = [*scene.get("blocks", []), *notes, *plot]
        if decision := self._card:
            for shown in scene["seats"][decision.view.seat]["cards"]:
                _put_badge(shown, decision)
        if not self.review.complete:
            done, total = len(self.review.decisions), len(self.review.steps)
            scene["bars"] = [{"label": "Decisions weighed", "value": done, "goal": total}]
            scene["next"] = {"intent": "analyse", "pause": "none"}
        return scene

    def on_analyse(self) -> None:
        """Weigh one more decision."""
        before, self.review = self.review, self.review.advanced()
        if self.review.judged and not before.judged:
            self.announce(messages.tell_summary(self.review))

    def on_overview(self) -> None:
        """Go to the summary, with the hands as they were dealt."""
        self.now, self.opening = self.deal.rewound(self.calls), True

    def on_earlier(self) -> None:
        self._go(max(stop for stop in self._stops if stop < self._step))

    def on_later(self) -> None:
        if self.opening:
            self._go(self._stops[0])
        else:
            self._go(min(stop for stop in self._stops if stop > self._step))

    def on_card(self, place: str) -> None:
        """Go to a card, by how many had been played before it."""
        self._go(self.calls + int(place))

    def on_finding(self, index: str) -> None:
        """Go to a call or card, by its place in the deal's actions."""
        self._go(self._stop_at(int(index)))

    def on_loss(self) -> None:
        """Go to the next call or card that cost something, or round again to the first."""
        found = [self._stop_at(each.index) for each in self.review.findings]
        self._go(next((n for n in found if n > self._step or self.opening), found[0]))

    def on_retry(self) -> Activity:
        """Practise from here, beginning with the call on show if it is the viewer's own."""
        again = self._step - 1 if self._own_call else self._step
        return PracticeActivity(self.review.page, self.deal.rewound(again), self.viewer)

    @property
    def _step(self) -> int:
        return len(self.now.actions)

    @property
    def _stops(self) -> list[int]:
        found = [self._stop_at(each.index) for each in self.review.findings]
        first = 0 if self.review.with_auction else self.calls
        return [stop for stop in stops(self.deal, also=found) if stop >= first]

    def _stop_at(self, index: int) -> int:
        return index + 1 if index < self.calls else index

    @property
    def _card(self) -> Decision | None:
        """The card that is about to be played, once it has been weighed."""
        if self.opening or self._step < self.calls:
            return None
        return self.review.decisions.get(self._step)

    @property
    def _own_call(self) -> Decision | None:
        """The viewer's call that has just been made, once it has been weighed."""
        if self.opening or self._step > self.calls:
            return None
        decision = self.review.decisions.get(self._step - 1)
        return decision if decision and (decision.finding or self._step < self.calls) else None

    @property
    def _costliest(self) -> list[Finding]:
        """The viewer's dearest decisions, with those that could be helped first."""
        found = self.review.own_findings if self.review.judged else []
        found.sort(key=lambda each: (each.kind is not Verdict.MISTAKE, -each.points))
        return sorted(found[:_COSTLIEST], key=lambda each: -each.points)

    def _go(self, step: int) -> None:
        self.now, self.opening = self.deal.rewound(step), False
        self.announce(" ".join([self._prompt(), *self._notes()]))

    def _subtitle(self) -> str:
        if self.opening or self.now.turn is None:
            return "The hands as they were dealt"
        return f"Trick {len(self.now.tricks) + 1} of 13" if self.now.table else "The auction"

    def _prompt(self) -> str:
        if self.opening:
            judged = self.review.judged
            return messages.tell_summary(self.review) if judged else "Weighing your decisions…"
        if decision := self._card:
            return messages.tell_card(decision, self.viewer)
        return messages.tell_latest(self.now, self.viewer)

    def _overview(self) -> list[Block]:
        blocks: list[Block] = []
        if found := self._costliest:
            rows: list[Row] = [
                {
                    "title": messages.label_action(each, self.viewer),
                    "text": messages.tell_cost(each, scored=self.scored),
                    "buttons": [{"label": "Show me", "value": str(each.index)}],
                }
                for each in found
            ]
            blocks.append({"type": "rows", "intent": "finding", "rows": rows})
        told = [messages.tell_latest(self.deal, self.viewer)] if self.deal.turn is None else []
        if self.review.pars:
            told.append(messages.tell_contracts(*self.review.pars, self.viewer, scored=self.scored))
        return [*blocks, paragraph(" ".join(told))] if told else blocks

    def _notes(self) -> list[str]:
        """Give the verdict on what is on show, or else what a newcomer needs to be told."""
        found = [each.finding for each in (self._own_call, self._card) if each and each.finding]
        told = (messages.tell_verdict(each, self.viewer, scored=self.scored) for each in found)
        notes = [note for paragraphs in told for note in paragraphs]
        return notes or ([messages.BADGES] if self.deal.played and self._step == self.calls else [])

    def _buttons(self) -> list[Button]:
        last = not self.opening and self._step == len(self.deal.actions)
        steps = step_buttons(first=self.opening or self._step == self._stops[0], last=last)
        if self.opening:
            return [{**steps[1], "label": "Step through the deal"}]
        loss: Button = {"intent": "loss", "label": "Next loss"}
        if not self.review.findings:
            loss["why_not"] = "No loss has been found."
        retry: Button = {"intent": "retry", "label": "Try again from here"}
        if self.now.phase in (Phase.FINISHED, Phase.THROWN_IN):
            retry["why_not"] = "Step back to any call or card, and you can try again from there."
        return [*steps, loss, retry, {"intent": "overview", "label": "Summary"}]

    def _plot(self) -> Plot:
        side = self.viewer.bottom.side
        values = self.review.reach(side)
        marks = {
            str(each.index - self.calls): messages.label(each, self.viewer)
            for each in self.review.findings
            if isinstance(each.action, Card)
        }
        at = max(self._step - self.calls, 0)
        return {
            "type": "plot",
            "text": messages.tell_reach(values[0]),
            "x_label": "Cards played",
            "y_label": f"Tricks in reach for {self.viewer.pair(side)}",
            "series": [{"kind": "line", "colour": "ours", "points": plotted(values)}],
            "cursor": {"intent": "card", "at": at, "last": len(values) - 1, "marks": marks},
        }


def _put_badge(shown: ShownCard, decision: Decision) -> None:
    """Write a legal card's tricks on it, and mark the one played and one that was better."""
    card = Card.parse(shown["card"])
    if card not in decision.tricks:
        return
    shown["badge"] = str(decision.tricks[card])
    shown["note"] = f"{counted(decision.tricks[card], 'trick')} with open hands"
    if card == decision.action:
        shown["mark"] = "wrong" if decision.finding else "focus"
        shown["note"] += ", the card played"
    elif decision.finding and card == decision.finding.better:
        shown["mark"] = "right"
