"""The ``vint room`` command."""

import argparse
import asyncio
import json
import re
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from filelock import Timeout
from tornado.netutil import bind_sockets

from vint.engine import VintError
from vint.room import limits
from vint.room.folder import ADDRESSES, Addresses, room_folder, room_lock, running_room
from vint.room.room import Room
from vint.room.server import RoomServer
from vint.storage import disk

USUAL_PORT = 8470
LOOPBACK_ONLY = (
    "Only this computer can join. For phones, close the room and open it to the network (--lan)."
)
ON_THE_NETWORK = "Anyone on this network who has the players' address can join."
_VIRTUAL = re.compile(
    "br-|bridge|docker|tailscale|tap|tun|utun|vbox|veth|virbr|vm|wg", re.IGNORECASE
)


def main(argv: Sequence[str]) -> None:
    """Run a room until it is closed."""
    options = _parser().parse_args(argv)
    try:
        folder = room_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds secrets and live hands
        with room_lock(folder).acquire(timeout=1), suppress(KeyboardInterrupt):
            (folder / ADDRESSES).unlink(missing_ok=True)
            asyncio.run(_serve(folder, options.port, options.address, lan=options.lan))
    except Timeout:
        running = running_room()
        where = f" The host's page is {running.host}" if running else ""
        sys.exit(f"vint room: a room is already open.{where}")
    except (VintError, OSError) as error:
        sys.exit(f"vint room: {error}")


async def _serve(folder: Path, port: int | None, public: str | None, *, lan: bool) -> None:
    _allow_open_files()
    room = Room(folder)
    sockets = _listen((room.state.port or USUAL_PORT) if port is None else port, lan=lan)
    port = sockets[0].getsockname()[1]
    local = f"http://127.0.0.1:{port}/"
    reachable = [f"http://{each}:{port}/" for each in network_addresses()] if lan else []
    room.address = public or [*reachable, local][0]
    if room.address == local:
        room.notices["reach"] = (
            "This computer is on no network, so no phone can join." if lan else LOOPBACK_ONLY
        )
    server = RoomServer(room, public, behind_proxy=bool(public) and not lan)
    server.add_sockets(sockets)
    room.change(replace(room.state, port=port))
    addresses = Addresses(f"{local}host#{room.state.host_secret}", room.players_address, lan)
    disk.write(folder / ADDRESSES, json.dumps(addresses).encode(), sync=False)
    print(f"The host's page, which is for you alone: {addresses.host}")
    print(f"The players' address: {addresses.players}")
    if lan and "reach" not in room.notices:
        print(ON_THE_NETWORK)
        if reachable[1:] and not public:
            print(f"If phones cannot open it, try --address {' or '.join(reachable[1:])}")
    elif public:
        print("The room listens on this computer only, for your proxy.")
    for notice in room.notices.values():
        print(notice)
    print("Ctrl+C closes the room. It goes on where it stopped when you open it again.", flush=True)
    with suppress(NotImplementedError):  # as on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, room.closing.set)
    try:
        await room.closing.wait()
    finally:
        server.close()
        room.close()


def _listen(port: int, *, lan: bool) -> list[socket.socket]:
    try:
        return bind_sockets(port, "0.0.0.0" if lan else "127.0.0.1", socket.AF_INET)
    except OSError as error:
        raise VintError(
            f"cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from None


def network_addresses() -> list[str]:
    """List this computer's IPv4 addresses, with the likeliest for a phone to reach first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (bool(_VIRTUAL.match(name)), not each.address.startswith("192.168."), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not each.address.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def _allow_open_files() -> None:
    """macOS begins with 256, which is fewer than the connections that the room allows."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 2 * limits.CONNECTIONS:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (2 * limits.CONNECTIONS, hard))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="vint room",
        description="Open a room where people play each other, in their own browsers. "
        "It goes on from where the last one stopped.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--port", type=_port, help=f"the port (default: the last one used, or {USUAL_PORT})"
    )
    parser.add_argument("--lan", action="store_true", help="let other devices on this network join")
    parser.add_argument(
        "--address", type=_address, help="the address that players open, such as a proxy's"
    )
    return parser


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number up to 65535, or 0 for any free one")
    return int(text)


def _address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/vint/")
    return f"{text.rstrip('/')}/"
