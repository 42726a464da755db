"""An explorer, worked as a learner works it."""

import re
from html import unescape

import ipywidgets

import vint
from vint.engine import Suit


class Screen:
    """An explorer as a learner has it: only what is on show can be read or touched."""

    def __init__(self, topic, **options):
        self.frame = vint.explore(topic, **options)

    def widgets(self, kind, root=None):
        for child in (root or self.frame).children:
            if child.layout.display != "none":
                yield from [child] if isinstance(child, kind) else []
                yield from self.widgets(kind, child) if isinstance(child, ipywidgets.Box) else []

    def controls(self):
        kinds = ipywidgets.Button | ipywidgets.Dropdown | ipywidgets.IntSlider
        found = self.widgets(kinds | ipywidgets.SelectionSlider)
        return {each.description: each for each in found if not each.disabled}

    def set(self, label, value):
        self.controls()[label].value = value

    def press(self, *labels):
        for label in labels:
            self.controls()[label].click()

    @property
    def text(self):
        html = " ".join(each.value for each in self.widgets(ipywidgets.HTML))
        html = re.sub(r'<svg.*?label="(\w+)".*?</svg>', lambda m: Suit.parse(m[1]).sign, html)
        html = re.sub("</?span.*?>", "", re.sub("(?s)<style>.*?</style>", "", html))
        return " ".join(unescape(re.sub("<.*?>", " ", html)).split())

    def fiddle(self, chance):
        control = chance.pick(list(self.controls().values()))
        if isinstance(control, ipywidgets.Button):
            control.click()
        elif isinstance(control, ipywidgets.IntSlider):
            control.value = chance.pick(range(control.min, control.max + 1))
        else:
            control.index = chance.below(len(control.options))
