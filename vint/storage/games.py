"""Game records: each game has an id and a time of its own, and no merge loses one.

Every copy of a game carries a log that only grows: its deals, calls and cards, and any moves taken
back. One copy supersedes another if its log continues the other's. Two that have diverged supersede
neither, and are both kept.
"""

from __future__ import annotations

import json
import os
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Literal, Self, TypedDict

from vint.engine import NotationError, Rubber, Seat
from vint.engine.formats import Format, digest
from vint.storage.documents import Document, Fields, later_than, moment, typed

GameKind = Literal["rubber", "deal"]

UNTOUCHED, FINISHED, FIRST_RESULT, UNFINISHED, DISCARDED = "bfrux"
"""The letter that begins a file's name. A full browser gives up the earlier letters first."""

ID_IN_KEY = slice(31, 47)
"""Where a game's id is in its key, and so in its file's name."""

_EARLIEST_REAL_TIME = 10**12  # in January 1970
_ID = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True, kw_only=True)
class GameRecord:
    """One game of a learner's, as it stood at one time.

    >>> record = GameRecord.begin(Rubber(7), slot="monday", title="Rubber")
    >>> later = record.after(record.rubber.after("pass"))
    >>> later.id == record.id, later.supersedes(record), record.supersedes(later)
    (True, True, False)
    """

    id: str
    slot: str  # the table at which it was begun
    title: str
    kind: GameKind  # a "deal" is finished when its one deal is, a "rubber" when it has been won
    seat: Seat  # the learner's
    level: str  # the opponents'
    scored: bool
    with_auction: bool  # false if the contract was given
    first: bool  # a first attempt in a class
    started: int  # in microseconds since 1970
    time: int  # of the last move
    begun: bool  # the learner has made a move in it
    finished: bool
    ended: int  # how many deals have ended. This and the next two spare a list replaying its games
    points: int  # the learner's side's, less the other's
    won: bool  # the learner's side has won the rubber
    log: str = field(repr=False)
    game: Fields | None = field(repr=False, hash=False)  # a `vint-rubber`, or None once discarded

    @classmethod
    def begin(
        cls,
        rubber: Rubber,
        *,
        slot: str,
        title: str,
        kind: GameKind = "rubber",
        seat: Seat = Seat.SOUTH,
        level: str = "club",
        scored: bool = True,
        first: bool = False,
        with_auction: bool | None = None,
    ) -> GameRecord:
        """Make the record of a new game, or of one played elsewhere. This writes nothing.

        Unless ``with_auction`` says otherwise, a contract with no card played yet was given.
        """
        deal, game, now = rubber.pages[0].deal, rubber.to_data(), later_than(0)
        if with_auction is None:
            with_auction = deal.contract is None or bool(deal.played)
        result = _result(rubber, kind, seat)
        return cls(
            id=os.urandom(8).hex(),
            slot=slot,
            title=title,
            kind=kind,
            seat=seat,
            level=str(level),
            scored=scored,
            with_auction=with_auction,
            first=first,
            started=now,
            time=now,
            begun=result["ended"] > 0,
            log=" ".join(_moves(game)),
            game=game,
            **result,
        )._holding(rubber)

    def after(self, rubber: Rubber, level: str | None = None) -> GameRecord:
        """Give the record with the game moved on, or taken back.

        Other cards, or going back in a finished game, begin a new record, and leave this as it is.
        """
        level = self.level if level is None else str(level)
        before, game = self.rubber.to_data(), rubber.to_data()
        if game == before and (self.finished or level == self.level):
            return self
        same_cards = opening(game) == opening(before)
        if self.finished or not same_cards:
            return GameRecord.begin(
                rubber,
                slot=self.slot,
                title=self.title,
                kind=self.kind,
                seat=self.seat,
                level=level,
                scored=self.scored,
                with_auction=self.with_auction if same_cards else None,
            )
        old, new = _moves(before), _moves(game)
        kept = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), None)
        kept = min(len(old), len(new)) if kept is None else kept
        taken_back = [f"<{kept}"] if kept < len(old) else []
        result = _result(rubber, self.kind, self.seat)
        return replace(
            self,
            level=level,
            time=later_than(self.time),
            begun=self.begun or result["ended"] > 0 or self._has_moved(rubber),
            log=" ".join([self.log, *taken_back, *new[kept:]]),
            game=game,
            **result,
        )._holding(rubber)

    def discarded(self) -> GameRecord:
        """Give what stays of a discarded game: enough that no old copy brings it back."""
        return replace(self, game=None)

    @cached_property
    def rubber(self) -> Rubber:
        """The game, replayed. This raises `NotationError` if the record is damaged."""
        rubber = Rubber.from_data(self.game)
        result = _result(rubber, self.kind, self.seat)
        stated = (self.finished, self.ended, self._line)
        if stated != (result["finished"], result["ended"], _moves(rubber.to_data())):
            raise NotationError("This saved game is damaged: its moves do not match its log.")
        return rubber

    @cached_property
    def deal_keys(self) -> list[str]:
        """A name for each ended deal as it was played, which it keeps as the game goes on."""
        deals = self.game["deals"][: self.ended] if self.game else []
        return [digest(f"{self.id} {each['hands']} {each['actions']}") for each in deals]

    @property
    def is_dated(self) -> bool:
        """Whether ``time`` is real. A game last played on release 1.0.0 has only a small number."""
        return self.time >= _EARLIEST_REAL_TIME

    @property
    def damage(self) -> str | None:
        """Why the game does not replay, if it does not."""
        try:
            _ = self.game is None or self.rubber
        except NotationError as error:
            return str(error)
        return None

    @cached_property
    def key(self) -> str:
        """A name for this very copy. It sorts by the game's status, and then by its time."""
        if self.game is None or not self.begun:
            status = DISCARDED if self.game is None else UNTOUCHED
        else:
            status = (FIRST_RESULT if self.first else FINISHED) if self.finished else UNFINISHED
        content = digest(json.dumps(self.to_data(), separators=(",", ":"), sort_keys=True))
        return f"{status}-{self.time:015x}-{digest(self.slot)}-{self.id}-{content}"

    def supersedes(self, other: GameRecord) -> bool:
        """Say whether this copy makes another needless."""
        if self.id != other.id or not f"{self.log} ".startswith(f"{other.log} "):
            return False
        return self.log != other.log or self._rank > other._rank

    def to_data(self) -> Fields:
        """Give it as plain JSON values."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @classmethod
    def from_data(cls, data: Fields) -> GameRecord:
        """Read what `to_data` gave, short of replaying the game."""
        if not _ID.fullmatch(typed(data["id"], str)) or data["kind"] not in ("rubber", "deal"):
            raise ValueError("its id or its kind is not one that Vint gives.")
        values: Fields = {name: typed(data[name], str) for name in ("id", "kind", "log")}
        values |= {name: typed(data[name], str) for name in ("slot", "title", "level")}
        switches = ("scored", "with_auction", "first", "begun", "finished", "won")
        values |= {name: typed(data[name], bool) for name in switches}
        values |= {name: moment(data[name]) for name in ("started", "time", "ended")}
        values["points"] = typed(data["points"], int)
        game = None if data["game"] is None else typed(data["game"], dict)
        if game is not None and not 0 < len(_moves(game)) <= len(values["log"]):
            raise ValueError("its moves do not match its log.")
        return cls(**values, seat=Seat.parse(typed(data["seat"], str)), game=game)

    @property
    def _rank(self) -> tuple[bool, int, str]:
        """Among copies with one log: a discard, then the first to finish or the last to change."""
        return self.game is None, -self.time if self.finished else self.time, self.key

    @property
    def _line(self) -> list[str]:
        """The moves that the log leaves standing."""
        line: list[str] = []
        for move in self.log.split():
            if re.fullmatch("<[0-9]{1,9}", move):
                del line[int(move[1:]) :]
            else:
                line.append(move)
        return line

    def _has_moved(self, rubber: Rubber) -> bool:
        """Say whether the learner made any of the moves from here to this later state."""
        deal = self.rubber.deal
        for action in rubber.deal.actions[len(deal.actions) :]:
            if deal.turn is self.seat:
                return True
            if action not in deal.legal:
                break
            deal = deal.after(action)
        return False

    def _holding(self, rubber: Rubber) -> GameRecord:
        vars(self)["rubber"] = rubber  # fills the cache, so that a live game is never replayed
        return self


@dataclass(frozen=True)
class GameFile(Document):
    """One copy of a game. It never changes: a later copy has another name."""

    FORMAT = Format("vint-game-record", 1, "saved game")

    record: GameRecord = field(kw_only=True)

    @cached_property
    def key(self) -> str:
        return self.path

    @property
    def urgent(self) -> bool:
        return self.record.finished or self.record.game is None

    @property
    def _filename(self) -> str:
        return f"games/{self.era}/{self.record.key}"

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        return {"record": GameRecord.from_data(data)}

    def _write(self) -> Fields:
        return self.record.to_data()

    def _join(self, other: Self) -> Self:
        return other if other.record.supersedes(self.record) else self


def latest_copies(copies: Iterable[GameRecord]) -> list[GameRecord]:
    """Keep those copies of one game that no other supersedes, oldest first."""
    distinct = {copy.key: copy for copy in copies}.values()
    kept = (copy for copy in distinct if not any(other.supersedes(copy) for other in distinct))
    return sorted(kept, key=lambda copy: (copy.time, copy.key))


def opening(game: Fields) -> tuple[object, ...]:
    """Give what every attempt at the same cards from the same score has in common."""
    first = game["deals"][0]
    return game["seed"], game["rules"], game["below"], first["hands"], first["dealer"]


def _moves(game: Fields) -> list[str]:
    """List a game's calls and cards, with a mark for each deal of the cards."""
    moves = []
    for deal in game["deals"]:
        cards = zlib.crc32(f"{deal['dealer']} {deal['hands']}".encode())
        moves += [f"/{cards:08x}", *typed(deal["actions"], str).split()]
    return moves


class _Result(TypedDict):
    finished: bool
    ended: int
    points: int
    won: bool


def _result(rubber: Rubber, kind: GameKind, seat: Seat) -> _Result:
    at_rest, winner = rubber.deal.turn is None, rubber.winner
    return {
        "finished": at_rest if kind == "deal" else winner is not None,
        "ended": len(rubber.pages) - (not at_rest),
        "points": rubber.score.balance(seat.side),
        "won": winner is seat.side,
    }
