"""The exercises of the class notebook."""

from vint.exercises import Run

ROUTE = (
    "first-trick",
    "the-pack",
    "follow-suit",
    "trumps-win",
    "promises",
    "ladder",
    "trick-value",
    "penalties",
    "race",
)


def route_runs() -> list[Run]:
    """Give its runs, in the notebook's order."""
    return [Run.named(name) for name in ROUTE]
