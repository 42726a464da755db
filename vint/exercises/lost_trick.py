"""Finding the card that cost a trick, and saying what came of it."""

from collections.abc import Sequence

from vint.engine import Card, Position, Seat, Side, Trick, beats, gather
from vint.exercises.messages import played
from vint.exercises.messages import tricks as messages
from vint.studies.best_play import best_cards, played_out
from vint.viewer import LEARNER
from vint.words import capital


def explain_mistake(start: Position, cards: Sequence[Card]) -> str:
    """Explain the first of the learner's cards that lost a trick, in a line that has one."""
    position = start
    for index, card in enumerate(cards):
        if position.turn is Seat.SOUTH and card not in (better := best_cards(position)):
            place = (len(start.trick) + index) // 4
            now, *later = gather(cards, start.table)[place:]
            slip = _follow(card, better, position.table, now) if position.trick else _lead(now)
            winners = [trick.best for trick in played_out(position, better[0])]
            when = messages.WENT_WRONG.format(ordinal=messages.ORDINALS[place])
            return f"{when} {slip} {_sequel(winners, later)}".strip()
        position = position.after(card)
    raise AssertionError("no card of the learner's lost a trick")


def _lead(trick: Trick) -> str:
    """Say what a wrong lead ran into."""
    card, best, partners = trick.cards[0], trick.best, trick.cards[2]
    if trick.winner.side is Side.EW:
        if best.suit is not card.suit:
            return messages.LEAD_TRUMPED.format(
                card=card.label, player=LEARNER.who(trick.winner), suit=card.suit.label
            )
        return messages.LEAD_BEATEN.format(card=card.label, best=played(best, trick))
    if trick.winner is Seat.NORTH:
        return messages.PARTNER_IN_TOO_SOON.format(card=card.label, best=best.label)
    if card.suit is partners.suit is trick.trump.suit:
        return messages.USED_UP_PARTNERS.format(card=card.label, partners=partners.label)
    return messages.CASHED_TOO_SOON.format(card=card.label)


def _follow(card: Card, better: Sequence[Card], before: Trick, whole: Trick) -> str:
    """Say how a card played to another's lead differs from the better ones."""
    best, trump = before.best, before.trump
    top, ours = played(best, before), before.winner is Seat.NORTH
    wins, could_win = beats(card, best, trump), [beats(each, best, trump) for each in better]
    if wins and not any(could_win):
        if ours:
            return messages.WASTED_ON_PARTNER.format(top=capital(top), card=card.label)
        return messages.SHOULD_HAVE_DUCKED.format(top=top, card=card.label)
    if not wins and all(could_win):
        if ours:
            return messages.SHOULD_HAVE_OVERTAKEN.format(card=card.label, top=top)
        return messages.SHOULD_HAVE_WON.format(card=card.label, top=top)
    if card.suit is not before.suit_led and card.suit is not trump.suit:
        return messages.WRONG_DISCARD.format(card=card.label)
    if wins and whole.winner.side is Side.EW:
        return messages.WAS_BEATEN.format(card=card.label, best=played(whole.best, whole))
    if any(each.suit is card.suit and each < card for each in better):
        return messages.TOO_HIGH.format(card=card.label)
    return messages.BLOCKED.format(card=card.label)


def _sequel(winners: Sequence[Card], later: Sequence[Trick]) -> str:
    """Tell the fate of a card that wins a trick in the right line, and did not in this one."""
    for trick in reversed(later):
        for seat, card in trick.plays:
            if seat.side is Side.NS and card in winners and card != trick.best:
                ours = played(card, trick)
                if card.suit not in (trick.suit_led, trick.trump.suit):
                    return messages.LATER_DISCARDED.format(card=ours)
                return messages.LATER_LOST.format(card=ours, best=played(trick.best, trick))
    lost = (trick for trick in later if trick.winner.side is Side.EW)
    return next(
        (messages.LATER_THEY_WON.format(best=played(trick.best, trick)) for trick in lost), ""
    )
