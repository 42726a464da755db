"""What to throw away."""

from collections.abc import Iterable

from vint.engine import Card
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.maxims import Maxim, weigh

DISCARDS = (
    # Keep winners, and the small cards that guard a king or a queen.
    Maxim(-65, -54, -55, lambda o: o.master),
    Maxim(32, 28, 34, lambda o: o.out == 0),
    Maxim(-57, -46, -43, lambda o: o.above == 1 and o.length == 2),
    Maxim(-9, -14, -21, lambda o: o.above == 2 and o.length == 3),
    # Empty a short suit if you can then trump it.
    Maxim(-33, -16, -24, lambda o: o.length == 1),
    Maxim(0, 43, 38, lambda o: o.length == 1 and o.can_trump and not o.master),
    Maxim(0, 15, 18, lambda o: o.length == 2 and o.can_trump and not o.master),
    # Throw from a suit that can win nothing, or that has cards to spare.
    Maxim(20, 28, 25, lambda o: o.above >= o.length),
    Maxim(23, 16, 24, lambda o: o.length >= 5),
    Maxim(20, 22, 33, lambda o: o.length > o.out),
    Maxim(11, 17, -10, lambda o: o.fresh),
    Maxim(0, 6, 19, lambda o: o.they_trump),
)


def discard(known: Knowledge) -> Card:
    """Choose the card that will be missed least."""
    return best_discard(known, candidates(known))


def candidates(known: Knowledge) -> list[Card]:
    """List the lowest card of each suit. A trump goes only when nothing else is left."""
    lows = [held[-1] for held in known.mine if held]
    return [card for card in lows if card.suit is not known.trump] or lows


def best_discard(known: Knowledge, cards: Iterable[Card]) -> Card:
    """Give the one of these cards that the maxims would soonest part with."""
    return max(cards, key=lambda card: weigh(known, card, DISCARDS))
