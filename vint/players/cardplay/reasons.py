"""Why a card is played, in words that are true of the position."""

from vint.engine import Card
from vint.engine.words import capital
from vint.players.cardplay.club import game_winner
from vint.players.cardplay.knowledge import Knowledge


def explain(known: Knowledge, card: Card) -> str:
    """Say what a legal card does, to the player who holds it."""
    if known.tricks_left == 1:
        return "It is your last card."
    if card == game_winner(known):
        return f"One more trick wins the game, and your {card.label} is sure to take this one."
    if not known.table.cards:
        return _trump_lead(known, card) if card.suit is known.trump else _lead(known, card)
    if len(known.legal) == 1:
        return f"You must follow suit, and this is your only {card.suit.singular}."
    if not known.winners([card]):
        following = card.suit is known.table.suit_led
        return _low_card(known, card) if following else _discard(known, card)
    return _high_card(known, card) if card.suit is known.table.suit_led else _trump(known, card)


def _trump_lead(known: Knowledge, card: Card) -> str:
    if known.tricks_left == len(known.trumps):
        return "You have only trumps left."
    if not any(known.may_hold(seat, card.suit) for seat in known.opponents):
        return "The opponents have no trumps left, so they cannot win this trick."
    if known.is_master(card):
        return f"Draw trumps: your {card.label} is the highest one left."
    if _heads_sequence(known, card):
        return f"Draw trumps: your {card.label} wins, or drives out a higher one."
    return "Lead a trump, to draw the opponents' trumps."


def _lead(known: Knowledge, card: Card) -> str:
    suit, partner = card.suit, known.seat.partner
    trumpers = [seat for seat in known.opponents if known.may_trump(seat, suit)]
    if known.is_sure(card) and known.is_master(card):
        return f"Cash your {card.label}: the opponents cannot beat it."
    if known.may_trump(partner, suit):
        return f"Partner has no {suit.label} left, and may be able to trump."
    if trumpers:
        return f"{trumpers[0].label} has no {suit.label} left, and must spend a trump to win this."
    if known.is_master(card):
        return f"Cash your {card.label}: it is the highest {suit.singular} left."
    return _building_lead(known, card)


def _building_lead(known: Knowledge, card: Card) -> str:
    """Explain a lead that is not meant to win at once."""
    suit, partner, held = card.suit, known.seat.partner, known.mine[card.suit]
    if known.may_hold(partner, suit) and known.opened.get(suit) is partner:
        return f"Return Partner's suit: Partner led {suit.label} first."
    if known.may_hold(partner, suit) and suit in known.named[partner]:
        return f"Lead Partner's suit: Partner bid {suit.label}."
    if len(held) == 1 and known.trumps:
        return f"Lead your only {suit.singular}, so that you can trump the next one."
    if _heads_sequence(known, card):
        return f"Lead from your sequence: the {card.label} wins, or drives out a higher card."
    if len(held) > 2 and len(held) == max(map(len, known.mine)):
        return f"Lead from your long suit, to make winners of your small {suit.label}."
    if known.above(held[0]) >= len(held):
        return f"Your {suit.label} are weak, so this lead risks little."
    return f"Lead a {suit.singular}, and keep your other cards for later."


def _heads_sequence(known: Knowledge, card: Card) -> bool:
    run = known.equals(card)
    return len(run) > 1 and known.mine[card.suit][0] in run and known.above(card) <= 3


def _low_card(known: Knowledge, card: Card) -> str:
    """Explain a card that follows suit and does not head the trick."""
    best = known.table.best
    if card not in known.equals(known.legal[-1]):
        return f"Let the {card.label} go, and keep a lower {card.suit.singular} to lead later."
    if known.partner_winning:
        return f"{_partner_has_it(known)}, so play low."
    if not known.winners(known.legal):
        return f"You cannot beat the {best.label}, so play low."
    if len(known.table.cards) == 1:
        return "Second hand plays low: Partner has yet to play."
    return f"Let the {best.label} go by, and keep your {known.legal[0].label} for later."


def _high_card(known: Knowledge, card: Card) -> str:
    """Explain a card that follows suit and heads the trick."""
    best, top = known.table.best, known.legal[0]
    if known.partner_is_sure:
        if known.winners(known.legal) == known.legal:
            return f"All your {card.suit.label} beat Partner's {best.label}, and you must follow."
        return f"Overtake Partner's {best.label}, so that you lead to the next trick."
    if known.is_sure(card):
        cheapest = [each for each in known.winners(known.legal) if known.is_sure(each)][-1]
        thrift = ", as cheaply as you safely can" if card is cheapest and card is not top else ""
        return f"Win the trick with your {card.label}{thrift}."
    if known.is_master(card):
        return f"Play your {card.label}: only a trump can beat it."
    if card is known.legal[-1] and card not in known.equals(top):
        return f"Even your lowest {card.suit.singular} beats the {best.label}."
    if len(known.table.cards) == 2 and card in known.equals(top):
        return f"Third hand plays high: make {known.seat.left.label} pay to win this trick."
    if known.is_master(top):
        return f"Try the {card.label}, and keep your {top.label}: a finesse."
    return f"Cover the {best.label}, so that it cannot win cheaply."


def _trump(known: Knowledge, card: Card) -> str:
    best, lacking = known.table.best, _lacking(known)
    if known.tricks_left == len(known.trumps):
        return "You have only trumps left."
    if known.partner_is_sure:
        return f"Trump Partner's {best.label}, so that you lead to the next trick."
    if known.partner_winning:
        return f"Partner's {best.label} could still be beaten, so trump it."
    if best.suit is card.suit:
        return f"{lacking}, and your {card.label} beats their trump."
    return f"{lacking}, so trump with the {card.label}."


def _discard(known: Knowledge, card: Card) -> str:
    held = known.mine[card.suit]
    if known.partner_winning:
        why = _partner_has_it(known)
    elif known.winners(known.trumps):
        why = "keep your trumps for later"
    else:
        why = f"you cannot beat the {known.table.best.label}"
    if len(held) == 1 and known.trumps and card.suit is not known.trump:
        return f"{capital(why)}. Throw your last {card.suit.singular}, and you can trump that suit."
    return f"{capital(why)}. Throw away the {card.label}."


def _partner_has_it(known: Knowledge) -> str:
    best = known.table.best
    return f"Partner's {best.label} {'wins the trick' if known.is_sure(best) else 'is winning'}"


def _lacking(known: Knowledge) -> str:
    return f"You have no {known.table.cards[0].suit.label}"
