"""What tables read and write for one learner: progress, preferences, slots, games and lists."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from vint.engine import Rubber, VintError
from vint.storage import messages, preferences
from vint.storage.documents import (
    CollectionEntry,
    CollectionFile,
    Document,
    LearnerFile,
    PreferencesFile,
    SlotFile,
    later_than,
)
from vint.storage.game_index import ID_IN_NAME
from vint.storage.games import GameFile, GameRecord
from vint.storage.home import Home
from vint.storage.learner_folder import LearnerFolder
from vint.storage.migration import migrate_home
from vint.storage.names import TEACHER, new_id
from vint.storage.numbering import LESSON_TABLES
from vint.storage.preferences import Preference
from vint.storage.progress import Progress, ProgressFile, full_progress
from vint.storage.records import Fields

DISCARDED_GAME = messages.DISCARDED_GAME

_FILES: dict[str, type[Document]] = {"progress": ProgressFile, "preferences": PreferencesFile}
_FOLDERS: dict[str, type[Document]] = {"tables/": SlotFile, "collections/": CollectionFile}


class Saved(NamedTuple):
    """What a slot holds. The revision rises with every write, and with a reset."""

    revision: int
    state: Fields | None
    game: str | None = None


class StaleSlotError(VintError):
    """Another table has written to the slot since this one read it."""


class LearnerStore(LearnerFolder):
    """A learner's saved work, or the teacher's."""

    def __init__(self, home: Home, owner: str, name: str = "") -> None:
        migrate_home(home)
        super().__init__(home, owner, name)

    @classmethod
    def teacher(cls) -> Self:
        """Open the teacher's store, which is the same whoever is playing, and is never reset."""
        return cls(Home.find(), TEACHER)

    def progress(self) -> Progress:
        """Give the learner's results."""
        return self.read(ProgressFile(self.owner)).progress

    def full_progress(self) -> Progress:
        """Give them with all that a code or a line carries: the ids, and the lessons' deals."""
        return full_progress(self)

    def bring(self, progress: Progress) -> Progress:
        """Add the results in the learner's own code or line, and its ids. Give the results."""
        ours, theirs = self.progress().rating, progress.rating
        if ours and theirs and progress.ids and self.ids.isdisjoint(progress.ids):
            progress = replace(progress, rating=ours.pooled(theirs))  # neither holds the other
        self.add_ids(progress.ids)
        return self.update(progress.merge)

    def update(self, change: Callable[[Progress], Progress]) -> Progress:
        """Add to the results whatever ``change`` adds, and give them as they then stand."""
        with self.locked():
            old = self.read(ProgressFile(self.owner))
            progress = old.progress.merge(change(old.progress))
            if progress != old.progress:
                self.write(replace(old, progress=progress))
        return progress

    def preferences(self) -> dict[str, Preference]:
        """Give every preference's value."""
        chosen = self.read(PreferencesFile(self.owner)).chosen
        allowed = {name: v for name, (_, v) in chosen.items() if preferences.is_allowed(name, v)}
        return preferences.defaults() | allowed

    def prefer(self, name: str, value: Preference) -> None:
        """Set a preference."""
        preferences.check(name, value)
        with self.locked():
            old = self.read(PreferencesFile(self.owner))
            now = later_than(old.chosen.get(name, (0,))[0])
            self.write(replace(old, chosen={**old.chosen, name: (now, value)}))

    def read_slot(self, slot: str) -> Saved:
        """Give what a table saved, or a state of None. The state is shared: do not change it."""
        return _saved(self.read(SlotFile(self.owner, slot=slot)))

    def write_slot(
        self,
        slot: str,
        state: Fields | None,
        *,
        over: int,
        game: str | None = None,
        provisional: bool = False,
    ) -> Saved:
        """Save a table's state, unless the slot is no longer at the revision ``over``.

        A ``provisional`` state, such as a first shuffle, gives way to any other copy in a merge.
        """
        with self.locked():
            old = self.read(SlotFile(self.owner, slot=slot))
            if _saved(old).revision != over:
                raise StaleSlotError(messages.MOVED_ON)
            revision = old.revision + 1 if provisional else later_than(old.revision)
            new = replace(old, revision=revision, state=state, game=game)
            self.write(new)
            if slot in LESSON_TABLES and new.is_finished != old.is_finished:
                self._keep_played_lessons()
        return _saved(new)

    def _keep_played_lessons(self) -> None:
        """Add them to the results, which only grow: a slot or a game may give way to another."""
        self.update(Progress(deals=self.played_lessons()).merge)

    def set_aside(self, slot: str, why: str) -> None:
        """Empty a slot whose table cannot load it, keeping the file and telling the learner."""
        with self.locked():
            old = self.read(SlotFile(self.owner, slot=slot))
            self.home.set_aside(old.path, old.FORMAT.what, why)
            # A later revision, so that the mirror cannot bring the same state back.
            self.write(replace(old, revision=old.revision + 1, state=None))

    def game(self, key: str) -> GameRecord | None:
        """Give the game with this key, as it stands now, or None if it has been discarded."""
        copies = [copy for copy in self.copies(key[ID_IN_NAME]) if copy.game]
        return next((copy for copy in copies if copy.key == key), copies[-1] if copies else None)

    def sound_game(self, key: str) -> GameRecord:
        """Give what `game` does, or raise `VintError` if the game is discarded or damaged."""
        record = self.game(key)
        if record is None or record.damage:
            raise VintError((record and record.damage) or DISCARDED_GAME)
        return record

    def is_latest(self, record: GameRecord) -> bool:
        """Say, without reading anything more, whether this very copy of a game is stored."""
        return self.home.has(f"{self.games_folder}{record.key}.json")

    def keep(self, record: GameRecord, *, after: GameRecord | None = None) -> None:
        """Store a game. Given the stored copy that it comes ``after``, no other is looked at."""
        with self.locked():
            file = GameFile(self.owner, self.era, record=record)
            if after and record.supersedes(after):
                earlier = replace(file, record=after).path
                if self.home.has(earlier):
                    self.write(file, replacing=(earlier,))
                    return
            self.merge(file)

    def discard(self, record: GameRecord) -> None:
        """Forget a game for good. A copy that was played further elsewhere is not touched."""
        if record.slot in LESSON_TABLES:
            self._keep_played_lessons()
        self.keep(record.discarded(), after=record)

    def set_game_aside(self, record: GameRecord, why: str) -> None:
        """Put away a game that does not replay, keeping the file and telling the learner."""
        with self.locked():
            self.home.set_aside(f"{self.games_folder}{record.key}.json", GameFile.FORMAT.what, why)

    def collection(self, name: str) -> list[str]:
        """List the texts in a collection, oldest first."""
        return list(self.read(CollectionFile(self.owner, name=name)).texts)

    def collections(self) -> list[str]:
        """List the names of the collections that hold anything."""
        found = (each for each in self.documents() if isinstance(each, CollectionFile))
        return [each.name for each in found if each.texts]

    def collect(self, name: str, texts: Iterable[str]) -> None:
        """Add some texts to a collection, which no merge takes anything from."""
        self._mark(name, texts, present=True)

    def remove_from(self, name: str, texts: Iterable[str]) -> None:
        """Erase some texts from a collection, and with them any damaged file of it."""
        self._mark(name, texts, present=False)
        folder, slash, file = CollectionFile(self.owner, name=name).path.rpartition("/")
        damaged = f"{file.removesuffix('.json')}.damaged-"
        with self.locked():
            names = self.home.names(folder + slash)
            self.home.remove(*(folder + slash + each for each in names if each.startswith(damaged)))

    def reset(self, identity: LearnerFile | None = None) -> None:
        """Forget everything but who this is. No older copy in a browser can bring it back.

        With no name, the id goes too, since someone else may be next. The ``identity`` is that of a
        reset made in another home.
        """
        with self.locked():
            old, games = self.identity, self.game_paths()
            ids = old.ids if old.name else frozenset([new_id()])
            self.home.write(identity or replace(old, era=later_than(old.era), ids=ids))
            if self.home.is_saved(old.path):
                found = (self.home.read_at(path, kind) for path, kind in self._paths().items())
                self.home.remove(*games, *(d.path for d in found if d and d.era < self.era))

    def documents(self) -> list[Document]:
        """List all that the learner has but games: progress, preferences, slots and collections."""
        era = self.era
        found = (self.home.read_at(path, kind) for path, kind in self._paths().items())
        return [document for document in found if document and document.era >= era]

    def game_paths(self) -> list[str]:
        """List the files of all the learner's games, discarded ones too."""
        folder = self.games_folder
        return [folder + name for name in self.home.game_index(folder)]

    def game_files(self) -> list[GameFile]:
        """Read every one of `game_paths`."""
        return [file for path in self.game_paths() if (file := self.home.read_at(path, GameFile))]

    def _paths(self) -> dict[str, type[Document]]:
        paths = {f"{self.folder}{name}.json": kind for name, kind in _FILES.items()}
        for folder, kind in _FOLDERS.items():
            names = sorted(self.home.names(self.folder + folder))
            paths |= {self.folder + folder + name: kind for name in names if name.endswith(".json")}
        return paths

    def _mark(self, name: str, texts: Iterable[str], *, present: bool) -> None:
        with self.locked():
            old = self.read(CollectionFile(self.owner, name=name))
            entries = dict(old.entries)
            now = max((entry.changed for entry in entries.values()), default=0)
            for text in texts:
                entry = entries.get(key := old.key_of(text))
                if (entry is not None and entry.text is not None) != present:
                    now = later_than(now)
                    added = entry.added if entry else now
                    entries[key] = CollectionEntry(added, now, text if present else None)
            if entries != old.entries:
                self.write(replace(old, entries=entries))


def saved_games(learner: str | None = None) -> list[Rubber]:
    """List the games of a learner, or of whoever is playing: finished or not, oldest first."""
    store, games = LearnerStore.open(learner), []
    with store.warning():
        for record in store.games():
            if damage := record.damage:
                store.set_game_aside(record, damage)
            else:
                games.append(record.rubber)
    return games


def _saved(file: SlotFile) -> Saved:
    return Saved(file.era + file.revision, file.state, file.game)
