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
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self, TypedDict

from vint.engine import BySeat, NotationError, Rubber, Seat
from vint.engine.formats import Format, digest
from vint.engine.messages import SAVED_GAME
from vint.storage import messages
from vint.storage.documents import Document, later_than
from vint.storage.game_index import GameStatus
from vint.storage.records import Fields, Time, to_json
from vint.viewer import Viewer

GameKind = Literal["rubber", "deal"]

_EARLIEST_REAL_TIME = 10**12  # in January 1970
_ID = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True)
class Ending:
    """When a deal first came to its end, and the opponents' level then."""

    time: Time
    level: str


@dataclass(frozen=True, kw_only=True)
class GameRecord:
    """One game of a learner's, as it stood at one time.

    >>> record = GameRecord.begin(Rubber(7), slot="monday", title="rubber")
    >>> later = record.after(record.rubber.after("pass"))
    >>> later.id == record.id, later.supersedes(record), record.supersedes(later)
    (True, True, False)
    """

    id: str
    slot: str  # the table at which it was begun
    title_id: str = field(metadata={"key": "title"})  # see `title`
    kind: GameKind  # a "deal" is finished when its one deal is, a "rubber" when it has been won
    seat: Seat  # the learner's
    level: str  # the opponents'
    scored: bool
    with_auction: bool  # false if the contract was given
    first: bool  # a first attempt in a class
    started: Time
    time: Time  # of the last move
    begun: bool  # the learner has made a move in it
    finished: bool
    ended: int  # how many deals have ended. This and the next two spare a list replaying its games
    points: int  # the learner's side's, less the other's
    won: bool  # the learner's side has won the rubber
    log: str = field(repr=False)
    game: Fields | None = field(repr=False, hash=False)  # a `vint-rubber`, or None once discarded
    noted: tuple[Ending, ...] = ()  # see `endings`
    names: Mapping[Seat, str] | None = field(default=None, hash=False)  # of people, in a room
    played_by: str | None = None  # the name of someone else, from whose file it came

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
        names: Mapping[Seat, str] | None = None,
        id: str | None = None,
    ) -> GameRecord:
        """Make the record of a new game, or of one played elsewhere. This writes nothing.

        ``title`` is a key of `messages.GAME_TITLES`, then a space and a number if it takes one.
        Unless ``with_auction`` says otherwise, a contract with no card played yet was given.
        """
        deal, game, now = rubber.pages[0].deal, rubber.to_data(), later_than(0)
        if with_auction is None:
            with_auction = deal.contract is None or bool(deal.played)
        result = _result(rubber, kind, seat)
        return cls(
            id=id or os.urandom(8).hex(),
            slot=slot,
            title_id=title,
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
            noted=(Ending(now, str(level)),) * result["ended"],
            names=None if names is None else dict(names),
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
                title=self.title_id,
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
        result, now, endings = (
            _result(rubber, self.kind, self.seat),
            later_than(self.time),
            self.endings,
        )
        return replace(
            self,
            level=level,
            time=now,
            noted=endings + (Ending(now, level),) * (result["ended"] - len(endings)),
            begun=self.begun or result["ended"] > 0 or self._has_moved(rubber),
            log=" ".join([self.log, *taken_back, *new[kept:]]),
            game=game,
            **result,
        )._holding(rubber)

    def discarded(self) -> GameRecord:
        """Give what stays of a discarded game: enough that no old copy brings it back."""
        return replace(self, game=None)

    def credited_to(self, name: str) -> GameRecord:
        """Give it as someone else's game, which is no attempt of the learner's at any table."""
        return replace(self, id=digest(f"{self.id} {self.seat}", 16), first=False, played_by=name)

    @property
    def title(self) -> str:
        """Its name in a list. A record of version 1 holds the words, and not their id."""
        key, _, number = self.title_id.partition(" ")
        words = messages.GAME_TITLES.get(key)
        return words.format(number=number) if words else self.title_id

    @cached_property
    def rubber(self) -> Rubber:
        """The game, replayed. This raises `NotationError` if the record is damaged."""
        rubber = Rubber.from_data(self.game)
        result = _result(rubber, self.kind, self.seat)
        stated = (self.finished, self.ended, self._line)
        if stated != (result["finished"], result["ended"], _moves(rubber.to_data())):
            raise NotationError(messages.BAD_LOG)
        return rubber

    @cached_property
    def deal_keys(self) -> list[str]:
        """A name for each ended deal as it was played, which it keeps as the game goes on."""
        deals = self.game["deals"][: self.ended] if self.game else []
        return [digest(f"{self.id} {each['hands']} {each['actions']}") for each in deals]

    @property
    def endings(self) -> tuple[Ending, ...]:
        """One for each deal that has ended. A record of version 1 has only its start and level."""
        return self.noted + (Ending(self.started, self.level),) * (self.ended - len(self.noted))

    @property
    def viewer(self) -> Viewer:
        """The learner's seat, and what to call the others."""
        return Viewer(self.seat, BySeat.of(self.names.__getitem__) if self.names else None)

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
        """This copy's file name: its status, time, slot, id and a hash of its content."""
        content = digest(json.dumps(to_json(self), separators=(",", ":"), sort_keys=True))
        return f"{self.status}-{self.time:015x}-{digest(self.slot)}-{self.id}-{content}"

    @property
    def status(self) -> GameStatus:
        """Which lists it belongs in."""
        if self.game is None:
            return GameStatus.DISCARDED
        if self.played_by is not None:
            return GameStatus.OTHERS
        if not self.begun:
            return GameStatus.UNTOUCHED
        if not self.finished:
            return GameStatus.UNFINISHED
        return GameStatus.FIRST_RESULT if self.first else GameStatus.FINISHED

    def supersedes(self, other: GameRecord) -> bool:
        """Say whether this copy makes another needless."""
        if self.id != other.id or not f"{self.log} ".startswith(f"{other.log} "):
            return False
        return self.log != other.log or self._rank > other._rank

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

    FORMAT = Format("vint-game-record", 2, SAVED_GAME)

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
    def _upgraded(cls, data: Fields) -> Fields:
        return {**data, "record": data}

    def _is_sound(self) -> bool:
        """Check the record, short of replaying its game."""
        record = self.record
        try:
            has_moves = record.game is None or 0 < len(_moves(record.game)) <= len(record.log)
        except (LookupError, TypeError, AttributeError):
            return False
        return (
            has_moves
            and 0 <= record.ended <= len(record.log)
            and _ID.fullmatch(record.id) is not None
            and (not record.names or record.names.keys() == set(Seat))
        )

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
        moves += [f"/{cards:08x}", *deal["actions"].split()]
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
