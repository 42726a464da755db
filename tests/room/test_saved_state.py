"""The room's file, and the command that takes it up again."""

import asyncio
import json
import os
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from tests.room.evenings import act, begin, finish_deal, play_deal, room_of
from tests.room.harness import PATIENCE, Client, host_of, room_here, room_process
from vint.engine import Seat
from vint.engine.formats import NewerFormatError
from vint.room import saved_state
from vint.room.evening import Place, Programme
from vint.room.room import Room

SAMPLES = [Path(__file__).parents[1] / "samples" / f"room-{n}.json" for n in (1, 2)]
OLD, NEW = (sample.read_text() for sample in SAMPLES)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_version_1_opens_whole():
    state, old = saved_state.from_json(OLD), json.loads(OLD)
    assert saved_state.from_json(saved_state.to_json(state)) == state
    new = json.loads(saved_state.to_json(state))
    for key in old.keys() - {"version", "settings", "people", "evening"}:
        assert new[key] == old[key]
    assert old["settings"].items() <= new["settings"].items()
    for person, before in zip(new["people"], old["people"], strict=True):
        assert all(person[key] == before[key] for key in before.keys() - {"seen", "away"})
    for table, deals in zip(state.evening.tables, old["evening"]["tables"], strict=True):
        for played, before in zip(table, deals, strict=True):
            assert played.deal.to_data().items() <= before.items()
            assert played.deal.turn or list(state.names_in(played).values()) == before["names"]
    assert (state.paused, state.evening.programme) == (True, Programme.DUPLICATE)
    assert state.people_playing(1) == [Seat.NORTH, Seat.EAST, Seat.WEST]  # Sofia is away
    assert state.people_playing(2) == [Seat.NORTH]
    assert state.open_to(state.named("Ivan")) == []


def test_someone_removed_from_a_version_1_room_keeps_their_deals_and_what_they_saw():
    old = json.loads(OLD)
    del old["people"][0]
    state = saved_state.from_json(json.dumps(old))
    assert [person.name for person in state.departed] == ["Nina"]
    assert state.names_in(state.evening.results[0])["N"] == "Nina"
    state = state.joined("Anyone", "secret")
    assert state.open_to(state.named("Anyone")) == [Place(1, Seat.NORTH)]


async def test_a_version_1_room_plays_on(tmp_path):
    (tmp_path / "state.json").write_text(OLD)
    async with room_here(tmp_path) as (room, address):
        people = json.loads(OLD)["people"]
        players = [await Client(address).enter(secret=each["secret"]) for each in people]
        host = await host_of(address)
        await host.choose(level="novice")
        await host.press("pause", "off")
        await finish_deal(players)
        assert (await host.press("standings"))["title"] == "Final standings"
        assert len(room.state.evening.results) == 4


def test_version_2_opens_whole():
    state = saved_state.from_json(NEW)
    assert json.loads(saved_state.to_json(state)) == json.loads(NEW)
    assert (len(state.earlier), [person.name for person in state.departed]) == (1, ["Wanda"])
    assert state.named("Late").watching == 1


@pytest.mark.parametrize("text", ["", "[]", OLD.replace('"tables": 2', '"tables": 1')])
def test_a_damaged_file_is_kept_and_the_host_is_told(tmp_path, text):
    (tmp_path / "state.json").write_text(text)
    room = Room(tmp_path)
    assert room.state.people == ()
    assert "state.damaged-1" in room.notices["damage"]
    assert (tmp_path / "state.damaged-1").read_text() == text


def test_a_newer_file_is_left_alone(tmp_path):
    (tmp_path / "state.json").write_text('{"format": "vint-room", "version": 3}')
    with pytest.raises(NewerFormatError):
        Room(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["state.json"]


async def test_a_killed_room_resumes_at_the_same_address_and_leaves_no_worker(vint_home):
    with room_process(vint_home, "--port", "0") as (process, address):
        listening = psutil.Process(process.pid).net_connections()
        assert [each.laddr for each in listening] == [("127.0.0.1", urlsplit(address.players).port)]
        assert "Only this computer can join" in process.stdout.readline()
        _, players = await begin(address, 3, programme="duplicate", level="novice")
        north = players[0]
        async with asyncio.timeout(PATIENCE):
            while len(north.hand) > 11:
                await act(players)
        await north.sync()
        workers = psutil.Process(process.pid).children()
    assert workers
    async with asyncio.timeout(PATIENCE):
        while any(map(is_alive, workers)):
            await asyncio.sleep(0.05)
    with room_process(vint_home) as (_, again):
        assert again == address
        back = await Client(again).enter(secret=north.secret)
        assert back.hand == north.hand
        assert back.scene["revision"] > north.scene["revision"]


def test_a_room_opens_after_someone_leaves_a_table_that_is_then_put_away():
    state = play_deal(room_of(8).started(), table=2).cleared(keep_people=True)
    state = state.without(state.named("P7")).with_tables(1)
    assert saved_state.from_json(saved_state.to_json(state)) == state


def test_a_change_would_outlast_a_power_cut_before_anyone_is_shown_it(tmp_path, monkeypatch):
    room, events = Room(tmp_path), []
    monkeypatch.setattr("os.fsync", lambda descriptor: events.append(os.fstat(descriptor).st_ino))
    room.on_change = lambda _: events.append("shown")
    room.change(room.state)
    assert events == [(tmp_path / "state.json").stat().st_ino, tmp_path.stat().st_ino, "shown"]
