"""The room's file, and the command that takes it up again."""

import asyncio
import json
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from tests.room.evenings import act, begin
from tests.room.harness import PATIENCE, Client, room_process
from vint.engine import Seat
from vint.engine.formats import NewerFormatError
from vint.room import saved_state
from vint.room.evening import Place, Programme
from vint.room.room import Room

SAMPLE = Path(__file__).parents[1] / "samples" / "room-1.json"


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_version_1_opens_whole():
    state = saved_state.from_json(SAMPLE.read_text())
    assert json.loads(saved_state.to_json(state)) == json.loads(SAMPLE.read_text())
    assert [person.name for person in state.people] == ["Nina", "Юля", "Sofia", "Wanda", "Ivan"]
    assert state.named("Ivan").place == Place(2, Seat.NORTH)
    assert (state.paused, state.evening.programme) == (True, Programme.DUPLICATE)
    assert [len(table[-1].deal.actions) for table in state.evening.tables] == [10, 0]
    assert state.evening.compared == 1


@pytest.mark.parametrize(
    "text", ["", "[]", SAMPLE.read_text().replace('"tables": 2', '"tables": 1')]
)
def test_a_damaged_file_is_kept_and_the_host_is_told(tmp_path, text):
    (tmp_path / "state.json").write_text(text)
    room = Room(tmp_path)
    assert room.state.people == ()
    assert "state.damaged-1" in room.notices["damage"]
    assert (tmp_path / "state.damaged-1").read_text() == text


def test_a_newer_file_is_left_alone(tmp_path):
    (tmp_path / "state.json").write_text('{"format": "vint-room", "version": 2}')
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
