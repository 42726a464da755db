"""One session for each person and for each of the host's tabs, and keeping them up to date."""

from __future__ import annotations

import asyncio
import json
import logging
import time
from abc import abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Protocol, TypedDict, cast

from vint.engine import VintError
from vint.room import limits, messages
from vint.room.pages.background import BackgroundActivity
from vint.room.pages.door import DoorActivity
from vint.room.pages.host_controls import HostPageActivity
from vint.room.pages.lobby import LobbyActivity
from vint.room.pages.menu import EndingActivity
from vint.room.pages.players import answer_request, describe_requests
from vint.room.pages.table import PlayingActivity, TableActivity, WatchingActivity
from vint.room.people import Person
from vint.room.room import Room
from vint.storage import preferences
from vint.storage.preferences import Preference
from vint.table.activity import Activity
from vint.table.base_session import BaseSession, silent
from vint.table.scene import Button, Reply, Scene, SessionPart

_GATHER_SECONDS = 0.1  # changes that can wait are shown together, after so long

log = logging.getLogger(__name__)


class Connection(Protocol):
    """One browser tab."""

    def send(self, text: str) -> None:
        """Send a message, without waiting for it to be taken."""

    def refuse(self, reason: str) -> None:
        """Close the connection for good, and say why."""


class Turn(TypedDict):
    """What the page around the table needs, to tell someone that the table waits for them."""

    nudges: int
    alert: bool  # with a sound and a buzz


class RoomScene(Scene, total=False):
    """A scene, with what only the room's page reads."""

    turn: Turn


class RoomSession(BaseSession):
    """A session whose scene also changes when others act. Its tabs all show the same scene."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.connections: list[Connection] = []
        self.stale = False  # the room has changed since the scene was drawn
        self._dispatching = False
        self._situation: Hashable = None
        self._work: asyncio.Task[None] | None = None
        # Revisions go on rising when the room is restarted, so no old intent can pass for new.
        self.revision = self._since = time.time_ns() // 1000
        self._follow()
        self._show(self._describe())

    @property
    def activity(self) -> Activity:
        return self._activity

    @property
    @abstractmethod
    def is_hosts(self) -> bool:
        """Whether it has the host's controls."""

    def attach(self, connection: Connection) -> None:
        """Show a new tab the scene. One tab too many takes the place of the oldest."""
        self.refresh()
        self.connections.append(connection)
        connection.send(_encode(scene=silent(self.scene)))
        if len(self.connections) > limits.TABS:
            self.connections[0].refuse(messages.OTHER_TABS)
        self._start_work()

    def answer(self, message: object, sender: Connection) -> None:
        """Act on a message. Its sender always gets one reply, with the scene if that is new."""
        if self.stale:
            self.refresh()
        self._dispatching = True
        try:
            changed = self.receive(message)
        finally:
            self._dispatching = False
        if not changed:
            sender.send(_encode(reply=True))
            return
        if self.error:
            log.error(messages.LOG_INTENT_FAILED, exc_info=self.error)
        self._since = self.revision  # one's own action makes an intent stale; others' do not
        sender.send(_encode(reply=True, scene=self.scene))
        self._push(but=sender)

    def refresh(self, change: Callable[[], None] | None = None) -> None:
        """Catch up with the room, and send the scene if it is another."""
        if self._dispatching:
            return  # the reply will show it
        revision, self.stale = self.revision, False
        self._guard(lambda: self._redraw(change))
        if self.revision != revision:
            self._push()

    @abstractmethod
    def _where(self) -> tuple[Hashable, Callable[[], Activity]]:
        """Name the present situation, and give a way to open the activity that suits it."""

    def _follow(self) -> bool:
        """Open the page that suits the room now, and say whether it is the one that was open."""
        situation, opened = self._where()
        if not (stays := situation == self._situation):
            self._situation, self._activity, self._guests = situation, opened(), ()
        if isinstance(self._activity, TableActivity):
            self._activity.follow()
        return stays

    def _redraw(self, change: Callable[[], None] | None) -> None:
        for activity in (self.activity, *self._guests):
            message = activity.reply.get("message")
            activity.reply = Reply(message=message) if message else Reply()
        self._follow()
        if change:
            change()
        scene = self._describe()
        if {**scene, "revision": self.revision} != silent(self.scene):
            self._show(scene)

    def _scene_after(self, change: Callable[[], object]) -> Scene:
        def followed() -> object:
            guest = change()
            return guest if self._follow() else None

        return super()._scene_after(followed)

    def _report(self, text: str) -> None:
        self._front.say(text, "wrong")  # or the next change in the room would wipe it unread
        super()._report(text)

    def _greet(self, offer: object) -> None:
        """A greeting is only a heartbeat here, since every change is sent as it happens."""

    def _push(self, but: Connection | None = None) -> None:
        if others := [each for each in self.connections if each is not but]:
            text = _encode(scene=self.scene)
            for connection in others:
                connection.send(text)
        self._start_work()

    def _start_work(self) -> None:
        idle = self._work is None or self._work.done()
        if idle and isinstance(self._front, BackgroundActivity) and self._front.job():
            self._work = asyncio.create_task(self._do_work())

    async def _do_work(self) -> None:
        """Do the jobs that the activity in front asks for, one at a time, while anyone looks."""
        while (
            self.connections
            and isinstance(front := self._front, BackgroundActivity)
            and (job := front.job())
        ):
            workers = self.room.players if front is self.activity else self.room.reviewers
            try:
                result = await workers.run(job)
            except Exception as error:
                log.exception(messages.LOG_WORKER_FAILED)
                self._report(messages.WORKER_FAILED.format(why=error))
                self._push()
                return
            self.refresh(lambda: self._deliver(front, job, result))  # noqa: B023 - called at once

    def _deliver(
        self, activity: BackgroundActivity[object, object], job: object, result: object
    ) -> None:
        if activity is self._front and activity.job() == job:
            activity.take(result)


class HostSession(RoomSession):
    """One tab of the host's page. What it opens is not shown in any other."""

    is_hosts = True

    def __init__(self, room: Room) -> None:
        self._preferences = preferences.defaults()
        super().__init__(room)

    def _where(self) -> tuple[Hashable, Callable[[], Activity]]:
        evening = self.room.state.evening
        return ("host", evening and evening.id), lambda: HostPageActivity(self.room, self._open)

    def _open(self, address: str) -> None:
        for connection in self.connections:
            connection.send(_encode(open=address))

    def _prefer(self, chosen: dict[str, Preference]) -> None:
        self._preferences = self._preferences | _checked(chosen)

    def _session_part(self) -> SessionPart:
        notices = [] if self._guests else list(self.room.notices.values())
        return {"notices": notices, "preferences": self._preferences}


class PlayerSession(RoomSession):
    """The pages of whoever holds one secret, from giving a name to the standings."""

    def __init__(self, room: Room, secret: str) -> None:
        self.secret = secret
        self.person_id: int | None = None  # once they have joined
        super().__init__(room)

    @property
    def person(self) -> Person | None:
        """Who this is, while they are in the room."""
        state = self.room.state
        person = state.everyone.get(self.person_id) if self.person_id else None
        return (
            person
            if person and person.secret == self.secret and not state.has_gone(person)
            else None
        )

    @property
    def is_hosts(self) -> bool:
        return bool(self.person and self.person.hosts)

    def _where(self) -> tuple[Hashable, Callable[[], Activity]]:
        room, evening = self.room, self.room.state.evening
        if (person := self.person or room.state.with_secret(self.secret)) is None:
            return "door", lambda: DoorActivity(room, self.secret)
        self.person_id = who = person.id
        if evening and evening.stopped:
            return ("ending", evening.id), lambda: EndingActivity(room, who)
        if evening and person.place:
            return (person.place, evening.id), lambda: PlayingActivity(room, who)
        if evening and person.watching:
            return (person.watching, evening.id), lambda: WatchingActivity(room, who)
        return ("lobby", evening and evening.id), lambda: LobbyActivity(room, who)

    def _handle(self, name: str, value: object) -> object:
        if name != "request":
            return super()._handle(name, value)
        answer_request(self.room, str(value))
        return None

    def _prefer(self, chosen: dict[str, Preference]) -> None:
        if (person := self.person) is None:
            raise VintError(messages.NO_NAME)
        changed = replace(person, preferences={**person.preferences, **_checked(chosen)})
        self.room.change(self.room.state.with_person(changed))

    def _describe(self) -> Scene:
        """Add the turn; and for a host who is playing, any request to come back."""
        scene = cast(RoomScene, {**super()._describe()})
        room, person, page = self.room, self.person, self.activity
        if person and isinstance(page, PlayingActivity) and page.awaited:
            nudges = room.nudges.given.get(page.table, 0)
            scene["turn"] = {"nudges": nudges, "alert": person.alerts}
            if nudges and scene.get("message", {"tone": "plain"})["tone"] == "plain":
                scene["message"] = {"tone": "warning", "text": messages.NUDGED}
        if person and person.hosts and (requests := describe_requests(room)):
            title, text, labels = requests[0]
            buttons: list[Button] = [
                {"intent": "request", "value": value, "label": label}
                for value, label in labels.items()
            ]
            scene["dialog"] = {"title": title, "text": text, "buttons": buttons}
        return scene

    def _session_part(self) -> SessionPart:
        room, person, page = self.room, self.person, self.activity
        if person is None:
            return {}
        notices = [
            notice
            for cause, notice in room.notices.items()
            if person.hosts and not (self._guests or (cause == "reach" and room.state.evening))
        ]
        if isinstance(page, PlayingActivity) and (self._guests or (page.over and page.behind)):
            notices += (
                [messages.PAUSED] if room.state.paused else [messages.YOUR_TURN] * page.awaited
            )
        return {"notices": notices, "preferences": {**preferences.defaults(), **person.preferences}}


class Sessions:
    """Everyone's sessions. A table's players see its cards at once, and all else a moment later."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._hosts: list[HostSession] = []
        self._players: dict[str, PlayerSession] = {}
        self._code = room.state.code
        self._catching_up: asyncio.Task[None] | None = None
        self._is_closed = False
        room.on_change = self._changed

    def player(self, secret: str) -> PlayerSession:
        """Give the session for a secret, which the caller has checked or has just made."""
        if secret not in self._players:
            self._players[secret] = PlayerSession(self.room, secret)
        return self._players[secret]

    def attach(self, session: RoomSession, connection: Connection) -> None:
        """Connect a tab."""
        if isinstance(session, HostSession):
            self._hosts.append(session)
            if len(self._hosts) > limits.TABS:
                self._hosts[0].connections[0].refuse(messages.OTHER_TABS)
        elif isinstance(session, PlayerSession) and not session.connections:
            self.room.online.add(session.secret)
            self._presence_changed(session)
        session.attach(connection)

    def detach(self, session: RoomSession, connection: Connection) -> None:
        """Forget a tab. Someone who has joined keeps their session, and so their page."""
        session.connections.remove(connection)
        if isinstance(session, HostSession):
            self._hosts.remove(session)
        elif isinstance(session, PlayerSession) and not session.connections:
            self.room.online.discard(session.secret)
            self._presence_changed(session)
            self.room.requests.pop(session.secret, None)
            if session.person is None:
                self._players.pop(session.secret, None)

    def close(self) -> None:
        """Begin no more work: the last tabs say goodbye while the event loop is ending."""
        self._is_closed = True

    @property
    def _all(self) -> list[RoomSession]:
        return [*self._hosts, *self._players.values()]

    def _presence_changed(self, session: PlayerSession) -> None:
        if session.person or session.secret in self.room.requests:
            self._later(*self._all)

    def _changed(self, table: int | None) -> None:
        evening = self.room.state.evening
        if table is None or evening is None:
            self._drop_the_gone()
            self._later(*self._all)
            return
        watchers = []
        for session in list(self._players.values()):
            if isinstance(page := session.activity, TableActivity) and page.table == table:
                if page.place:
                    session.refresh()
                else:
                    watchers.append(session)
        deal = evening.table(table)[-1].deal
        has_ended = deal.turn is None or not deal.actions
        self._later(*(self._all if has_ended else [*self._hosts, *watchers]))

    def _drop_the_gone(self) -> None:
        state = self.room.state
        emptied, self._code = state.code != self._code, state.code
        for secret, session in list(self._players.items()):
            if session.person is None and (session.person_id or emptied):
                del self._players[secret]
                moved = any(person.id == session.person_id for person in state.people)
                for connection in list(session.connections):
                    connection.refuse(messages.OTHER_DEVICE if moved else messages.REMOVED)

    def _later(self, *sessions: RoomSession) -> None:
        for session in sessions:
            session.stale = True
        if not self._is_closed and (self._catching_up is None or self._catching_up.done()):
            self._catching_up = asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        while any(session.stale for session in self._all):
            await asyncio.sleep(_GATHER_SECONDS)
            for session in self._all:
                if session.stale and session in self._all:
                    session.refresh()
                    await asyncio.sleep(0.001)  # a card that has arrived goes first


def _checked(chosen: dict[str, Preference]) -> dict[str, Preference]:
    for name, value in chosen.items():
        preferences.check(name, value)
    return chosen


def _encode(**message: object) -> str:
    return json.dumps(message, separators=(",", ":"))
