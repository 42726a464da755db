"""The room's folder, and finding a room that is open in it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from vint.storage.home import Home

if TYPE_CHECKING:
    from filelock import BaseFileLock

ADDRESSES = "addresses.json"


class Addresses(NamedTuple):
    """Where an open room is."""

    host: str
    players: str
    lan: bool


def room_folder() -> Path:
    """Give the folder, which is beside the learners' files."""
    return Home.find().folder / "room"


def room_lock(folder: Path) -> "BaseFileLock":
    """Give the lock that a room holds while it is open. The system frees it if that is killed."""
    from filelock import FileLock  # the site has none, and its teacher's page imports this file

    return FileLock(folder / "lock")


def running_room() -> Addresses | None:
    """Find the room that is open and listening, if there is one."""
    folder = room_folder()
    try:
        addresses = Addresses(*json.loads((folder / ADDRESSES).read_bytes()))
        with room_lock(folder).acquire(timeout=0):
            return None
    except TimeoutError:
        return addresses
    except (OSError, ValueError, TypeError):
        return None
