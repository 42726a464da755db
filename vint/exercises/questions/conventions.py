"""Questions on the partnership's agreed leads and signals, in one suit at a time."""

from vint.engine import JACK, QUEEN, TEN, Card, Hand, Seat, Strain, Trick
from vint.exercises.guidelines import HIGH_SIGNAL, agreed_lead, agreed_signal
from vint.exercises.problem import Layout, Problem
from vint.exercises.specs import read_cards
from vint.exercises.tasks import Pick, UnsoundError


def which_lead(*, cards: str, trump: str = "NT") -> Problem:
    """Ask which card to lead from a suit."""
    held, strain = Hand(*read_cards(cards)).cards, Strain.parse(trump)
    if len({card.suit for card in held} - {strain.suit}) != 1:
        raise UnsoundError("Its cards must be of one suit, which is not trumps.")
    right, why = agreed_lead(held, trumps=strain.suit is not None)
    replies = {
        str(card): None if card == right else f"The {card.label} would mislead Partner. {why}"
        for card in held
    }
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}, trump=strain),
        prompt=f"You have chosen to lead a {right.suit.singular}. Tap the right one to lead.",
        task=Pick("card", replies),
        hint="Do your two highest cards touch? If not, do you hold a jack or better?",
        answer=f"{why} That is the {right.label}.",
        crux=(right == held[0], held[0].rank - held[1].rank == 1, held[0].rank >= JACK),
    )


def which_signal(*, trick: str, south: str, trump: str = "NT") -> Problem:
    """Ask which card tells Partner whether to go on with the suit led."""
    played, yours = read_cards(trick, south)
    table, hand = Trick(Seat.NORTH, Strain.parse(trump), played), Hand(yours)
    held = hand.suit(played[0].suit)
    small = [card for card in held if card.rank < TEN]
    if len(played) != 2 or table.winner is not Seat.NORTH or held[0] > table.best:
        raise UnsoundError("Partner must have led a card that neither East nor South can beat.")
    if len(small) < 2 or not small[-1].rank < HIGH_SIGNAL - 2 < HIGH_SIGNAL <= small[0].rank:
        raise UnsoundError("South needs a small card that looks high, and one that looks low.")
    right, why = agreed_signal(held, can_ruff=any(card.suit is table.trump.suit for card in hand))

    def reply(card: Card) -> str:
        if card == small[0]:
            return f"The {card.label} asks Partner to lead this suit again. Can you help in it?"
        if card == small[-1]:
            return f"The {card.label} says that you cannot help in this suit. Look again."
        if card in small:
            return f"Partner could not tell whether the {card.label} is meant as high or low."
        return f"The {card.label} may win a trick later. Signal with a card below the ten."

    return Problem(
        layout=Layout(hands={Seat.SOUTH: hand}, trump=table.trump, trick=table),
        prompt="Tell Partner whether to lead this suit again. Which card do you play?",
        task=Pick("play", {str(card): None if card == right else reply(card) for card in held}),
        hint="Do you hold a queen or better in the suit led? Or only two cards, and a trump?",
        answer=f"{why} That is the {right.label}.",
        crux=(right == small[0], held[0].rank >= QUEEN),
    )
