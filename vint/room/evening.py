"""An evening's play: its settings, and the deals at each table. All of it is immutable."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from vint.engine import Action, BySeat, Deal, Rubber, Rules, Seat
from vint.engine.rubber import MOST_DEALS
from vint.players import Level

SEED_BITS = 128
_MOVING = (Seat.NORTH, Seat.EAST, Seat.WEST)


class Programme(StrEnum):
    """What each table plays."""

    GAME = "game"
    RUBBER = "rubber"
    THREE_RUBBERS = "three"
    DUPLICATE = "duplicate"


@dataclass(frozen=True)
class Settings:
    """The host's choices. ``hints``, ``level`` and ``pace`` may change during play."""

    programme: Programme = Programme.RUBBER
    rules: Rules = Rules()  # noqa: RUF009 - it is frozen
    deals: int = 4  # in duplicate
    hints: bool = True
    level: Level = Level.CLUB
    pace: str = "normal"


class Place(NamedTuple):
    """A table, counted from 1, and the seat at which its player begins the evening."""

    table: int
    chair: Seat

    def seat(self, round_: int) -> Seat:
        """Give the seat in a rubber, counted from 0. South stays, and the others move round."""
        if self.chair not in _MOVING:
            return self.chair
        return _MOVING[(_MOVING.index(self.chair) + round_) % len(_MOVING)]


@dataclass(frozen=True)
class TableDeal:
    """One deal at one table. In duplicate, each deal is a rubber of its own, from no score."""

    rubber: Rubber  # with this deal in hand
    round: int = 0  # which of three rubbers
    names: BySeat[str] | None = None  # who sat where at its last action

    @property
    def deal(self) -> Deal:
        """The cards and actions."""
        return self.rubber.deal

    def points(self, seat: Seat) -> int:
        """Give what a seat's side scored less what the other side did, bonuses included."""
        return self.rubber.pages[-1].score.balance(seat.side)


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
    def begin(cls, settings: Settings, tables: int, given: tuple[Deal, ...] = ()) -> Evening:
        """Deal at each table. A duplicate takes the ``given`` hands, if there are any."""
        programme, rules, name = settings.programme, settings.rules, secrets.token_hex(4)
        if programme is Programme.GAME:
            rules = replace(rules, games_to_win=1)
        if programme is not Programme.DUPLICATE:
            return cls(name, programme, tuple((_shuffled(rules),) for _ in range(tables)))
        deals = given[: settings.deals] or [
            Deal.shuffled(secrets.randbits(SEED_BITS), dealer=Seat.NORTH.step(number))
            for number in range(settings.deals)
        ]
        boards = tuple(Deal.of(deal.dealt, dealer=deal.dealer, rules=rules) for deal in deals)
        return cls(name, programme, ((_board(boards[0]),),) * tables, boards)

    @property
    def numbers(self) -> range:
        """The tables' numbers."""
        return range(1, len(self.tables) + 1)

    @property
    def over(self) -> bool:
        """Whether no table has anything left to play."""
        return not any(map(self.turn, self.numbers))

    @cached_property
    def compared(self) -> int:
        """How many deals of a duplicate no table is still to play."""
        counts = [len(self.finished(number)) for number in self.numbers]
        return max(counts) if self.stopped else min(counts)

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
        return self.finished(number)[: self.compared if self.boards else None]

    def after(self, number: int, action: Action, names: BySeat[str]) -> Evening:
        """Give the evening after a call or a card at one table."""
        *earlier, now = self.table(number)
        table = (*earlier, replace(now, rubber=now.rubber.after(action), names=names))
        if table[-1].deal.turn is None and (following := self._following(table)):
            table = (*table, following)
        return replace(self, tables=(*self.tables[: number - 1], table, *self.tables[number:]))

    def _following(self, table: Table) -> TableDeal | None:
        last = table[-1]
        if self.boards:
            return _board(self.boards[len(table)]) if len(table) < len(self.boards) else None
        if last.rubber.winner is None and len(last.rubber.pages) < MOST_DEALS:
            return TableDeal(last.rubber.next_deal(), last.round)
        if self.programme is Programme.THREE_RUBBERS and last.round < len(_MOVING) - 1:
            return _shuffled(last.rubber.rules, last.round + 1)
        return None


def _shuffled(rules: Rules, round_: int = 0) -> TableDeal:
    return TableDeal(Rubber(secrets.randbits(SEED_BITS), rules=rules), round_)


def _board(deal: Deal) -> TableDeal:
    return TableDeal(Rubber.of_deal(deal))
