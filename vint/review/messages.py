"""The review's findings, in words."""

from vint.engine import Seat, Side
from vint.engine.words import capital, spelled, whose
from vint.review.analysis import Finding, Review
from vint.solver import LONGEST_WITHOUT_DDS

NO_SOLVER = (
    f"Only the last {spelled(LONGEST_WITHOUT_DDS, 'trick')} have figures here. "
    "The earlier ones need the endplay package, which is not installed."
)
BADGES = "The figure on a card is the tricks that its side takes in all, with best play after it."


def tell_finding(finding: Finding) -> str:
    """Say what a card did to its side's tricks."""
    chose = f"{finding.seat.player} chose the {finding.card.label}"
    if len(finding.tricks) == 1:
        return f"{finding.seat.player} had to play the {finding.card.label}."
    if finding.lost:
        return f"{chose}, which gave away {spelled(finding.lost, 'trick')}."
    same = len(finding.best) == len(finding.tricks)
    return f"{chose}. {'Any card does as well here' if same else 'No card does better'}."


def tell_verdict(finding: Finding) -> str:
    """Say whether the player of a card that lost a trick could have known better."""
    better = f"the {finding.instead.label} was better"
    if finding.better is None:
        return f"Only hindsight shows it: as the hidden cards lay, {better}."
    if finding.seat is Seat.SOUTH:
        return f"A mistake on what you could know: {better}. {finding.better.reason}"
    return f"A mistake on what {finding.seat.player} could know: {better}."


def label_loss(finding: Finding) -> str:
    """Name a loss in a few words, for the plot."""
    verdict = "a mistake" if finding.mistake else "hindsight"
    return f"Trick {finding.index // 4 + 1}, {whose(finding.seat)} {finding.card.label}: {verdict}"


def tell_summary(review: Review) -> str:
    """Say how the learner's own cards fared, in a finished review."""
    mine = [each for each in review.losses if each.seat is Seat.SOUTH]
    cards = "your later cards" if review.cards.start else "your cards"
    if not mine:
        return f"None of {cards} gave a trick away. Well played."
    mistakes = sum(each.mistake for each in mine)
    lost = f"{capital(cards)} gave away {spelled(sum(each.lost for each in mine), 'trick')}"
    if not mistakes:
        return f"{lost}, but only hindsight shows it. You played well on what you could know."
    return f"{lost}, with {spelled(mistakes, 'mistake')} that you could have seen."


def tell_reach(review: Review) -> str:
    """Say what the plot shows."""
    start = review.reach(Side.NS)[review.cards.start]
    opening = "The line falls when your side gives a trick away, and rises when the others do."
    if start is None or review.cards.start:
        return opening
    return f"With best play all round, your side takes {spelled(start, 'trick')}. {opening}"
