"""A running room: it holds the state, saves each change, and takes the turns that need no click."""

import asyncio
import json
import logging
import os
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from vint.engine import PASS, Action, Deal, NotationError, Seat, VintError
from vint.engine.formats import NewerFormatError
from vint.players import Computer
from vint.room import exports, messages, saved_state
from vint.room.evening import COMPUTER, Place, TableDeal
from vint.room.folder import ADDRESSES, Addresses
from vint.room.moments import MomentFinder
from vint.room.network import Network
from vint.room.nudges import Nudges
from vint.room.people import Person
from vint.room.state import RoomState
from vint.room.workers import Workers
from vint.storage import disk
from vint.table.play_loop import step_before

# The browser paces a notebook's game, and the room its own. A test holds these to pacer.js's.
SLOWNESS = {"slow": 1.7, "normal": 1, "fast": 0.5, "instant": 0}
PAUSE_MS = {"none": 0, "short": 320, "move": 700, "trick": 1400}
_SECONDS_TO_RETRY = 5

log = logging.getLogger(__name__)


class ReturnRequest(NamedTuple):
    """A device asks to be someone. Its screen shows the number, for the host to check."""

    person: int
    number: int


class Room:
    """Nobody is shown a change until it is on the disk. Only ``state`` outlasts a restart."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: dict[str, str] = {}  # for the host, by their cause
        self.online: set[str] = set()  # the secrets of those who are connected
        self.requests: dict[str, ReturnRequest] = {}  # by the secret of the device that asks
        self.reactions: dict[tuple[int, int, Seat], str] = {}  # by table, deal and seat
        self.wishes: dict[int, bool] = {}  # who would play again, and whether with new partners
        self.closing = asyncio.Event()
        self.on_change: Callable[[int | None], None] = lambda table: None
        """Called after each change, with a table's number if only that table need see it now."""
        # Reviews have a queue of their own, so that a class's reviews never hold up a game.
        self.players = Workers(2 if (os.cpu_count() or 1) > 2 else 1, niceness=5)
        self.reviewers = Workers(1, niceness=10)
        self.moments = MomentFinder(self.reviewers, lambda: self.on_change(None))
        self.nudges = Nudges(lambda table: self.on_change(table))
        self._turns: dict[int, asyncio.Task[None]] = {}
        self.network, self.addresses = Network(0), {"": ""}
        self._published: Addresses | None = None
        self.state = self._load()

    @property
    def address(self) -> str:
        """The address that players open, without the code."""
        chosen = self.state.address
        return chosen if chosen and chosen in self.addresses else next(iter(self.addresses))

    @property
    def links(self) -> Addresses:
        """The host's address, and the one that the QR code holds."""
        host = f"{self.network.local}host#{self.state.host_secret}"
        return Addresses(host, f"{self.address}{self.state.code}", self.network.lan)

    def look_at_network(self, network: Network | None = None) -> None:
        """Find this computer's addresses, which change when it joins another network."""
        self.network = network or self.network
        self.addresses = self.network.addresses()
        self.notices.pop("reach", None)
        if self.address == self.network.local:
            self.notices["reach"] = messages.NO_NETWORK if self.network.lan else messages.LOCAL_ONLY

    def change(self, state: RoomState, table: int | None = None) -> None:
        """Take a new state, keep it, and have everyone shown it."""
        self.state = state
        self.requests = {s: r for s, r in self.requests.items() if r.person in state.everyone}
        self._save()
        numbers = [table] if table else range(1, state.tables + 1)
        for number in numbers:
            self.nudges.follow(state, number)
        self.moments.follow(state.evening)
        self.on_change(table)
        for number in numbers:
            idle = number not in self._turns or self._turns[number].done()
            if idle and self._unattended(number):
                self._turns[number] = asyncio.create_task(self._take_turns(number))

    def act(self, table: int, actions: Sequence[Action], actor: int) -> None:
        """Make a call, or play a card or a claim's cards, at a table."""
        self.change(self.state.after(table, actions, actor), table)

    def is_online(self, person: Person) -> bool:
        """Say whether someone has a tab that is connected."""
        return person.secret in self.online

    def is_deserted(self, place: Place) -> bool:
        """Say whether nobody can act for a place: no computer, and no person who is connected."""
        person = self.state.seated.get(place)
        return place not in self.state.computer_plays and not (person and self.is_online(person))

    def ask_to_return(self, person: Person, secret: str) -> None:
        """Put before the host that a device says it is someone's."""
        taken = {request.number for request in self.requests.values()}
        number = secrets.choice([n for n in range(100, 1000) if n not in taken])
        self.requests[secret] = ReturnRequest(person.id, number)
        self.on_change(None)

    def answer_request(self, number: str, *, let_back: bool) -> None:
        """Give someone's seat to the device that asked for it, or refuse."""
        asking = [s for s, request in self.requests.items() if str(request.number) == number]
        if not asking:
            raise VintError(messages.NOT_ON_OFFER)
        person = self.state.everyone.get(self.requests.pop(asking[0]).person)
        if person and let_back:
            self.requests = {s: r for s, r in self.requests.items() if r.person != person.id}
            self.change(self.state.let_back(person, asking[0]))
        else:
            self.on_change(None)

    def clear(self, *, keep_people: bool) -> None:
        """Put the evening's results in the room's folder, and make ready for another."""
        if self.state.evening and self.state.evening.results:
            for file in (exports.results_csv(self.state), exports.deals_pbn(self.state)):
                try:
                    disk.write(self.folder / file["filename"], file["text"].encode(), sync=True)
                except OSError as error:
                    why = messages.RESULTS_NOT_KEPT.format(folder=self.folder, why=error.strerror)
                    raise VintError(why) from None
        self.reactions, self.wishes = {}, {}
        self.change(self.state.cleared(keep_people=keep_people))

    def play_again(self, *, new_partners: bool) -> None:
        """Deal another evening to the same people, with the same settings."""
        self.clear(keep_people=True)
        self.change((self.state.with_new_partners() if new_partners else self.state).started())

    def grant_wishes(self) -> None:
        """Deal again if everyone who has a seat, and is connected, has asked for that."""
        present = [person.id for person in self.state.seated.values() if self.is_online(person)]
        if present and all(each in self.wishes for each in present):
            self.play_again(new_partners=any(self.wishes[each] for each in present))
        else:
            self.on_change(None)

    def close(self) -> None:
        """Stop thinking. Everything has been saved already."""
        for task in self._turns.values():
            task.cancel()
        for part in (self.moments, self.nudges, self.players, self.reviewers):
            part.close()

    def _load(self) -> RoomState:
        path = self.folder / "state.json"
        if (data := disk.read(path)) is None:
            return RoomState()
        try:
            return saved_state.from_json(data.decode(errors="replace"))
        except NewerFormatError:
            raise
        except NotationError as error:
            kept = disk.move_aside(path)
            self.notices["damage"] = messages.SET_ASIDE.format(why=error, kept=kept)
            return RoomState()

    def _save(self) -> None:
        text, links = saved_state.to_json(self.state), self.links
        try:
            disk.write(self.folder / "state.json", text.encode(), sync=True)
            if links != self._published:
                disk.write(self.folder / ADDRESSES, json.dumps(links).encode(), sync=False)
                self._published = links
            self.notices.pop("disk", None)
        except OSError as error:
            self.notices["disk"] = messages.NOT_SAVED.format(folder=self.folder, why=error.strerror)

    def _unattended(self, table: int) -> tuple[TableDeal, int] | None:
        """Give a table's deal if its next action needs no click, and whose action that is."""
        state, evening = self.state, self.state.evening
        if evening is None or state.paused or table not in evening.numbers:
            return None
        place, played = state.on_turn(table), evening.table(table)[-1]
        if place in state.computer_plays:
            return played, COMPUTER
        person = place and state.seated.get(place)
        return (played, person.id) if person and plays_itself(person, played) else None

    async def _take_turns(self, table: int) -> None:
        while turn := self._unattended(table):
            played, actor = turn
            pause = _pause(played.deal) * SLOWNESS[self.state.settings.pace]
            try:
                action, _ = await asyncio.gather(self._choose(*turn), asyncio.sleep(pause))
            except Exception as error:
                log.exception(messages.LOG_COMPUTER_FAILED.format(table=table))
                notice = messages.COMPUTER_FAILED.format(table=table, why=error)
                self.notices[f"table {table}"] = notice
                self.on_change(None)
                await asyncio.sleep(_SECONDS_TO_RETRY)
                continue
            self.notices.pop(f"table {table}", None)
            if (now := self._unattended(table)) and now[0] is played and now[1] == actor:
                self.act(table, [action], actor)

    async def _choose(self, played: TableDeal, actor: int) -> Action:
        deal = played.deal
        assert deal.turn, "only a live deal has a turn to take"
        if actor != COMPUTER:
            return deal.legal[0] if deal.table else PASS
        people, view = self.state.people_playing(played.table), played.rubber.view(deal.turn)
        player = Computer(self.state.settings.level, people=people)
        return (await self.players.run(partial(player.choose, view))).action


def plays_itself(person: Person, played: TableDeal) -> bool:
    """Say whether the person on turn has asked to pass, or to have an only card played."""
    deal = played.deal
    if person.showing != played.index:
        return False
    if deal.table is None:
        return person.passing
    return len(deal.legal) == 1 and person.preferences.get("auto_play") is True


def _pause(deal: Deal) -> float:
    """Give the seconds before the room acts, with time for a trick to be seen and gathered."""
    gathering = bool(deal.tricks) and not deal.trick
    return (PAUSE_MS[step_before(deal)["pause"]] + gathering * PAUSE_MS["trick"]) / 1000
