"""A card that keeps the target in reach, with a reason that is true of the present position."""

from vint.engine import Position
from vint.messages import nouns
from vint.players import Choice
from vint.studies import messages
from vint.studies.best_play import answered, best_cards, losing_cards, outcomes
from vint.studies.decision import PARTNER, YOU, StudyDecision, owned, the
from vint.studies.themes import Theme
from vint.viewer import LEARNER
from vint.words import either, spelled


def advise(position: Position, theme: Theme | None = None) -> Choice:
    """Choose South's card. Where several themes would explain it, ``theme`` comes first."""
    card = best_cards(position)[0]
    decision = StudyDecision(position, card)
    if len(position.legal) == 1:
        return Choice(card, messages.ONLY_CARD.format(card=card.label))
    if not decision.losing:
        return Choice(card, messages.ANY_CARD.format(card=the(card)))
    themes = sorted(Theme, key=lambda each: each is not theme)
    reasons = (each.reason(decision) for each in themes)
    return Choice(card, next(filter(None, reasons), None) or f"{_use(decision)} {_cost(decision)}")


def explain(position: Position, theme: Theme | None = None) -> str:
    """Explain a whole solution, by the reason for each of its cards that matters."""
    parts = []
    trick = 1
    while position.turn:
        if losing_cards(position):
            parts.append(
                messages.ON_TRICK.format(trick=trick, reason=advise(position, theme).reason)
            )
        position, trick = answered(position, best_cards(position)[0]), trick + 1
    return " ".join(parts)


def _use(decision: StudyDecision) -> str:
    """Say what the card does on this trick."""
    card, trick = decision.card, decision.trick
    play = decision.instruction
    if trick.winner is YOU:
        if decision.holds_the_trick(card):
            return messages.WINS.format(play=play)
        return messages.WILL_HOLD.format(play=play)
    if trick.winner is PARTNER:
        return messages.PARTNER_WINS.format(play=play, best=owned(PARTNER, trick.best))
    return messages.LET_THEM_WIN.format(play=play, player=LEARNER.name(trick.winner))


def _cost(decision: StudyDecision) -> str:
    """Say why the other cards will not do."""
    for kept in decision.losing:
        if kept in decision.later_winners(YOU):
            return messages.SAVE_IT.format(card=the(kept))
    tricks = outcomes(decision.position)
    nearest = max(tricks[card] for card in decision.losing)
    cards = either(the(card) for card in decision.losing if tricks[card] == nearest)
    return messages.OTHERS_FAIL.format(cards=cards, tricks=spelled(nearest, nouns.TRICK))
