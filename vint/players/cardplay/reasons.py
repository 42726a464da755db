"""Why a card is played, in words that are true of the position.

Any legal card can be explained, so the three levels and the review all speak alike.
"""

from vint.engine import Card
from vint.players.cardplay.club import game_winner
from vint.players.cardplay.knowledge import Knowledge


def explain(known: Knowledge, card: Card) -> str:
    """Say what a legal card does, to the player who holds it."""
    table = known.table
    if known.tricks_left == 1:
        return "It is your last card."
    if table.cards and len(known.legal) == 1:
        return f"You must follow suit, and this is your only {card.suit.singular}."
    if card == game_winner(known):
        return f"One more trick wins the game, and your {card.label} is sure to take this one."
    if not table.cards:
        return _lead(known, card)
    if card.suit is table.suit_led:
        return _high_card(known, card) if known.winners([card]) else _low_card(known, card)
    return _trump(known, card) if known.winners([card]) else _discard(known, card)


def _lead(known: Knowledge, card: Card) -> str:
    suit = card.suit
    trumpers = [seat for seat in known.opponents if known.may_trump(seat, suit)]
    if suit is known.trump and not known.trumps_are_drawn:
        return _drawing_trumps(known, card)
    if known.is_sure(card):
        return f"The opponents cannot beat your {card.label}, so lead it now."
    if known.is_master(card) and trumpers:
        return f"Your {card.label} is the highest {suit.singular} left: only a trump can beat it."
    if known.is_master(card):
        return f"Your {card.label} is the highest {suit.singular} left, so take your trick."
    if known.may_trump(known.seat.partner, suit):
        return f"Partner has no {suit.label} left, and may be able to trump."
    return _for_partner(known, card) or _from_own_hand(known, card)


def _drawing_trumps(known: Knowledge, card: Card) -> str:
    if known.tricks_left == len(known.trumps):
        return "You have only trumps left."
    if known.is_master(card):
        return f"Draw trumps: your {card.label} is the highest one left."
    if _heads_touching_cards(known, card):
        return f"Draw trumps: your {card.label} wins, or drives out a higher one."
    partner = known.seat.partner
    if card.suit in known.named[partner] and known.may_hold(partner, card.suit):
        return f"Draw trumps: Partner bid {card.suit.label}, and may hold high ones."
    if not known.declaring:
        return "Lead a trump, so that the bidders have fewer to trump with."
    return "Draw trumps, so that the opponents cannot trump your side's winners."


def _for_partner(known: Knowledge, card: Card) -> str | None:
    suit, partner = card.suit, known.seat.partner
    if not known.may_hold(partner, suit):
        return None
    if known.opened.get(suit) is partner:
        return f"Return Partner's suit: Partner led {suit.label} first."
    if suit in known.named[partner]:
        return f"Lead Partner's suit: Partner bid {suit.label}."
    return None


def _from_own_hand(known: Knowledge, card: Card) -> str:
    """Explain a lead that is not meant to win at once."""
    suit, held = card.suit, known.mine[card.suit]
    if len(held) == known.tricks_left:
        return f"You have only {suit.label} left."
    if len(held) == 1 and known.trumps and len(known.out[suit]) > 3:
        return f"Lead your only {suit.singular}, so that you can trump the next one."
    if _heads_touching_cards(known, card):
        return f"Lead from your run of good {suit.label}, to drive out the higher ones."
    if len(held) > 3 and len(held) == max(map(len, known.mine)):
        return f"Lead from your long suit, to make winners of your small {suit.label}."
    if known.above(held[0]) > len(held):
        return f"Your {suit.label} are weak, so this lead risks little."
    if card not in known.equals(held[0]):
        return f"Lead a low {suit.singular}, and keep your {held[0].label} for later."
    return f"Lead the {card.label}, and let your other cards wait."


def _heads_touching_cards(known: Knowledge, card: Card) -> bool:
    run = known.equals(card)
    return len(run) > 1 and known.mine[card.suit][0] in run and known.above(card) <= 3


def _low_card(known: Knowledge, card: Card) -> str:
    """Explain a card that follows suit and does not head the trick."""
    best = known.table.best
    if card not in known.equals(known.legal[-1]):
        return f"Let the {card.label} go, so that it will not be in Partner's way later."
    if known.partner_winning:
        return f"{_partner_has_it(known)}, so play low."
    if not known.winners(known.legal):
        return f"You cannot beat the {best.label}, so play low."
    if len(known.table.cards) == 1:
        return "Second hand plays low: Partner has yet to play."
    return f"Let the {best.label} go by, and keep your {known.legal[0].label} for later."


def _high_card(known: Knowledge, card: Card) -> str:
    """Explain a card that follows suit and heads the trick."""
    best, left = known.table.best, known.seat.left
    if known.partner_winning and card == known.legal[-1]:
        return f"All your {card.suit.label} beat Partner's {best.label}, so play the lowest."
    if known.partner_is_sure:
        return f"Overtake Partner's {best.label}, so that you lead to the next trick."
    if known.is_sure(card):
        cheapest = [each for each in known.winners(known.legal) if known.is_sure(each)][-1]
        thrift = ", and no higher" if card == cheapest != known.legal[0] else ""
        return f"Win the trick with your {card.label}{thrift}."
    if known.is_master(card) or not known.may_hold(left, card.suit):
        return f"Play your {card.label}: {left.label} can beat it only with a trump."
    return _contested(known, card)


def _contested(known: Knowledge, card: Card) -> str:
    """Explain a card that heads the trick, though the next player may hold a higher one."""
    best, top, third = known.table.best, known.legal[0], len(known.table.cards) == 2
    if third and card in known.equals(top):
        if card != top:
            return f"Third hand plays high. Your {card.label} is as good as your {top.label}."
        return f"Third hand plays high, to make {known.seat.left.label} pay for the trick."
    if third and known.above(card) <= 2:
        return f"Try a finesse: play the {card.label}, and keep your {top.label} for later."
    if card == known.legal[-1]:
        return f"Play low: even your lowest {card.suit.singular} beats the {best.label}."
    return f"Beat the {best.label}, so that the opponents cannot win the trick cheaply."


def _trump(known: Knowledge, card: Card) -> str:
    best, lacking = known.table.best, f"You have no {known.table.cards[0].suit.label}"
    if known.partner_winning and known.tricks_left == len(known.trumps):
        return "You have only trumps left."
    if known.partner_is_sure:
        return f"Trump Partner's {best.label}, so that you lead to the next trick."
    if known.partner_winning:
        return f"Partner's {best.label} could still be beaten, so play a trump."
    if best.suit is card.suit:
        return f"{lacking}, and your {card.label} beats their trump."
    return f"{lacking}, so trump with the {card.label}."


def _discard(known: Knowledge, card: Card) -> str:
    if known.partner_winning:
        why = _partner_has_it(known)
    elif known.winners(known.trumps) and card.suit is not known.trump:
        why = "Keep your trumps for later"
    elif known.winners(known.trumps):
        why = "Keep your higher trumps for later"
    else:
        why = f"You cannot beat the {known.table.best.label}"
    suit, held = card.suit, known.mine[card.suit]
    if len(held) == 1 and known.trumps and suit is not known.trump and known.out[suit]:
        return f"{why}. Discard your last {suit.singular}, and you can trump that suit."
    if known.above(held[0]) > len(held):
        return f"{why}. Discard the {card.label}: your {suit.label} are weak."
    return f"{why}. Discard the {card.label}."


def _partner_has_it(known: Knowledge) -> str:
    verb = "wins the trick" if known.partner_is_sure else "is winning"
    return f"Partner's {known.table.best.label} {verb}"
