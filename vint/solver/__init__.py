"""Open-hand search: how many tricks best play takes when everyone sees every card."""

from collections.abc import Iterable, Sequence

from vint.engine import PACK, BySeat, Card, Hand, NotationError, Position, SolverUnavailableError
from vint.engine.notation import quote
from vint.engine.tricks import Trick
from vint.solver import dds, search

SHORT = 4
"""Up to this many cards a hand, loading DDS would cost more than it saves."""

LONGEST_WITHOUT_DDS = 8
"""Past this many cards a hand, the Python search is too slow to wait for."""


class _ByCard(dict[Card, int]):
    """Figures by card, which can be looked up by a card's text too."""

    def __missing__(self, card: object) -> int:
        if not isinstance(card, str):
            raise KeyError(card)
        return self[Card.parse(card)]


def can_solve(cards: int) -> bool:
    """Say whether hands of this many cards can be solved on this machine."""
    return cards <= LONGEST_WITHOUT_DDS or dds.available()


def require(cards: int) -> None:
    """Say at once if hands of this many cards cannot be solved on this machine."""
    if not can_solve(cards):
        raise SolverUnavailableError(
            f"Solving {cards} cards a hand needs the endplay package, which is not installed. "
            f"It runs on Python 3.11 to 3.13. Without it, Vint solves up to "
            f"{LONGEST_WITHOUT_DDS} cards a hand."
        )


def solve(position: Position) -> dict[Card, int]:
    """For each legal card, give the tricks that the side on turn takes from here.

    The trick on the table is included, and all four play their best.
    """
    if not isinstance(position, Position):
        raise NotationError(
            f"Only a position can be solved, and {quote(position)} is not one. "
            "Use Position.parse, or deal.position once the deal has a contract."
        )
    if not position.tricks_left:
        return {}
    tricks = dds.solve(position) if _use_dds(position) else search.solve(position)
    return _ByCard((card, tricks[card]) for card in position.legal)


def most_tricks(position: Position) -> int:
    """Give the best of `solve`'s figures, in a fraction of its time."""
    if not position.tricks_left:
        return 0
    return dds.most_tricks(position) if _use_dds(position) else search.most_tricks(position)


def _use_dds(position: Position) -> bool:
    position.check()  # DDS answers a malformed position by writing a file
    require(position.tricks_left)
    return dds.loaded() or (position.tricks_left > SHORT and dds.available())


Layout = tuple[int, int, int, int]
"""The masks of North, East, South and West."""


def mask(cards: Iterable[Card]) -> int:
    """Give cards as bits, sixteen to a suit."""
    return sum(1 << 16 * card.suit + card.rank for card in cards)


def solve_layouts(
    layouts: Iterable[Layout], table: Trick, cards: Sequence[Card], *, max_nodes: int | None = None
) -> list[tuple[int, ...]]:
    """For each layout, give the tricks of the side on turn after each of these cards."""
    solved = (solve(_position(layout, table)) for layout in layouts)
    return [tuple(tricks[card] for card in cards) for tricks in solved]


def most_tricks_in(
    layouts: Iterable[Layout], table: Trick, *, max_nodes: int | None = None
) -> list[int]:
    """For each layout, give the tricks of the side on turn after its best card."""
    return [most_tricks(_position(layout, table)) for layout in layouts]


def _position(layout: Layout, table: Trick) -> Position:
    hands = BySeat(Hand(card for card in PACK if hand & mask([card])) for hand in layout)
    return Position(hands, table.trump, table.leader, table.cards)
