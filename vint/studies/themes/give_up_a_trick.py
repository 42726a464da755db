"""The themes in which something is given up now, to gain a trick later.

Each predicate gives its reason, in words that are true of the position, or else None.
"""

from dataclasses import replace

from vint.engine import Side
from vint.studies.best_play import in_reach
from vint.studies.decision import PARTNER, YOU, Decision, owned, the


def discarding(decision: Decision) -> str | None:
    """South cannot follow suit, and must keep the right card."""
    card = decision.card
    if decision.leads or decision.follows or decision.is_trump(card):
        return None
    for kept in sorted(decision.losing, key=lambda each: each.rank):  # the least obvious first
        if decision.is_trump(kept):
            continue
        trick = next(trick for trick in decision.line if kept in trick.cards)
        start = f"You cannot follow suit. Throw away {the(card)}, and keep {the(kept)}"
        if trick.winner is YOU:
            return f"{start}: it will win a trick."
        if trick.leader is YOU and trick.winner is PARTNER:
            return f"{start}: you will lead it to {owned(PARTNER, trick.best)}."
        for guarded in decision.later_winners(YOU):
            if guarded.suit is kept.suit is trick.suit_led and trick.best > guarded > kept:
                return f"{start}: it can go under {the(trick.best)}, so {the(guarded)} need not."
    return None


def unblocking(decision: Decision) -> str | None:
    """South gets rid of a high card that would stand in the way of Partner's longer suit."""
    card, mine = decision.card, decision.held(YOU)
    if decision.is_trump(card) or len(decision.held(PARTNER)) < len(mine) + decision.leads:
        return None
    if not any(other.suit is card.suit and other < card for other in decision.losing):
        return None
    if not decision.leads and decision.tops(card):
        return None
    for trick in decision.line[1:]:
        if trick.winner is PARTNER and trick.best.suit is card.suit and trick.best < card:
            return (
                f"Your {card.label} stands in the way of Partner's {card.suit.label}. Play it "
                f"now, and Partner can later win with {the(trick.best)} and keep the lead."
                if trick is not decision.line[-1]
                else f"Your {card.label} stands in the way of Partner's {card.suit.label}. "
                f"Play it now, and Partner will win a trick with {the(trick.best)}."
            )
    return None


def ducking(decision: Decision) -> str | None:
    """South could be sure of winning this trick, and lets the defence have it."""
    card = decision.card
    higher = [each for each in decision.losing if each.suit is card.suit and each > card]
    sure = [each for each in higher if decision.tops(each) and decision.holds_the_trick(each)]
    if not sure or decision.trick.winner.side is Side.NS:
        return None
    kept = [each for each in sure if each in decision.later_winners(YOU)]
    if not kept:
        return None
    return (
        f"{decision.instruction}, and let {decision.trick.winner.label} have this trick. Your "
        f"{kept[-1].label} could win it, but it will win a later one, when it does more good."
    )


def establishing(decision: Decision) -> str | None:
    """South drives out a defender's high card, which makes a winner of a lower one."""
    card = decision.card
    if not decision.leads or decision.is_trump(card):
        return None
    trick = decision.trick
    if trick.winner.side is Side.NS or trick.best.suit is not card.suit:
        return None
    for later in decision.line[1:]:
        promoted = later.best.suit is card.suit and later.best < trick.best
        if promoted and later.winner.side is Side.NS:
            return (
                f"Lead {the(card)}, and give up a trick to {owned(trick.winner, trick.best)}. "
                f"With that card gone, {owned(later.winner, later.best)} will be a winner."
            )
    return None


def throwing_in(decision: Decision) -> str | None:
    """South gives a defender the lead, when having to lead costs the defence a trick."""
    if not decision.leads or len(decision.position.legal) < 3:
        return None
    trick = decision.trick
    if trick.winner.side is Side.NS:
        return None
    after = decision.position.after(*trick.cards)
    if any(in_reach(replace(after, leader=seat)) >= in_reach(after) for seat in (YOU, PARTNER)):
        return None
    victim = trick.winner.label
    return (
        f"Give {victim} the lead with {the(decision.card)}. Whatever {victim} leads next, your "
        "side takes more tricks than if you or Partner had to lead."
    )
