"""Version 1 of a saved exercise held its answer as labels. This turns those into ids.

The labels are those of release 1.0.0, and must stay as they are when the exercises are reworded.
"""

import re
from collections.abc import Collection

from vint.exercises.tasks import Answer, Fill, Ordering, Pick, Task

_IDS = {
    # options
    "You": "S", "Partner": "N", "West": "W", "East": "E",
    "You and Partner": "NS", "West and East": "EW", "Nobody": "nobody", "Nobody yet": "nobody",
    "Spades": "S", "Clubs": "C", "Diamonds": "D", "Hearts": "H", "No trumps": "NT", "Pass": "pass",
    "The auction goes on": "auction", "The play begins": "play",
    "The deal is thrown in": "thrown in",
    "Above the line": "above", "Below the line": "below", "Made": "made", "Failed": "failed",
    # blanks
    "Tricks, at least": "tricks", "Trumps": "trumps", "Declarer": "declarer",
    "First to lead": "leader", "Who scores": "who", "Points": "points", "Where": "where",
    "The contract is": "contract", "The game goes to": "game", "On trick": "trick",
    "The rubber goes to": "rubber", "More points in all": "total",
    # items on a sheet
    "Tricks": "tricks", "Honours": "honours", "Aces": "aces", "Penalty": "undertricks",
    "Slam taken": "slam taken", "Slam bid and made": "slam made", "Slam failed": "slam failed",
}  # fmt: skip
_ITEM = re.compile(r"(.+), \w+ the line: (\D+) \d")
_LETTERS = str.maketrans("♠♣♦♥", "SCDH", ",")


def answer_from_labels(answer: Answer, task: Task) -> Answer:
    """Give a version 1 answer as ids. What is not understood is left as it is."""
    match task, answer:
        case Pick(), str():
            return _id(answer, task.replies)
        case Ordering(), list():
            return [_id(label, task.shown) for label in answer]
        case Fill(), dict():
            return {_id(blank, ()): _id(label, ()) for blank, label in answer.items()}
    return answer


def _id(label: str, offered: Collection[str]) -> str:
    if item := _ITEM.match(label):
        return " ".join(_IDS.get(part, part) for part in item.groups())
    text = _IDS.get(label, label.translate(_LETTERS))  # a figure or a bid, or else a card
    card = text.replace("10", "T")[::-1]
    return card if label[-1:] in "♠♣♦♥" and card in offered else text
