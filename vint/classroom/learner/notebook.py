"""The class notebook's calls: joining a class, playing what was set, and handing in."""

from collections.abc import Callable

from vint.classroom.learner import messages
from vint.classroom.learner.activity import (
    AssignedStudiesActivity,
    ClassGameActivity,
    ClassPuzzlesActivity,
    SharedDealsActivity,
    WarmUpActivity,
)
from vint.classroom.learner.hand_in import HandInActivity
from vint.classroom.learner.join import JoinClassActivity
from vint.display.widget import TableWidget
from vint.engine import NotationError
from vint.engine.notation import quote
from vint.table.activity import Activity
from vint.words import either

_PARTS: dict[str, Callable[[], Activity]] = {
    "warm-up": WarmUpActivity,
    "deals": SharedDealsActivity,
    "game": ClassGameActivity,
    "studies": AssignedStudiesActivity,
    "puzzles": ClassPuzzlesActivity,
}


def join_class() -> TableWidget:
    """Give your name and the class code. Your hand-in line does too, and restores your work."""
    return TableWidget(JoinClassActivity())


def play_class(part: str = "deals") -> TableWidget:
    """Play what your class was set: "warm-up", "deals", "game", "studies" or "puzzles".

    With no class code there is a set for practice. Only your first result is handed in.
    """
    activity = _PARTS.get("-".join(str(part).lower().split()))
    if activity is None:
        parts = either(map(repr, _PARTS))
        raise NotationError(messages.NO_SUCH_PART.format(given=quote(part), parts=parts))
    return TableWidget(activity())


def hand_in() -> TableWidget:
    """Show the line to send to your teacher. Its button copies it, even if the kernel has died."""
    return TableWidget(HandInActivity())
