"""How the other three play in a study: Partner for the most tricks, the defence for the fewest.

Every choice here rests on exact trick counts and a fixed order among equals, so the replies are
the same on every system.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial

from vint.engine import Card, Position, Seat, Side, Trick
from vint.solver import solve

FULL_SIGHT = 4
"""With more tricks left than this, the defence looks only as far as South's next choice."""

OpenHandPlayer = Callable[[Position], Card]

_CACHE_SIZE = 5_000  # positions


@lru_cache(_CACHE_SIZE)
def outcomes(position: Position) -> Mapping[Card, int]:
    """For each legal card, give the tricks that North–South then take."""
    tricks = solve(position)
    if position.table.turn.side is Side.NS:
        return tricks
    return {card: position.tricks_left - taken for card, taken in tricks.items()}


def in_reach(position: Position) -> int:
    """Count the tricks that North–South take from here, when all four play their best."""
    choose = max if position.table.turn.side is Side.NS else min
    return choose(outcomes(position).values(), default=0)


def best_cards(position: Position) -> list[Card]:
    """List the cards that cost the side on turn nothing, the most natural first."""
    cards = position.legal
    if len(cards) > 1:
        most = in_reach(position)
        cards = tuple(card for card, tricks in outcomes(position).items() if tricks == most)
    return _most_natural_first(position, cards)


def losing_cards(position: Position) -> list[Card]:
    """List the cards that cost the side on turn a trick or more."""
    best = best_cards(position)
    return [card for card in position.legal if card not in best]


def is_master(position: Position, card: Card, seat: Seat) -> bool:
    """Say whether neither of this seat's opponents holds a higher card of the suit."""
    rivals = (*position.hands[seat.left], *position.hands[seat.right])
    return not any(rival.suit is card.suit and rival.rank > card.rank for rival in rivals)


def natural(position: Position) -> Card:
    """Choose the most natural of the best cards. It sets no traps, so is quicker than `reply`."""
    cards = _most_natural_first(position, position.legal)
    return cards[0] if len(_distinct(position, cards)) == 1 else best_cards(position)[0]


@lru_cache(_CACHE_SIZE)
def reply(position: Position) -> Card:
    """Choose the card for whoever is on turn.

    Among its strongest cards, the defence plays the one that leaves most room to go wrong.
    """
    if position.table.turn.side is Side.NS or len(_distinct(position, position.legal)) == 1:
        return natural(position)
    cards = _distinct(position, best_cards(position))
    if len(cards) == 1:
        return cards[0]
    ease = random_success if position.tricks_left <= FULL_SIGHT else _next_choice
    return min(cards, key=lambda card: ease(position.after(card)))


def replies(position: Position, player: OpenHandPlayer = reply) -> tuple[Card, ...]:
    """Give the cards that the others play, until South is on turn or the cards run out."""
    cards = []
    while position.turn not in (Seat.SOUTH, None):
        cards.append(player(position))
        position = position.after(cards[-1])
    return tuple(cards)


def answered(position: Position, card: Card, player: OpenHandPlayer = reply) -> Position:
    """Give the position after South's card and the replies to it."""
    position = position.after(card)
    return position.after(*replies(position, player))


def played_out(position: Position, card: Card, player: OpenHandPlayer = reply) -> Iterator[Trick]:
    """Give each trick that remains, if this card is followed by best play all round."""
    while True:
        if (trick := position.table.after(card)).complete:
            yield trick
        position = position.after(card)
        if position.turn is None:
            return
        card = player(position)


@lru_cache(_CACHE_SIZE)
def random_success(position: Position) -> Fraction:
    """Give the chance that South, playing legal cards at random, loses no trick from here."""
    if len(position.hands[Seat.SOUTH]) < 2:
        return Fraction(1)
    if position.turn is not Seat.SOUTH:
        return random_success(position.after(reply(position)))
    chances = (random_success(position.after(card)) for card in best_cards(position))
    return sum(chances, Fraction()) / len(position.legal)


def forget() -> None:
    """Clear the caches, so that a test or a benchmark starts from cold."""
    for cached in (outcomes, reply, random_success, _next_choice):
        cached.cache_clear()


@lru_cache(_CACHE_SIZE)
def _next_choice(position: Position) -> Fraction:
    """Give the share of safe cards when South next chooses, if the play up to then is natural."""
    while position.turn and (position.turn is not Seat.SOUTH or len(position.legal) == 1):
        position = position.after(natural(position))
    return (
        Fraction(len(best_cards(position)), len(position.legal)) if position.turn else Fraction(1)
    )


def _most_natural_first(position: Position, cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=partial(_naturalness_key, position)) if len(cards) > 1 else list(cards)


def _naturalness_key(position: Position, card: Card) -> tuple[bool, bool, int, int]:
    """Rank cards as a person would: lead winners, win cheaply, and otherwise play low."""
    table = position.table
    seat = table.turn
    if not table.cards:
        apt = is_master(position, card, seat)
        return not apt, False, -card.rank if apt else card.rank, card.suit
    apt = table.winner is not seat.partner and table.after(card).winner is seat
    apt = apt and (len(table.cards) == 3 or is_master(position, card, seat))
    return not apt, card.suit is position.trump.suit, card.rank, card.suit


def _distinct(position: Position, cards: Iterable[Card]) -> list[Card]:
    """Keep the first of any cards that are equals, with no other player's card between them."""
    turn = position.table.turn
    others = [card for seat, hand in position.hands.items() if seat is not turn for card in hand]
    others += position.trick
    kinds: dict[tuple[int, int], Card] = {}
    for card in cards:
        above = sum(other.suit is card.suit and other.rank > card.rank for other in others)
        kinds.setdefault((card.suit, above), card)
    return list(kinds.values())
