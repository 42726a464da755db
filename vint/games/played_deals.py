"""The deals that a learner has played, and today's judge's report on each."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from vint.engine import SEATS, Page
from vint.judge import VERSION
from vint.review import Review
from vint.storage import GameRecord, LearnerStore
from vint.storage.mistakes import DealReport, ReportedMistake, read_reports


class PlayedDeal(NamedTuple):
    """One ended deal of a game. ``number`` counts from 0."""

    record: GameRecord
    number: int

    @property
    def key(self) -> str:
        """What its report is stored under."""
        return self.record.deal_keys[self.number]

    @property
    def page(self) -> Page:
        """The deal, with the score at which it was played."""
        return self.record.rubber.pages[self.number]

    @property
    def hands(self) -> str:
        """The cards as dealt, which can be had without replaying the game."""
        return str(self.record.game and self.record.game["deals"][self.number]["hands"])

    @property
    def time(self) -> int:
        """When it ended."""
        return self.record.endings[self.number].time

    @property
    def level(self) -> str:
        """The opponents' level when it ended."""
        return self.record.endings[self.number].level

    def review(self) -> Review:
        """Begin its review, for the verdicts alone."""
        return Review(self.page, self.record.seat, self.record.with_auction, open_hands=False)

    def report(self, review: Review) -> DealReport:
        """Give what is kept of its finished review."""
        found = (ReportedMistake(m.index, m.topic, m.points, m.clear) for m in review.mistakes)
        return DealReport(self.key, self.record.id, VERSION, tuple(found))


def played_deals(games: Iterable[GameRecord]) -> list[PlayedDeal]:
    """List the ended deals of some games, game by game."""
    return [PlayedDeal(each, number) for each in games for number in range(len(each.deal_keys))]


def first_attempts(games: Sequence[GameRecord]) -> list[PlayedDeal]:
    """List the deals in the order in which they ended, but for cards that were begun before."""
    left: dict[str, GameRecord] = {}
    for record in sorted(games, key=lambda record: -record.time):
        left |= dict.fromkeys(_left_unfinished(record), record)
    first: dict[str, PlayedDeal] = {}
    for deal in sorted(played_deals(games), key=lambda deal: deal.time):
        earlier = left.get(deal.hands, deal.record)
        if earlier.id == deal.record.id or earlier.time >= deal.time:
            first.setdefault(deal.hands, deal)
    return list(first.values())


def _left_unfinished(record: GameRecord) -> list[str]:
    """Give the hands of the deal in hand, if everyone has had a turn in it."""
    deals = record.game["deals"][record.ended :] if record.game else []
    return [deal["hands"] for deal in deals if len(deal["actions"].split()) >= len(SEATS)]


def current_reports(store: LearnerStore) -> dict[str, DealReport]:
    """Give the stored reports by their deals' keys, leaving out those of an older judge."""
    return {key: each for key, each in read_reports(store).items() if each.judge >= VERSION}
