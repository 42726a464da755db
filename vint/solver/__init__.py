"""Open-hand search: how many tricks best play takes when everyone sees every card.

The work is done by solver.wasm, which is built from the C in the project's solver/ folder.
"""

from collections.abc import Iterable, Sequence

from vint.engine import Card, NotationError, Position
from vint.engine.notation import quote
from vint.engine.tricks import Trick
from vint.solver import messages
from vint.solver.batch import Layout, figures, mask

__all__ = [
    "PATIENCE",
    "Layout",
    "layout_of",
    "mask",
    "most_tricks",
    "most_tricks_in",
    "solve",
    "solve_layouts",
]

PATIENCE = 10_000_000
"""A `max_nodes` for one position while someone waits: a few seconds, which only freaks need."""


class _ByCard(dict[Card, int]):
    """Figures by card, which can be looked up by a card's text too."""

    def __missing__(self, card: object) -> int:
        if not isinstance(card, str):
            raise KeyError(card)
        return self[Card.parse(card)]


def solve(position: Position) -> dict[Card, int]:
    """For each legal card, give the tricks that the side on turn takes from here.

    The trick on the table is included, and all four play their best.
    """
    if not isinstance(position, Position):
        raise NotationError(messages.NOT_A_POSITION.format(given=quote(position)))
    if not (legal := position.legal):
        return {}
    position.check()
    (tricks,) = solve_layouts([layout_of(position)], position.table, legal)
    return _ByCard(zip(legal, tricks, strict=True))


def most_tricks(position: Position) -> int:
    """Give the best of `solve`'s figures, in a fraction of its time."""
    if not position.tricks_left:
        return 0
    position.check()
    return most_tricks_in([layout_of(position)], position.table)[0]


def solve_layouts(
    layouts: Iterable[Layout], table: Trick, cards: Sequence[Card], *, max_nodes: int | None = None
) -> list[tuple[int, ...]]:
    """For each layout, give the tricks of the side on turn after each of these cards.

    The cards must be legal in every layout. If `max_nodes` run out, the list stops at the last
    layout finished, which is the same one on every system.
    """
    return [tuple(row[: len(cards)]) for row in figures(layouts, table, cards, max_nodes)]


def most_tricks_in(
    layouts: Iterable[Layout], table: Trick, *, max_nodes: int | None = None
) -> list[int]:
    """For each layout, give the tricks of the side on turn after its best card."""
    return [row[0] for row in figures(layouts, table, (), max_nodes)]


def layout_of(position: Position) -> Layout:
    """Give a position's hands in the form that a batch takes."""
    north, east, south, west = map(mask, position.hands.values())
    return north, east, south, west
