"""Menus, sliders and boxes that stand above a table, described with no widget library."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from vint.table.activity import Activity


@dataclass(frozen=True)
class Menu:
    """A choice among values, each given after its label."""

    name: str
    label: str
    options: Sequence[tuple[str, object]]
    value: object
    locked: bool = False


@dataclass(frozen=True)
class Slider:
    """A choice of a whole number."""

    name: str
    label: str
    value: int
    most: int
    least: int = 0
    step: int = 1


@dataclass(frozen=True)
class TextBox:
    """A short piece of text, which is taken on Enter or on leaving the box."""

    name: str
    label: str
    value: str


Control = Menu | Slider | TextBox


class ControlledActivity(Activity):
    """An activity with controls above it."""

    @abstractmethod
    def controls(self) -> list[Control]:
        """List the controls that are on show, with their present values."""

    def adjust(self, name: str, value: object) -> None:
        """Take a control's new value. By default, its name is that of an attribute."""
        setattr(self, name, value)
