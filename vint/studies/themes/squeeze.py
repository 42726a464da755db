"""The squeeze: a defender must discard, and has no card to spare."""

from vint.engine import Hands, Position, Seat, Side, Suit, Trick
from vint.engine.words import listed
from vint.studies.decision import EAST, PARTNER, WEST, YOU, Decision, the


def squeezing(decision: Decision) -> str | None:
    """North–South run their winners, until each card that a defender can throw sets up another."""
    if not decision.leads or len(decision.position.legal) < 3:
        return None
    if decision.trick.winner.side is Side.EW:
        return None
    position = decision.position
    for index, trick in enumerate(decision.line[:-2]):
        if trick.winner.side is Side.EW:
            return None
        for seat in (WEST, EAST):
            if suits := _guarded(position, trick, seat, decision.line[index + 1 :]):
                when = f"When {the(trick.cards[0])} is led later, " if index else ""
                return (
                    f"Lead {the(decision.card)}. {when}{seat.label} must throw a card away, and "
                    f"needs them all to guard {listed(suit.label for suit in suits)}. "
                    "Watch which one goes."
                )
        position = position.after(*trick.cards)
    return None


def _guarded(position: Position, trick: Trick, seat: Seat, rest: tuple[Trick, ...]) -> list[Suit]:
    """List the suits in which a defender is squeezed on this trick, if there are two or more."""
    hand, thrown = position.hands[seat], dict(trick.plays)[seat]
    suits = sorted({card.suit for card in hand})
    if len(suits) < 2 or trick.suit_led in suits or position.trump.suit in suits:
        return []
    before = {suit: _top_tricks(position.hands, suit) for suit in suits}
    for suit in suits:
        poorer = position.hands.replace(seat, hand.without(hand.suit(suit)[-1]))
        if _top_tricks(poorer, suit) == before[suit]:
            return []
    taken = sum(each.best.suit is thrown.suit and each.winner.side is Side.NS for each in rest)
    return suits if taken > before[thrown.suit] else []


def _top_tricks(hands: Hands, suit: Suit) -> int:
    """Count the rounds of a suit that North–South win by playing it from the top."""
    south, north = hands[YOU].suit(suit), hands[PARTNER].suit(suit)
    ours = sorted((*south, *north), reverse=True)[: max(len(south), len(north))]
    guards = [hands[seat].suit(suit) for seat in (WEST, EAST)]
    for rounds, card in enumerate(ours):
        if any(len(guard) > rounds and guard[0] > card for guard in guards):
            return rounds
    return len(ours)
