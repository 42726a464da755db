"""What makes a position a good study. The book and the endless supply meet the same standard.

Each test takes the ``player`` of the other three hands, so that a search can sift positions with
the quick `natural` before it proves one against `reply`.
"""

from collections.abc import Callable, Iterable, Iterator

from vint.engine import Position, Seat
from vint.studies import messages
from vint.studies.best_play import (
    OpenHandPlayer,
    answered,
    best_cards,
    in_reach,
    losing_cards,
    reply,
)
from vint.studies.themes import Theme

SIZES = range(2, 7)
"""How many cards South may hold."""

LONG = 4
"""From this many cards, a study must ask for more than one good card or one habit."""

Habit = Callable[[Iterable[int]], int]


def has_key_choices(position: Position, count: int, player: OpenHandPlayer = reply) -> bool:
    """Say whether every winning line passes so many choices at which South has a losing card."""
    if len(position.hands[Seat.SOUTH]) <= count:
        return False
    left = count - bool(losing_cards(position))
    return not left or all(
        has_key_choices(answered(position, card, player), left, player)
        for card in best_cards(position)
    )


def habit_solves(position: Position, habit: Habit, player: OpenHandPlayer = reply) -> bool:
    """Say whether always playing the `max` or the `min` rank can win, however ties are broken."""
    if position.turn is None:
        return True
    rank = habit(card.rank for card in position.legal)
    cards = (card for card in best_cards(position) if card.rank == rank)
    return any(habit_solves(answered(position, card, player), habit, player) for card in cards)


def flaw(position: Position) -> str | None:
    """Say what keeps a position, with South on turn, from being a study at all."""
    if not in_reach(position):
        return messages.NO_TRICK
    if not has_key_choices(position, 1):
        return messages.NO_CHOICE
    return None


def weaknesses(position: Position, player: OpenHandPlayer = reply) -> Iterator[str]:
    """Say what makes a study too easy for its length."""
    if position.tricks_left < LONG:
        return
    for habit, word in ((max, "highest"), (min, "lowest")):
        if habit_solves(position, habit, player):
            yield messages.NO_THOUGHT.format(word=word)
    if not has_key_choices(position, 2, player):
        yield messages.ONE_CHOICE


def starts_sharply(position: Position) -> bool:
    """Say whether at least half of South's first cards lose."""
    return 2 * len(best_cards(position)) <= len(position.legal)


def teaches(position: Position, theme: Theme, player: OpenHandPlayer = reply) -> bool:
    """Say whether a position meets the whole standard, with this theme as its first key play."""
    return (
        starts_sharply(position)
        and theme.is_key_to(position, player)
        and not any(weaknesses(position, player))
    )
