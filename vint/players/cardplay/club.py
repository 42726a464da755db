"""The club player: sound whist, by rules."""

from vint.players.cardplay.knowledge import Knowledge
from vint.players.choice import Choice


def choose(known: Knowledge) -> Choice:
    """Choose a card by the rules of thumb."""
    legal = known.legal
    lowest = min(legal, key=lambda card: (card.suit is known.trump, card.rank))
    if not known.table.cards:
        for card in legal:
            if known.is_master(card):
                return Choice(card, f"No {card.suit.singular} still out can beat your {card.label}.")
        return Choice(max(known.mine, key=len)[-1], "Lead low from your longest suit.")
    winners = known.winners(legal)
    if known.partner_winning and (not known.waiting or known.is_master(known.table.best)):
        return Choice(lowest, "Partner is winning the trick, so keep your good cards.")
    if not winners:
        return Choice(lowest, "You cannot win this trick, so play low.")
    if known.waiting and winners[0].suit is known.table.suit_led:
        if len(known.table.cards) == 1 and not known.is_master(winners[0]):
            return Choice(lowest, "Second hand plays low: Partner is still to come.")
        return Choice(known.equals(winners[0])[-1], "Play high, to fight for the trick.")
    return Choice(winners[-1], "Beat the best card as cheaply as you can.")
