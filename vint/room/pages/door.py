"""The join page, on which a new device gives a name, or asks to be let back to its seat."""

from vint.room import messages
from vint.room.pages.activity import RoomActivity, button
from vint.room.people import is_secret, read_name
from vint.room.room import Room
from vint.table.blocks import form
from vint.table.scene import Scene


class DoorActivity(RoomActivity):
    """Asks for a name. If that is taken, it offers to ask the host for that person's seat."""

    typed = ""
    asked = False

    def __init__(self, room: Room, secret: str) -> None:
        super().__init__(room)
        self.secret = secret

    def scene(self) -> Scene:
        state = self.state
        scene: Scene = {
            "title": messages.TITLE,
            "subtitle": messages.tell_programme(state.settings),
        }
        if request := self.room.requests.get(self.secret):
            prompt = messages.WAIT_FOR_HOST.format(name=self.typed, number=request.number)
            return {**scene, "prompt": prompt, "buttons": [button("withdraw")]}
        prompt = messages.LOCKED_DOOR if state.locked else messages.WELCOME
        box = form("join", messages.LABELS["join"], {"name": messages.YOUR_NAME})
        return {**scene, "prompt": messages.TURNED_AWAY if self.asked else prompt, "blocks": [box]}

    def on_join(self, boxes: dict[str, str]) -> None:
        self.asked = False
        known = self.state.named(read_name(boxes["name"]))
        if known is None or is_secret(self.secret, known.secret):
            self.room.change(self.state.joined(boxes["name"], self.secret))
            return
        self.typed, (title, text) = known.name, messages.ASK_IS_IT_YOU
        text = messages.HOST_RETURNS if known.hosts else text
        choices = button("ask_back", primary=True), button("cancel")
        self.open_dialog(title.format(name=known.name), text, *choices)

    def on_ask_back(self) -> None:
        if known := self.state.named(self.typed):
            self.asked = True
            self.room.ask_to_return(known, self.secret)

    def on_withdraw(self) -> None:
        self.asked = False
        self.room.requests.pop(self.secret, None)
        self.room.on_change(None)
