"""A player's pages before they have cards: giving a name, and waiting."""

from vint.engine import Seat
from vint.room.activity import RoomActivity
from vint.room.messages import tell_programme
from vint.room.room import Room
from vint.room.standings_page import StandingsActivity
from vint.table.activity import Activity
from vint.table.blocks import form, paragraph
from vint.table.scene import Scene
from vint.viewer import Viewer


class JoinActivity(RoomActivity):
    """Asks someone who has the room code for a name."""

    def __init__(self, room: Room, secret: str) -> None:
        super().__init__(room)
        self.secret = secret

    def scene(self) -> Scene:
        return {
            "title": "Vint",
            "subtitle": tell_programme(self.state),
            "prompt": "Welcome. Type the name that the others will see.",
            "blocks": [form("join", "Sit down", {"name": "Your name"})],
        }

    def on_join(self, boxes: dict[str, str]) -> None:
        self.room.change(self.state.joined(boxes["name"], self.secret))


class WaitingActivity(RoomActivity):
    """Tells someone where they sit, and with whom, until the cards are dealt."""

    def __init__(self, room: Room, name: str) -> None:
        super().__init__(room)
        self.name = name

    def scene(self) -> Scene:
        state, person = self.state, self.state.named(self.name)
        scene: Scene = {"title": f"Hello, {person.name}", "subtitle": f"Room {state.code}"}
        if person.place is None:
            scene["prompt"] = "You have no seat yet. The host can give you one."
            if state.evening:
                scene["buttons"] = [{"intent": "results", "label": "Standings"}]
            return scene
        table, seat = person.place
        viewer = Viewer(seat, state.names(table))
        drew = f"You drew the {person.drew.name} in the cut. " if person.drew else ""
        return {
            **scene,
            "viewer": seat,
            "seats": {each: {"name": viewer.name(each), "tags": [each.label]} for each in Seat},
            "prompt": f"{drew}You sit {seat.label} at table {table}.",
            "blocks": [
                paragraph(
                    f"Your partner is {viewer.name(seat.partner)}. The cards come when the host "
                    "starts. The computer plays any seat that is still empty."
                ),
                paragraph(tell_programme(state)),
            ],
        }

    def on_results(self) -> Activity:
        return StandingsActivity(self.room, self.name)
