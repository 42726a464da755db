"""Seating, three rubbers and standings, with no server."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from vint.engine import RULE_SETS, Deal, Seat, Side, VintError
from vint.room import exports, limits, saved_state, standings
from vint.room.evening import Place, Programme, Settings
from vint.room.room import PAUSE_MS, SLOWNESS
from vint.room.state import RoomState, new_secret
from vint.storage import Backup


def room_of(people, **settings):
    state = RoomState(settings=Settings(**settings))
    for number in range(people):
        state = state.joined(f"P{number}", new_secret())
    return state


def play_deal(state, table, bid="7NT"):
    count = len(state.evening.finished(table))
    while len(state.evening.finished(table)) == count:
        deal = state.evening.table(table)[-1].deal
        state = state.after(table, deal.legal[0] if deal.actions else bid)
    return state


def test_tables_are_set_out_as_people_join_until_the_room_is_full():
    assert [room_of(people).tables for people in (0, 4, 5, 25, 41)] == [1, 1, 2, 7, 10]
    full = room_of(limits.PEOPLE)
    assert len(full.seated) == 40
    with pytest.raises(VintError, match="full"):
        full.joined("One more", new_secret())


@pytest.mark.parametrize(("name", "why"), [(" \u200b", "Type your name"), ("x" * 21, "too long")])
def test_a_name_is_refused_with_its_reason(name, why):
    with pytest.raises(VintError, match=why):
        room_of(0).joined(name, new_secret())


def test_moving_onto_someone_swaps_them_and_fewer_tables_unseat():
    state = room_of(5)
    state = state.moved(state.named("P4"), Place(1, Seat.SOUTH))
    assert list(state.names(1).values()) == ["P0", "P1", "P4", "P3"]
    assert state.names(2)["N"] == "P2"
    assert state.with_tables(1).named("P2").place is None


@pytest.mark.parametrize("rules", ["modern", "foster"])
def test_the_cut_seats_everyone_and_partners_the_two_best_cards(rules):
    state = room_of(9, rules=RULE_SETS[rules]).cut()
    assert (state.tables, len(state.seated)) == (3, 9)

    def height(person):
        return (
            1 if person.drew.rank == 14 and rules == "foster" else person.drew.rank,
            person.drew.suit,
        )

    for table in (1, 2):
        first, second, *_ = sorted(state.sitting(table).values(), key=height)
        assert first.place.chair.partner is second.place.chair


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
def test_in_three_rubbers_each_partners_each_other_once_and_totals_follow_the_player(rules):
    state = room_of(4, programme=Programme.THREE_RUBBERS, rules=rules).started()
    while not state.evening.over:
        state = play_deal(state, 1)
    evening = state.evening
    rubbers = [played for played in evening.table(1) if played.rubber.winner]
    pairs = {frozenset(p.names[s] for s in side.seats) for p in rubbers for side in Side}
    assert (len(rubbers), len(pairs)) == (3, 6)
    assert len({played.rubber.seed for played in rubbers}) == 3
    for line in standings.by_player(evening):
        sides = [(p.rubber, exports.seat_of(p, line.name).side) for p in rubbers]
        assert line.points == sum(r.totals[side] - r.totals[side.other] for r, side in sides)
        assert line.wins == sum(rubber.winner is side for rubber, side in sides)
    assert saved_state.from_json(saved_state.to_json(state)) == state
    games = Backup.parse(exports.games_to_take_home(evening, "P0", "club")["text"]).games
    assert {game.seat for game in games if game.finished} == {"N", "E", "W"}


def test_a_game_taken_home_in_mid_rubber_does_not_yield_the_next_deal():
    state = play_deal(room_of(4).started(), 1, "1S")
    (first,) = Backup.parse(exports.games_to_take_home(state.evening, "P1", "club")["text"]).games
    live = state.evening.table(1)[-1].rubber
    assert first.rubber.pages == live.pages[:1]
    assert first.rubber.next_deal().deal.dealt != live.deal.dealt
    evening = play_deal(state, 1, "1S").evening
    (later,) = Backup.parse(exports.games_to_take_home(evening, "P1", "club")["text"]).games
    assert later.supersedes(first)


def test_matchpoints_with_a_tie_and_with_a_table_that_did_not_finish():
    state = room_of(13, programme=Programme.DUPLICATE, deals=1)
    state = replace(state, file_deals=(Deal.shuffled(1),)).started()
    for table, bid in ((1, "7NT"), (2, "pass"), (3, "pass")):
        state = play_deal(state, table, bid)
    assert standings.by_direction(state.evening, Side.NS) == []
    stopped = replace(state.evening, stopped=True)
    north, east = (standings.by_direction(stopped, side) for side in Side)
    assert [(line.table, line.wins) for line in north] == [(2, 3), (3, 3), (1, 0)]
    assert [(line.table, line.wins) for line in east] == [(1, 4), (2, 1), (3, 1)]
    assert standings.ranks(north, duplicate=True) == [1, 1, 3]
    assert east[0].name == "P1 and P3"


@pytest.mark.parametrize(("name", "figures"), [("SLOWNESS", SLOWNESS), ("PAUSE_MS", PAUSE_MS)])
def test_the_computer_keeps_the_pace_of_the_notebooks(name, figures):
    pacer = (Path(__file__).parents[2] / "frontend/table/js/pacer.js").read_text(encoding="utf-8")
    written = re.search(rf"const {name} = (\{{.*?\}})", pacer)[1]
    assert json.loads(re.sub(r"(\w+):", r'"\1":', written)) == figures
