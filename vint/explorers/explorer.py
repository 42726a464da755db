"""What the explorers share: controls that redraw a page of figures and a plot."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import ipywidgets

from vint.display.frame import Frame
from vint.display.markup import STYLE, blocks_html, text_html
from vint.display.still import still_html
from vint.display.still.alt import describe
from vint.engine import BIDS, RULE_SETS, Bid, Rules, VintError
from vint.table.blocks import Block, heading, paragraph
from vint.table.scene import Scene

W = TypeVar("W", bound=ipywidgets.ValueWidget)

_STYLE = (Path(__file__).parent / "explorer.css").read_text(encoding="utf-8")


class Explorer(ABC):
    """One topic. A subclass makes its controls, and works out what to show from their values."""

    title: ClassVar[str]
    invitation: ClassVar[str]

    def __init__(self, rules: Rules) -> None:
        self._changing = True  # until the first drawing
        self.trouble = page()
        self._figures = page()
        self._plot = page()
        self.rule_set = self.choice("Rules", rule_options(rules), rules)

    @property
    def rules(self) -> Rules:
        """The rule set that is chosen."""
        chosen: Rules = self.rule_set.value
        return chosen

    @abstractmethod
    def controls(self) -> list[ipywidgets.Widget]:
        """Lay out the controls."""

    @abstractmethod
    def blocks(self) -> list[Block]:
        """Give the figures, as the controls now stand."""

    @abstractmethod
    def plot(self) -> str:
        """Give the plot, with its sentence, as HTML."""

    def arrange(self) -> None:  # noqa: B027
        """Bring controls that depend on one another into line, before the page is drawn."""

    def notices(self) -> list[str]:
        """List what the learner should be told, whatever was pressed."""
        return []

    def scene(self) -> Scene:
        """Describe the figures, for a notebook that has not been run."""
        return {"title": self.title, "subtitle": self.invitation, "blocks": self.blocks()}

    def frame(self) -> Frame:
        """Bring the controls to life, and give them as a cell's output."""
        self._redraw()
        self._changing = False
        scene = self.scene()
        introduction = blocks_html([heading(self.title), paragraph(self.invitation)])
        head = page(f"<style>{STYLE}{_STYLE}</style>{introduction}")
        parts = [head, *self.controls(), *self.results(self._plot, self._figures)]
        frame = Frame(parts, text=describe(scene), picture=still_html(scene))
        frame.add_class("vint-explorer")
        return frame

    def results(self, plot: ipywidgets.HTML, figures: ipywidgets.HTML) -> list[ipywidgets.Widget]:
        """Lay out what the controls change."""
        return [self.trouble, plot, figures]

    def choice(self, label: str, options: Iterable[tuple[str, Any]], value: Any) -> Any:
        """Make a list to choose from."""
        return self.watched(ipywidgets.Dropdown(options=list(options), value=value), label)

    def contract(self, label: str, value: str, bids: Iterable[Bid] = BIDS) -> Any:
        """Make a list of bids to choose from."""
        options = [(f"{bid.label} ({bid.tricks} tricks)", bid) for bid in bids]
        return self.choice(label, options, Bid.parse(value))

    def slider(self, label: str, value: int, most: int, *, step: int = 1) -> Any:
        """Make a slider that starts at nought."""
        slider = ipywidgets.IntSlider(value, min=0, max=most, step=step, continuous_update=False)
        return self.watched(slider, label)

    def watched(self, control: W, label: str) -> W:
        """Label a control, and redraw whenever it changes."""
        control.description = label
        control.add_class("vint-control")
        control.observe(lambda _: self.change(lambda: None), "value")
        return control

    def button(self, label: str, action: Callable[[], None], *, primary: bool = False) -> Any:
        """Make a button that acts, and then redraws."""
        button = ipywidgets.Button(description=label, layout={"width": "auto"})
        if primary:
            button.style = {"button_color": "#1d6f4f", "text_color": "white"}
        button.on_click(lambda _: self.change(action))
        return button

    def change(self, action: Callable[[], object]) -> None:
        """Act, and redraw once. Jupyter hides a handler's errors, so they are put on the page."""
        if self._changing:
            return
        self._changing = True
        troubles = [_trouble_with(action), _trouble_with(self._redraw), *self.notices()]
        self._changing = False
        self.trouble.value = "".join(
            f'<p class="trouble" role="alert">{text_html(words)}</p>' for words in troubles if words
        )

    def _redraw(self) -> None:
        self.arrange()
        self._figures.value = blocks_html(self.blocks())
        self._plot.value = self.plot()


def _trouble_with(action: Callable[[], object]) -> str:
    try:
        action()
    except VintError as error:
        return str(error)
    except Exception as error:
        return f"That went wrong in Vint itself ({error!r}). Try something else."
    return ""


def rule_options(rules: Rules) -> list[tuple[str, Rules]]:
    """List the rule sets to choose from, with these among them."""
    own = [] if rules in RULE_SETS.values() else [("your house rules", rules)]
    return [*own, *RULE_SETS.items()]


def page(html: str = "") -> Any:
    """Make a place for the HTML of blocks or a plot."""
    return ipywidgets.HTML(html).add_class("vint-page")
