"""The class that a learner has joined. Only the page for joining writes it, and so mirrors it."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from vint.classroom import ClassSet, HandIn, Work
from vint.classroom.hand_in import FORMAT as LINE
from vint.engine import NotationError
from vint.engine.formats import Format
from vint.storage import LearnerStore
from vint.table.activity import State

SLOT = "class"
FORMAT = Format("vint-class", 1, "saved class")


class Membership(NamedTuple):
    """A class, and any first results that a hand-in line brought from another computer."""

    class_set: ClassSet
    carried: Work | None = None


def membership(store: LearnerStore | None) -> Membership | None:
    """Give the learner's class. A damaged slot counts as none, until its own page sets it aside."""
    with suppress(NotationError):
        return read_membership(store.read_slot(SLOT).state if store else None)
    return None


def class_of(store: LearnerStore | None) -> ClassSet:
    """Give the learner's class, or with none the practice set."""
    return (membership(store) or _PRACTICE).class_set


def read_membership(state: State | None) -> Membership | None:
    """Read the slot's state."""
    if state is None:
        return None
    code = FORMAT.check(state).get("code")
    if not isinstance(code, str):
        raise NotationError("This saved class is damaged: it has no code.")
    return _read(code)


def enrol(store: LearnerStore, given: ClassSet | HandIn) -> None:
    """Join a class, and open its studies."""
    class_set = given.class_set if isinstance(given, HandIn) else given
    store.update(lambda progress: progress.grant(study.id for study in class_set.studies))
    joined = membership(store)
    if given is class_set and joined and joined.carried and joined.class_set == class_set:
        return
    store.write_slot(SLOT, stamped(given.code), over=store.read_slot(SLOT).revision)


def stamped(code: str) -> State:
    """Give the state that keeps a class code or a hand-in line."""
    return FORMAT.stamp(code=code)


def read_ticket(text: str) -> ClassSet | HandIn:
    """Read a class code, or a hand-in line, which holds one."""
    if not any(LINE.find(text)):
        return ClassSet.from_code(text)
    hand_in = HandIn.from_code(text)
    hand_in.work.replayed(hand_in.class_set)  # refuse now what the tables could not lay out
    return hand_in


@lru_cache(maxsize=16)
def _read(code: str) -> Membership:
    given = read_ticket(code)
    return (
        Membership(given.class_set, given.work) if isinstance(given, HandIn) else Membership(given)
    )


_PRACTICE = Membership(ClassSet())
