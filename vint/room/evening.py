"""An evening's play: its settings, and the deals at each table. All of it is immutable."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from vint.engine import Action, BySeat, Deal, Page, Rubber, Rules, Seat
from vint.engine.rubber import MOST_DEALS
from vint.players import Level

SEED_BITS = 128
COMPUTER, CLAIM = 0, -1
"""Who made an action, if it was not a person. People's ids count from 1."""

_MOVING = (Seat.NORTH, Seat.EAST, Seat.WEST)


class Programme(StrEnum):
    """What each table plays."""

    GAME = "game"
    RUBBER = "rubber"
    THREE_RUBBERS = "three"
    DUPLICATE = "duplicate"


@dataclass(frozen=True)
class Settings:
    """The host's choices. The first three are fixed once the cards are dealt."""

    programme: Programme = Programme.RUBBER
    rules: Rules = Rules()  # noqa: RUF009 - it is frozen
    deals: int = 4  # in duplicate
    hints: bool = True
    reactions: bool = True
    level: Level = Level.CLUB
    pace: str = "normal"


class Place(NamedTuple):
    """A table, counted from 1, and the seat at which its player begins the evening."""

    table: int
    chair: Seat

    @classmethod
    def of(cls, table: int, seat: Seat, round_: int) -> Self:
        """Give the place whose player has a seat in a rubber, counted from 0."""
        return cls(table, cls(table, seat).seat(-round_))

    def seat(self, round_: int) -> Seat:
        """Give the seat in a rubber, counted from 0. South stays, and the others move round."""
        if self.chair not in _MOVING:
            return self.chair
        return _MOVING[(_MOVING.index(self.chair) + round_) % len(_MOVING)]


Competitor = int | Place
"""Whom a result counts for: a person, by id, or the computer in a place."""


@dataclass(frozen=True)
class TableDeal:
    """One deal at one table. In duplicate, each deal is a rubber of its own, from no score."""

    table: int
    index: int  # among the table's deals, from 0
    rubber: Rubber  # with this deal in hand
    round: int = 0  # which of three rubbers
    actors: tuple[int, ...] = ()  # who made each action: a person's id, `COMPUTER` or `CLAIM`

    def __post_init__(self) -> None:
        if CLAIM in self.actors:
            object.__setattr__(self, "rubber", self.rubber.claimed(self.actors.index(CLAIM)))

    @property
    def deal(self) -> Deal:
        """The cards and actions."""
        return self.rubber.deal

    @property
    def page(self) -> Page:
        """The deal, with the score at which it began."""
        return self.rubber.pages[-1]

    @cached_property
    def seats(self) -> list[Seat]:
        """The seat of each action."""
        plays = self.deal.view(Seat.NORTH).plays
        return [seat for seat, _ in (*self.deal.auction.history, *plays)]

    @cached_property
    def shares(self) -> BySeat[Counter[Competitor]]:
        """How many of each seat's calls and cards each player made."""
        shares = BySeat(Counter[Competitor]() for _ in Seat)
        for seat, actor in zip(self.seats, self.actors, strict=True):
            if actor != CLAIM:
                computer = Place.of(self.table, seat, self.round)
                shares[seat][computer if actor == COMPUTER else actor] += 1
        return shares

    @cached_property
    def players(self) -> BySeat[Competitor]:
        """Whom a finished deal counts for: whoever made most of each seat's calls and cards."""
        return BySeat(share.most_common(1)[0][0] for share in self.shares.values())

    @cached_property
    def actors_text(self) -> str:
        """The room is saved at every card, so each deal's actors are written out only once."""
        return " ".join(map(str, self.actors))

    def seat_of(self, person: int) -> Seat | None:
        """Say at which seat a finished deal counts for someone, if it does."""
        return next((seat for seat, player in self.players.items() if player == person), None)

    def points(self, seat: Seat) -> int:
        """Give what a seat's side scored less what the other side did, bonuses included."""
        return self.page.score.balance(seat.side)


Table = tuple[TableDeal, ...]
"""A table's deals so far. The last is in play, unless the table has finished."""


@dataclass(frozen=True)
class Evening:
    """The play at every table. A deal that ends is followed at once by the next."""

    id: str
    programme: Programme
    tables: tuple[Table, ...]
    boards: tuple[Deal, ...] = ()  # the deals of a duplicate
    stopped: bool = False  # the host has ended it

    @classmethod
    def begin(
        cls, settings: Settings, tables: int, given: Sequence[Deal] = (), dealer: Seat | None = None
    ) -> Self:
        """Deal at each table. A duplicate takes the ``given`` hands and dealers, if it has any."""
        programme, rules, name = settings.programme, settings.rules, secrets.token_hex(4)
        numbers = range(1, tables + 1)
        if programme is Programme.GAME:
            rules = replace(rules, games_to_win=1)
        if programme is not Programme.DUPLICATE:
            firsts = (TableDeal(number, 0, _shuffled(rules, dealer)) for number in numbers)
            return cls(name, programme, tuple((first,) for first in firsts))
        deals = given[: settings.deals] or [
            Deal.shuffled(secrets.randbits(SEED_BITS), dealer=(dealer or Seat.NORTH).step(number))
            for number in range(settings.deals)
        ]
        boards = tuple(Deal.of(deal.dealt, dealer=deal.dealer, rules=rules) for deal in deals)
        firsts = (TableDeal(number, 0, Rubber.of_deal(boards[0])) for number in numbers)
        return cls(name, programme, tuple((first,) for first in firsts), boards)

    @property
    def numbers(self) -> range:
        """The tables' numbers."""
        return range(1, len(self.tables) + 1)

    @property
    def over(self) -> bool:
        """Whether no table has anything left to play."""
        return not any(map(self.turn, self.numbers))

    @cached_property
    def public_boards(self) -> int:
        """How many deals of a duplicate no table is still to play."""
        counts = [len(self.finished(number)) for number in self.numbers]
        return max(counts) if self.stopped else min(counts)

    @cached_property
    def results(self) -> list[TableDeal]:
        """Every deal that anyone may see, table by table."""
        return [played for number in self.numbers for played in self.public(number)]

    def table(self, number: int) -> Table:
        """Give a table's deals."""
        return self.tables[number - 1]

    def turn(self, number: int) -> Seat | None:
        """Say whom a table waits for, if it is still playing."""
        return None if self.stopped else self.table(number)[-1].deal.turn

    def finished(self, number: int) -> Table:
        """Give the deals that have ended at a table."""
        table = self.table(number)
        return table[:-1] if table[-1].deal.turn else table

    def public(self, number: int) -> Table:
        """Give those of a table's deals that anyone may see."""
        return self.finished(number)[: self.public_boards if self.boards else None]

    def still_to_play(self, table: int, index: int) -> list[int]:
        """List the tables that have not finished with the cards of one table's deal."""
        sharing = self.numbers if self.boards else [table]
        return [n for n in sharing if self.turn(n) and len(self.finished(n)) <= index]

    def after(self, number: int, actions: Sequence[Action], actor: int) -> Self:
        """Give the evening after a call, a card or a claim's cards at one table."""
        *earlier, now = self.table(number)
        actors = (*now.actors, *[actor] * len(actions))
        table = (*earlier, replace(now, rubber=now.rubber.after(*actions), actors=actors))
        if table[-1].deal.turn is None and (following := self._following(table[-1])):
            table = (*table, following)
        return replace(self, tables=(*self.tables[: number - 1], table, *self.tables[number:]))

    def _following(self, last: TableDeal) -> TableDeal | None:
        table, index = last.table, last.index + 1
        if self.boards:
            rest = self.boards[index:]
            return TableDeal(table, index, Rubber.of_deal(rest[0])) if rest else None
        if last.rubber.winner is None and len(last.rubber.pages) < MOST_DEALS:
            return TableDeal(table, index, last.rubber.next_deal(), last.round)
        if self.programme is Programme.THREE_RUBBERS and last.round < len(_MOVING) - 1:
            return TableDeal(table, index, _shuffled(last.rubber.rules), last.round + 1)
        return None


def _shuffled(rules: Rules, dealer: Seat | None = None) -> Rubber:
    """Begin a rubber. With no ``dealer``, chance picks one."""
    rubber = Rubber(secrets.randbits(SEED_BITS), rules=rules)
    return rubber.with_deal(
        Deal.of(rubber.deal.dealt, dealer=dealer or rubber.deal.dealer, rules=rules)
    )
