"""The base class of the room's activities."""

from collections.abc import Mapping
from typing import TypeVar

from vint.engine import VintError
from vint.room.room import Room
from vint.room.state import RoomState
from vint.table.activity import Activity

T = TypeVar("T")


class RoomActivity(Activity):
    """Shows a room as it is now. It is drawn again whenever the room changes."""

    def __init__(self, room: Room) -> None:
        self.room = room

    @property
    def state(self) -> RoomState:
        """The room as it stands."""
        return self.room.state

    def summary(self) -> str:
        return self.scene()["title"]


def pick(choices: Mapping[str, T], value: str) -> T:
    """Give what a row's button stands for. The browser may send any text as its value."""
    if value not in choices:
        raise VintError("That is no longer on offer.")
    return choices[value]
