"""Playing out a claim, so that a claimed deal is stored and scored like any other."""

from vint.engine import Action, Rubber, VintError, claim_holds, claimers_cards
from vint.play.messages import CLAIM_REFUSED
from vint.players import Computer


def claimed_cards(rubber: Rubber) -> list[Action]:
    """Give the deal's remaining cards, if the player on turn can claim. Otherwise, refuse.

    The refusal is the same whatever its cause, since the cause lies in hidden hands.
    """
    claimer, cards = rubber.deal.turn, list[Action]()
    if rubber.deal.position is None or not claim_holds(rubber.deal.position):
        raise VintError(CLAIM_REFUSED)
    while (turn := rubber.deal.turn) and (position := rubber.deal.position):
        if turn is claimer:
            cards.append(claimers_cards(position)[0])
        else:
            cards.append(Computer("club").choose(rubber.view(turn)).action)
        rubber = rubber.after(cards[-1])
    return cards
