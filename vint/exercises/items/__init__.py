"""The items of a score, each with its explanation and its common slips."""

from vint.engine import Side
from vint.exercises.items.cards import Aces, Coronets, Honours, Sequences
from vint.exercises.items.item import Item
from vint.exercises.items.tricks import Penalty, Slams, Tricks
from vint.exercises.outcome import Outcome

__all__ = ["Item", "Tricks", "items_of"]


def items_of(deal: Outcome) -> dict[str, Item]:
    """Give a deal's items, by the names that a data file uses."""
    return {
        "our tricks": Tricks(deal, Side.NS),
        "their tricks": Tricks(deal, Side.EW),
        "honours": Honours(deal),
        "aces": Aces(deal),
        "penalty": Penalty(deal),
        "slams": Slams(deal),
        "sequences": Sequences(deal),
        "coronets": Coronets(deal),
    }
