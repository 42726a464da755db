"""The teacher's page that opens a room, as a process of its own."""

import os
import subprocess
import sys
import threading
import time

from vint.engine import VintError
from vint.room.folder import Addresses, room_folder, running_room
from vint.storage.disk import IN_BROWSER
from vint.table.activity import Activity, State
from vint.table.blocks import copy_button, paragraph
from vint.table.scene import Scene

CANNOT_HOST = (
    "Binder and the static site cannot host a room. Install Vint on your own computer, and open "
    "the room there."
)
_ASK = (
    "In a room, learners play each other on their own phones. It runs on this computer. May other "
    "devices on this network connect to it? They reach only the room: not Jupyter, or your files."
)
_OUTLIVES = "It stays open if this notebook stops. Close it from the host's page."
_SECONDS_TO_START = 60


class OpenerActivity(Activity):
    """Asks who may join, and then gives the addresses."""

    for_teacher = True
    addresses: Addresses | None = None

    def summary(self) -> str:
        return "Open a room, where learners play each other. Binder and the site cannot host one."

    def still(self) -> Scene:
        return {"title": "Room", "compact": True, "blocks": [paragraph(self.summary())]}

    def load(self, state: State | None) -> None:
        self.addresses = None if _cannot_host() else running_room()

    def scene(self) -> Scene:
        scene: Scene = {"title": "Room", "compact": True}
        if _cannot_host():
            return {**scene, "blocks": [paragraph(CANNOT_HOST)]}
        if self.addresses is None:
            return {
                **scene,
                "blocks": [paragraph(_ASK)],
                "buttons": [
                    {"intent": "open", "value": "lan", "label": "Open it to this network"},
                    {"intent": "open", "value": "local", "label": "Only on this computer"},
                ],
            }
        who = "this network" if self.addresses.lan else "this computer only"
        return {
            **scene,
            "blocks": [
                paragraph(f"The room is open to {who}. {_OUTLIVES}"),
                copy_button("Copy the players' address", self.addresses.players),
            ],
            "buttons": [{"intent": "check", "label": "Check again"}],
        }

    def on_check(self) -> None:
        """See whether the room is still open."""
        self.addresses = running_room()
        self.say("It is still open." if self.addresses else "The room has been closed.")

    def on_open(self, reach: str) -> None:
        """Start the room, and wait until it listens."""
        self.addresses = running_room() or _start(lan=reach == "lan")


def _cannot_host() -> bool:
    return IN_BROWSER or "BINDER_LAUNCH_HOST" in os.environ


def _start(*, lan: bool) -> Addresses:
    log = room_folder() / "log.txt"
    log.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-m", "vint", "room", *["--lan"] * lan],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,  # so that restarting the kernel stops nobody's game
        )
    threading.Thread(target=process.wait, daemon=True).start()
    deadline = time.monotonic() + _SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        if addresses := running_room():
            return addresses
        time.sleep(0.1)
    process.kill()
    said = log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
    raise VintError(f"The room did not open. {said}".strip())
