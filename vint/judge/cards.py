"""What each card is expected to cost."""

from collections.abc import Iterable, Sequence

from vint.engine import Action, Card, View
from vint.judge.costs import Appraisal, Limits, Loss
from vint.judge.trials import CardGain, Trials, trials_of

SOUND, CLEAR = 0.1, 0.25
"""The limits for a card, in tricks' worth of points."""

ROUNDS = (2, 4, 8, 16, 24)
"""After each of these, a card is tried on only if its verdict is still close."""

CLOSE = 2.2  # standard errors


def appraise(view: View, cards: Iterable[Card], effort: int = 1) -> Appraisal:
    """Cost some legal cards."""
    return appraise_by(trials_of(view, frozenset()), list(cards), effort)


def appraise_by(trials: Trials, cards: Sequence[Card], effort: int = 1) -> Appraisal:
    """Cost some legal cards by these trials. No cost depends on which others are asked for."""
    limits = Limits(SOUND * trials.trick_worth, CLEAR * trials.trick_worth)
    gains = _settled(trials, trials.cards, [limits.clear], effort)
    edges, sure = [limits.clear, -limits.sound, -limits.clear], {trials.book}
    while (best := max(gains, key=lambda card: gains[card].points)) not in sure:
        gains |= _settled(trials, [best], edges, effort)  # its lead may be luck
        sure.add(best)
    most = gains[best]
    if most.points >= limits.clear:
        edges.append(most.points - limits.sound)
    asked = dict.fromkeys(trials.stand_in[card] for card in cards)
    gains |= _settled(trials, [card for card in asked if card != best], edges, effort)
    losses: dict[Action, Loss] = {}
    for card in (trials.book, best, *cards):
        gain = gains[trials.stand_in[card]]
        error = 0 if gain is most else max(gain.error, most.error)
        losses[card] = Loss(max(most.points - gain.points, 0), error, most.tricks - gain.tricks)
    return Appraisal.of(trials.book, losses, limits, trials.expected(best))


def _settled(
    trials: Trials, cards: Sequence[Card], edges: Sequence[float], effort: int
) -> dict[Card, CardGain]:
    """Try each card until its gain is clear of the edges at which a verdict changes."""
    gains: dict[Card, CardGain] = {}
    for rounds in ROUNDS:
        if cards:
            gains |= trials.gains(cards, rounds * effort)
        cards = [
            card
            for card in cards
            if any(abs(gains[card].points - edge) < CLOSE * gains[card].error for edge in edges)
        ]
    return gains
