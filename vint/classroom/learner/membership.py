"""The class that a learner has joined, and the hand-in lines that they have joined with."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from vint.classroom import ClassSet, HandIn
from vint.classroom.class_set import PRACTICE
from vint.classroom.hand_in import FORMAT as HAND_IN
from vint.classroom.learner import messages
from vint.engine import NotationError
from vint.engine.formats import Format
from vint.storage import LearnerStore
from vint.storage.records import from_json
from vint.table.activity import State

SLOT, JOINED_LINES = "class", "joined lines"
FORMAT = Format("vint-class", 1, messages.SAVED_CLASS)


@dataclass(frozen=True)
class _SavedClass:
    code: str


def class_of(store: LearnerStore | None, slot: str = SLOT) -> ClassSet:
    """Give the class in a slot, or else the practice set. The slot's own page tells of damage."""
    with suppress(NotationError):
        return read_class(store.read_slot(slot).state if store else None) or PRACTICE
    return PRACTICE


def class_state(class_set: ClassSet) -> State:
    """Give the state that keeps a class."""
    return FORMAT.stamp(code=class_set.code)


def read_class(state: State | None) -> ClassSet | None:
    """Read what `class_state` gave. The first release kept a hand-in line there too."""
    if state is None:
        return None
    return class_in(_stored(from_json(_SavedClass, FORMAT.check(state)).code))


def read_code(text: str) -> ClassSet | HandIn:
    """Read a class code, or a hand-in line, which holds one."""
    if not HAND_IN.is_in(text):
        return ClassSet.from_code(text)
    hand_in = HandIn.from_code(text)
    hand_in.results.replayed(hand_in.class_set)  # refuse now what the tables could not lay out
    return hand_in


def class_in(code: ClassSet | HandIn) -> ClassSet:
    """Give the class that either kind of code holds."""
    return code.class_set if isinstance(code, HandIn) else code


def joined_lines(store: LearnerStore) -> list[HandIn]:
    """List the lines that brought results from other computers, oldest first."""
    lines = []
    for code in store.collection(JOINED_LINES):
        with suppress(NotationError):  # one from a newer release stays where it is
            lines.append(_stored(code))
    return [line for line in lines if isinstance(line, HandIn)]


_stored = lru_cache(maxsize=64)(read_code)
