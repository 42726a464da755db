"""The review: a deal's result as error and luck, and then each call and card with open hands."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from vint.engine import Action, Card, Deal, Seat
from vint.players.matches import bid_out
from vint.review import messages
from vint.review.analysis import Reviewable, page_of, points_lost, tricks_lost, view_of
from vint.review.finding import Finding, Verdict
from vint.review.graph import places, score_graph
from vint.review.render import deal_scene, step_buttons
from vint.review.retry import RetryActivity
from vint.review.review import Review
from vint.storage import GameRecord, LearnerStore
from vint.storage.mistakes import stopped_mistakes
from vint.table.activity import Activity
from vint.table.blocks import Block, Row, button_row, button_rows, paragraph
from vint.table.scene import Button, Message, Scene, SceneFact, ScenePart, ShownCard, Tone
from vint.viewer import Viewer
from vint.words import signed

_ROWS = 3
_TONES: dict[Verdict, Tone] = {
    Verdict.MISTAKE: "wrong",
    Verdict.EXCEPTION: "hint",
    Verdict.HINDSIGHT: "plain",
}


class ReviewActivity(Activity):
    """Opens with a summary, or ``at`` an index in the deal's actions, and steps through the deal.

    It stands just before a card, so that each legal card can show its tricks, and just after a
    call, so that the call can show its meaning.
    """

    def __init__(
        self,
        game: Reviewable,
        seat: Seat | Viewer = Seat.SOUTH,
        *,
        with_auction: bool = True,
        scored: bool = True,
        stopped: Mapping[int, Action] | None = None,
        at: int | None = None,
    ) -> None:
        self.viewer, self.scored = seat if isinstance(seat, Viewer) else Viewer(seat), scored
        page = page_of(game)
        self.deal, self.calls = page.deal, len(page.deal.auction.calls)
        with_auction = with_auction and not page.deal.contract_given
        self.review = Review(
            page, self.viewer.bottom, with_auction, stopped=stopped or {}, shown=at
        )

    @classmethod
    def of_record(cls, store: LearnerStore, record: GameRecord, number: int) -> Self:
        """Review one deal of a stored game, counting from 0."""
        return cls(
            record.rubber.pages[number],
            record.viewer,
            with_auction=record.with_auction,
            scored=record.scored,
            stopped=stopped_mistakes(store, record, number),
        )

    def summary(self) -> str:
        return messages.ABOUT_REVIEW.format(deal=self.deal)

    def scene(self) -> Scene:
        review, index = self.review, self.review.shown
        scene: Scene = {
            **(self._summary() if index is None else self._step(index)),
            "title": messages.REVIEW,
            "buttons": self._buttons(),
        }
        if not review.judged:
            done, total = len(review.actions), len(review.decisions)
            scene["bars"] = [{"label": messages.JUDGED, "value": done, "goal": total}]
        if not review.complete:
            scene["next"] = {"intent": "analyse", "pause": "none"}
        return scene

    def take(self, result: Review) -> None:
        """Take the review as it stands after one more step."""
        if result.judged and not self.review.judged:
            self.announce(_tell_mistakes(result))
        self.review = result

    def on_analyse(self) -> None:
        """Do one more step of the work."""
        self.take(self.review.advanced())

    def on_summary(self) -> None:
        self.review = replace(self.review, shown=None)

    def on_earlier(self) -> None:
        self._go(max(stop for stop in self._stops if stop < self._index))

    def on_later(self) -> None:
        self._go(min(stop for stop in self._stops if stop > self._index))

    def on_point(self, x: str) -> None:
        """Go to a point of the graph."""
        self._go(places(self.review)[int(x)])

    def on_finding(self, index: str) -> None:
        """Go to a call or card, by its place in the deal's actions."""
        if index in map(str, self._noted):
            self._go(int(index))

    def on_next_finding(self) -> None:
        """Go to the next call or card that has a remark, or round again to the first."""
        self._go(next((each for each in self._noted if each > self._index), self._noted[0]))

    def on_retry(self) -> Activity:
        """Practise from just before the call or card on show."""
        return RetryActivity(self.review.page, self.deal.rewound(self._index), self.viewer)

    @property
    def _index(self) -> int:
        """The action on show. The summary comes before them all."""
        return -1 if self.review.shown is None else self.review.shown

    @property
    def _noted(self) -> list[int]:
        return sorted({*(each.index for each in self.review.findings), *self.review.stopped})

    @property
    def _stops(self) -> list[int]:
        """The actions to step through, and then the end. The closing passes are left out."""
        deal = self.deal
        bidding = self.calls - deal.auction.passes * bool(deal.contract)
        calls = range(bidding if self.review.with_auction else 0)
        return sorted({*calls, *self._noted, *range(self.calls, len(deal.actions) + 1)})

    def _go(self, index: int) -> None:
        self.review = replace(self.review, shown=index)
        self.announce(self._step(index)["prompt"])

    def _summary(self) -> ScenePart:
        review = self.review
        scene: ScenePart = {"subtitle": messages.tell_latest(self.deal, self.viewer)}
        if not review.judged:
            return {**scene, "compact": True, "prompt": messages.JUDGING}
        blocks = self._graph()
        if rows := self._rows():
            blocks.append(button_rows("finding", rows))
        if review.with_auction and self.deal.auction.turn is None:
            by_the_book = bid_out(self.deal.rewound())
            if _contract(by_the_book) != _contract(self.deal):
                blocks.append(paragraph(messages.tell_books_contract(by_the_book, self.viewer)))
        return {
            **scene,
            "compact": True,
            "facts": self._facts(),
            "blocks": blocks,
            "prompt": _tell_mistakes(review),
        }

    def _facts(self) -> list[SceneFact]:
        """Give the result in its two parts, and the accuracy."""
        review, facts = self.review, {}
        if self.scored and self.deal.turn is None:
            facts[messages.RESULT] = signed(review.result)
            facts[messages.ERROR] = signed(-review.error)
            facts[messages.LUCK] = signed(review.luck)
        helped = bool(review.stopped)
        facts[messages.ACCURACY] = messages.tell_accuracy(review.accuracy, helped=helped)
        return [{"label": label, "value": value} for label, value in facts.items()]

    def _rows(self) -> list[Row]:
        """List what there is most to learn from: the dearest mistakes first."""
        review = self.review

        def rows(kind: Verdict) -> list[Row]:
            found = (each for each in review.findings if each.kind is kind)
            return [
                _row(
                    each.index,
                    messages.label_finding(each),
                    messages.tell_better(each, scored=self.scored),
                )
                for each in sorted(found, key=lambda each: -each.points)
            ]

        stopped = [
            _row(index, messages.label_stopped(view_of(review.page, self.deal.rewound(index)), act))
            for index, act in review.stopped.items()
        ]
        every = rows(Verdict.MISTAKE) + stopped + rows(Verdict.EXCEPTION) + rows(Verdict.HINDSIGHT)
        return every[:_ROWS]

    def _graph(self) -> list[Block]:
        review = self.review
        drawn = self.scored and review.judged and len(places(review)) > 1
        return [score_graph(review, review.shown)] if drawn else []

    def _step(self, index: int) -> ScenePart:
        review, is_call = self.review, index < self.calls
        now = self.deal.rewound(index + is_call)
        scene = deal_scene(now, self.viewer)
        scene["subtitle"] = messages.tell_moment(now)
        scene["prompt"] = messages.tell_latest(now, self.viewer)
        finding = next((each for each in review.findings if each.index == index), None)
        notes = [messages.tell_merit(finding)] if finding and finding.merit else []
        if now.turn and not is_call and index < len(self.deal.actions):
            card, forced = self.deal.actions[index], len(now.legal) == 1
            scene["prompt"] = messages.tell_choice(now.turn, card, self.viewer, forced=forced)
            for shown in scene["seats"][now.turn]["cards"]:
                _put_badge(shown, review.tricks.get(index, {}), card, finding)
            if index in review.tricks and not forced:
                notes.append(self._as_the_cards_lay(index, now.turn, finding))
            if index == self.calls:
                notes.append(messages.BADGES)
        if finding:
            scene["prompt"] = messages.label_finding(finding)
        if message := self._verdict(index, finding):
            scene["message"] = message
        scene["blocks"] = [*map(paragraph, notes), *scene.get("blocks", []), *self._graph()]
        return scene

    def _as_the_cards_lay(self, index: int, seat: Seat, finding: Finding | None) -> str:
        tricks, card = self.review.tricks[index], self.deal.actions[index]
        if (lost := tricks_lost(tricks, card)) is None:
            return messages.TOO_HARD
        if not lost:
            return messages.tell_no_loss(tricks, mistake=finding in self.review.mistakes)
        points = points_lost(self.deal, seat, tricks, card) if self.scored else None
        return messages.tell_loss(lost, points)

    def _verdict(self, index: int, finding: Finding | None) -> Message | None:
        stopped = self.review.stopped.get(index)
        told = [] if stopped is None else [messages.tell_stopped(stopped)]
        tone: Tone = "warning"
        if finding:
            told += [finding.reason, messages.tell_better(finding, scored=self.scored)]
            tone = _TONES[finding.kind]
        elif any(each.index == index and each.beat_the_book for each in self.review.actions):
            told, tone = [*told, messages.BEAT_THE_BOOK], "right"
        return {"tone": tone, "text": " ".join(told)} if told else None

    def _buttons(self) -> list[Button]:
        stops = self._stops
        earlier, later = step_buttons(first=self._index <= stops[0], last=self._index >= stops[-1])
        if self.review.shown is None:
            return [{**later, "label": messages.STEP_THROUGH}]
        remark: Button = {"intent": "next_finding", "label": messages.NEXT_REMARK}
        if not self._noted:
            remark["why_not"] = messages.NO_REMARK
        retry: Button = {"intent": "retry", "label": messages.TRY_AGAIN}
        if self.deal.rewound(self._index).turn is None:
            retry["why_not"] = messages.STEP_BACK
        return [earlier, later, remark, retry, {"intent": "summary", "label": messages.SUMMARY}]


def _tell_mistakes(review: Review) -> str:
    return messages.tell_mistakes([each.clear for each in review.mistakes], len(review.stopped))


def _contract(deal: Deal) -> object:
    return deal.contract, deal.declarer and deal.declarer.side


def _row(index: int, title: str, text: str = "") -> Row:
    return button_row(title, text, {str(index): messages.SHOW_ME})


def _put_badge(
    shown: ShownCard, tricks: Mapping[Action, int], played: Action, finding: Finding | None
) -> None:
    """Write a legal card's tricks on it, and mark the one played and one that was better."""
    card = Card.parse(shown["card"])
    if card in tricks:
        shown["badge"] = str(tricks[card])
        shown["note"] = messages.tell_badge(tricks[card], played=card == played)
    if card == played:
        shown["mark"] = "wrong" if finding and finding.kind is Verdict.MISTAKE else "focus"
    elif finding and card == finding.better:
        shown["mark"] = "right"
