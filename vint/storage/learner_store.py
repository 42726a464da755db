"""One learner's files: progress, preferences, and a slot for each table's game."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from vint.engine import VintError
from vint.storage import preferences
from vint.storage.documents import (
    Document,
    Fields,
    LearnerFile,
    PlayingFile,
    PreferencesFile,
    ProgressFile,
    SlotFile,
)
from vint.storage.home import D, Home, later_than
from vint.storage.mirror import reflect
from vint.storage.names import clean_name, learner_key
from vint.storage.preferences import Preference
from vint.storage.progress import Progress

_CONTENTS: dict[str, type[Document]] = {
    "progress": ProgressFile,
    "preferences": PreferencesFile,
    "slots/*": SlotFile,
}


class Saved(NamedTuple):
    """What a slot holds. The revision rises with every write, and with a reset."""

    revision: int
    state: Fields | None


class StaleSlotError(VintError):
    """Another table has written to the slot since this one read it."""


class LearnerStore:
    """A learner's files. Each call looks at the disk afresh, so notebooks can share them."""

    def __init__(self, home: Home, learner: str) -> None:
        self._home = home
        self._folder = f"learners/{learner_key(learner)}/"
        self.learner = home.read(LearnerFile(learner)).learner
        """The name as it was first typed, or "" for a learner who has given none."""

    @classmethod
    def open(cls, learner: str | None = None) -> LearnerStore:
        """Open a learner's locker, or that of whoever is playing. This creates nothing."""
        home = Home.find()
        name = home.read(PlayingFile("")).learner if learner is None else clean_name(learner)
        return cls(home, name)

    def progress(self) -> Progress:
        """Give the learner's results."""
        return self._read(ProgressFile(self.learner)).progress

    def update(self, change: Callable[[Progress], Progress]) -> Progress:
        """Add to the results whatever ``change`` adds, and give them as they then stand."""
        with self._home.locked():
            old = self._read(ProgressFile(self.learner))
            progress = old.progress.merge(change(old.progress))
            if progress != old.progress:
                self._write(replace(old, progress=progress))
        return progress

    def preferences(self) -> dict[str, Preference]:
        """Give every preference's value."""
        chosen = self._read(PreferencesFile(self.learner)).chosen
        allowed = {name: v for name, (_, v) in chosen.items() if preferences.is_allowed(name, v)}
        return preferences.defaults() | allowed

    def prefer(self, name: str, value: Preference) -> None:
        """Set a preference."""
        preferences.check(name, value)
        with self._home.locked():
            old = self._read(PreferencesFile(self.learner))
            self._write(replace(old, chosen={**old.chosen, name: (old.revision(name) + 1, value)}))

    def read_slot(self, slot: str) -> Saved:
        """Give what a table saved, or a state of None. The state is shared: do not change it."""
        return _saved(self._read(SlotFile(self.learner, slot=slot)))

    def write_slot(self, slot: str, state: Fields, *, over: int) -> Saved:
        """Save a table's state, unless the slot is no longer at the revision ``over``."""
        with self._home.locked():
            old = self._read(SlotFile(self.learner, slot=slot))
            if _saved(old).revision != over:
                raise StaleSlotError("This game has moved on at another table.")
            new = replace(old, revision=old.revision + 1, state=state)
            self._write(new)
        return _saved(new)

    def set_aside(self, slot: str, why: str) -> None:
        """Empty a slot whose table cannot load it, keeping the file and telling the learner."""
        with self._home.locked():
            old = self._read(SlotFile(self.learner, slot=slot))
            self._home.set_aside(old.path, old.FORMAT.what, why)
            # A later revision, so that the mirror cannot bring the same state back.
            self._write(replace(old, revision=old.revision + 1, state=None))

    def documents(self) -> list[Document]:
        """List all that the learner has: progress, preferences and slots."""
        era = self._identity().era
        found = (
            self._home.read_at(path, kind)
            for name, kind in _CONTENTS.items()
            for path in self._home.paths(f"{self._folder}{name}.json")
        )
        return [document for document in found if document and document.era >= era]

    def add(self, document: Document) -> bool:
        """Merge in a copy from any learner or era, as this learner's. Say if it added anything."""
        with self._home.locked():
            copy = replace(document, learner=self.learner, era=self._identity().era)
            old = self._home.read_at(copy.path, type(copy))
            new = old.merge(replace(copy, era=max(copy.era, old.era))) if old else copy
            if new != old:
                self._write(new)
        return new != old

    def reset(self) -> None:
        """Forget everything but the name. No older copy in a browser can bring it back."""
        with self._home.locked():
            documents = self.documents()
            era = later_than(max(each.era for each in (self._identity(), *documents)))
            self._home.write(LearnerFile(self.learner, era))
            for document in documents:
                self._home.remove(document)

    def mirror(self, slot: str | None) -> dict[str, str]:
        """Give the copy for the browser to keep: all but the other tables' slots."""
        blanks: list[Document] = [PlayingFile(""), LearnerFile(self.learner)]
        blanks += [ProgressFile(self.learner), PreferencesFile(self.learner)]
        blanks += [SlotFile(self.learner, slot=slot)] if slot else []
        found = (self._home.read_at(blank.path, type(blank)) for blank in blanks)
        return dict(reflect(document) for document in found if document)

    def notices(self) -> list[str]:
        """List what the learner should be told about the files."""
        return self._home.notices.about(self._folder)

    @contextmanager
    def warning(self) -> Iterator[None]:
        """Give any new notice as a Python warning, for a caller who has no table to show it."""
        known = self.notices()
        yield
        for notice in self.notices():
            if notice not in known:
                warnings.warn(notice, stacklevel=4)

    def _identity(self) -> LearnerFile:
        return self._home.read(LearnerFile(self.learner))

    def _read(self, blank: D) -> D:
        return self._home.read(replace(blank, era=self._identity().era))

    def _write(self, document: Document) -> None:
        identity = LearnerFile(self.learner, document.era)
        if self._home.read_at(identity.path, LearnerFile) is None:
            self._home.write(identity)
        self._home.write(document)


def _saved(file: SlotFile) -> Saved:
    return Saved(file.era + file.revision, file.state)
