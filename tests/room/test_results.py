"""Seats belong to people, so the accidents of an evening still give the right results."""

import csv
import io
from collections import Counter
from dataclasses import replace

import pytest

from tests.room.evenings import (
    act,
    begin,
    blocks,
    deal_at,
    finish_deal,
    play_deal,
    room_of,
    take_turn,
)
from tests.room.harness import Client, host_of, join, room_here
from vint.engine import RULE_SETS, Deal, Seat, Side
from vint.room import exports, messages, standings
from vint.room.evening import Place, Programme
from vint.room.people import new_secret
from vint.storage import Backup, LearnerStore

NORTH = Place(1, Seat.NORTH)


def handed_over(state, old, new):
    """Have someone leave, and a newcomer take their seat."""
    leaver = state.named(old)
    state = state.without(leaver).joined(new, new_secret())
    return state.moved(state.named(new), leaver.place)


@pytest.mark.parametrize("locked", ["on", "off"])
async def test_a_phone_dies_and_the_host_lets_its_owner_back_with_one_press(tmp_path, locked):
    async with room_here(tmp_path) as (room, address):
        host, (north, east, *_) = await begin(address, programme="duplicate")
        await host.press("lock", locked)
        await north.leave()
        await east.until(lambda: east.scene["prompt"] == "Waiting for Nina, who is offline.")
        assert east.scene["seats"]["N"]["tags"][-1] == "Offline"
        phone = await join(address, "nina")
        number = (await phone.press("ask_back"))["prompt"].rstrip(".").split()[-1]
        assert "seats" not in phone.scene
        assert number in blocks(await host.sync(), "rows")[0]["rows"][0]["text"]

        await host.press_row("Nina asks to come back", "Let them back")
        await phone.until(lambda: "seats" in phone.scene)
        assert (phone.hand, phone.move()) == (north.hand, ("call", "1NT"))
        assert not deal_at(room).actions  # the table has waited
        assert (len(room.state.people), room.state.named("Nina").id) == (4, 1)
        assert (await Client(address).enter(secret=north.secret)).closed


async def test_a_lost_tab_is_closed_for_its_owner_but_not_for_an_impostor(tmp_path):
    async with room_here(tmp_path) as (_, address):
        host, (north, *_) = await begin(address, programme="duplicate")
        other = await join(address, "Nina")
        await other.press("ask_back")
        assert "still connected" in blocks(await host.sync(), "rows")[0]["rows"][0]["text"]
        await host.press_row("Nina asks", "No")
        assert (await other.sync())["prompt"] == messages.TURNED_AWAY
        assert "seats" not in "".join(other.raw).replace("seats that", "")
        assert "seats" in await north.sync()

        await other.press("join", {"name": "Nina"})
        await other.press("ask_back")
        await host.press_row("Nina asks", "Let them back")
        await north.until(lambda: north.closed)
        assert north.closed == (4000, messages.OTHER_DEVICE)


async def test_an_empty_seat_waits_until_the_table_asks_for_the_computer(tmp_path):
    async with room_here(tmp_path) as (room, address):
        host, (_, east, *_) = await begin(address, programme="duplicate")
        assert not east.offers("stand_in")
        await host.manage("Nina", "Remove")
        assert (await east.sync())["prompt"] == "North's seat is empty."
        assert not (room.state.computer_plays)
        assert not (deal_at(room).actions)
        await east.press("stand_in")
        await east.until(east.move)
        assert east.scene["seats"]["N"]["name"] == "Robot 1"


async def test_a_seat_that_changes_hands_in_mid_deal_is_told_as_it_was_played(tmp_path):
    async with room_here(tmp_path) as (room, address):
        host, players = await begin(address, programme="duplicate", deals=1)
        while len(deal_at(room).tricks) < 11:
            await act(players)
        late = await join(address, "Late")
        await host.manage("Nina", "Remove")
        await host.manage("Late", "Give a seat", "1N")
        await late.sync()
        await finish_deal([late, *players[1:]])

        scene = await host.press("standings")
        names = [row[0].split()[1] for row in blocks(scene, "grid")[0]["rows"]]
        assert sorted(names) == ["Egor", "Nina", "Sofia", "Wanda"]
        (line,) = blocks(scene, "list")[0]["items"]
        assert line.endswith("made by Nina (12), Late (2). It counts for Nina.")
        text = (await host.press("csv"))["download"]["text"].lstrip("\ufeff")
        (row,) = csv.DictReader(io.StringIO(text))
        assert (row["North"], row["East"]) == ("Nina (12), Late (2)", "Egor")
        assert '[North "Nina (12), Late (2)"]' in (await host.press("pbn"))["download"]["text"]


def test_a_stand_ins_deal_is_not_the_absent_players():
    state = take_turn(room_of(4, programme=Programme.DUPLICATE).started())
    state = play_deal(state.with_stand_in(NORTH, plays=True))
    (played,) = state.evening.results
    assert exports.who_played(state, played, Seat.NORTH).endswith("), P0 (1)")
    assert (played.players["N"], exports.has_games(state, state.named("P0"))) == (NORTH, False)


@pytest.mark.parametrize(("device", "name"), [("same", "Nina"), ("same", "N"), ("new", "Nina 2")])
async def test_someone_removed_cannot_be_seated_elsewhere_while_that_deal_is_live(
    tmp_path, device, name
):
    async with room_here(tmp_path) as (_, address):
        host, (north, *others) = await begin(address, 3, programme="duplicate", level="novice")
        await host.manage("Nina", "Remove")
        secret = north.secret if device == "same" else ""
        again = await Client(address).enter(code=address.code, secret=secret)
        await again.press("join", {"name": name})
        assert "while this deal is being played" in await host.manage(name, "Give a seat", "1W")
        assert "seats" not in await again.sync()

        assert not await host.manage(name, "Give a seat", "1N")
        await again.sync()
        assert again.hand == north.hand
        await finish_deal([again, *others])
        assert not await host.manage(name, "Move", "1W")
        assert (await again.sync())["viewer"] == "W"


def test_a_latecomer_takes_home_their_own_deals_with_the_others_names():
    state = play_deal(room_of(4).started(), bid="1S")
    state = play_deal(handed_over(state, "P0", "Late"), bid="1S")
    first, second = state.evening.results
    for name, played in (("P0", first), ("Late", second)):
        file = exports.games_to_take_home(state, state.named(name))
        home = LearnerStore.open(f"{name} at home")
        Backup.parse(file["text"]).restore(home)
        (game,) = home.games()
        assert [page.deal for page in game.rubber.pages] == [played.deal]
        assert game.points == played.points(Seat.NORTH)
        assert (game.seat, [game.names[seat] for seat in Seat]) == ("N", [name, "P1", "P2", "P3"])


def test_a_duplicate_that_ends_with_tables_at_different_deals_goes_by_percentages():
    state = room_of(12, programme=Programme.DUPLICATE, deals=4)
    deals = tuple(Deal.shuffled(1, dealer=dealer) for dealer in "ENNN")
    state = replace(state, file_deals=deals).started()
    # Whoever bids seven loses. Table 3 has a top on its one deal; table 1 has more matchpoints.
    bids = {1: ["pass"] * 4, 2: ["pass", "7NT", "7NT"], 3: ["7NT"]}
    for table, openings in bids.items():
        for bid in openings:
            state = play_deal(state, table, bid)
    scores = standings.by_pair(state.stopped().evening, Side.NS)
    assert [(each.players, each.deals, each.percentage) for each in scores] == [
        ((9, 11), 1, 100),
        ((1, 3), 3, 75),  # 25, 100 and 100. Nobody else played its fourth deal
        ((5, 7), 3, pytest.approx(25 / 3)),
    ]


@pytest.mark.parametrize("programme", Programme)
@pytest.mark.parametrize("rules", ["modern", "foster"])
def test_the_cut_chooses_the_partners_and_the_dealer(rules, programme):
    def height(person):
        rank = 1 if person.drew.rank == 14 and rules == "foster" else person.drew.rank
        return rank, person.drew.suit

    state = room_of(16, rules=RULE_SETS[rules], programme=programme)
    state = replace(state, file_deals=(Deal.shuffled(1, dealer="W"),)).cut()
    for table in state.started().evening.tables:
        four = [person for person in state.people if person.table == table[0].table]
        best, second, *_ = sorted(four, key=height, reverse=rules == "modern")
        assert best.place.chair.partner is second.place.chair
        assert table[0].deal.dealer is best.place.chair


@pytest.mark.parametrize(
    ("people", "tables", "sizes"), [(5, 2, [3, 2]), (9, 3, [3, 3, 3]), (8, 4, [2] * 4)]
)
def test_the_cut_spreads_people_over_the_tables(people, tables, sizes):
    counts = Counter(each.table for each in room_of(people).with_tables(tables).cut().people)
    assert [counts[table + 1] for table in range(tables)] == sizes


async def test_a_result_that_is_showing_outlasts_a_restart(tmp_path):
    async with room_here(tmp_path) as (_, address):
        _, players = await begin(address, rules="1886")
        await finish_deal(players)
        await players[1].press("continue")
    async with room_here(tmp_path) as (_, address):
        north, east = [await Client(address).enter(secret=each.secret) for each in players[:2]]
        for key in ("prompt", "seats", "blocks"):
            assert north.scene[key] == players[0].scene[key]
        assert north.offers("continue")
        assert east.scene["subtitle"].startswith("Deal 2")


async def test_the_hosts_second_device_leaves_the_projector_as_it_is(tmp_path):
    async with room_here(tmp_path) as (_, address):
        projector, _ = await begin(address)
        before, phone = await projector.sync(), await host_of(address)
        for page in ("players", "standings"):
            assert (await phone.press(page))["title"] != before["title"]
            assert await projector.sync() == before
            await phone.press("back")


def test_a_table_that_was_set_out_for_a_fifth_person_goes_with_them():
    state = room_of(5)
    state = state.without(state.named("P1"))
    assert (state.tables, len(state.seated)) == (1, 4)
    state = room_of(4).with_tables(2).joined("Stranger", new_secret())
    assert state.without(state.named("Stranger")).tables == 2


def test_one_deal_with_a_stand_in_does_not_win_a_duplicate():
    state = room_of(8, programme=Programme.DUPLICATE, rules=RULE_SETS["modern"], deals=3)
    state = replace(state, file_deals=tuple(Deal.shuffled(seed) for seed in range(3))).started()
    for number in range(3):
        state = state.with_stand_in(NORTH, plays=number == 0)
        state = play_deal(state, 1, "pass" if number == 0 else "7NT")
        state = play_deal(state, 2, "7NT" if number == 0 else "pass")
    scores = standings.by_pair(state.evening, Side.NS)
    assert [(each.deals, round(each.percentage)) for each in scores] == [(2, 50), (3, 33), (1, 100)]


def test_another_evening_keeps_the_last_partners():
    state = room_of(4, programme=Programme.THREE_RUBBERS, rules=RULE_SETS["modern"]).started()
    while not state.round(1):
        state = play_deal(state)
    assert state.stopped().cleared(keep_people=True).started().names(1) == state.names(1)
