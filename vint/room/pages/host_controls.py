"""The host's controls, and the projector's page, which shows nothing of a live deal."""

from collections.abc import Callable
from dataclasses import replace

from vint.engine import Seat
from vint.room import messages
from vint.room.evening import Place
from vint.room.pages.activity import RoomActivity, button, minor, pick
from vint.room.pages.players import PlayersActivity, ReturnRequests
from vint.room.pages.settings import SettingsActivity
from vint.room.pages.standings import StandingsActivity
from vint.room.people import new_secret, read_name
from vint.room.room import Room
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import Block, button_row, button_rows, form, grid, paragraph
from vint.table.qr_code import qr_code
from vint.table.scene import Button, Scene


class HostControls(RoomActivity):
    """What the host can do. A page offers these only if it is `for_host`."""

    @property
    def short_address(self) -> str:
        """The players' address, as it is typed."""
        return self.room.links.players.removeprefix("http://")

    def start_button(self) -> Button:
        """Give the button that deals."""
        start = button("start", primary=True)
        return start if self.state.seated else {**start, "why_not": messages.NOBODY_SEATED}

    def room_buttons(self) -> list[Button]:
        """Give the menu's buttons that are about the room itself."""
        lock = minor("lock", "off" if self.state.locked else "on")
        return [*[minor("ask_address")] * self.room.network.lan, lock, minor("ask_close")]

    def on_start(self) -> None:
        self.room.change(self.state.started())

    def on_cut(self) -> None:
        self.room.change(self.state.cut())

    def on_pause(self, value: str) -> None:
        self.room.change(replace(self.state, paused=value == "on"))

    def on_lock(self, value: str) -> None:
        self.room.change(replace(self.state, locked=value == "on"))

    def on_settings(self) -> Activity:
        return SettingsActivity(self.room)

    def on_players(self) -> Activity:
        return PlayersActivity(self.room)

    def on_standings(self) -> Activity:
        return StandingsActivity(self.room, self.person_id)

    def on_ask_address(self) -> None:
        self.room.look_at_network()
        self.room.change(self.state)
        choices: list[Button] = [
            {"intent": "address", "value": url, "label": name, "primary": url == self.room.address}
            for url, name in self.room.addresses.items()
        ]
        self.open_dialog(*messages.ASK_ADDRESS, *choices, CANCEL)

    def on_address(self, address: str) -> None:
        self.room.change(replace(self.state, address=address))

    def on_ask_end(self) -> None:
        self.open_dialog(*messages.ASK_END, button("end"), CANCEL)

    def on_end(self) -> Activity | None:
        self.room.change(self.state.stopped())
        return None if self.person_id else self.on_standings()  # people are taken there anyway

    def on_ask_new(self) -> None:
        title, text = messages.ASK_NEW
        choices = [button("new", "same")]
        if self.person_id is None:  # a host with a seat would be turned out with the rest
            choices.append(button("new", "empty"))
        self.open_dialog(title, text.format(folder=self.room.folder), *choices, CANCEL)

    def on_new(self, people: str) -> None:
        self.room.clear(keep_people=people == "same")

    def on_ask_close(self) -> None:
        self.open_dialog(*messages.ASK_CLOSE, button("close"), CANCEL)

    def on_close(self) -> None:
        self.room.closing.set()


class HostPageActivity(HostControls, ReturnRequests):
    """The address, the tables, and whom each is waiting for.

    ``open_address`` sends this tab to another address.
    """

    def __init__(self, room: Room, open_address: Callable[[str], None]) -> None:
        super().__init__(room)
        self.open_address = open_address

    def scene(self) -> Scene:
        state = self.state
        blocks: list[Block] = [] if state.locked else [qr_code(self.room.links.players)]
        blocks += self.request_rows()
        if stuck := self._stuck():
            label = messages.LABELS["stand_in"]
            rows = (
                button_row(*messages.tell_stuck(place.table, state.name_at(place)), {key: label})
                for key, place in stuck.items()
            )
            blocks.append(button_rows("stand_in", rows))
        head = [
            messages.TABLE,
            *(seat.label for seat in Seat),
            *[messages.NOW] * bool(state.evening),
        ]
        blocks.append(grid(head, map(self._table, range(1, state.tables + 1))))
        if dealer := state.first_dealer:
            blocks.append(paragraph(messages.CUT_MADE.format(seat=dealer.label)))
        if standing := [person.name for person in state.people if person.place is None]:
            blocks.append(paragraph(messages.tell_unseated(standing)))
        return {
            "title": messages.TITLE,
            "subtitle": messages.tell_programme(state.settings, people=len(state.people)),
            "prompt": messages.IS_LOCKED if state.locked else self.short_address,
            "blocks": blocks,
            "buttons": self._buttons(),
        }

    def on_stand_in(self, key: str) -> None:
        self.room.change(self.state.with_stand_in(pick(self._stuck(), key), plays=True))

    def on_sit(self) -> Activity:
        return SitDownActivity(self.room, self.open_address)

    def _buttons(self) -> list[Button]:
        state, evening = self.state, self.state.evening
        always = [button("settings"), button("players")]
        if evening is None:
            main = [self.start_button(), button("sit"), button("cut"), *always]
        elif evening.over:
            main = [button("standings", primary=True), button("ask_new"), *always, minor("sit")]
        else:
            pause = button("pause", "off", primary=True) if state.paused else button("pause", "on")
            main = [pause, button("standings"), *always, minor("sit"), minor("ask_end")]
        return [*main, *self.room_buttons()]

    def _table(self, number: int) -> list[str]:
        state, evening = self.state, self.state.evening
        cells = [str(number), *(self._seat(state.place_at(number, seat)) for seat in Seat)]
        if evening is None:
            return cells
        waiting = state.on_turn(number)
        name = waiting and state.name_at(waiting)
        return [*cells, messages.tell_progress(len(evening.table(number)), name, state.paused)]

    def _seat(self, place: Place) -> str:
        state, person = self.state, self.state.seated.get(place)
        if person is None:
            return state.name_at(place) if place in state.computer_plays else "–"
        if place in state.computer_plays:
            return messages.NAME_WITH_STAND_IN.format(name=person.name)
        online = self.room.is_online(person)
        return person.name if online else messages.NAME_OFFLINE.format(name=person.name)

    def _stuck(self) -> dict[str, Place]:
        """Give the places for which a table waits, and where nobody is connected."""
        places = filter(None, map(self.state.on_turn, range(1, self.state.tables + 1)))
        return {f"{p.table}{p.chair}": p for p in places if self.room.is_deserted(p)}


class SitDownActivity(RoomActivity):
    """Makes the host a player. This tab becomes their seat, with the controls in its menu."""

    def __init__(self, room: Room, open_address: Callable[[str], None]) -> None:
        super().__init__(room)
        self.open_address = open_address

    def scene(self) -> Scene:
        name = next((person.name for person in self.state.people if person.hosts), "")
        box = form("join", messages.LABELS["join"], {"name": messages.YOUR_NAME}, {"name": name})
        return {"title": messages.LABELS["sit"], "prompt": messages.HOST_SITS, "blocks": [box]}

    def on_join(self, boxes: dict[str, str]) -> None:
        state, secret = self.state, new_secret()
        known = state.named(read_name(boxes["name"]))
        if known and known.hosts:
            self.room.change(state.let_back(known, secret))
        else:
            self.room.change(state.joined(boxes["name"], secret, hosts=True))
        self.done = True
        self.open_address(f"{state.code}#{secret}")
