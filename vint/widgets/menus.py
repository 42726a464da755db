"""Controls whose labels are never cut short."""

from typing import Any

import ipywidgets


def labelled(label: str, width: str = "auto") -> dict[str, Any]:
    """Give the arguments that label a control, and let it shrink on a phone."""
    layout = {"width": width, "max_width": "100%", "margin": "2px 14px 2px 0"}
    return {"description": label, "style": {"description_width": "initial"}, "layout": layout}


def menu(label: str, options: list[tuple[str, Any]]) -> Any:
    """Make a drop-down menu."""
    return ipywidgets.Dropdown(options=options, **labelled(label))
