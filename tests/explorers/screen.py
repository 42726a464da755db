"""An explorer, worked as a learner works it."""

import json

import ipywidgets

import vint
from vint.display.markup import blocks_text


class Screen:
    """An explorer as a learner has it: only what is on show can be read or touched."""

    def __init__(self, topic, **options):
        self.frame = vint.explore(topic, **options)
        self.panel, self.table = self.frame.children

    @property
    def scene(self):
        assert self.table.session.error is None
        return json.loads(self.table.scene)

    @property
    def buttons(self):
        return self.scene.get("dialog", self.scene).get("buttons", [])

    def control(self, name):
        return next(each for each in self.table.session.activity.controls() if each.name == name)

    def set(self, name, value):
        widget = self.panel.shown[name]
        assert not widget.disabled
        if isinstance(widget, ipywidgets.Dropdown):
            widget.index = [each for _, each in self.control(name).options].index(value)
        else:
            widget.value = value

    def send(self, intent, value=None):
        revision = self.scene["revision"]
        message = {"revision": revision, "name": intent, "value": value}
        self.table._handle_custom_msg(message, [])
        assert self.scene["revision"] > revision, f"the scene does not offer {intent}"

    def press(self, *intents):
        for intent in intents:
            button = next((each for each in self.buttons if each["intent"] == intent), {})
            self.send(intent, button.get("value"))

    @property
    def text(self):
        scene = self.scene
        blocks = scene["blocks"] + [b for panel in scene.get("panels", []) for b in panel["blocks"]]
        said = [scene.get("subtitle", ""), scene.get("message", {}).get("text", "")]
        text = " ".join([*said, *scene.get("notices", []), blocks_text(blocks)])
        return " ".join(text.replace(";", " ").split())

    def fiddle(self, chance):
        widgets = [each for each in self.panel.children if not each.disabled]
        picked = chance.pick(widgets + [each for each in self.buttons if "why_not" not in each])
        if isinstance(picked, dict):
            self.send(picked["intent"], picked.get("value"))
        elif isinstance(picked, ipywidgets.IntSlider):
            picked.value = chance.pick(range(picked.min, picked.max + 1))
        else:
            picked.index = chance.below(len(picked.options))
