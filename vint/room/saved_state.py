"""The room's file, ``room/state.json``: a whole `RoomState`, with each deal's hands and actions."""

import json
from dataclasses import dataclass, replace

from vint.engine import Card, Deal, NotationError, Rubber, Rules, Seat, VintError
from vint.engine.formats import Format
from vint.room import limits, messages
from vint.room.evening import CLAIM, COMPUTER, Evening, Place, Programme, Settings, Table, TableDeal
from vint.room.migration import from_version_1
from vint.room.people import Person
from vint.room.state import RoomState
from vint.storage import preferences, records
from vint.storage.records import Fields

FORMAT = Format("vint-room", 2, messages.SAVED_ROOM)


@dataclass
class _SavedDeal:
    hands: str
    dealer: str
    actions: str
    actors: str
    round: int
    seed: int | None  # only a rubber's first deal has one. The others go on from the one before


@dataclass
class _SavedEvening:
    id: str
    programme: Programme
    rules: Fields
    stopped: bool
    boards: list[Fields]
    tables: list[list[_SavedDeal]]


@dataclass
class _SavedRoom:
    code: str
    host_secret: str
    port: int | None
    address: str | None
    last_id: int
    tables: int
    computer_plays: frozenset[Place]
    dealer: Seat | None
    locked: bool
    paused: bool
    settings: Fields
    people: list[Fields]
    departed: list[Fields]
    file_deals: list[Fields]
    evening: _SavedEvening | None
    earlier: list[_SavedEvening]


def to_json(state: RoomState) -> str:
    """Write a room down."""
    data = FORMAT.stamp(
        code=state.code,
        host_secret=state.host_secret,
        port=state.port,
        address=state.address,
        last_id=state.last_id,
        tables=state.tables,
        computer_plays=sorted(state.computer_plays),
        dealer=state.dealer,
        locked=state.locked,
        paused=state.paused,
        settings={**vars(state.settings), "rules": state.settings.rules.to_data()},
        people=list(map(_person_data, state.people)),
        departed=list(map(_person_data, state.departed)),
        file_deals=[deal.to_data() for deal in state.file_deals],
        evening=state.evening and _evening_data(state.evening),
        earlier=list(map(_evening_data, state.earlier)),
    )
    return json.dumps(data, separators=(",", ":"))


def from_json(text: str) -> RoomState:
    """Replay a file of any version. This raises `NotationError`, or `NewerFormatError`."""
    data = FORMAT.read(text)
    try:
        saved = records.from_json(
            _SavedRoom, from_version_1(data) if data["version"] == 1 else data, "file"
        )
        state = RoomState(
            **{
                **vars(saved),
                "settings": _settings(saved.settings),
                "people": tuple(map(_person, saved.people)),
                "departed": tuple(map(_person, saved.departed)),
                "file_deals": tuple(map(Deal.from_data, saved.file_deals)),
                "evening": saved.evening and _evening(saved.evening),
                "earlier": tuple(map(_evening, saved.earlier)),
            }
        )
        _check(state)
    except (LookupError, TypeError, ValueError, VintError) as error:
        raise NotationError(messages.DAMAGED.format(why=error)) from None
    return state


def _person_data(person: Person) -> Fields:
    return {**vars(person), "seen": sorted(person.seen), "drew": person.drew and str(person.drew)}


def _evening_data(evening: Evening) -> Fields:
    return {
        "id": evening.id,
        "programme": evening.programme,
        "rules": evening.table(1)[0].deal.rules.to_data(),
        "stopped": evening.stopped,
        "boards": [deal.to_data() for deal in evening.boards],
        "tables": [[_deal_data(each) for each in table] for table in evening.tables],
    }


def _deal_data(played: TableDeal) -> Fields:
    return {
        **played.deal.to_data(),
        "actors": played.actors_text,
        "round": played.round,
        "seed": played.rubber.seed if len(played.rubber.pages) == 1 else None,
    }


def _settings(data: Fields) -> Settings:
    rest = {key: value for key, value in data.items() if key != "rules"}
    settings = records.from_json(Settings, rest, messages.SAVED_SETTINGS)
    preferences.check("pace", settings.pace)
    return replace(settings, rules=Rules.from_data(data["rules"]))


def _person(data: Fields) -> Person:
    person = records.from_json(Person, {**data, "drew": None}, messages.SAVED_PLAYER)
    return replace(person, drew=None if data["drew"] is None else Card.parse(data["drew"]))


def _evening(saved: _SavedEvening) -> Evening:
    rules = Rules.from_data(saved.rules)
    return Evening(
        id=saved.id,
        programme=saved.programme,
        tables=tuple(_table(n, deals, rules) for n, deals in enumerate(saved.tables, start=1)),
        boards=tuple(Deal.from_data(deal, rules=rules) for deal in saved.boards),
        stopped=saved.stopped,
    )


def _table(number: int, deals: list[_SavedDeal], rules: Rules) -> Table:
    table: list[TableDeal] = []
    for index, saved in enumerate(deals):
        first = saved.seed is not None
        rubber = Rubber(saved.seed, rules=rules) if first else table[-1].rubber.next_deal()
        rubber = rubber.with_deal(Deal.from_data(vars(saved), rules=rules))
        actors = tuple(map(int, saved.actors.split()))
        table.append(TableDeal(number, index, rubber, saved.round, actors))
    return tuple(table)


def _check(state: RoomState) -> None:
    """Refuse parts that are each sound, but do not fit together."""
    people, evening = (*state.people, *state.departed), state.evening
    secrets = (state.code, state.host_secret, *(person.secret for person in people))
    evenings = [each for each in (*state.earlier, evening) if each]
    deals = [played for each in evenings for table in each.tables for played in table]
    places = {person.place for person in people if person.place} | state.computer_plays
    numbers = {person.table for person in people} | {h.table for p in people for h in p.seen}
    checks = {
        "secrets": all(each and each.isascii() for each in secrets),
        "tables": 1 <= state.tables <= limits.TABLES
        and (evening is None or len(evening.tables) == state.tables)
        and all(each.tables and all(each.tables) for each in evenings),
        "deals": 1 <= state.settings.deals <= limits.DEALS,
        "ids": len(state.everyone) == len(people)
        and all(1 <= each <= state.last_id for each in state.everyone),
        "actors": all(
            len(played.actors) == len(played.deal.actions)
            and set(played.actors) <= {COMPUTER, CLAIM, *state.everyone}
            for played in deals
        ),
        "places": places <= set(state.places) and numbers <= {None, *range(1, state.tables + 1)},
    }
    if failed := [name for name, holds in checks.items() if not holds]:
        raise ValueError(messages.DOES_NOT_FIT.format(key=failed[0]))
    for person in state.people:
        if (
            evening
            and person.table
            and person.showing not in range(len(evening.table(person.table)))
        ):
            raise ValueError(messages.DOES_NOT_FIT.format(key="showing"))
