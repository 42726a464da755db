"""The rules for following suit, in the order in which they are tried."""

from vint.book.play import evidence
from vint.book.play.facts import Fact
from vint.book.play.knowledge import Knowledge, SuitHeld
from vint.book.play.memory import COME_ON, Cards
from vint.book.rule import RuleMatch, rule
from vint.engine import QUEEN, TEN, Card

FINESSE_NEEDS = 5
"""A finesse is tried while the other hands hold so many cards of the suit."""


def agreed_signal(held: Cards, best: Card, *, can_ruff: bool) -> tuple[Card, Fact]:
    """Give the card to play under Partner's first lead of a suit, and what it says."""
    limit = min(best.rank, TEN) if best.suit is held[0].suit else TEN
    highest = next((card for card in held if card.rank < limit), held[-1])
    if held[0].rank >= QUEEN:
        why = Fact("signal-high-card", held[0])
    elif can_ruff and len(held) == 2:
        why = Fact("signal-ruff")
    else:
        return held[-1], Fact("signal-low")
    return highest, why if COME_ON <= highest.rank < TEN else Fact("cannot-ask")


def _led(known: Knowledge) -> SuitHeld:
    assert known.led, "these rules are for a player who can follow suit"
    return known.led


def _trusts_partner(known: Knowledge) -> Fact | None:
    """Say why Partner's card needs no help."""
    if not known.partner_winning:
        return None
    best, held = known.best, _led(known)
    if len(known.table) == 3:
        return Fact("partner-has-won", best)
    if not known.left_follows or not known.above(best):
        return Fact("partners-trick", best)
    if not known.beating:
        return Fact("partner-is-higher", best)
    between = known.above(best) - held.higher
    if between == 0:
        return Fact("as-high", best, held.top)
    return Fact("nearly-as-high", best, held.top) if between == 1 and best.rank >= TEN else None


@rule(
    lesson="planning",
    name="overtake with the rest of the suit",
    sentence="Overtake Partner's card if your own winners can then take the rest of the suit.",
    reason=(
        "Your winners can take every {suit.singular} trick that is left. "
        "Overtake Partner's {best.label}, so that you have the lead to cash them."
    ),
)
def overtake(known: Knowledge) -> RuleMatch | None:
    """This hand holds the rest of a side suit, and Partner may have none to lead to it."""
    held, beating = _led(known), known.beating
    if not (known.partner_winning and beating) or held is known.trumps:
        return None
    if held.winners < max(2, len(held.out)):
        return None
    return RuleMatch(known.cheapest_like(held.top), {"suit": held.suit, "best": known.best})


@rule(
    lesson="defending",
    name="signal to Partner",
    sentence=(
        "If you do not try to win Partner's first lead of a suit, signal: your highest losing card "
        "below the ten with the queen or better, or with two cards and a trump; else your lowest."
    ),
    reason="This card need not fight for the trick, so it can be a signal. {signal}",
)
def signal(known: Knowledge) -> RuleMatch | None:
    """Partner led the suit for the first time, and this hand cannot win or need not."""
    held = _led(known)
    if not known.memory.signalling or (known.beating and not _trusts_partner(known)):
        return None
    if held.low in known.beating:
        return None
    card, says = agreed_signal(held.cards, known.best, can_ruff=known.trumps is not None)
    return RuleMatch(card, {"signal": says})


@rule(
    lesson="second-and-third",
    name="trust Partner's card",
    sentence="Play low if Partner's card will win, or is high and nearly as good as your best.",
    reason="{trust} Play low, and keep your best card for another trick.",
)
def trust_partner(known: Knowledge) -> RuleMatch | None:
    """Partner is winning, and a higher card would add little."""
    trust = _trusts_partner(known)
    return RuleMatch(_led(known).low, {"trust": trust}) if trust else None


@rule(
    lesson="tricks",
    name="play low when you cannot win",
    sentence="If you cannot win the trick, play your lowest card.",
    reason="You cannot beat the {best.label}, so keep your higher cards.",
)
def play_low(known: Knowledge) -> RuleMatch | None:
    """No card can head the trick."""
    return None if known.beating else RuleMatch(_led(known).low, {"best": known.best})


@rule(
    lesson="second-and-third",
    name="win as cheaply as you can",
    sentence="If no opponent can follow suit after you, win as cheaply as you can.",
    reason="{last} So win the trick, with the lowest card that can.",
)
def win_cheaply(known: Knowledge) -> RuleMatch | None:
    """This hand plays last, or the next player has none of the suit."""
    if known.left_follows:
        return None
    last = len(known.table) == 3
    why = Fact("last-to-play") if last else evidence.shown_out(known, known.left, known.best.suit)
    return RuleMatch(known.beating[-1], {"last": why})


@rule(
    lesson="second-and-third",
    name="second hand takes a sure trick",
    sentence=(
        "Second hand takes the trick with two winners in the suit, or with one that may be ruffed "
        "later or that ends the suit."
    ),
    reason="{winner} Take the trick while you can.",
)
def second_hand_wins(known: Knowledge) -> RuleMatch | None:
    """A winner has nothing to wait for."""
    held = _led(known)
    if len(known.table) != 1 or not held.winners:
        return None
    if held.winners > 1:
        why = Fact("two-winners", held.top, held.cards[1])
    elif held.established:
        why = Fact("established", held.top)
    elif not (known.drawn or held is known.trumps or known.memory.first_round):
        why = Fact("may-be-ruffed", held.top)
    else:
        return None
    return RuleMatch(known.cheapest_like(held.top), {"winner": why})


@rule(
    lesson="second-and-third",
    name="cover a high card",
    sentence="Second hand covers a lead that only one card in the other hands can beat, or none.",
    reason="If you play low, the {best.label} may win. Cover it, with your lowest card that can.",
)
def cover(known: Knowledge) -> RuleMatch | None:
    """The card led is so high that Partner can hardly beat it."""
    if len(known.table) != 1 or known.above(known.best) > 1:
        return None
    return RuleMatch(known.beating[-1], {"best": known.best})


@rule(
    lesson="planning",
    name="hold up your winner",
    sentence="At no trumps, hold up your only winner of a suit when a small card is led to it.",
    reason=(
        "Your {top.label} is your only winner in the suit led. Hold it up: you can "
        "still stop the suit later."
    ),
)
def hold_up(known: Knowledge) -> RuleMatch | None:
    """Second hand holds the one card that stops the opponents' suit."""
    held = _led(known)
    if len(known.table) != 1 or known.trump or not held.winners:
        return None
    return RuleMatch(held.low, {"top": held.top})


@rule(
    lesson="second-and-third",
    name="second hand low",
    sentence="Second hand usually plays low.",
    reason="{later} Play your lowest, and keep your {top.label} for a later trick.",
)
def second_hand_low(known: Knowledge) -> RuleMatch | None:
    """Both an opponent and Partner have yet to play."""
    held = _led(known)
    if len(known.table) != 1:
        return None
    may_win = any(known.may_hold(known.partner, suit) for suit in (held.suit, known.trump))
    later = Fact("partner-to-play" if may_win else "opponent-to-play")
    return RuleMatch(held.low, {"later": later, "top": held.top})


@rule(
    lesson="second-and-third",
    name="finesse",
    sentence="Third hand plays the queen from ace and queen, while five of the suit are unseen.",
    reason=(
        "Only the {missing.label} can beat your {card.label}, and {right.label}, who may hold it, "
        "has already played. Finesse, and keep your {top.label}."
    ),
)
def finesse(known: Knowledge) -> RuleMatch | None:
    """One card lies between the best two, and the suit will be led again."""
    held, beating = _led(known), known.beating
    if len(beating) < 2 or held.higher or held.above(beating[1]) != 1:
        return None
    if len(held.out) < FINESSE_NEEDS or not known.may_hold(known.right, held.suit):
        return None
    card = known.cheapest_like(beating[1])
    return RuleMatch(
        card, {"card": card, "top": held.top, "missing": held.out[0], "right": known.right}
    )


@rule(
    lesson="second-and-third",
    name="third hand high",
    sentence="Third hand usually plays high: the lowest of its highest touching cards.",
    reason=(
        "{left.label} plays last, and so far needs only to beat the {best.label}. "
        "Play high, so that {left.label} cannot win cheaply."
    ),
)
def third_hand_high(known: Knowledge) -> RuleMatch:
    """Only an opponent has yet to play."""
    return RuleMatch(known.cheapest_like(_led(known).top), {"left": known.left, "best": known.best})


FOLLOWING = (
    overtake,
    signal,
    trust_partner,
    play_low,
    win_cheaply,
    second_hand_wins,
    cover,
    hold_up,
    second_hand_low,
    finesse,
    third_hand_high,
)
