"""Questions on one trick: who wins it, and which cards may go on it."""

from vint.engine import SEATS, Card, Hand, Seat, Strain, Trick
from vint.engine.words import capital, listed, number, who
from vint.exercises.layout import Layout
from vint.exercises.messages import played, why_it_loses, why_it_wins
from vint.exercises.problem import Problem
from vint.exercises.specs import read_cards
from vint.exercises.tasks import Marking, Pick, UnsoundError


def trick_to_you(cards: tuple[Card, ...], trump: str) -> Trick:
    """Give the trick in which these cards have been played, and the learner is next."""
    if len(cards) > 3:
        raise UnsoundError("At most three cards can be played before yours.")
    return Trick(Seat.SOUTH.step(-len(cards)), Strain.parse(trump or "NT"), cards)


def trick_layout(trick: Trick, trump: str, hands: dict[Seat, Hand] | None = None) -> Layout:
    """Lay out a trick. The trumps are named only if the question names them."""
    return Layout(trick=trick, trump=trick.trump if trump else None, hands=hands or {})


def winning_card(*, leader: str, trick: str, trump: str = "") -> Problem:
    """Ask which card wins a trick."""
    whole = _whole_trick(leader, trick, trump)
    replies = {
        str(card): None if card == whole.best else why_it_loses(card, whole) for card in whole.cards
    }
    return Problem(
        layout=trick_layout(whole, trump),
        prompt="Tap the card that wins this trick.",
        task=Pick("card", replies),
        hint=_where_to_look(whole),
        answer=why_it_wins(whole),
    )


def next_leader(*, leader: str, trick: str, trump: str = "") -> Problem:
    """Ask who leads to the next trick."""
    whole = _whole_trick(leader, trick, trump)
    cards = dict(whole.plays)

    def reply(seat: Seat) -> str:
        rule = {
            whole.leader: "The leader does not keep the lead: it goes to the winner.",
            whole.leader.left: "The lead does not go round the table: it goes to the winner.",
        }.get(seat, "The winner leads next.")
        return f"{rule} {why_it_loses(cards[seat], whole)}"

    return Problem(
        layout=trick_layout(whole, trump),
        prompt="Tap the name of the player who leads to the next trick.",
        task=Pick("seat", {seat: None if seat is whole.winner else reply(seat) for seat in SEATS}),
        hint="Find the winning card first. Whoever played it leads next.",
        answer=f"{why_it_wins(whole)} So {who(whole.winner)} will lead next.",
    )


def legal_cards(*, trick: str, south: str, trump: str = "") -> Problem:
    """Ask which cards may be played to a trick."""
    cards, yours = read_cards(trick, south)
    table, hand = trick_to_you(cards, trump), Hand(yours)
    legal, led = table.legal(hand), table.suit_led
    if led is None:
        rule = "You lead, so there is no suit to follow, and any card will do."
    elif hand.suit(led):
        held = number(len(hand.suit(led)))
        rule = f"{capital(led.label)} were led and you hold {held}, so you must follow suit."
    else:
        rule = f"{capital(led.label)} were led and you hold none, so any card will do."

    def why_not(card: Card) -> str:
        if card.suit is table.trump.suit:
            return f"Not the {card.label}, although it is a trump. {rule}"
        if card.suit in [each.suit for each in cards]:
            return f"Not the {card.label}: only the first card sets the suit to follow. {rule}"
        return f"Not the {card.label}. {rule}"

    def why_too(card: Card) -> str:
        return f"You may play the {card.label} too. {_freedom(card, table) or rule}"

    every = len(legal) == len(hand)
    first = f"The first card was {played(cards[0], table)}." if cards else "Nobody has played yet."
    return Problem(
        layout=trick_layout(table, trump, {Seat.SOUTH: hand}),
        prompt="It is your turn. Tap every card that the rules allow, then press Check.",
        task=Marking(yours, legal, why_not, why_too),
        hint=f"{first} Is there a suit that you must follow, and can you?",
        answer=rule
        if every
        else f"{rule} That means the {listed((c.label for c in legal), 'or')}.",
    )


def _freedom(card: Card, trick: Trick) -> str | None:
    """Name the duty that a learner who leaves this card out may have imagined."""
    if not trick.cards:
        return None
    if card.suit is trick.suit_led:
        return f"Any {card.suit.singular} follows suit, whether or not it can win."
    if trick.trump.suit is None or trick.trump.suit is trick.suit_led:
        return None
    if card.suit is trick.trump.suit:
        return "When you cannot follow suit, any trump is allowed, high or low."
    return "When you cannot follow suit, you never have to play a trump."


def _whole_trick(leader: str, trick: str, trump: str) -> Trick:
    (cards,) = read_cards(trick)
    if len(cards) != 4:
        raise UnsoundError(f"A whole trick has four cards, not {len(cards)}.")
    return Trick(Seat.parse(leader), Strain.parse(trump or "NT"), cards)


def _where_to_look(trick: Trick) -> str:
    led, trump = trick.cards[0].suit, trick.trump.suit
    if trump:
        return f"Look for {trump.label} first, as they are trumps. With none, the suit led wins."
    if all(card.suit is led for card in trick.cards):
        return "Compare the corners of the four cards. The order of play does not matter."
    return f"{capital(who(trick.leader))} led a {led.singular}, so look only at the {led.label}."
