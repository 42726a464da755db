"""What to throw away."""

from collections.abc import Iterable

from vint.engine import Card
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.maxims import Maxim, Maxims, best_of

DISCARDS: Maxims = (
    Maxim((-50, -40, -40), lambda o: o.master and o.out),
    Maxim((-30, -20, -10), lambda o: o.out == 0),
    Maxim((0, 0, 0), lambda o: o.master and o.length > 1),
    Maxim((-30, -20, -20), lambda o: o.above_top == 1 and o.length == 2),
    Maxim((-15, -10, -10), lambda o: o.above_top == 2 and o.length == 3),
    Maxim((-8, -3, -3), lambda o: o.above_top == 3 and o.length == 4),
    Maxim((0, 0, 0), lambda o: o.above_top == 1 and o.length == 1),
    Maxim((0, 0, 0), lambda o: o.above_top == 2 and o.length == 2),
    Maxim((-10, 0, 0), lambda o: o.above_top == 0 and not o.master),
    Maxim((-10, -5, 0), lambda o: o.above_top == 0 and not o.master and o.length >= o.out),
    Maxim((-5, -5, -5), lambda o: 0 < o.above <= 2 and o.above < o.length),
    Maxim((5, 3, 3), lambda o: o.above_top >= o.length),
    Maxim((0, 10, 10), lambda o: o.length == 1 and o.can_trump and not o.master),
    Maxim((0, 5, 5), lambda o: o.length == 2 and o.can_trump and not o.master),
    Maxim((0, 0, 0), lambda o: o.length == 1),
    Maxim((0, 0, 0), lambda o: o.length >= 5),
    Maxim((0, 0, 0), lambda o: o.length > o.out),
    Maxim((0, 0, 0), lambda o: o.partner_bid or o.opener is o.partner),
    Maxim((0, 0, 0), lambda o: o.they_bid),
    Maxim((0, 0, 0), lambda o: o.opener is None),
    Maxim((0, 0, 0), lambda o: o.they_trump),
    Maxim((0, 0, 0), lambda o: not o.they_follow and o.out),
)


def candidates(known: Knowledge) -> list[Card]:
    """List the lowest card of each suit. A trump goes only when nothing else is left."""
    lows = [held[-1] for held in known.mine if held]
    return [card for card in lows if card.suit is not known.trump] or lows


def discard(known: Knowledge) -> Card:
    """Choose the card that will be missed least."""
    return best_discard(known, candidates(known))


def best_discard(known: Knowledge, cards: Iterable[Card]) -> Card:
    """Give the one of these cards that the maxims would soonest part with."""
    return best_of(known, cards, lambda _: DISCARDS)
