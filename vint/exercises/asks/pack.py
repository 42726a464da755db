"""Questions on the pack: suits and ranks."""

from vint.engine import JACK, Card, Seat, Suit
from vint.engine.words import capital, listed
from vint.exercises.layout import Layout
from vint.exercises.messages import RANK_ORDER, rank_reminder
from vint.exercises.problem import Problem
from vint.exercises.specs import read_cards
from vint.exercises.tasks import Marking, Ordering, Pick, UnsoundError

_SHAPES = {
    Suit.SPADES: "a pointed leaf",
    Suit.CLUBS: "a three-leaved clover",
    Suit.DIAMONDS: "a tile standing on its point",
    Suit.HEARTS: "a heart",
}


def find_card(*, cards: str, card: str) -> Problem:
    """Ask for a card by its name."""
    (held,), wanted = read_cards(cards), Card.parse(card)

    def reply(tapped: Card) -> str:
        that = f"That is the {tapped.name}."
        if tapped.suit is wanted.suit:
            return f"{that} The suit is right, but look for {wanted.index} in the corner."
        if tapped.rank == wanted.rank:
            return f"{that} The rank is right, but the suit is not. {_sign(wanted.suit)}"
        return f"{that} Look for {wanted.index} and {wanted.suit.sign} in the corner."

    stands = f" {wanted.index} stands for {wanted.rank_name}." if wanted.rank >= JACK else ""
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}),
        prompt=f"Tap the {wanted.name}.",
        task=Pick("card", {str(each): None if each == wanted else reply(each) for each in held}),
        hint=_sign(wanted.suit) + stands,
        answer=f"The {wanted.name} is written {wanted.label} for short.",
    )


def mark_suit(*, cards: str, suit: str) -> Problem:
    """Ask for all the cards of a suit."""
    (held,), wanted = read_cards(cards), Suit.parse(suit)
    found = [card for card in held if card.suit is wanted]
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}),
        prompt=f"Tap all your {wanted.label}, then press Check.",
        task=Marking(
            held,
            found,
            why_not=lambda card: f"The {card.label} is a {card.suit.singular}. {_sign(wanted)}",
            why_too=lambda card: f"You missed the {card.label}, which is a {wanted.singular} too.",
        ),
        hint=_sign(wanted),
        answer=f"Your {wanted.label} are the {listed(card.label for card in found)}.",
    )


def highest_card(*, cards: str) -> Problem:
    """Ask for the highest of some cards."""
    (held,) = read_cards(cards)
    if len({card.suit for card in held}) != 1:
        raise UnsoundError("Its cards must be of one suit.")
    top = max(held)

    def reply(card: Card) -> str:
        above = min(each for each in held if each > card)
        return f"The {above.rank_name} is higher than the {card.rank_name}.{rank_reminder(above)}"

    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}),
        prompt="Tap the highest card.",
        task=Pick("card", {str(card): None if card == top else reply(card) for card in held}),
        hint=RANK_ORDER,
        answer=f"The {top.rank_name} is the highest of these.",
    )


def order_ranks(*, cards: str) -> Problem:
    """Ask for some cards in order of rank."""
    (held,) = read_cards(cards)
    ranked = sorted(held, key=lambda card: card.rank)

    def why_higher(first: str, second: str) -> str:
        high, low = Card.parse(first), Card.parse(second)
        return f"The {high.rank_name} is higher than the {low.rank_name}.{rank_reminder(high)}"

    return Problem(
        layout=Layout(),
        prompt="Put these cards in order, from the lowest to the highest.",
        task=Ordering([card.label for card in held], [card.label for card in ranked], why_higher),
        hint=RANK_ORDER,
        answer=f"From the lowest: {', '.join(card.rank_name for card in ranked)}.",
    )


def _sign(suit: Suit) -> str:
    return f"{capital(suit.label)} have the sign {suit.sign}, like {_SHAPES[suit]}."
