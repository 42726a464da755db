"""Questions on counting a hand, as the computer players do."""

from collections.abc import Iterator

from vint.engine import ACE, SUITS, TEN, Hand, Seat, Strain, Suit
from vint.engine.words import listed, number, spelled
from vint.exercises.layout import Layout
from vint.exercises.problem import Problem
from vint.exercises.specs import read_hand
from vint.exercises.tasks import figures
from vint.players.bidding import count, points
from vint.players.bidding.valuation import PER_SHORT_SUIT, PER_TRUMP, TO_SPARE, for_length

_SCALE = "An ace is 4 points, a king 3, a queen 2 and a jack 1."
_LENGTH = f"Add {PER_TRUMP} for each trump more than four, and take off {PER_TRUMP} for each fewer."
_SHORT = (
    f"With {number(TO_SPARE)} or more trumps, "
    f"add {PER_SHORT_SUIT} for each suit of one card or none."
)


def count_points(*, hand: str) -> Problem:
    """Ask for a hand's high-card points."""
    held = read_hand(hand)
    suits = (f"{suit.sign} {points(held.suit(suit))}" for suit in SUITS)
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}),
        prompt="How many points are your high cards worth?",
        task=figures(points(held), _point_slips(held)),
        hint=f"{_SCALE} Add them up suit by suit.",
        answer=f"The hand has {points(held)} points: {listed(suits)}.",
    )


def count_with_trumps(*, hand: str, trump: str) -> Problem:
    """Ask for a hand's count in a suit: its points, its trumps and its short suits."""
    held, suit = read_hand(hand), Suit.parse(trump)
    high, total, trumps = points(held), count(held, suit), len(held.suit(suit))
    length = for_length(trumps)
    short = total - high - length
    holding = f"You hold {spelled(trumps, suit.singular)}."
    shortness = PER_SHORT_SUIT * sum(
        len(held.suit(each)) <= 1 for each in SUITS if each is not suit
    )
    slips = [
        (high, f"That is for the high cards alone. {_LENGTH if length else _SHORT}"),
        (high + length, f"That leaves out your short suit. {_SHORT}"),
        (high + short, f"That leaves out the number of trumps. {holding} {_LENGTH}"),
        (high + length + shortness, f"You have too few trumps to count a short suit. {_SHORT}"),
        (total - length // PER_TRUMP, f"That allows only 1 a trump. {holding} {_LENGTH}"),
        (total + PER_TRUMP, f"That is the count with one more trump. {holding} {_LENGTH}"),
    ]
    parts = [f"{high} for high cards"]
    if length:
        parts.append(
            f"{abs(length)} {'more' if length > 0 else 'off'} for {spelled(trumps, 'trump')}"
        )
    if short:
        parts.append(f"{short} more for being short of a suit")
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}, trump=Strain.parse(suit)),
        prompt=f"What does your hand count, with {suit.label} as trumps?",
        task=figures(total, slips),
        hint=f"Start from the high cards. {_LENGTH} {_SHORT}",
        answer=f"It counts {total}: {listed(parts)}.",
    )


def _point_slips(hand: Hand) -> Iterator[tuple[int, str]]:
    total = points(hand)
    if tens := sum(card.rank == TEN for card in hand):
        yield total + tens, f"That gives a point for a ten, which is worth nothing. {_SCALE}"
    high = [card for card in hand if card.rank > TEN]
    yield len(high), f"That is how many high cards you hold, not what they are worth. {_SCALE}"
    for card in sorted(high, key=lambda card: card.rank != ACE):
        yield total - points([card]), f"That is too few: did you miss the {card.label}? {_SCALE}"
