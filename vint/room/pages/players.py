"""The host's list of players: letting someone back, seating them, and standing in for them."""

from dataclasses import replace

from vint.room import messages
from vint.room.evening import Place
from vint.room.pages.activity import RoomActivity, pick
from vint.room.people import Person
from vint.room.room import Room
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import Block, button_row, button_rows, paragraph
from vint.table.scene import Scene


class ReturnRequests(RoomActivity):
    """A page on which the host answers devices that ask for someone's seat."""

    def request_rows(self) -> list[Block]:
        """Give a row for each request."""
        rows = [
            button_row(title, text, labels, next(iter(labels)))
            for title, text, labels in describe_requests(self.room)
        ]
        return [button_rows("request", rows)] if rows else []

    def on_request(self, value: str) -> None:
        answer_request(self.room, value)


def describe_requests(room: Room) -> list[tuple[str, str, dict[str, str]]]:
    """Give each request's title and text, and the labels of its answers by their values."""
    return [
        (
            *messages.tell_request(person.name, number, online=room.is_online(person)),
            {f"{word} {number}": messages.LABELS[f"request {word}"] for word in ("yes", "no")},
        )
        for person_id, number in room.requests.values()
        if (person := room.state.everyone.get(person_id))
    ]


def answer_request(room: Room, value: str) -> None:
    """Act on one of the values that `describe_requests` gave."""
    word, _, number = value.partition(" ")
    room.answer_request(number, let_back=word == "yes")


class PlayersActivity(ReturnRequests):
    """Everyone in the room, with what the host can do for each."""

    def scene(self) -> Scene:
        rows = [
            button_row(
                person.name,
                self._about(person),
                {f"{verb} {person.id}": messages.LABELS[verb] for verb in self._verbs(person)},
            )
            for person in self.state.people
        ]
        listing = button_rows("manage", rows) if rows else paragraph(messages.NOBODY_YET)
        return {"title": messages.LABELS["players"], "blocks": [*self.request_rows(), listing]}

    def on_manage(self, value: str) -> Activity | None:
        state = self.state
        offers = {f"{verb} {p.id}": (verb, p) for p in state.people for verb in self._verbs(p)}
        match pick(offers, value):
            case "move" | "seat", person:
                return MoveActivity(self.room, person.id)
            case "unseat", person:
                self.room.change(state.moved(person, None))
            case "stand_in" | "hand_back" as verb, Person(place=Place() as place):
                self.room.change(state.with_stand_in(place, plays=verb == "stand_in"))
            case _, person:
                title, text = messages.ASK_REMOVE
                label = messages.LABELS["remove"]
                self.open_dialog(
                    title.format(name=person.name),
                    text,
                    {"intent": "remove", "value": str(person.id), "label": label},
                    CANCEL,
                )
        return None

    def on_remove(self, key: str) -> None:
        person = pick({str(each.id): each for each in self.state.people}, key)
        self.room.change(self.state.without(replace(person, place=None, hosts=False)))
        self.room.grant_wishes()

    def _about(self, person: Person) -> str:
        state, place = self.state, person.place
        return messages.tell_whereabouts(
            person.table,
            place and place.seat(state.round(place.table)),
            online=self.room.is_online(person),
            stand_in=place in state.computer_plays,
        )

    def _verbs(self, person: Person) -> list[str]:
        state = self.state
        if person.place is None:
            return ["seat", "remove"]
        if state.evening is None:
            return ["move", "unseat", "remove"]
        cards = "hand_back" if person.place in state.computer_plays else "stand_in"
        return ["move", cards, "unseat", "remove"]


class MoveActivity(RoomActivity):
    """The seats that one person may be given."""

    def __init__(self, room: Room, mover: int) -> None:
        super().__init__(room)
        self.mover = mover

    def scene(self) -> Scene:
        state, person = self.state, self._mover
        if person is None:
            return {"title": messages.LABELS["move"], "prompt": messages.NOT_IN_ROOM}
        tables: dict[int, dict[str, str]] = {}
        places = state.open_to(person)
        for place in places:
            label = place.seat(state.round(place.table)).label
            if other := state.seated.get(place):
                label = messages.SEAT_TAKEN.format(seat=label, name=other.name)
            tables.setdefault(place.table, {})[f"{place.table}{place.chair}"] = label
        rows = (button_row(messages.TABLE_N.format(n=n), "", each) for n, each in tables.items())
        blocks: list[Block] = [button_rows("place", rows)]
        if len(places) + bool(person.place) < len(state.places):
            blocks.append(paragraph(messages.SEATS_CLOSED))
        return {"title": messages.SEAT_FOR.format(name=person.name), "blocks": blocks}

    def on_place(self, key: str) -> None:
        place = pick({f"{each.table}{each.chair}": each for each in self.state.places}, key)
        if person := self._mover:
            self.room.change(self.state.moved(person, place))
        self.done = True

    @property
    def _mover(self) -> Person | None:
        return next((each for each in self.state.people if each.id == self.mover), None)
