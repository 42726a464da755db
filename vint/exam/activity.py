"""The final test's page: the deals so far with their marks, and the button for the next."""

from collections.abc import Iterator

from vint.course.lessons import FINAL_TEST
from vint.exam import messages
from vint.exam.sitting import DEALS, PASS_MARK, Sitting, sittings
from vint.games.judging import JudgingActivity
from vint.games.messages import label_deal
from vint.games.played_deals import PlayedDeal
from vint.play import resume
from vint.review import ReviewActivity
from vint.review.accuracy import accuracy
from vint.review.messages import tell_mistakes
from vint.storage import Progress
from vint.table.activity import Activity
from vint.table.blocks import Block, Row, button_row, button_rows, paragraph
from vint.table.scene import Scene, ScenePart
from vint.words import number


class ExamActivity(JudgingActivity):
    """It keeps nothing of its own: the deals are stored games, and a pass is in the progress."""

    def summary(self) -> str:
        return messages.ABOUT.format(deals=number(DEALS), mark=PASS_MARK)

    def still(self) -> Scene:
        return {"title": messages.TITLE, "compact": True, "blocks": [paragraph(self.summary())]}

    def waiting(self) -> list[PlayedDeal]:
        return [deal for sitting in sittings(self.store)[::-1] for deal in sitting.unmarked]

    def scene(self) -> Scene:
        sitting = self._sitting()
        listed = 0 if sitting.passed else len(sitting.played)  # the certificate takes their place
        rows = [_row(sitting, place) for place in range(listed)]
        return {
            "title": messages.TITLE,
            "compact": True,
            "blocks": [
                paragraph(self._standing(sitting)),
                *self._next_steps(sitting),
                *([button_rows("review", rows[::-1])] if rows else []),
            ],
            **self._marking(),
        }

    def on_play(self, _value: str) -> Activity:
        """Play the next deal, which after the last is the first of a new sitting."""
        sitting = self._sitting()
        if len(sitting.played) == DEALS:
            sitting = Sitting(sitting.number + 1, [], {})
        return resume(sitting.next_game())

    def on_review(self, key: str) -> Activity:
        """Go over a deal with all four hands open."""
        return ReviewActivity.of_record(self.store, self.store.sound_game(key), 0)

    def on_award(self) -> None:
        """Keep the pass, so that a code carries it and no later judge takes it away."""
        self.store.update(Progress(deals=frozenset({FINAL_TEST})).merge)
        self.announce(self._standing(self._sitting()), "win")

    @property
    def _has_passed(self) -> bool:
        return FINAL_TEST in self.progress.deals

    def _sitting(self) -> Sitting:
        return (sittings(self.store) or [Sitting(1, [], {})])[-1]

    def _marking(self) -> ScenePart:
        if not self._has_passed and any(each.passed for each in sittings(self.store)):
            return {"next": {"intent": "award", "pause": "none"}}
        return self.judging(self.waiting())

    def _standing(self, sitting: Sitting) -> str:
        if sitting.passed:
            return messages.PASSED.format(accuracy=sitting.accuracy)
        if sitting.accuracy is not None:
            return messages.NOT_PASSED.format(accuracy=sitting.accuracy, mark=PASS_MARK)
        return messages.PASSED_BEFORE if self._has_passed else self.summary()

    def _next_steps(self, sitting: Sitting) -> Iterator[Block]:
        """They stand above the list of deals, which is longer than a phone's screen."""
        if self._has_passed and not self.store.learner:
            yield _button("who", messages.WHY_A_NAME, messages.GIVE_NAME, primary=True)
        played, begun = len(sitting.played), len(sitting.games)
        label = (messages.RESUME if begun > played else messages.PLAY).format(number=played + 1)
        if played == DEALS or not begun:
            label = messages.AGAIN if begun or self._has_passed else messages.START
        if played < DEALS or not sitting.unmarked:
            done = messages.PLAYED.format(played=played, deals=DEALS)
            yield _button("play", done, label, primary=not self._has_passed)


def _button(intent: str, text: str, label: str, *, primary: bool) -> Block:
    return button_rows(intent, [button_row("", text, {intent: label}, intent if primary else None)])


def _row(sitting: Sitting, place: int) -> Row:
    deal, text = sitting.played[place], messages.BEING_MARKED
    if report := sitting.reports.get(deal.key):
        mistakes = tell_mistakes([each.clear for each in report.mistakes], 0)
        text = messages.DEAL_MARK.format(accuracy=accuracy(report.error), mistakes=mistakes)
    contract = label_deal(deal.page.deal, deal.record.viewer)
    title = messages.DEAL.format(number=place + 1, contract=contract)
    return button_row(title, text, {deal.record.key: messages.REVIEW})
