"""The answer key's play: what the computer does with a class's cards, and what is possible."""

from vint.engine import Deal, Rubber
from vint.players import Level
from vint.players.seating import computer_at
from vint.solver import can_solve, most_tricks


def model_play(game: Rubber, level: Level) -> Rubber:
    """Finish the deal in hand as it goes for a learner who follows every hint."""
    while (seat := game.deal.turn) is not None:
        game = game.after(computer_at(seat, level).choose(game.view(seat)).action)
    return game


def open_hand_tricks(deal: Deal) -> int | None:
    """Give the bidders' tricks if all four saw every card, or None where that cannot be solved."""
    start = deal.rewound(len(deal.auction.calls)).position
    if start is None or not can_solve(start.tricks_left):
        return None
    return start.tricks_left - most_tricks(start)
