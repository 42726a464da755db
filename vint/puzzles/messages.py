"""The words of the stock and its themes."""

from collections.abc import Iterable

from vint.engine.notation import quote
from vint.words import capital

STOCK_FILE = "stock of puzzles"


def title_theme(rule: str, *, exception: bool) -> str:
    """Name a theme, from its rule's name."""
    return f"{capital(rule)}: exceptions" if exception else capital(rule)


def tell_no_theme(name: object, themes: Iterable[str]) -> str:
    """Refuse a theme that has no puzzles."""
    return f"There are no puzzles on the theme {quote(name)}. The themes are: {', '.join(themes)}."
