"""What to lead."""

from collections.abc import Iterable

from vint.engine import Card
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.maxims import Maxim, Maxims, best_of

TRUMPS: Maxims = (
    Maxim((0, 0, -10), lambda o: True),
    Maxim((0, -40, -40), lambda o: not o.they_follow),
    Maxim((0, 40, 10), lambda o: o.they_follow and o.master),
    Maxim((0, 10, 10), lambda o: o.they_follow and o.master and o.run > 1),
    Maxim((0, 20, 0), lambda o: o.they_follow and not o.master and o.high and o.run > 1),
    Maxim((0, 10, 10), lambda o: o.they_follow and o.length > o.out),
    Maxim((0, 10, 10), lambda o: o.they_follow and o.length >= 4),
    Maxim((0, 0, 0), lambda o: o.length == 1),
    Maxim((0, -10, -10), lambda o: o.out == 1 and not o.master),
    Maxim((0, 0, 0), lambda o: o.they_follow and o.out <= 2 and o.master),
    Maxim((0, 10, 0), lambda o: o.they_follow and o.partner_bid),
    Maxim((0, -10, -10), lambda o: not o.high and o.above_top == 0),
    Maxim((0, -10, -10), lambda o: not o.high and o.above_top == 1),
    Maxim((0, -10, -10), lambda o: not o.high and o.run > 1 and o.above_top < 3),
    Maxim((0, -20, -20), lambda o: o.high and o.run == 1 and o.above == 1),
    Maxim((0, -10, -10), lambda o: o.high and o.run == 1 and o.above > 1 and o.length > 1),
    Maxim((0, 0, 0), lambda o: o.tenace),
    Maxim((0, 0, 0), lambda o: o.they_follow and not o.known.may_hold(o.partner, o.suit)),
    Maxim((0, 0, 0), lambda o: o.they_follow and o.side_masters >= 2),
    Maxim((0, 0, 0), lambda o: o.they_follow and o.known.tricks_left <= 4),
)

SIDE_SUITS: Maxims = (
    Maxim((30, 20, 20), lambda o: o.master and not o.they_trump),
    Maxim((10, 10, 10), lambda o: o.master and o.run > 1 and not o.they_trump),
    Maxim((0, 20, 20), lambda o: o.master and not o.they_have_trumps),
    Maxim((20, 0, 0), lambda o: o.master and o.run >= min(o.out, o.length) and o.length > 1),
    Maxim((-25, -15, -15), lambda o: o.master and o.run == 1 and o.opener is None),
    Maxim((0, 0, 0), lambda o: o.master and o.length == 1),
    Maxim((0, 0, 0), lambda o: o.master and o.known.tricks_left <= 4),
    Maxim((0, 0, 0), lambda o: o.master and o.they_have_trumps and o.out <= 4),
    Maxim((0, 0, 0), lambda o: o.out == 0 and o.they_have_trumps),
    Maxim((0, -20, -20), lambda o: o.known.may_trump(o.known.seat.left, o.suit)),
    Maxim((0, -20, -20), lambda o: o.known.may_trump(o.known.seat.right, o.suit)),
    Maxim((0, 40, 40), lambda o: o.partner_trumps and o.out and not o.master),
    Maxim((0, 0, 0), lambda o: o.partner_trumps and o.out and o.master),
    Maxim((0, 10, 20), lambda o: o.length == 1 and o.can_trump and not o.master and o.out > 5),
    Maxim((0, 0, 5), lambda o: o.length == 2 and o.can_trump and o.above_top > 2),
    Maxim((15, 5, 5), lambda o: o.opener is o.partner),
    Maxim((20, 10, 10), lambda o: o.partner_bid),
    Maxim((-15, -5, -5), lambda o: o.they_bid),
    Maxim((-10, 0, 0), lambda o: o.opener is o.known.seat.left),
    Maxim((-10, 0, 0), lambda o: o.opener is o.known.seat.right),
    Maxim((5, 0, 0), lambda o: o.opener is o.known.seat),
    Maxim((20, 15, 15), lambda o: o.high and o.run > 1 and o.above == 1),
    Maxim((10, 10, 10), lambda o: o.high and o.run > 1 and o.above in (2, 3)),
    Maxim((-30, -30, -30), lambda o: o.high and o.run == 1 and o.above == 1 and o.length > 1),
    Maxim((-10, -10, -10), lambda o: o.high and o.run == 1 and o.above > 1 and o.length > 2),
    Maxim((0, 0, 0), lambda o: o.high and o.run == 1 and o.above > 1 and o.length == 2),
    Maxim((0, 0, 0), lambda o: o.length == 1 and o.above == 1),
    Maxim((0, -20, -20), lambda o: not o.high and o.above_top == 0),
    Maxim((0, -5, -5), lambda o: not o.high and o.above_top == 1),
    Maxim((0, 0, 0), lambda o: not o.high and o.above_top == 2),
    Maxim((-10, -10, -10), lambda o: not o.high and o.run > 1 and o.above_top < 3),
    Maxim((-10, -5, -5), lambda o: o.length == 2 and o.run == 1 and o.above_top in (1, 2)),
    Maxim((0, 0, 0), lambda o: o.tenace),
    Maxim((10, 0, 0), lambda o: o.length >= 4),
    Maxim((10, 0, 0), lambda o: o.length * 2 > o.out and o.length > 1 and not o.master),
    Maxim(
        (-10, 0, 0), lambda o: not o.master and o.out and not o.known.may_hold(o.partner, o.suit)
    ),
    Maxim((30, 20, 20), lambda o: o.out and not o.they_follow and not o.they_trump),
    Maxim((0, 0, 0), lambda o: not o.master and 0 < o.out <= 3),
)


def maxims(known: Knowledge, card: Card) -> Maxims:
    """Give the maxims that bear on leading a card."""
    return TRUMPS if card.suit is known.trump else SIDE_SUITS


def candidates(known: Knowledge) -> list[Card]:
    """List the top card of each suit, and the bottom one where that differs."""
    tops = [held[0] for held in known.mine if held]
    lows = [held[-1] for held in known.mine if held and held[-1] not in known.equals(held[0])]
    return tops + lows


def lead(known: Knowledge) -> Card:
    """Choose a lead."""
    return best_lead(known, candidates(known))


def best_lead(known: Knowledge, cards: Iterable[Card]) -> Card:
    """Give the one of these cards that the maxims like best as a lead."""
    return best_of(known, cards, lambda card: maxims(known, card))
