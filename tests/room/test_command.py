"""Opening a room: the command's options, and the teacher's cell. Nothing here leaves loopback."""

import asyncio
import os
import socket
from types import SimpleNamespace

import psutil
import pytest
from tornado.netutil import bind_sockets

from tests.room.harness import Address, host_of
from vint.room import command, opener
from vint.room.folder import running_room
from vint.room.notebook import open_room
from vint.room.room import Room
from vint.room.workers import Workers


def test_lan_listens_everywhere_and_prints_the_likeliest_address(monkeypatch, capsys):
    asked = []

    def on_loopback(port, address, family):
        asked.append((port, address))
        return bind_sockets(0, "127.0.0.1")

    class Closing(Room):
        def __init__(self, folder):
            super().__init__(folder)
            self.closing.set()

    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "198.51.100.7"}
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=1))
    )
    monkeypatch.setattr(command, "bind_sockets", on_loopback)
    monkeypatch.setattr(command, "Room", Closing)
    command.main(["--lan"])
    host, players, reach, others, _ = capsys.readouterr().out.splitlines()
    assert asked == [(command.USUAL_PORT, "0.0.0.0")]
    assert "http://127.0.0.1:" in host
    assert "http://198.51.100.7:" in players
    assert (reach, "172.17.0.1" in others) == (command.ON_THE_NETWORK, True)
    command.main(["--address", "https://example.org/vint", "--port", "9000"])
    assert asked[1] == (9000, "127.0.0.1")
    assert " https://example.org/vint/" in capsys.readouterr().out.splitlines()[1]


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with pytest.raises(SystemExit, match=f"cannot listen on port {port}.*--port"):
            command.main(["--port", port])


@pytest.mark.parametrize("options", [["--port", "70000"], ["--port", "x"], ["--address", "vint"]])
def test_bad_options_are_explained(options, capsys):
    with pytest.raises(SystemExit):
        command.main(options)
    assert f"argument {options[0]}" in capsys.readouterr().err


def test_the_teachers_cell_asks_opens_a_room_and_finds_it_again(monkeypatch):
    started = []

    def on_any_port(arguments, popen=opener.subprocess.Popen, **options):
        started.append(popen([*arguments, "--port", "0"], **options))
        return started[0]

    async def close(address):
        host = await host_of(Address(*address[:2]))
        await host.press("ask_close")
        await host.press("close")

    def press(name, value=None):
        widget._receive(widget, {"name": name, "value": value, "revision": session.revision}, [])

    monkeypatch.setattr(opener.subprocess, "Popen", on_any_port)
    widget, link = open_room().children
    session = widget.session
    assert [button["value"] for button in session.scene["buttons"]] == ["lan", "local"]
    assert (running_room(), link.value) == (None, "")
    try:
        press("open", "local")
        address = running_room()
        assert not address.lan
        assert address.host in link.value
        assert address.host not in widget.scene
        assert address.host in open_room().children[1].value
        with pytest.raises(SystemExit, match="already open"):
            command.main([])
        asyncio.run(close(address))
        assert started[0].wait(60) == 0
    finally:
        started[0].kill()
    press("check")
    assert (session.scene["message"]["text"], link.value) == ("The room has been closed.", "")


def test_on_binder_the_cell_says_that_it_cannot(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "binder")
    scene = open_room().children[0].session.scene
    assert (scene["blocks"][0]["text"], "buttons" in scene) == (opener.CANNOT_HOST, False)


async def test_a_worker_that_dies_is_replaced():
    workers = Workers(1, niceness=0)
    try:
        first = await workers.run(os.getpid)
        psutil.Process(first).kill()
        assert await workers.run(os.getpid) not in (first, os.getpid())
    finally:
        workers.close()
