"""Remembering whether a cell's table was last switched to the rubber or to the studies."""

from contextlib import suppress
from enum import StrEnum

from vint.engine.formats import Format
from vint.storage import LearnerStore, StaleSlotError

FORMAT = Format("vint-mode", 2, "saved mode")


class Mode(StrEnum):
    """What a table with a mode switch shows."""

    RUBBER = "rubber"
    STUDIES = "studies"


LABELS = {Mode.RUBBER: "Rubber", Mode.STUDIES: "Studies"}


def chosen_mode(slot: str, default: Mode) -> Mode:
    """Give the mode that the learner last chose in the cell with this slot."""
    state = LearnerStore.open().read_slot(f"Mode/{slot}").state
    if not FORMAT.matches(state):
        return default
    saved = str(state.get("mode")).lower()  # version 1 wrote capitals
    return next((mode for mode in Mode if mode == saved), default)


def choose_mode(slot: str, mode: Mode) -> None:
    """Remember a mode. If another table chooses at the same moment, its choice stands."""
    store, name = LearnerStore.open(), f"Mode/{slot}"
    with suppress(StaleSlotError):
        store.write_slot(name, FORMAT.stamp(mode=str(mode)), over=store.read_slot(name).revision)
