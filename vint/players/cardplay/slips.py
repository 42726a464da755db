"""The slips that a beginner makes, which anyone can see from that player's own cards."""

from vint.engine import TEN, Card
from vint.players.cardplay.knowledge import Knowledge


def slip(known: Knowledge, card: Card) -> str | None:
    """Say how a legal card wastes something, or give None."""
    if not known.table.cards:
        return _in_leading(known, card)
    if known.winners([card]):
        return _in_winning(known, card)
    return _in_losing(known, card) or _in_throwing(known, card)


def _in_leading(known: Knowledge, card: Card) -> str | None:
    suit = card.suit
    if known.tricks_left == len(known.mine[suit]):
        return None
    trumpers = known.ruffers(suit)
    if trumpers and known.is_master(card) and known.out[suit]:
        return f"{trumpers[0].label} has no {suit.label} left, and may trump your {card.label}."
    if suit is known.trump and known.trumps_are_drawn and known.trumps_out:
        return "The opponents have no trumps left, so this would only draw Partner's."
    return None


def _in_winning(known: Knowledge, card: Card) -> str | None:
    best, winners = known.table.best, known.winners(known.legal)
    if known.partner_is_sure and winners != known.legal:
        return f"Partner's {best.label} already wins this trick. Keep your {card.label} for later."
    cheapest = next((each for each in reversed(winners) if known.is_sure(each)), None)
    if cheapest and cheapest.rank < card.rank and cheapest not in known.equals(card):
        return f"Your {cheapest.label} is enough to win this trick. Keep the {card.label}."
    return None


def _in_losing(known: Knowledge, card: Card) -> str | None:
    best, winners = known.table.best, known.winners(known.legal)
    if winners and not known.waiting and not known.partner_winning:
        return f"You play last, and your {winners[-1].label} would win this trick."
    third = len(known.table.cards) == 2 and not known.partner_winning
    if third and winners and card.suit is known.table.suit_led:
        return f"This leaves the trick to the opponents, though you can beat the {best.label}."
    lowest = known.mine[card.suit][-1]
    if card.rank >= TEN and known.above(card) < 3 and lowest not in known.equals(card):
        return f"Your {card.label} cannot win this trick. The {lowest.label} would cost you less."
    return None


def _in_throwing(known: Knowledge, card: Card) -> str | None:
    if card.suit is known.table.suit_led:
        return None
    plain = [each for each in known.legal if each.suit is not known.trump]
    if card.suit is known.trump and plain:
        return f"Your {card.label} cannot beat the {known.table.best.label}. Keep your trump."
    if known.is_master(card) and not all(map(known.is_master, plain)):
        return f"Your {card.label} is the highest {card.suit.singular} left. Discard a lower card."
    return None
