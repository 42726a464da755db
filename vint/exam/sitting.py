"""A sitting of the final test. It is worked out from the stored games and their reports."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import count, takewhile
from statistics import fmean
from typing import NamedTuple

from vint.book.bidding import points
from vint.engine import SEATS, Deal, Rubber, Seat
from vint.games.played_deals import PlayedDeal, current_reports, played_deals
from vint.play.resume_game import UnaidedActivity
from vint.review.accuracy import accuracy
from vint.storage import GameRecord, LearnerStore
from vint.storage.mistakes import DealReport

_STRENGTHS = (
    (range(13, 20), range(23, 28)),
    (range(8, 13), range(12, 17)),
    (range(8, 13), range(23, 28)),
    (range(13, 20), range(18, 23)),
    (range(10, 16), range(12, 18)),
    (range(13, 23), range(28, 35)),
    (range(10, 16), range(18, 23)),
    (range(10, 16), range(25, 30)),
)
"""For each deal, South's strength and the side's: so every sitting opens, answers and defends."""

DEALS = len(_STRENGTHS)
PASS_MARK = 80
"""The least accuracy that passes."""


@lru_cache(maxsize=DEALS)
def deal_of(sitting: int, number: int) -> Deal:
    """Give a sitting's deal, which is the same for every learner. Both count from 1."""
    own, side = _STRENGTHS[number - 1]
    dealer = SEATS[(sitting + number) % len(SEATS)]
    shuffles = (Deal.shuffled(f"final test {sitting}/{number}/{n}", dealer=dealer) for n in count())
    return next(
        deal
        for deal in shuffles
        if (south := points(deal.hands[Seat.SOUTH])) in own
        and south + points(deal.hands[Seat.NORTH]) in side
    )


class Sitting(NamedTuple):
    """One try at the test: the deals begun so far, in order."""

    number: int
    games: list[GameRecord]
    reports: Mapping[str, DealReport]  # by a deal's key

    @property
    def played(self) -> list[PlayedDeal]:
        """The deals that have ended."""
        return played_deals(self.games)

    @property
    def unmarked(self) -> list[PlayedDeal]:
        """The deals that have ended, and are yet to be judged."""
        return [deal for deal in self.played if deal.key not in self.reports]

    @property
    def accuracy(self) -> int | None:
        """The mark, once every deal is played and judged."""
        if len(self.played) < DEALS or self.unmarked:
            return None
        return accuracy(fmean(self.reports[deal.key].error for deal in self.played))

    @property
    def passed(self) -> bool:
        """Whether it is marked, and the mark is enough."""
        return (self.accuracy or 0) >= PASS_MARK

    def next_game(self) -> GameRecord:
        """Give the deal that is under way, or else begin the next."""
        if self.games and not self.games[-1].finished:
            return self.games[-1]
        number = len(self.games) + 1
        return GameRecord.begin(
            Rubber.of_deal(deal_of(self.number, number)),
            slot=_slot(self.number, number),
            title=f"final-test {number}",
            kind="deal",
            first=True,
        )


def sittings(store: LearnerStore) -> list[Sitting]:
    """List the sittings that a learner has begun, oldest first."""
    reports = current_reports(store)
    every = (Sitting(number, _games(store, number), reports) for number in count(1))
    return list(takewhile(lambda sitting: sitting.games, every))


def _games(store: LearnerStore, sitting: int) -> list[GameRecord]:
    """Of a deal that was played on two devices, the first to be finished counts."""
    tries = (store.games(_slot(sitting, number + 1)) for number in range(DEALS))
    games = []
    for each in takewhile(bool, tries):
        games.append(min(each, key=lambda game: (not game.finished, game.time)))
        if not games[-1].finished:
            break
    return games


def _slot(sitting: int, number: int) -> str:
    return f"{UnaidedActivity.slot_kind} {sitting}/{number}"
