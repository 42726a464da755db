"""The files that Vint keeps: how each is written, read and merged with another copy."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from vint.engine import NotationError
from vint.engine.formats import Format
from vint.engine.notation import quote
from vint.storage.names import clean_name, file_key, learner_key
from vint.storage.preferences import Preference
from vint.storage.progress import MOST_STARS, Progress

VERSION = 1

Fields = dict[str, Any]

_SETS = ("watched", "granted", "solved", "missed", "revised")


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
            return cls(clean_name(data["learner"]), _count(data["era"]), **cls._read(data))
        except KeyError as error:
            raise NotationError(f"This {cls.FORMAT.what} is damaged: it has no {error}.") from None
        except (TypeError, ValueError) as error:
            raise NotationError(f"This {cls.FORMAT.what} is damaged: {error}") from None

    def to_json(self) -> str:
        """Write it as one line of ASCII."""
        return json.dumps(self.to_data(), separators=(",", ":"))

    def to_data(self) -> Fields:
        """Give it as plain JSON values."""
        return self.FORMAT.stamp(learner=self.learner, era=self.era, **self._write())

    @property
    def path(self) -> str:
        """Where it is kept, below the home folder."""
        return f"learners/{learner_key(self.learner)}/{self._filename}.json"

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

    FORMAT = Format("vint-learner", VERSION, "learner's file")

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        return {}

    def _write(self) -> Fields:
        return {}

    def _join(self, other: Self) -> Self:
        return self


@dataclass(frozen=True)
class PlayingFile(LearnerFile):
    """Who is playing on this computer."""

    FORMAT = Format("vint-playing", VERSION, "note of who is playing")

    @property
    def path(self) -> str:
        return "playing.json"


@dataclass(frozen=True)
class ProgressFile(Document):
    """A learner's results."""

    FORMAT = Format("vint-progress", VERSION, "progress file")

    progress: Progress = field(default_factory=Progress)

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        stars = _typed(data["stars"], dict)
        if not all(1 <= _count(count) <= MOST_STARS for count in stars.values()):
            raise ValueError("a solved study has one, two or three stars.")
        sets: Fields = {
            name: frozenset(_typed(each, str) for each in _typed(data[name], list))
            for name in _SETS
        }
        return {"progress": Progress(stars=stars, **sets)}

    def _write(self) -> Fields:
        sets = {name: sorted(getattr(self.progress, name)) for name in _SETS}
        return {"stars": dict(sorted(self.progress.stars.items())), **sets}

    def _join(self, other: Self) -> Self:
        return replace(self, progress=self.progress.merge(other.progress))


@dataclass(frozen=True)
class PreferencesFile(Document):
    """The preferences that a learner has set, each as its own revision and value."""

    FORMAT = Format("vint-preferences", VERSION, "preferences file")

    chosen: Mapping[str, tuple[int, Preference]] = field(default_factory=dict)

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        pairs = {name: _typed(pair, list) for name, pair in _typed(data["chosen"], dict).items()}
        return {"chosen": {k: (_count(n), _typed(v, bool, str)) for k, (n, v) in pairs.items()}}

    def _write(self) -> Fields:
        return {"chosen": dict(self.chosen)}

    def revision(self, name: str) -> int:
        """Count the times that a preference has been set."""
        return self.chosen[name][0] if name in self.chosen else 0

    def _join(self, other: Self) -> Self:
        later = {name: pair for name, pair in other.chosen.items() if pair[0] > self.revision(name)}
        return replace(self, chosen={**self.chosen, **later})


@dataclass(frozen=True)
class SlotFile(Document):
    """What one table has saved. The state's form is that table's own affair."""

    FORMAT = Format("vint-slot", VERSION, "saved game")

    slot: str = ""
    revision: int = 0
    state: Fields | None = None

    @property
    def _filename(self) -> str:
        return f"slots/{file_key(self.slot)}"

    @classmethod
    def _read(cls, data: Fields) -> Fields:
        state = _typed(data["state"], dict, type(None))
        slot, revision = _typed(data["slot"], str), _count(data["revision"])
        return {"slot": slot, "revision": revision, "state": state}

    def _write(self) -> Fields:
        return {"slot": self.slot, "revision": self.revision, "state": self.state}

    def _join(self, other: Self) -> Self:
        return other if other.revision > self.revision else self


def _typed(value: object, *types: type) -> Any:
    if type(value) not in types:
        raise TypeError(f"{quote(value)} is not the kind of value that belongs there.")
    return value


def _count(value: object) -> int:
    count: int = _typed(value, int)
    if not 0 <= count < 2**63:
        raise ValueError("a number in it is out of range.")
    return count
