"""Controls beside a table: menus whose labels are never cut short, and rows that wrap."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets


def labelled(label: str, width: str = "auto") -> dict[str, Any]:
    """Give the arguments that label a control, and let it shrink on a phone."""
    layout = {"width": width, "max_width": "100%", "margin": "2px 14px 2px 0"}
    return {"description": label, "style": {"description_width": "initial"}, "layout": layout}


def menu(label: str, options: list[tuple[str, Any]]) -> Any:
    """Make a drop-down menu."""
    return ipywidgets.Dropdown(options=options, **labelled(label))


def row(*controls: ipywidgets.Widget) -> Any:
    """Put controls side by side, or one under another where the page is narrow."""
    return ipywidgets.HBox(controls, layout={"flex_flow": "row wrap"})


def reveal(control: ipywidgets.DOMWidget, wanted: bool) -> None:
    """Show a control, or hide it."""
    control.layout.display = None if wanted else "none"


def tie(
    widget: ipywidgets.Widget,
    menus: Sequence[Any],
    *,
    values: Callable[[], Sequence[object]],
    choose: Callable[..., object],
) -> None:
    """Keep menus at a table widget's ``values``, and call ``choose`` with theirs on a change."""
    following = False

    def follow(_event: object = None) -> None:
        nonlocal following
        following = True
        for each, value in zip(menus, values(), strict=True):
            each.value = value
        following = False

    def changed(_event: object) -> None:
        if not following:
            widget.apply(partial(choose, *(each.value for each in menus)))

    follow()
    widget.observe(follow, "scene")
    for each in menus:
        each.observe(changed, "value")
