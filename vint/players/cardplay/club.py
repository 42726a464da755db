"""The club player: sound whist, by rules."""

from collections.abc import Sequence

from vint.engine import Card
from vint.players.cardplay import discards, leads
from vint.players.cardplay.follows import follow
from vint.players.cardplay.knowledge import Knowledge


def choose(known: Knowledge) -> Card:
    """Choose a card by the rules of thumb."""
    return game_winner(known) or (follow(known) if known.table.cards else leads.lead(known))


def game_winner(known: Knowledge) -> Card | None:
    """Give the cheapest sure winner, if this trick decides a close race to game."""
    if not known.game_point or known.partner_is_sure:
        return None
    heading = known.winners(known.legal) if known.table.cards else known.legal
    sure = [card for card in heading if known.is_sure(card)]
    return known.cheapest(sure) if sure else None


def favourite(known: Knowledge, cards: Sequence[Card]) -> Card:
    """Give the most natural of some cards that are otherwise equally good."""
    if not known.table.cards:
        usual = [card for card in leads.candidates(known) if card in cards]
        return leads.best_lead(known, usual or cards)
    usual = [card for card in discards.candidates(known) if card in cards]
    if usual and not known.mine[known.table.cards[0].suit]:
        return discards.best_discard(known, usual)
    return known.cheapest(cards)
