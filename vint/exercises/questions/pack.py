"""Questions on the pack and the table: suits, ranks, partners and whose turn comes next."""

from vint.engine import JACK, SEATS, Card, Chance, Seat, Suit
from vint.exercises.messages import RANK_ORDER, faults, rank_reminder
from vint.exercises.messages import pack as messages
from vint.exercises.problem import Diagram, Problem
from vint.exercises.specs import Spec, one_of, read_cards
from vint.exercises.tasks import Marking, Ordering, Pick, UnsoundError
from vint.viewer import Viewer
from vint.words import joined, listed


def find_card(*, cards: str, card: str) -> Problem:
    """Ask for a card by its name."""
    (held,), wanted = read_cards(cards), Card.parse(card)

    def reply(tapped: Card) -> str:
        that = messages.THAT_IS.format(card=tapped.name)
        if tapped.suit is wanted.suit:
            return messages.RIGHT_SUIT.format(that=that, index=wanted.index)
        if tapped.rank == wanted.rank:
            return messages.RIGHT_RANK.format(that=that, sign=_sign(wanted.suit))
        return messages.LOOK_FOR.format(that=that, index=wanted.index, sign=wanted.suit.sign)

    stands = (
        messages.INDEX_STANDS_FOR.format(index=wanted.index, rank_name=wanted.rank_name)
        if wanted.rank >= JACK
        else ""
    )
    return Problem(
        diagram=Diagram(hands={Seat.SOUTH: held}),
        prompt=messages.ASK_CARD.format(card=wanted.name),
        task=Pick("card", {str(each): None if each == wanted else reply(each) for each in held}),
        hint=joined(_sign(wanted.suit), stands),
        answer=messages.CARD_ANSWER.format(name=wanted.name, label=wanted.label),
    )


def mark_suit(*, cards: str, suit: str) -> Problem:
    """Ask for all the cards of a suit."""
    (held,), wanted = read_cards(cards), Suit.parse(suit)
    found = [card for card in held if card.suit is wanted]
    return Problem(
        diagram=Diagram(hands={Seat.SOUTH: held}),
        prompt=messages.ASK_SUIT.format(suit=wanted.label),
        task=Marking(
            held,
            found,
            why_not=lambda card: messages.OTHER_SUIT.format(
                card=card.label, singular=card.suit.singular, sign=_sign(wanted)
            ),
            why_too=lambda card: messages.MISSED_CARD.format(
                card=card.label, singular=wanted.singular
            ),
        ),
        hint=_sign(wanted),
        answer=messages.SUIT_ANSWER.format(
            suit=wanted.label, cards=listed(card.label for card in found)
        ),
    )


def highest_card(*, cards: str) -> Problem:
    """Ask for the highest of some cards."""
    (held,) = read_cards(cards)
    if len({card.suit for card in held}) != 1:
        raise UnsoundError(faults.NOT_ONE_SUIT)
    top = max(held)

    def reply(card: Card) -> str:
        above = min(each for each in held if each > card)
        return messages.RANKS_HIGHER.format(
            high=above.rank_name, low=card.rank_name, reminder=rank_reminder(above)
        )

    return Problem(
        diagram=Diagram(hands={Seat.SOUTH: held}),
        prompt=messages.ASK_HIGHEST,
        task=Pick("card", {str(card): None if card == top else reply(card) for card in held}),
        hint=RANK_ORDER,
        answer=messages.HIGHEST_ANSWER.format(rank_name=top.rank_name),
    )


def order_ranks(*, cards: str) -> Problem:
    """Ask for some cards in order of rank."""
    (held,) = read_cards(cards)
    ranked = sorted(held, key=lambda card: card.rank)

    def why_higher(first: str, second: str) -> str:
        high, low = Card.parse(first), Card.parse(second)
        return messages.RANKS_HIGHER.format(
            high=high.rank_name, low=low.rank_name, reminder=rank_reminder(high)
        )

    return Problem(
        diagram=Diagram(),
        prompt=messages.ASK_ORDER,
        task=Ordering({str(card): card.label for card in held}, [*map(str, ranked)], why_higher),
        hint=RANK_ORDER,
        answer=messages.ORDER_ANSWER.format(ranked=", ".join(card.rank_name for card in ranked)),
    )


def _sign(suit: Suit) -> str:
    return messages.SIGN_OF_SUIT.format(
        suit=suit.label, sign=suit.sign, shape=messages.SHAPES[suit]
    )


# For each thing to find: how many places clockwise it lies, the prompt, and the rule behind it.
RELATIONS = {
    "partner": ((2,), messages.ASK_PARTNER, messages.PARTNERS_RULE),
    "opponent": (
        (1, 3),
        messages.ASK_OPPONENT,
        messages.OPPONENTS_RULE,
    ),
    "next": ((1,), messages.ASK_NEXT, messages.CLOCKWISE),
    "left": (
        (1,),
        messages.ASK_LEFT,
        messages.LEFT_RULE,
    ),
    "last": ((3,), messages.ASK_LAST, messages.CLOCKWISE),
}


def find_seat(*, find: str, of: str) -> Problem:
    """Ask for a seat by how it stands to another."""
    start = Seat.parse(of)
    places, prompt, rule = one_of(find, RELATIONS, what="find")
    you = start is Seat.SOUTH
    viewer = Viewer(Seat.SOUTH if you else None)
    name, whose = viewer.who(start), viewer.whose(start)
    where = (
        messages.YOUR_OWN_SEAT if you else messages.THEIR_OWN_SEAT.format(whose=whose),
        messages.SITS_ON_THE_LEFT.format(left=start.left.label, whose=whose, name=name),
        messages.SITS_OPPOSITE.format(partner=start.partner.label, name=name, whose=whose),
        messages.SITS_ON_THE_RIGHT.format(right=start.right.label, whose=whose, name=name),
    )
    replies = {start.step(place): f"{where[place]} {rule}" for place in range(4)}
    right = [start.step(place) for place in places]
    return Problem(
        diagram=Diagram(compass=True),
        prompt=prompt.format(whose=whose, Who=name.capitalize()),
        task=Pick("seat", {seat: None if seat in right else replies[seat] for seat in SEATS}),
        hint=messages.START_AT_YOUR_SEAT if you else messages.START_AT_THEIR_SEAT.format(name=name),
        answer=" ".join(where[place] for place in places),
    )


def reseated(chance: Chance, spec: Spec) -> Spec:
    """Ask the same of any seat."""
    return {**spec, "of": chance.pick(SEATS)}
