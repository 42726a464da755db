"""The files that Vint keeps: how each is written, read and merged with another copy.

Every merge is commutative, associative and idempotent, so copies may meet in any order.
"""

from __future__ import annotations

import json
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

from vint.engine import NotationError
from vint.engine.formats import Format, digest
from vint.storage import messages
from vint.storage.names import clean_name, file_key, is_id, learner_key
from vint.storage.preferences import Preference
from vint.storage.records import LAST_TIME, Fields, Time, from_json, to_json

_OWNER = re.compile("[a-z0-9-]{1,50}")


@dataclass(frozen=True)
class Document(ABC):
    """One file. Each says whose it is, so a copy found anywhere cannot go to another learner."""

    FORMAT: ClassVar[Format]
    FIRST_WITH_OWNER: ClassVar[int] = 2
    """Earlier versions of the format have a learner's name in place of ``owner``."""

    owner: str
    """The name of the learner's folder."""

    era: Time = 0
    """When the learner last reset; 0 for never."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `to_json` wrote. This raises `NotationError`, or `NewerFormatError`."""
        return cls.from_data(cls.FORMAT.read(text))

    @classmethod
    def from_data(cls, saved: object) -> Self:
        """Read what `to_data` gave, in any version."""
        data, what = cls.FORMAT.check(saved), cls.FORMAT.what
        if data["version"] < cls.FIRST_WITH_OWNER:
            owner = learner_key(from_json(str, data.get("learner"), what))
            data = {**cls._upgraded(data), "owner": owner}
        document = from_json(cls, data, what)
        if not (_OWNER.fullmatch(document.owner) and document._is_sound()):
            raise NotationError(messages.DAMAGED.format(what=what))
        return document

    def to_json(self) -> str:
        """Write it as one line of ASCII."""
        return self._json

    def to_data(self) -> Fields:
        """Give it as plain JSON values."""
        return self.FORMAT.stamp(**to_json(self))

    @cached_property
    def _json(self) -> str:
        return json.dumps(self.to_data(), separators=(",", ":"))

    @cached_property
    def path(self) -> str:
        """Where it is kept, below the home folder."""
        return f"{folder_of(self.owner)}{self._filename}.json"

    @cached_property
    def key(self) -> str:
        """Its path and a hash of its content, under which the browser keeps it."""
        return f"{self.path}#{digest(self.to_json())}"

    @property
    def urgent(self) -> bool:
        """Whether a write should wait until the bytes would outlast a power cut."""
        return True

    def merge(self, other: Self) -> Self:
        """Join two copies of one learner's file. Nothing from before a reset comes through."""
        if self.era != other.era:
            return self if self.era > other.era else other
        return self._join(other)

    def with_additions(self, brought: Self) -> Self:
        """Add what a file brought from elsewhere has and this lacks. Nothing here gives way."""
        return self._join(brought)

    def blank(self) -> Self:
        """Give the empty document that is kept in the same place."""
        return type(self)(self.owner, self.era)

    @property
    def _filename(self) -> str:
        return self.FORMAT.name.removeprefix("vint-")

    @classmethod
    def _upgraded(cls, data: Fields) -> Fields:
        """Give the fields of a version before `FIRST_WITH_OWNER` their present shape."""
        return data

    def _is_sound(self) -> bool:
        """Check what the fields' types do not."""
        return True

    @abstractmethod
    def _join(self, other: Self) -> Self: ...


@dataclass(frozen=True)
class LearnerFile(Document):
    """A learner's name and ids, and the era. Writing a later era is what resets."""

    FORMAT = Format("vint-learner", 2, messages.LEARNER_FILE)

    name: str = ""
    ids: frozenset[str] = frozenset()

    @classmethod
    def _upgraded(cls, data: Fields) -> Fields:
        return {**data, "name": clean_name(data["learner"])}

    def _is_sound(self) -> bool:
        return self.name == clean_name(self.name) and all(map(is_id, self.ids))

    def _join(self, other: Self) -> Self:
        name = min(filter(None, (self.name, other.name)), default="")
        return replace(self, name=name, ids=self.ids | other.ids)


@dataclass(frozen=True)
class PlayingFile(Document):
    """Who is playing on this computer. Its era is the time at which they sat down."""

    FORMAT = Format("vint-playing", 2, messages.PLAYING_FILE)

    @cached_property
    def path(self) -> str:
        return "playing.json"

    def _join(self, other: Self) -> Self:
        return self


@dataclass(frozen=True)
class PreferencesFile(Document):
    """The preferences that a learner has set, each with the time at which it was."""

    FORMAT = Format("vint-preferences", 2, messages.PREFERENCES_FILE)

    chosen: Mapping[str, tuple[Time, Preference]] = field(default_factory=dict)

    def with_additions(self, brought: Self) -> Self:
        return replace(self, chosen={**brought.chosen, **self.chosen})

    def _join(self, other: Self) -> Self:
        pairs = [*self.chosen.items(), *other.chosen.items()]
        return replace(self, chosen=dict(sorted(pairs, key=lambda p: (p[1][0], str(p[1][1])))))


@dataclass(frozen=True)
class SlotFile(Document):
    """Where one table stands: the id of the game on it, and a state in the table's own format.

    Of two copies in step with each other, the later wins.
    """

    FORMAT = Format("vint-slot", 3, messages.SAVED_TABLE)
    FIRST_WITH_OWNER = 3

    slot: str = ""
    revision: Time = 0
    state: Fields | None = None
    game: str | None = None

    @property
    def urgent(self) -> bool:
        return False  # it may be written at every click

    @property
    def has_work(self) -> bool:
        """Whether it holds more than a first shuffle, which is saved on sight."""
        return self.revision > 1 and (self.state, self.game) != (None, None)

    @property
    def is_finished(self) -> bool:
        """Whether a game has been played to its end at this table."""
        match self.state:
            case {"format": "vint-tricks", "version": 1, "cards": int(each), "played": str(played)}:
                return len(played.split()) == 4 * each
        return (self.state or {}).get("finished") is True

    def with_additions(self, brought: Self) -> Self:
        if self.has_work or (self.revision and not brought.has_work):
            return self
        return replace(brought, revision=max(brought.revision, self.revision + 1))

    def blank(self) -> Self:
        return type(self)(self.owner, self.era, self.slot)

    @property
    def _filename(self) -> str:
        return f"tables/{file_key(self.slot)}"

    def _join(self, other: Self) -> Self:
        return max(self, other, key=lambda copy: (copy.revision, copy.to_json()))


@dataclass(frozen=True)
class CollectionEntry:
    """When a text first joined a collection, when it last came or went, and the text if there."""

    added: Time
    changed: Time
    text: str | None = None


@dataclass(frozen=True)
class CollectionFile(Document):
    """A set of texts that merges as a union.

    Of a removed text only its hash stays, so that no old copy brings it back.
    """

    FORMAT = Format("vint-collection", 2, messages.SAVED_LIST)

    name: str = ""
    entries: Mapping[str, CollectionEntry] = field(default_factory=dict)

    @staticmethod
    def key_of(text: str) -> str:
        """Give a text's key in ``entries``."""
        return digest(text, 16)

    @cached_property
    def texts(self) -> list[str]:
        """What it holds, oldest first."""
        present = ((e.added, e.text) for e in self.entries.values() if e.text is not None)
        return [text for _, text in sorted(present)]

    def with_additions(self, brought: Self) -> Self:
        present = {key: each for key, each in brought.entries.items() if each.text is not None}
        return replace(self, entries={**present, **self.entries})

    def blank(self) -> Self:
        return type(self)(self.owner, self.era, self.name)

    @property
    def _filename(self) -> str:
        return f"collections/{file_key(self.name)}"

    @classmethod
    def _upgraded(cls, data: Fields) -> Fields:
        old = from_json(dict[str, tuple[int, int, bool]], data.get("entries"), cls.FORMAT.what)
        entries = {
            cls.key_of(text): {"added": added, "changed": changed, "text": text if there else None}
            for text, (added, changed, there) in old.items()
        }
        return {**data, "entries": entries}

    def _join(self, other: Self) -> Self:
        entries = dict(self.entries)
        for key, theirs in other.entries.items():
            ours = entries.get(key, theirs)
            later = max(ours, theirs, key=lambda entry: (entry.changed, entry.text is not None))
            entries[key] = replace(later, added=min(ours.added, theirs.added))
        return replace(self, entries=entries)


def folder_of(owner: str) -> str:
    """Give a learner's folder, below the home folder."""
    return f"learners/{owner}/"


def later_than(earlier: int) -> int:
    """Give the time in microseconds, or just after ``earlier`` if the clock is behind it."""
    return min(max(time.time_ns() // 1000, earlier + 1), LAST_TIME)
