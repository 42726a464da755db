"""An activity's controls as ipywidgets, kept in step with its table."""

from collections.abc import Callable
from functools import partial

import ipywidgets
from traitlets import Bunch

from vint.display.frame import Frame
from vint.display.widget import TableWidget
from vint.table.control_panel import Control, ControlledActivity, Menu, Slider


def with_control_panel(activity: ControlledActivity) -> Frame:
    """Show an activity under its controls."""
    table = TableWidget(activity)

    def adjust(name: str, value: object) -> None:
        table.apply(partial(activity.adjust, name, value))

    return Frame(table, above=[ControlPanel(table, activity.controls, adjust)])


class ControlPanel(ipywidgets.HBox):  # type: ignore[misc]
    """A row of controls that wraps. It asks for ``controls()`` again with each new scene."""

    def __init__(
        self,
        table: TableWidget,
        controls: Callable[[], list[Control]],
        adjust: Callable[[str, object], None],
    ) -> None:
        super().__init__()
        self.add_class("vint-control-panel")
        self._list_controls, self._adjust = controls, adjust
        self._made: dict[str, ipywidgets.Widget] = {}
        self._controls: dict[str, Control] = {}
        self._following = False
        self._follow()
        table.observe(self._follow, "scene")

    @property
    def shown(self) -> dict[str, ipywidgets.Widget]:
        """The widgets that are on show, by their controls' names."""
        return {name: self._made[name] for name in self._controls}

    def _follow(self, _event: object = None) -> None:
        self._controls = {control.name: control for control in self._list_controls()}
        self._following = True
        try:
            self.children = [self._updated(control) for control in self._controls.values()]
        finally:
            self._following = False

    def _updated(self, control: Control) -> ipywidgets.Widget:
        widget = self._made.get(control.name) or self._new(control)
        with widget.hold_sync():
            widget.description = control.label
            if isinstance(control, Menu):
                widget.options = tuple(label for label, _ in control.options)
                widget.index = [value for _, value in control.options].index(control.value)
                widget.disabled = control.locked
            elif isinstance(control, Slider):
                widget.max, widget.min = control.most, control.least
                widget.step, widget.value = control.step, control.value
            else:
                widget.value = control.value
        return widget

    def _new(self, control: Control) -> ipywidgets.Widget:
        if isinstance(control, Menu):
            widget, trait = ipywidgets.Dropdown(), "index"
        else:
            kind = ipywidgets.IntSlider if isinstance(control, Slider) else ipywidgets.Text
            widget, trait = kind(continuous_update=False), "value"
        widget.observe(partial(self._changed, control.name), trait)
        self._made[control.name] = widget
        return widget

    def _changed(self, name: str, change: Bunch) -> None:
        if not self._following and (control := self._controls.get(name)):
            value = control.options[change.new][1] if isinstance(control, Menu) else change.new
            self._adjust(name, value)
