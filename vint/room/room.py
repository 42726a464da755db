"""A running room: it holds the state, saves each change, and takes the computer's turns."""

import asyncio
import logging
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from vint.engine import Action, Deal, NotationError, Rubber, VintError
from vint.engine.formats import NewerFormatError
from vint.players import Computer
from vint.room import exports, saved_state
from vint.room.state import RoomState
from vint.room.workers import Workers
from vint.storage import disk
from vint.table.play_loop import step_before

# The browser paces a notebook's game, and the room its own. A test holds these to pacer.js's.
SLOWNESS = {"slow": 1.7, "normal": 1, "fast": 0.5, "instant": 0}
PAUSE_MS = {"none": 0, "short": 320, "move": 700, "trick": 1400}
_SECONDS_TO_RETRY = 5

log = logging.getLogger(__name__)


class Room:
    """Nobody is shown a change until it is on the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.address = ""  # the one that players open, without the code
        self.notices: dict[str, str] = {}  # for the host, by their cause
        self.online: set[str] = set()  # the secrets of those who are connected
        self.closing = asyncio.Event()
        self.on_change: Callable[[int | None], None] = lambda table: None
        """Called after each change, with the table's number if it was a call or a card."""
        # Reviews have a queue of their own, so that a class's reviews never hold up a game.
        self.players = Workers(2 if (os.cpu_count() or 1) > 2 else 1, niceness=5)
        self.reviewers = Workers(1, niceness=10)
        self._turns: dict[int, asyncio.Task[None]] = {}
        self.state = self._load()

    @property
    def players_address(self) -> str:
        """What the QR code holds."""
        return f"{self.address}{self.state.code}"

    def change(self, state: RoomState, table: int | None = None) -> None:
        """Take a new state, keep it, and have everyone shown it."""
        self.state = state
        try:
            disk.write(self.folder / "state.json", saved_state.to_json(state).encode(), sync=False)
            self.notices.pop("disk", None)
        except OSError as error:
            self.notices["disk"] = (
                f"The room cannot be saved in {self.folder}: {error.strerror}. Play goes on, "
                "but would be lost if the room stopped."
            )
        self.on_change(table)
        for number in [table] if table else range(1, state.tables + 1):
            idle = number not in self._turns or self._turns[number].done()
            if idle and self._computers_turn(number):
                self._turns[number] = asyncio.create_task(self._take_turns(number))

    def act(self, table: int, action: Action) -> None:
        """Make a call or play a card for the player on turn."""
        self.change(self.state.after(table, action), table)

    def clear(self, *, keep_people: bool) -> None:
        """Put the evening's results in the room's folder, and make ready for another."""
        evening = self.state.evening
        if evening and exports.public_deals(evening):
            for file in (exports.results_csv(evening), exports.deals_pbn(evening)):
                try:
                    disk.write(self.folder / file["filename"], file["text"].encode(), sync=True)
                except OSError as error:
                    raise VintError(
                        f"The results cannot be kept in {self.folder}: {error.strerror}."
                    ) from None
        self.change(self.state.cleared(keep_people=keep_people))

    def close(self) -> None:
        """Stop thinking. Everything has been saved already."""
        for task in self._turns.values():
            task.cancel()
        self.players.close()
        self.reviewers.close()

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
            self.notices["damage"] = f"{error} It is kept as {kept}, and this is a new room."
            return RoomState()

    def _computers_turn(self, table: int) -> Rubber | None:
        """Give a table's game, if it waits for the computer."""
        state, evening = self.state, self.state.evening
        turn = evening.turn(table) if evening and table in evening.numbers else None
        if not (evening and turn) or state.paused or turn in state.people_playing(table):
            return None
        return evening.table(table)[-1].rubber

    async def _take_turns(self, table: int) -> None:
        while (rubber := self._computers_turn(table)) and (turn := rubber.deal.turn):
            settings = self.state.settings
            player = Computer(settings.level, people=self.state.people_playing(table))
            try:
                choice, _ = await asyncio.gather(
                    self.players.run(partial(player.choose, rubber.view(turn))),
                    asyncio.sleep(_pause(rubber.deal) * SLOWNESS[settings.pace]),
                )
            except Exception as error:
                log.exception("The computer could not choose at table %d.", table)
                self.notices[f"table {table}"] = (
                    f"The computer could not choose at table {table}, and will try again. ({error})"
                )
                self.on_change(None)
                await asyncio.sleep(_SECONDS_TO_RETRY)
                continue
            self.notices.pop(f"table {table}", None)
            if self._computers_turn(table) is rubber:
                self.act(table, choice.action)


def _pause(deal: Deal) -> float:
    """Give the seconds before the computer acts, with time for a trick to be seen and gathered."""
    gathering = bool(deal.tricks) and not deal.trick
    return (PAUSE_MS[step_before(deal)["pause"]] + gathering * PAUSE_MS["trick"]) / 1000
