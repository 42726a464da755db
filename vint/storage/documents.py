"""The files that Vint keeps: how each is written, read and merged with another copy.

Every merge is commutative, associative and idempotent, so copies may meet in any order.
"""

from __future__ import annotations

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from vint.engine import NotationError
from vint.engine.formats import Format, digest
from vint.engine.notation import quote
from vint.storage.names import TEACHER, clean_name, file_key, learner_key
from vint.storage.preferences import Preference

Fields = dict[str, Any]
"""JSON values, as they are read or about to be written."""

T = TypeVar("T")

_LAST_MOMENT = 2**57  # microseconds, in the year 6536


@dataclass(frozen=True)
class Document(ABC):
    """One file. Each says whose it is, so a copy found anywhere cannot go to another learner."""

    FORMAT: ClassVar[Format]

    learner: str
    era: int = 0
    """When the learner last reset, in microseconds since 1970; 0 for never."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `to_json` wrote. This raises `NotationError`, or `NewerFormatError`."""
        return cls.from_data(cls.FORMAT.read(text))

    @classmethod
    def from_data(cls, saved: object) -> Self:
        """Read what `to_data` gave."""
        data = cls.FORMAT.check(saved)
        try:
            learner = TEACHER if data["learner"] == TEACHER else clean_name(data["learner"])
            return cls(learner, moment(data["era"]), **cls._read(data))
        except KeyError as error:
            raise NotationError(f"This {cls.FORMAT.what} is damaged: it has no {error}.") from None
        except (TypeError, ValueError, NotationError) as error:
            raise NotationError(f"This {cls.FORMAT.what} is damaged: {error}") from None

    def to_json(self) -> str:
        """Write it as one line of ASCII."""
        return self._json

    def to_data(self) -> Fields:
        """Give it as plain JSON values."""
        return self.FORMAT.stamp(learner=self.learner, era=self.era, **self._write())

    @cached_property
    def _json(self) -> str:
        return json.dumps(self.to_data(), separators=(",", ":"))

    @cached_property
    def path(self) -> str:
        """Where it is kept, below the home folder."""
        return f"{folder_of(self.learner)}{self._filename}.json"

    @cached_property
    def key(self) -> str:
        """A name for this very content, under which the browser keeps it."""
        return f"{self.path}#{digest(self.to_json())}"

    @property
    def urgent(self) -> bool:
        """Whether a write should wait until the bytes would outlast a power cut."""
        return True

    def merge(self, other: Self) -> Self:
        """Join two copies. Nothing from before a reset comes through."""
        if self.era != other.era:
            return self if self.era > other.era else other
        return self._join(other)

    @property
    def _filename(self) -> str:
        return self.FORMAT.name.removeprefix("vint-")

    @classmethod
    @abstractmethod
    def _read(cls, data: Fields) -> Fields: ...

    @abstractmethod
    def _write(self) -> Fields: ...

    @abstractmethod
    def _join(self, other: Self) -> Self: ...


@dataclass(frozen=True)
class LearnerFile(Document):
    """A learner's name as first typed, and the era. Writing a later era is what resets."""

    FORMAT = Format("vint-learner", 1, "learner's file")

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        return {}

    def _write(self) -> Fields:
        return {}

    def _join(self, other: Self) -> Self:
        return self


@dataclass(frozen=True)
class PlayingFile(LearnerFile):
    """Who is playing on this computer. Its era is the time at which they sat down."""

    FORMAT = Format("vint-playing", 1, "note of who is playing")

    @cached_property
    def path(self) -> str:
        return "playing.json"


@dataclass(frozen=True)
class PreferencesFile(Document):
    """The preferences that a learner has set, each with the time at which it was."""

    FORMAT = Format("vint-preferences", 1, "preferences file")

    chosen: Mapping[str, tuple[int, Preference]] = field(default_factory=dict)

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        chosen = {}
        for name, pair in typed(data["chosen"], dict).items():
            when, value = typed(pair, list)
            chosen[name] = (moment(when), value if type(value) is bool else typed(value, str))
        return {"chosen": chosen}

    def _write(self) -> Fields:
        return {"chosen": dict(sorted(self.chosen.items()))}

    def _join(self, other: Self) -> Self:
        pairs = [*self.chosen.items(), *other.chosen.items()]
        return replace(self, chosen=dict(sorted(pairs, key=lambda p: (p[1][0], str(p[1][1])))))


@dataclass(frozen=True)
class SlotFile(Document):
    """Where one table stands: the id of the game on it, and a state in the table's own format.

    The later copy wins, so nothing that must not be lost belongs here.
    """

    FORMAT = Format("vint-slot", 2, "saved table")

    slot: str = ""
    revision: int = 0
    state: Fields | None = None
    game: str | None = None

    @property
    def urgent(self) -> bool:
        return False  # it may be written at every click

    @property
    def _filename(self) -> str:
        return f"tables/{file_key(self.slot)}"

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        state, game = data["state"], data.get("game")
        return {
            "slot": typed(data["slot"], str),
            "revision": moment(data["revision"]),
            "state": None if state is None else typed(state, dict),
            "game": None if game is None else typed(game, str),
        }

    def _write(self) -> Fields:
        return {name: getattr(self, name) for name in ("slot", "revision", "state", "game")}

    def _join(self, other: Self) -> Self:
        return max(self, other, key=lambda copy: (copy.revision, copy.to_json()))


class CollectionEntry(NamedTuple):
    """When a text first joined a collection, when it last came or went, and whether it is there."""

    added: int
    changed: int
    present: bool


@dataclass(frozen=True)
class CollectionFile(Document):
    """A set of texts that merges as a union. A removal is kept, so that no old copy undoes it."""

    FORMAT = Format("vint-collection", 1, "saved list")

    name: str = ""
    entries: Mapping[str, CollectionEntry] = field(default_factory=dict)

    @property
    def texts(self) -> list[str]:
        """What it holds, oldest first."""
        present = ((entry.added, text) for text, entry in self.entries.items() if entry.present)
        return [text for _, text in sorted(present)]

    @property
    def _filename(self) -> str:
        return f"collections/{file_key(self.name)}"

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        entries = {
            text: CollectionEntry(moment(added), moment(changed), typed(present, bool))
            for text, (added, changed, present) in typed(data["entries"], dict).items()
        }
        return {"name": typed(data["name"], str), "entries": entries}

    def _write(self) -> Fields:
        return {"name": self.name, "entries": dict(sorted(self.entries.items()))}

    def _join(self, other: Self) -> Self:
        entries = dict(self.entries)
        for text, theirs in other.entries.items():
            ours = entries.get(text, theirs)
            entries[text] = CollectionEntry(
                min(ours.added, theirs.added), *max(ours[1:], theirs[1:])
            )
        return replace(self, entries=entries)


def folder_of(learner: str) -> str:
    """Give a learner's folder, below the home folder."""
    return f"learners/{learner_key(learner)}/"


def later_than(earlier: int) -> int:
    """Give the time in microseconds, or just after ``earlier`` if the clock is behind it."""
    return min(max(time.time_ns() // 1000, earlier + 1), _LAST_MOMENT)


def typed(value: object, kind: type[T]) -> T:
    """Give a value that was read, or raise `TypeError` if it is not of exactly this type."""
    if type(value) is not kind:
        raise TypeError(f"{quote(value)} is not the kind of value that belongs there.")
    return value


def moment(value: object) -> int:
    """Give a time that was read, or raise `TypeError` or `ValueError`."""
    if not 0 <= (number := typed(value, int)) <= _LAST_MOMENT:
        raise ValueError("a number in it is out of range.")
    return number
