"""Questions answered by playing cards."""

from vint.engine import SEATS, BySeat, Hand, Position, Seat
from vint.engine.words import listed
from vint.exercises.asks.tricks import trick_layout, trick_to_you
from vint.exercises.layout import Layout
from vint.exercises.messages import played, share, why_it_wins
from vint.exercises.playing import TakeTricks, WinTrick
from vint.exercises.problem import Problem
from vint.exercises.specs import read_cards
from vint.exercises.tasks import UnsoundError
from vint.studies.best_play import answered, in_reach, losing_cards, reply
from vint.studies.standards import SIZES
from vint.studies.themes import Theme


def win_trick(
    *,
    south: str,
    trick: str = "",
    west: str = "",
    north: str = "",
    east: str = "",
    trump: str = "",
    thrifty: bool = False,
) -> Problem:
    """Ask for the card that wins one trick. Those who play after the learner show their cards."""
    position = read_position(south, west, north, east, trick, trump)
    waiting = [Seat.SOUTH.step(places) for places in range(4 - len(position.trick))]
    if not all(position.hands[seat] for seat in waiting):
        raise UnsoundError("Everyone who has yet to play needs a card.")
    task, table = WinTrick(position, thrifty), position.table
    right = task.right_cards
    whole = task.trick_after(right[-1])
    if not thrifty and any(task.trick_after(card).winner is not Seat.SOUTH for card in right):
        raise UnsoundError("Partner can win this trick, so ask for thrift instead.")
    if whole.winner.side is not Seat.SOUTH.side:
        reason = "This trick is lost anyway, so you keep your better cards."
    else:
        reason = (
            why_it_wins(whole)
            if len(right) == 1 or whole.winner is Seat.NORTH
            else "That takes the trick."
        )
    if len(waiting) > 1:
        hint = "Look at the cards of those who play after you. What can they beat?"
    else:
        hint = f"The best card so far is {played(table.best, table)}."
    return Problem(
        layout=_layout(position, trump),
        prompt=(
            "Win this trick for your side if you can, but waste no good card."
            if thrifty
            else "Win this trick: choose a card, then press Play card."
        ),
        task=task,
        hint=hint,
        answer=f"Play the {listed((card.label for card in right), 'or')}. {reason}",
        praise=reason,
    )


def take_tricks(
    *,
    south: str,
    west: str,
    north: str,
    east: str,
    trick: str = "",
    trump: str = "",
    theme: str = "",
) -> Problem:
    """Ask for as many tricks as best play takes, with all four hands open."""
    position = read_position(south, west, north, east, trick, trump)
    position.check()
    if position.tricks_left not in SIZES:
        raise UnsoundError(f"An ending has from {min(SIZES)} to {max(SIZES)} cards in each hand.")
    key, idea = _first_choice(position), Theme.parse(theme) if theme else None
    if key is None:
        raise UnsoundError("Every card takes the same tricks, so there is nothing to find.")
    if idea and not idea.is_key_to(key):
        raise UnsoundError(f"Its first choice does not turn on the theme {idea}.")
    task = TakeTricks(position, in_reach(position))
    yours = [dict(each.plays)[Seat.SOUTH].label for each in task.tricks(task.solution)]
    goal, suit = share(task.target, position.tricks_left, "trick"), reply(key).suit
    return Problem(
        layout=_layout(position, trump),
        prompt=f"Take {goal} for your side.",
        task=task,
        hint=idea.idea if idea else f"The first card that matters is a {suit.singular}.",
        answer=f"One way is to play the {', then the '.join(yours)}.",
        praise=f"Your side took {goal}.",
    )


def _first_choice(position: Position) -> Position | None:
    """Play on until the learner has a card that would lose a trick, if that ever happens."""
    while position.turn:
        if losing_cards(position):
            return position
        position = answered(position, reply(position))
    return None


def read_position(
    south: str, west: str, north: str, east: str, trick: str = "", trump: str = ""
) -> Position:
    """Read the cards that each player holds, with the learner on turn."""
    cards, *held = read_cards(trick, north, east, south, west)
    table = trick_to_you(cards, trump)
    return Position(BySeat(map(Hand, held)), table.trump, table.leader, cards)


def _layout(position: Position, trump: str) -> Layout:
    return trick_layout(position.table, trump, {seat: position.hands[seat] for seat in SEATS})
