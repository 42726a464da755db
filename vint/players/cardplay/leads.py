"""What to lead."""

from collections.abc import Iterable

from vint.engine import Card
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.maxims import Maxim, weigh

TRUMPS = (
    # Draw trumps when you bid them together, hold the master, or have winners to protect.
    Maxim(0, 0, -27, lambda o: True),  # the fit says -10 for bidders, but 0 plays as well
    Maxim(0, 24, 0, lambda o: not o.drawn and o.partner_bid),
    Maxim(0, 7, 17, lambda o: not o.drawn and o.master),
    Maxim(0, 1, -17, lambda o: not o.drawn and o.length >= 4),
    Maxim(0, 12, 10, lambda o: not o.drawn and o.known.side_masters >= 2),
    Maxim(0, 53, 55, lambda o: not o.drawn and o.partner_void and o.master),
    Maxim(0, 15, 15, lambda o: not o.drawn and o.master and o.run > 1),
    Maxim(0, -1, 17, lambda o: not o.drawn and o.master and o.run >= o.out),
    Maxim(0, 8, 5, lambda o: not o.drawn and o.top and o.run > 1 and o.above == 1),
    # Keep them when they would draw little, or are wanted for trumping.
    Maxim(0, -19, -20, lambda o: o.followers == 1),
    Maxim(0, -27, -18, lambda o: o.out == 1 and not o.master),
    Maxim(0, -18, 22, lambda o: o.length == 1 and not o.fresh),
    Maxim(0, -11, -7, lambda o: o.length <= 3 and not all(o.known.mine)),
    # Lead the top of a sequence, and low from a broken suit.
    Maxim(0, -32, -24, lambda o: not o.top and o.above == 0),
    Maxim(0, -23, -25, lambda o: not o.top and o.run > 1 and o.above < 3),
    Maxim(0, -17, -25, lambda o: o.bare and o.master and o.out >= 6),
    Maxim(0, -21, -30, lambda o: o.bare and o.above == 1),
    Maxim(0, -13, -13, lambda o: o.bare and o.above > 1 and o.length > 1),
)

SIDE_SUITS = (
    # Cash winners, but let a lone ace wait to catch a king.
    Maxim(33, 20, 21, lambda o: o.master and o.run > 1 and not o.they_trump),
    Maxim(24, 11, 8, lambda o: o.master and o.length > 1 and o.run >= min(o.out, o.length)),
    Maxim(29, 23, 15, lambda o: o.master and o.length == 1),
    Maxim(41, 42, 36, lambda o: o.master and o.out <= 4 and o.drawn),
    Maxim(31, 26, 28, lambda o: o.master and o.known.tricks_left <= 4),
    Maxim(-29, -15, -6, lambda o: o.master and o.bare and o.fresh),
    # Let Partner trump, and not the opponents. Lead a lone card, to trump the next round.
    Maxim(0, 64, 63, lambda o: o.partner_trumps and not o.master),
    Maxim(0, 24, 17, lambda o: o.partner_trumps and o.master),
    Maxim(0, -20, -28, lambda o: o.they_trump),
    Maxim(-16, -10, -9, lambda o: o.length == 1),
    Maxim(0, 16, 21, lambda o: o.length == 1 and o.can_trump and not o.master and o.out > 5),
    # Lead Partner's suit, and leave the opponents' alone.
    Maxim(21, 3, 3, lambda o: o.partner_led),
    Maxim(29, 24, 12, lambda o: o.partner_bid),
    Maxim(-13, -14, -7, lambda o: o.they_led),
    Maxim(-1, -4, -14, lambda o: o.they_bid),
    Maxim(-14, 2, -9, lambda o: not o.master and o.right_bid),
    Maxim(-14, -11, -4, lambda o: not o.master and o.fresh),
    Maxim(-48, -30, -35, lambda o: not o.master and o.partner_void),
    Maxim(16, 22, 23, lambda o: not o.master and o.left_void and not o.they_trump),
    # Lead the top of a sequence. Do not lead a high card that stands alone, or away from one.
    Maxim(24, 10, 6, lambda o: o.top and o.run > 1 and o.above == 1),
    Maxim(-34, -24, -27, lambda o: o.bare and o.above == 1 and o.length > 1),
    Maxim(-24, -11, -9, lambda o: o.bare and o.above > 1 and o.length > 2),
    Maxim(-25, -11, -4, lambda o: o.length == 2 and o.run == 1 and o.above in (1, 2)),
    Maxim(-37, -38, -35, lambda o: not o.top and o.above == 0),
    Maxim(-12, -13, -16, lambda o: not o.top and o.above == 1),
    Maxim(-1, -12, -11, lambda o: not o.top and o.run > 1 and o.above < 3),
    # At no trumps, give up an early trick to set up a long suit.
    Maxim(29, 12, -6, lambda o: not o.top and o.above == 0 and o.run == 1 and o.length >= 4),
)


def lead(known: Knowledge) -> Card:
    """Choose a lead."""
    return best_lead(known, candidates(known))


def candidates(known: Knowledge) -> list[Card]:
    """List the top card of each suit, and the bottom one where that differs."""
    suits = [held for held in known.mine if held]
    if known.trumps_are_drawn and known.trumps_out:  # a trump lead would draw only Partner's
        suits = [held for held in suits if held != known.trumps] or suits
    lows = [held[-1] for held in suits if held[-1] not in known.equals(held[0])]
    return [*(held[0] for held in suits), *lows]


def best_lead(known: Knowledge, cards: Iterable[Card]) -> Card:
    """Give the one of these cards that the maxims like best as a lead."""
    return max(cards, key=lambda card: weigh(known, card, maxims(known, card)))


def maxims(known: Knowledge, card: Card) -> tuple[Maxim, ...]:
    """Give the maxims that bear on leading a card."""
    return TRUMPS if card.suit is known.trump else SIDE_SUITS
