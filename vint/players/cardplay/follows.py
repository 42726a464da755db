"""What to play to a trick that someone else has led."""

from vint.engine import Card
from vint.players.cardplay.discards import discard
from vint.players.cardplay.knowledge import Cards, Knowledge


def follow(known: Knowledge) -> Card:
    """Choose a card as second, third or fourth hand."""
    held = known.mine[known.table.cards[0].suit]
    return _follow_suit(known, held) if held else _trump(known) or discard(known)


def _follow_suit(known: Knowledge, held: Cards) -> Card:
    low, winners = held[-1], known.winners(held)
    if not winners:
        return low
    if not known.waiting or not known.may_hold(known.seat.left, low.suit):
        return low if known.partner_winning else winners[-1]
    high = known.equals(held[0])[-1]
    if len(known.table.cards) == 1:
        return high if known.is_master(high) else low
    if known.partner_winning and known.above(known.table.best) - known.above(high) < 1:
        return low
    if known.partner_winning and known.above(known.table.best) < 3:
        return low
    return high


def _trump(known: Knowledge) -> Card | None:
    winners = known.winners(known.trumps)
    if not winners:
        return None
    best = known.table.best
    if known.partner_winning and (known.is_sure(best) or known.is_master(best)):
        return None
    return winners[-1]
