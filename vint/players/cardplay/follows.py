"""What to play to a trick that someone else has led."""

from vint.engine import TEN, Card
from vint.players.cardplay.discards import discard
from vint.players.cardplay.knowledge import Cards, Knowledge


def follow(known: Knowledge) -> Card:
    """Choose a card as second, third or fourth hand."""
    held = known.mine[known.table.cards[0].suit]
    return _follow_suit(known, held) if held else _trump(known) or discard(known)


def _follow_suit(known: Knowledge, held: Cards) -> Card:
    low, winners = held[-1], known.winners(held)
    if not winners or len(held) == 1:
        return low
    if not known.waiting or not known.may_hold(known.seat.left, low.suit):
        return low if known.partner_winning else winners[-1]
    return _second_hand(known, held) if len(known.table.cards) == 1 else _third_hand(known, held)


def _second_hand(known: Knowledge, held: Cards) -> Card:
    """Take the trick with a master. Otherwise play low, and leave it to Partner."""
    return known.equals(held[0])[-1] if known.is_master(held[0]) else held[-1]


def _third_hand(known: Knowledge, held: Cards) -> Card:
    """Play high, unless Partner's card does nearly as well or there is a finesse to try."""
    best, top, second = known.table.best, held[0], held[1]
    shut_out = known.above(best) - known.above(top)  # the unseen cards that only the top one beats
    lets_it_run = shut_out == 1 and best.rank >= TEN and second not in known.equals(top)
    if known.partner_winning and (shut_out == 0 or lets_it_run):
        return held[-1]
    tenace = known.above(top) <= 1 and known.above(second) == known.above(top) + 1
    finesse = tenace and shut_out > 1 and len(known.out[top.suit]) > 4
    return known.equals(second if finesse else top)[-1]


def _trump(known: Knowledge) -> Card | None:
    """Give the cheapest trump that heads the trick, unless it would be wasted."""
    winners, best = known.winners(known.trumps), known.table.best
    if not winners or known.partner_is_sure:
        return None
    if known.partner_winning and known.is_master(best):
        return None
    partner_may_win = len(known.table.cards) == 1 and not known.is_master(best)
    overtrumped = known.may_trump(known.seat.left, best.suit) and not known.is_sure(winners[-1])
    return None if partner_may_win and overtrumped else winners[-1]
