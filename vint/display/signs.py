"""The drawn suit signs, from the file that the live table draws them from."""

import json
from functools import cache
from pathlib import Path


@cache
def sign_path(suit: str) -> str:
    """Give the SVG path of ``S``, ``C``, ``D`` or ``H``: 100 high, and centred on the origin."""
    source = Path(__file__).parent / "static" / "suits.json"
    return str(json.loads(source.read_text(encoding="utf-8"))[suit]).replace(" -", "-")
