"""Playing a table in a test, by the same path as a click."""

import json

from vint.table.session import Session


class Driver:
    """Stands in for the browser. An ignored intent or a fault in a handler fails the test."""

    def __init__(self, table):
        self.session = Session(table)
        self.session.receive({"name": "hello", "value": {}})

    @property
    def table(self):
        return self.session.activity

    @property
    def scene(self):
        return json.loads(json.dumps(self.session.scene))

    @property
    def message(self):
        return self.session.scene.get("message", {}).get("text", "")

    def send(self, name, value=None):
        """Send one intent."""
        message = {"revision": self.session.revision, "name": name, "value": value}
        assert self.session.receive(message), f"the scene does not offer {name} {value}"
        if self.session.error:
            raise self.session.error
        return self

    def settle(self):
        """Send the table's own intents until it waits for the learner."""
        for _ in range(2000):
            if "next" not in self.session.scene or "dialog" in self.session.scene:
                return self
            self.send(self.session.scene["next"]["intent"])
        raise AssertionError("the table never comes to rest")

    def do(self, name, value=None):
        """Send an intent, and let the table answer it in full."""
        return self.send(name, value).settle()

    def button(self, intent, value=None):
        """Find the first button that sends an intent, in the dialog if one is up."""
        scene = self.session.scene
        buttons = scene["dialog"]["buttons"] if "dialog" in scene else scene.get("buttons", [])
        for button in buttons:
            if button["intent"] == intent and value in (None, button.get("value")):
                return button
        raise AssertionError(f"no button sends {intent} {value} among {buttons}")

    def press(self, intent, value=None):
        """Press a button, with the value that it carries, and let the table answer in full."""
        button = self.button(intent, value)
        return self.do(button["intent"], button.get("value"))

    def picks(self, seat="S"):
        """List the cards that can be picked from a hand."""
        return [card["card"] for card in self.scene["seats"][seat]["cards"] if card.get("pick")]
