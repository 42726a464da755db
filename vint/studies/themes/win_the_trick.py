"""The themes in which this trick is won, and the question is how.

Each predicate gives its reason, in words that are true of the position, or else None.
"""

from dataclasses import replace

from vint.engine import Side
from vint.studies.decision import EAST, PARTNER, WEST, YOU, Decision, owned, the


def cashing(decision: Decision) -> str | None:
    """South leads a winner that, after some other lead, would never take a trick."""
    card = decision.card
    if not (decision.leads and decision.holds_the_trick(card)):
        return None
    if decision.is_trump(card) or decision.trick.winner is not YOU:
        return None
    for other in decision.losing:
        line = replace(decision, card=other).line
        if all(trick.leader is not YOU and trick.suit_led is not card.suit for trick in line[1:]):
            return (
                f"Take a trick with {the(card)} while you have the lead. If you lead "
                f"{the(other)} first, the lead never comes back to you."
            )
    return None


def finesse(decision: Decision) -> str | None:
    """A defender's high card is trapped, because that defender plays before a higher one."""
    return _leads_through(decision) if decision.leads else _plays_after(decision)


def _leads_through(decision: Decision) -> str | None:
    card = decision.card
    west, partner, east = (decision.held(seat) for seat in (WEST, PARTNER, EAST))
    if len(west) < 2 or len(partner) < 2 or partner[0] < west[0]:
        return None
    trapped = west[0]
    lower = [each for each in (*partner, card) if west[1] < each < trapped]
    if not lower or any(each > max(lower) for each in east) or decision.can_ruff(EAST, card.suit):
        return None
    if card > trapped or decision.trick.winner.side is Side.EW:
        return None
    if max(lower) not in (decision.trick.best, *decision.later_winners(YOU, PARTNER)):
        return None
    return (
        f"Lead {the(card)}, and West must play before Partner. If {the(trapped)} comes out, "
        f"Partner's {partner[0].label} can take it. If not, {the(max(lower))} is enough to win."
    )


def _plays_after(decision: Decision) -> str | None:
    card, east = decision.card, decision.held(EAST)
    if not (decision.follows and decision.table.leader is PARTNER and east and east[0] > card):
        return None
    top = decision.held(YOU)[0]
    if (
        top > east[0]
        and top in decision.losing
        and decision.tops(card)
        and decision.holds_the_trick(card)
    ):
        return (
            f"East has played, and kept back {the(east[0])}. West cannot beat {the(card)}, "
            f"so win with that, and save {the(top)}."
        )
    return None


def trusting(decision: Decision) -> str | None:
    """Partner is winning the trick, and it would be a waste to beat Partner's card."""
    card = decision.card
    if not decision.partner_is_winning or decision.tops(card) or not decision.holds_the_trick(card):
        return None
    wasted = [other for other in decision.losing if decision.tops(other)]
    if not wasted:
        return None
    return (
        f"{owned(PARTNER, decision.table.best)} is already sure to win this trick. "
        f"Play {the(card)}, and keep {the(wasted[-1])}."
    )


def overtaking(decision: Decision) -> str | None:
    """Partner's card would win, but South beats it to have the next lead."""
    card = decision.card
    if not (decision.partner_is_winning and decision.tops(card) and decision.holds_the_trick(card)):
        return None
    if not any(
        decision.holds_the_trick(other) and not decision.tops(other) for other in decision.losing
    ):
        return None
    if decision.line[1].winner.side is Side.EW:
        return None
    return (
        f"{owned(PARTNER, decision.table.best)} would win, but the next lead must be yours. "
        f"Take the trick with {the(card)}, and then you can lead {the(decision.line[1].cards[0])}."
    )


def ruffing(decision: Decision) -> str | None:
    """A trump wins a trick in another suit: South's own, or Partner's on South's lead."""
    card, led = decision.card, decision.table.suit_led
    if led is None:
        if decision.is_trump(card) or not decision.can_ruff(PARTNER, card.suit):
            return None
        if decision.trick.winner is not PARTNER:
            return None
        return (
            f"Partner has no {card.suit.label}. Lead {the(card)}, and Partner can ruff it: "
            "win it with a trump."
        )
    if decision.follows or not decision.is_trump(card) or decision.partner_is_winning:
        return None
    if decision.trick.winner is not YOU:
        return None
    return f"You have no {led.label}, so you may ruff: {the(card)} is a trump, and wins this trick."


def drawing_trumps(decision: Decision) -> str | None:
    """South leads a trump, since a defender would ruff a winner that was led first."""
    card = decision.card
    if not (decision.leads and decision.is_trump(card)):
        return None
    for winner in filter(decision.is_master, decision.losing):
        for seat in (WEST, EAST):
            if not decision.can_ruff(seat, winner.suit) or decision.trick.winner.side is Side.EW:
                continue
            if any(
                winner in trick.cards and trick.winner.side is Side.NS for trick in decision.line
            ):
                return (
                    f"{seat.label} has no {winner.suit.label}, and could win your {winner.label} "
                    f"with a trump. Lead {the(card)} first: {seat.label} must follow with a trump."
                )
    return None
