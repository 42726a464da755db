"""Listing the answers that a learner could give to a task."""

from itertools import pairwise

from vint.engine import Seat
from vint.exercises.playing import Playing
from vint.exercises.tasks import Fill, Marking, Ordering, Pick


def lines(task, cards=()):
    """Give every way in which the learner can play, with the others' replies."""
    if task.over(cards):
        yield list(cards)
        return
    position = task.start.after(*cards)
    for card in position.legal if position.turn is Seat.SOUTH else [task.choice(cards)]:
        yield from lines(task, (*cards, str(card)))


def answers(task):
    """Give all the answers, or for a long form the right one and all that are one slip from it."""
    right = task.solution
    match task:
        case Pick():
            return list(task.replies)
        case Fill():
            blanks = task.blanks.items()
            return [right | {key: each} for key, blank in blanks for each in blank.pick.replies]
        case Marking():
            cards = [str(card) for card in task.cards]
            slips = [
                [each for each in cards if (each in right) != (each == card)] for card in cards
            ]
            return [right, *filter(None, slips)]
        case Ordering():
            swaps = [{first: second, second: first} for first, second in pairwise(right)]
            return [right, right[::-1], *([swap.get(x, x) for x in right] for swap in swaps)]
        case Playing():
            return list(lines(task))


def wrong_answers(task):
    return [answer for answer in answers(task) if task.mistake(answer)]


def right_answers(task):
    return [answer for answer in answers(task) if not task.mistake(answer)]
