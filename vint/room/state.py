"""All that a room keeps: its secrets, its people and their seats, and the evening."""

from __future__ import annotations

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from vint.engine import PACK, Action, BySeat, Card, Deal, Seat, VintError
from vint.engine.cut import Cut
from vint.room import limits
from vint.room.evening import Evening, Place, Settings
from vint.storage.names import clean_name, learner_key
from vint.storage.preferences import Preference, defaults

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # with no vowels, a code spells no word
CODE_LENGTH = 6
LOCKED = "The room is locked. Ask the host to unlock it."
_COMPUTERS = BySeat(f"Robot {number}" for number in range(1, 5))
_RESERVED = re.compile(r"you|robot( \d)?", re.IGNORECASE)


def new_secret() -> str:
    """Make 128 bits that nobody can guess."""
    return secrets.token_urlsafe(16)


def new_code() -> str:
    """Make the room code that players type."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass(frozen=True)
class Person:
    """Someone who has joined. Their name is theirs alone, but only the secret proves who it is."""

    name: str
    secret: str
    place: Place | None = None
    seen: Place | None = None  # whose cards they have held this evening
    away: bool = False  # the computer stands in
    drew: Card | None = None  # in the cut
    preferences: Mapping[str, Preference] = field(default_factory=dict)


@dataclass(frozen=True)
class RoomState:
    """A room. Each change gives a new state, or raises `VintError` with the reason."""

    code: str = field(default_factory=new_code)
    host_secret: str = field(default_factory=new_secret)
    port: int | None = None  # the last one, to which phones will come back
    people: tuple[Person, ...] = ()
    tables: int = 1
    settings: Settings = field(default_factory=lambda: Settings(pace=str(defaults()["pace"])))
    file_deals: tuple[Deal, ...] = ()  # for the next duplicate
    locked: bool = False
    paused: bool = False
    evening: Evening | None = None

    @cached_property
    def seated(self) -> dict[Place, Person]:
        """Who has each place. The computer has the others."""
        return {person.place: person for person in self.people if person.place}

    @property
    def places(self) -> list[Place]:
        """Every place, table by table."""
        return [Place(table, seat) for table in range(1, self.tables + 1) for seat in Seat]

    def with_secret(self, secret: str) -> Person | None:
        """Find whose a secret is."""
        return next((each for each in self.people if is_secret(secret, each.secret)), None)

    def named(self, name: str) -> Person:
        """Find someone whom the host has chosen."""
        for person in self.people:
            if person.name == name:
                return person
        raise VintError("That player is no longer in the room.")

    def round(self, table: int) -> int:
        """Say which of three rubbers a table is playing, from 0."""
        return self.evening.table(table)[-1].round if self.evening else 0

    def chairs(self, table: int) -> BySeat[Place]:
        """Give the place whose player now has each seat of a table."""
        places = (Place(table, chair) for chair in Seat)
        by_seat = {place.seat(self.round(table)): place for place in places}
        return BySeat.of(by_seat.__getitem__)

    def sitting(self, table: int) -> BySeat[Person | None]:
        """Give who now sits in each seat of a table."""
        return BySeat(map(self.seated.get, self.chairs(table).values()))

    def name_at(self, place: Place) -> str:
        """Name the person or the computer player in a place."""
        return self.seated[place].name if place in self.seated else _COMPUTERS[place.chair]

    def names(self, table: int) -> BySeat[str]:
        """Name the players who now sit at a table."""
        return BySeat(map(self.name_at, self.chairs(table).values()))

    def people_playing(self, table: int) -> list[Seat]:
        """List the seats of a table that the computer does not play."""
        return [seat for seat, person in self.sitting(table).items() if person and not person.away]

    def joined(self, typed: str, secret: str) -> RoomState:
        """Let someone in. Before play they take the first free seat; later the host seats them."""
        name = clean_name(typed)
        if self.locked:
            raise VintError(LOCKED)
        if len(self.people) >= limits.PEOPLE:
            raise VintError(f"The room is full: it holds {limits.PEOPLE} people.")
        if not name:
            raise VintError("Type your name first.")
        if len(name) > limits.NAME_LENGTH:
            raise VintError(f"That name is too long. Use {limits.NAME_LENGTH} characters or fewer.")
        taken = {learner_key(person.name) for person in self.people}
        if learner_key(name) in taken or _RESERVED.fullmatch(name):
            raise VintError(
                f"The name {name} is taken. Add a letter to it. If you had a seat on another "
                "device, the host can give it back to you."
            )
        state = replace(self, people=(*self.people, Person(name, secret)))
        if self.evening:
            return state
        if len(self.seated) == len(self.places) and self.tables < limits.TABLES:
            state = replace(state, tables=self.tables + 1)
        free = (place for place in state.places if place not in self.seated)
        return state.with_person(replace(state.people[-1], place=next(free, None)))

    def with_person(self, person: Person) -> RoomState:
        """Replace what is known of one person."""
        people = (person if each.name == person.name else each for each in self.people)
        return replace(self, people=tuple(people))

    def without(self, person: Person) -> RoomState:
        """Remove someone. Their secret opens nothing from now on."""
        return replace(self, people=tuple(each for each in self.people if each != person))

    def open_to(self, person: Person) -> list[Place]:
        """List where someone may be put. Nobody sees two players' cards in one evening."""
        if self.evening is None:
            return [place for place in self.places if place != person.place]
        places = [person.seen] if person.seen else self.places
        return [place for place in places if place not in self.seated]

    def moved(self, person: Person, place: Place | None) -> RoomState:
        """Put someone in a place, or in none. Whoever had it takes their old one."""
        if place and place not in self.open_to(person):
            raise VintError(f"{person.name} cannot take that seat now.")
        state = self
        if place in self.seated:
            state = self.with_person(replace(self.seated[place], place=person.place, drew=None))
        seen = (place or person.seen) if self.evening else None
        return state.with_person(replace(person, place=place, seen=seen, away=False, drew=None))

    def with_tables(self, count: int) -> RoomState:
        """Set out so many tables. Anyone whose table goes is left with no seat."""
        people = (
            replace(person, place=None) if person.place and person.place.table > count else person
            for person in self.people
        )
        return replace(self, tables=count, people=tuple(people))

    def cut(self) -> RoomState:
        """Share everyone among the tables by chance, and have each table cut for partners."""
        chance = secrets.SystemRandom()
        order = chance.sample(self.people, len(self.people))
        state = self.with_tables(0)
        tables = min(limits.TABLES, max(1, (len(order) + 3) // 4))
        for table in range(tables):
            four = order[4 * table : 4 * table + 4]
            cut = Cut.of(chance.sample(PACK, 4), high=self.settings.rules.cut == "high")
            for seat, drawer in cut.players.items():
                if drawer < len(four):
                    place = Place(table + 1, seat)
                    state = state.with_person(
                        replace(four[drawer], place=place, drew=cut.cards[seat])
                    )
        return replace(state, tables=max(tables, self.tables))

    def started(self) -> RoomState:
        """Deal the first cards."""
        return replace(
            self,
            evening=Evening.begin(self.settings, self.tables, self.file_deals),
            people=tuple(replace(each, seen=each.place, drew=None) for each in self.people),
            file_deals=(),
            paused=False,
        )

    def after(self, table: int, action: Action) -> RoomState:
        """Make a call or play a card for the player on turn at a table."""
        if self.paused or self.evening is None or self.evening.turn(table) is None:
            raise VintError("Play has stopped at this table.")
        return replace(self, evening=self.evening.after(table, action, self.names(table)))

    def cleared(self, *, keep_people: bool) -> RoomState:
        """Make ready for another evening, with the same people or with a new room code."""
        state = replace(self, evening=None, paused=False)
        if not keep_people:
            return replace(state, people=(), tables=1, locked=False, code=new_code())
        people = tuple(replace(person, seen=None, away=False) for person in self.people)
        return replace(state, people=people)


def is_secret(given: str, secret: str) -> bool:
    """Compare in a time that does not tell how much was right."""
    return given.isascii() and secrets.compare_digest(given, secret)
