"""All that a room keeps: its secrets, its people and their seats, and the evening."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from vint.engine import PACK, PASS, Action, BySeat, Deal, Seat, VintError
from vint.engine.cut import Cut
from vint.room import limits, messages
from vint.room.evening import Competitor, Evening, Place, Programme, Settings, TableDeal
from vint.room.people import Person, SeenHand, folded, is_secret, new_secret, read_name
from vint.storage.preferences import defaults

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # with no vowels, a code spells no word
CODE_LENGTH = 6


def new_code() -> str:
    """Make the room code that players type."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass(frozen=True)
class RoomState:
    """A room. Each change gives a new state, or raises `VintError` with the reason."""

    code: str = field(default_factory=new_code)
    host_secret: str = field(default_factory=new_secret)
    port: int | None = None  # the last one, to which phones will come back
    address: str | None = None  # the one that the host chose to show
    people: tuple[Person, ...] = ()
    departed: tuple[Person, ...] = ()  # those who have gone, but held cards
    last_id: int = 0
    tables: int = 1
    added_tables: int = field(default=0, compare=False)  # for arrivals, and not by the host
    computer_plays: frozenset[Place] = frozenset()  # every other place waits for a person
    dealer: Seat | None = None  # where the cut put each table's first dealer
    settings: Settings = field(default_factory=lambda: Settings(pace=str(defaults()["pace"])))
    file_deals: tuple[Deal, ...] = ()  # for the next duplicate
    locked: bool = False
    paused: bool = False
    evening: Evening | None = None
    earlier: tuple[Evening, ...] = ()  # whose games can still be taken home

    # Who is who, and who sits where.

    @cached_property
    def seated(self) -> dict[Place, Person]:
        """Who has each place."""
        return {person.place: person for person in self.people if person.place}

    @cached_property
    def everyone(self) -> dict[int, Person]:
        """The people and the departed, by id."""
        return {person.id: person for person in (*self.people, *self.departed)}

    @property
    def places(self) -> list[Place]:
        """Every place, table by table."""
        return [Place(table, seat) for table in range(1, self.tables + 1) for seat in Seat]

    def with_secret(self, secret: str) -> Person | None:
        """Find whose a secret is, among those in the room."""
        return next((each for each in self.people if is_secret(secret, each.secret)), None)

    def has_gone(self, person: Person) -> bool:
        """Say whether someone has left, or been removed."""
        return any(each.id == person.id for each in self.departed)

    def named(self, name: str) -> Person | None:
        """Find who has a name, or one like it, even if they have gone."""
        return next((p for p in self.everyone.values() if folded(p.name) == folded(name)), None)

    def round(self, table: int) -> int:
        """Say which of three rubbers a table is playing, from 0."""
        return self.evening.table(table)[-1].round if self.evening else 0

    def place_at(self, table: int, seat: Seat) -> Place:
        """Give the place whose player now has a seat."""
        return Place.of(table, seat, self.round(table))

    def on_turn(self, table: int) -> Place | None:
        """Give the place for which a table waits, if it is playing."""
        turn = self.evening and self.evening.turn(table)
        return self.place_at(table, turn) if turn else None

    def name_of(self, player: Competitor) -> str:
        """Name whom a result counts for."""
        if isinstance(player, Place):
            return messages.ROBOTS[player.chair]
        return self.everyone[player].name

    def name_at(self, place: Place) -> str:
        """Name whoever has a place now."""
        if place in self.seated:
            return self.seated[place].name
        if self.evening and place not in self.computer_plays:
            return place.seat(self.round(place.table)).label
        return self.name_of(place)

    def names(self, table: int) -> BySeat[str]:
        """Name the players who now sit at a table."""
        return BySeat.of(lambda seat: self.name_at(self.place_at(table, seat)))

    def names_in(self, played: TableDeal) -> BySeat[str]:
        """Name those for whom a finished deal counts."""
        return BySeat(map(self.name_of, played.players.values()))

    def people_playing(self, table: int) -> list[Seat]:
        """List the seats of a table that the computer does not play."""
        return [seat for seat in Seat if self.place_at(table, seat) not in self.computer_plays]

    # Coming and going.

    def joined(self, typed: str, secret: str, *, hosts: bool = False) -> RoomState:
        """Let someone in. Before play they take the first free seat; later the host seats them.

        A newcomer might be anyone who has gone, so they count as having seen what those people saw.
        """
        name = read_name(typed)
        if (known := self.named(name)) and not is_secret(secret, known.secret):
            raise VintError(messages.NAME_TAKEN.format(name=name))
        if self.locked and not hosts:
            raise VintError(messages.LOCKED)
        if known:
            return self.let_back(known, secret)
        seen = frozenset().union(*(person.seen for person in self.departed))
        state = replace(self._freeing(secret), last_id=self.last_id + 1)
        return state._admitted(Person(state.last_id, name, secret, hosts=hosts, seen=seen))

    def let_back(self, person: Person, secret: str) -> RoomState:
        """Put someone on another device, or bring back someone who had gone."""
        departed = tuple(each for each in self.departed if each.id != person.id)
        state = replace(self, departed=departed)._freeing(secret)
        back = replace(person, secret=secret)
        if not self.has_gone(person):
            return replace(
                state.with_person(back), computer_plays=self.computer_plays - {back.place}
            )
        state, place = state._admitted(replace(back, place=None)), person.place
        back = state.everyone[person.id]
        is_free = self.evening and place not in self.seated
        return state.moved(back, place) if is_free and place in state.open_to(back) else state

    def without(self, person: Person) -> RoomState:
        """Have someone leave. Their secret opens nothing, and their table waits for a player."""
        place = person.place if self.evening else None  # theirs again if they come back tonight
        gone = replace(person, place=place, watching=None, passing=False, drew=None)
        people = tuple(each for each in self.people if each.id != person.id)
        state = replace(self, people=people, departed=(*self.departed, gone))._forgetting()
        if self.evening or not self.added_tables or len(people) > len(self.places) - len(Seat):
            return state
        fewer = state.with_tables(self.tables - 1)
        free = (place for place in fewer.places if place not in fewer.seated)
        fewer = fewer._with_each(lambda p: p if p.place else replace(p, place=next(free)))
        return replace(fewer, added_tables=self.added_tables - 1)

    def renamed(self, person: Person, typed: str) -> RoomState:
        """Give someone another name. Their results go with them."""
        name = read_name(typed)
        if self.named(name) not in (None, person):
            raise VintError(messages.NAME_TAKEN.format(name=name))
        return self.with_person(replace(person, name=name))

    def with_person(self, person: Person) -> RoomState:
        """Replace what is known of one person."""
        return self._with_each(lambda each: person if each.id == person.id else each)

    def _with_each(self, change: Callable[[Person], Person]) -> RoomState:
        return replace(self, people=tuple(map(change, self.people)))

    def _freeing(self, secret: str) -> RoomState:
        """Let a device that someone left pass to someone else."""
        departed = (
            replace(person, secret=new_secret()) if person.secret == secret else person
            for person in self.departed
        )
        return replace(self, departed=tuple(departed))

    def _admitted(self, person: Person) -> RoomState:
        if len(self.people) >= limits.PEOPLE:
            raise VintError(messages.FULL.format(most=limits.PEOPLE))
        state = self
        if self.evening is None:
            if len(self.seated) == len(self.places) and self.tables < limits.TABLES:
                state = replace(self, tables=self.tables + 1, added_tables=self.added_tables + 1)
            free = (place for place in state.places if place not in self.seated)
            person = replace(person, place=next(free, None))
        return replace(state, people=(*self.people, person))

    def _forgetting(self) -> RoomState:
        """Keep only those of the departed who have acted, or saw a hand that the rest did not."""
        deals = (
            played
            for evening in filter(None, (*self.earlier, self.evening))
            for table in evening.tables
            for played in table
        )
        actors = {actor for played in deals for actor in played.actors}
        kept: list[Person] = []
        for person in self.departed:
            if person.id in actors or person.seen.difference(*(each.seen for each in kept)):
                kept.append(person)
        return replace(self, departed=tuple(kept))

    # Seating.

    def open_to(self, person: Person) -> list[Place]:
        """List where someone may be put. Whoever has that place must be able to take theirs."""
        return [
            place
            for place in self.places
            if place != person.place and self._may_sit(person, place)
            if not (person.place and place in self.seated)
            or self._may_sit(self.seated[place], person.place)
        ]

    def moved(self, person: Person, place: Place | None) -> RoomState:
        """Put someone in a place, or in none. Whoever had it takes their old one."""
        if place and place not in self.open_to(person):
            raise VintError(messages.SEAT_REFUSED.format(name=person.name))
        state = self._placed(self.seated[place], person.place) if place in self.seated else self
        return replace(state._placed(person, place), added_tables=0)

    def with_stand_in(self, place: Place, *, plays: bool) -> RoomState:
        """Have the computer play a place's cards, or stop."""
        places = self.computer_plays | {place} if plays else self.computer_plays - {place}
        return replace(self, computer_plays=places)

    def with_tables(self, count: int) -> RoomState:
        """Set out so many tables. Anyone whose table goes is left with no seat."""
        state = self._with_each(
            lambda p: replace(p, place=None, drew=None) if p.place and p.place.table > count else p
        )
        return replace(state, tables=count, added_tables=0)

    def cut(self) -> RoomState:
        """Spread everyone evenly over the tables. Each table cuts for partners and the deal.

        The best card takes the seat that deals first, since a duplicate's deals fix that seat.
        """
        chance = secrets.SystemRandom()
        order = chance.sample(self.people, len(self.people))
        tables = min(limits.TABLES, max(self.tables, (len(order) + 3) // 4))
        dealer = self._files_dealer or Seat.NORTH
        state = replace(self.with_tables(0), tables=tables, dealer=dealer)
        state = replace(state, added_tables=self.added_tables)
        for table in range(tables):
            four = order[table::tables][:4]
            cut = Cut.of(chance.sample(PACK, 4), high=self.settings.rules.cut == "high")
            for step in range(4):
                seat, place = cut.dealer.step(step), Place(table + 1, dealer.step(step))
                if (drawer := cut.players[seat]) < len(four):
                    person = replace(four[drawer], place=place, drew=cut.cards[seat])
                    state = state.with_person(person)
        return state

    def with_new_partners(self) -> RoomState:
        """Move three at each table round, so that everyone has another partner."""
        return self._with_each(
            lambda p: replace(p, place=p.place and Place(p.place.table, p.place.seat(1)))
        )

    @property
    def first_dealer(self) -> Seat | None:
        """The seat that will deal first, if the cut has been made."""
        return self.dealer and (self._files_dealer or self.dealer)

    @property
    def _files_dealer(self) -> Seat | None:
        is_used = self.file_deals and self.settings.programme is Programme.DUPLICATE
        return self.file_deals[0].dealer if is_used else None

    def _may_sit(self, person: Person, place: Place) -> bool:
        """Nobody holds cards in a deal of which they have seen another hand, or other play."""
        if self.evening is None:
            return True
        seat = place.seat(self.round(place.table))
        return all(
            (hand.table, hand.seat) == (place.table, seat)
            for hand in person.seen
            if place.table in self.evening.still_to_play(hand.table, hand.deal)
        )

    def _placed(self, person: Person, place: Place | None) -> RoomState:
        state = replace(self, computer_plays=self.computer_plays - {place})
        return state.caught_up(replace(person, place=place, watching=None, drew=None))

    # Playing.

    def started(self) -> RoomState:
        """Deal the first cards. The computer plays the seats that are empty now."""
        state = replace(
            self,
            evening=Evening.begin(self.settings, self.tables, self.file_deals, self.dealer),
            computer_plays=frozenset(self.places) - self.seated.keys(),
            dealer=None,
            file_deals=(),
            paused=False,
        )
        for person in self.people:
            state = state.caught_up(replace(person, drew=None))
        return state

    def caught_up(self, person: Person) -> RoomState:
        """Show someone their table's latest deal, and note the hand that they see in it."""
        evening, person = self.evening, replace(person, passing=False)
        if evening and person.table:
            latest = evening.table(person.table)[-1]
            seen = {hand for hand in person.seen if evening.still_to_play(hand.table, hand.deal)}
            if person.place:
                seen.add(SeenHand(latest.table, latest.index, person.place.seat(latest.round)))
            person = replace(person, showing=latest.index, seen=frozenset(seen))
        return self.with_person(person)

    def after(self, table: int, actions: Sequence[Action], actor: int) -> RoomState:
        """Make a call, or play a card or a claim's cards, at a table."""
        if self.paused or self.evening is None or self.evening.turn(table) is None:
            raise VintError(messages.PLAY_STOPPED)
        index = self.evening.table(table)[-1].index
        evening = self.evening.after(table, actions, actor)
        state = replace(self, evening=evening)
        if actions[0] is PASS and not evening.table(table)[index].deal.auction.closed:
            return state
        return state._with_each(
            lambda p: replace(p, passing=False) if p.passing and p.table == table else p
        )

    def stopped(self) -> RoomState:
        """End the evening. Deals that are being played do not count."""
        evening = self.evening and replace(self.evening, stopped=True)
        return replace(self, evening=evening, paused=False)

    def cleared(self, *, keep_people: bool) -> RoomState:
        """Make ready for another evening, with the same people or with a new room code."""
        state = replace(self, evening=None, computer_plays=frozenset(), paused=False)
        if not keep_people:
            state = replace(state, people=(), departed=(), earlier=())
            return replace(state, tables=1, added_tables=0, locked=False, code=new_code())
        earlier = [each for each in (*self.earlier, self.evening) if each and each.results]
        while len(earlier) > 1 and sum(len(e.results) for e in earlier) > limits.EARLIER_DEALS:
            del earlier[0]
        departed = tuple(replace(p, place=None, seen=frozenset()) for p in self.departed)

        def afresh(person: Person) -> Person:
            """Leave someone in the seat that they last had, beside their last partner."""
            if place := person.place:
                place = Place(place.table, place.seat(self.round(place.table)))
            return replace(
                person, place=place, watching=None, showing=0, seen=frozenset(), passing=False
            )

        state = state._with_each(afresh)
        return replace(state, earlier=tuple(earlier), departed=departed)._forgetting()
