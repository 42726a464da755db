"""The novice: knows the rules of thumb, but often falls back on a beginner's habits."""

from vint.engine import ACE, Card, Chance
from vint.players.cardplay import club
from vint.players.cardplay.knowledge import Knowledge

LAPSES = 0.6
"""How often a habit wins over the rules."""


def choose(known: Knowledge, chance: Chance) -> Card:
    """Choose a card, by habit or by the rules."""
    if chance.random() >= LAPSES:
        return club.choose(known)
    return _follow(known) if known.table.cards else _lead(known)


def _lead(known: Knowledge) -> Card:
    """Hoard the trumps, grab the aces, and else lead from the suit with the best card."""
    suits = [held for held in known.mine if held and held != known.trumps] or [known.trumps]
    held = max(suits, key=lambda cards: cards[0].rank)
    return held[0] if held[0].rank == ACE or known.is_master(held[0]) else held[-1]


def _follow(known: Knowledge) -> Card:
    """Try for every trick, with no thought for who is still to play or for guarding a king."""
    winners = known.winners(known.legal)
    if not winners or known.partner_winning:
        return known.cheapest(known.legal)
    second_hand = len(known.table.cards) == 1 and winners[0].suit is known.table.suit_led
    return winners[0] if second_hand else winners[-1]
