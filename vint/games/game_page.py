"""One stored game, deal by deal."""

from vint.engine import Seat
from vint.files import format_pbn
from vint.games import messages
from vint.games.judging import JudgingActivity
from vint.games.played_deals import PlayedDeal, current_reports, played_deals
from vint.play import resume
from vint.play.messages import tell_results, tell_standing
from vint.review import ReplayActivity, ReviewActivity
from vint.review.accuracy import accuracy
from vint.review.messages import tell_accuracy, tell_mistakes
from vint.storage import GameRecord
from vint.storage.learner_store import DISCARDED_GAME
from vint.storage.mistakes import DealReport, stopped_mistakes
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import Block, Row, button_row, button_rows, paragraph
from vint.table.scene import Button, Scene


class GamePageActivity(JudgingActivity):
    """Lists a game's deals, to review, replay or export. No deal is shown before it has ended."""

    def __init__(self, key: str) -> None:
        self._key = key

    def summary(self) -> str:
        return messages.ABOUT_GAME

    def waiting(self) -> list[PlayedDeal]:
        record, reports = self.store.game(self._key), current_reports(self.store)
        deals = played_deals([record] if record and record.played_by is None else [])
        return [deal for deal in deals if deal.key not in reports]

    def scene(self) -> Scene:
        record = self.store.game(self._key)
        if record is None or record.damage:
            return {"title": messages.TITLE, "compact": True, "blocks": [paragraph(DISCARDED_GAME)]}
        viewer, reports, rubber = record.viewer, current_reports(self.store), record.rubber
        deals = played_deals([record])
        levels = [deal.level for deal in deals] or [record.level]
        mixed = len(set(levels)) > 1
        rows = [self._row(deal, reports.get(deal.key), with_level=mixed) for deal in deals]
        blocks: list[Block] = []
        if record.played_by is not None:
            blocks.append(paragraph(messages.tell_played_by(record)))
        if record.kind == "rubber":
            blocks.append(paragraph(tell_results(rubber, viewer) or tell_standing(rubber, viewer)))
        blocks.append(button_rows("review", rows) if rows else paragraph(messages.NO_DEALS))
        if rows and record.scored:
            blocks.append(paragraph(messages.SCORES))
        company = messages.tell_company(viewer) if viewer.names else messages.tell_levels(levels)
        return {
            "title": record.title,
            "subtitle": f"{messages.tell_date(record)} · {company}",
            "compact": True,
            "blocks": blocks,
            "buttons": _buttons(record),
            **self.judging(self.waiting()),
        }

    def on_resume(self) -> Activity:
        """Go on with the game."""
        return resume(self.store.sound_game(self._key))

    def on_review(self, number: str) -> Activity | None:
        """Go over one deal with all four hands open."""
        record = self.store.sound_game(self._key)
        if number not in map(str, range(len(record.deal_keys))):
            return None
        return ReviewActivity.of_record(self.store, record, int(number))

    def on_replay(self) -> Activity:
        """Step through the deals as they were played."""
        record = self.store.sound_game(self._key)
        pages = [deal.page for deal in played_deals([record])]
        titles = [
            messages.DEAL_OF_GAME.format(title=record.title, number=number + 1)
            for number in range(len(pages))
        ]
        return ReplayActivity(pages, shown=frozenset(Seat), titles=titles, viewer=record.viewer)

    def on_export(self) -> None:
        """Save the deals, with their calls and cards, as PBN."""
        record = self.store.sound_game(self._key)
        deals = [deal.page.deal for deal in played_deals([record])]
        player = self.store.learner if record.played_by is None else record.played_by
        names = {
            seat.name.title(): name
            for seat, name in (record.names or {record.seat: player}).items()
        }
        names = {tag: name for tag, name in names.items() if name}
        text = format_pbn(deals, tags=[{"Event": record.title, **names}] * len(deals))
        self.reply = {"download": {"filename": f"vint-{record.id[-6:]}.pbn", "text": text}}

    def on_ask_discard(self) -> None:
        """Ask before forgetting the game."""
        record = self.store.sound_game(self._key)
        self.open_dialog(
            messages.ASK_DISCARD,
            messages.tell_discard(record),
            {"intent": "discard", "label": messages.YES_DISCARD},
            {**CANCEL, "label": messages.KEEP, "primary": True},
        )

    def on_discard(self) -> None:
        """Forget the game."""
        self.store.discard(self.store.sound_game(self._key))
        self.done = True

    def _row(self, deal: PlayedDeal, report: DealReport | None, *, with_level: bool) -> Row:
        record, grade, mistakes = deal.record, None, ""
        if report:
            stopped = len(stopped_mistakes(self.store, record, deal.number))
            grade = tell_accuracy(accuracy(report.error), helped=stopped > 0)
            mistakes = tell_mistakes([each.clear for each in report.mistakes], stopped)
        points = deal.page.score.balance(record.seat.side) if record.scored else None
        result = messages.tell_deal(points, grade, deal.level if with_level else None)
        title = f"{deal.number + 1}. {messages.label_deal(deal.page.deal, record.viewer)}"
        return button_row(
            title, f"{result} {mistakes}".strip(), {str(deal.number): messages.REVIEW}
        )


def _buttons(record: GameRecord) -> list[Button]:
    buttons: list[Button] = []
    if not record.finished and record.played_by is None:
        buttons.append({"intent": "resume", "label": messages.RESUME, "primary": True})
    if record.deal_keys:
        buttons.append({"intent": "replay", "label": messages.REPLAY})
        buttons.append({"intent": "export", "label": messages.EXPORT})
    discard: Button = {"intent": "ask_discard", "label": messages.DISCARD}
    if record.first:
        discard["why_not"] = messages.FIRST_ATTEMPT_STAYS
    return [*buttons, discard]
