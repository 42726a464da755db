"""What tables read and write for one learner: progress, preferences, slots, games and lists."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from vint.engine import Rubber, VintError
from vint.engine.formats import digest
from vint.storage import preferences
from vint.storage.documents import (
    CollectionEntry,
    CollectionFile,
    Document,
    Fields,
    LearnerFile,
    PlayingFile,
    PreferencesFile,
    SlotFile,
    later_than,
)
from vint.storage.games import (
    FINISHED,
    FIRST_RESULT,
    ID_IN_KEY,
    UNFINISHED,
    GameFile,
    GameRecord,
    latest_copies,
)
from vint.storage.home import Home
from vint.storage.learner_folder import LearnerFolder
from vint.storage.migration import migrate_home
from vint.storage.names import TEACHER
from vint.storage.preferences import Preference
from vint.storage.progress import Progress, ProgressFile

DISCARDED_GAME = "That game has been discarded."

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

    def __init__(self, home: Home, learner: str) -> None:
        migrate_home(home)
        super().__init__(home, learner)

    @classmethod
    def teacher(cls) -> Self:
        """Open the teacher's store, which is the same whoever is playing, and is never reset."""
        return cls(Home.find(), TEACHER)

    def progress(self) -> Progress:
        """Give the learner's results."""
        return self.read(ProgressFile(self.learner)).progress

    def update(self, change: Callable[[Progress], Progress]) -> Progress:
        """Add to the results whatever ``change`` adds, and give them as they then stand."""
        with self.home.locked():
            old = self.read(ProgressFile(self.learner))
            progress = old.progress.merge(change(old.progress))
            if progress != old.progress:
                self.write(replace(old, progress=progress))
        return progress

    def preferences(self) -> dict[str, Preference]:
        """Give every preference's value."""
        chosen = self.read(PreferencesFile(self.learner)).chosen
        allowed = {name: v for name, (_, v) in chosen.items() if preferences.is_allowed(name, v)}
        return preferences.defaults() | allowed

    def prefer(self, name: str, value: Preference) -> None:
        """Set a preference."""
        preferences.check(name, value)
        with self.home.locked():
            old = self.read(PreferencesFile(self.learner))
            now = later_than(old.chosen.get(name, (0,))[0])
            self.write(replace(old, chosen={**old.chosen, name: (now, value)}))

    def read_slot(self, slot: str) -> Saved:
        """Give what a table saved, or a state of None. The state is shared: do not change it."""
        return _saved(self.read(SlotFile(self.learner, slot=slot)))

    def write_slot(
        self,
        slot: str,
        state: Fields | None,
        *,
        over: int,
        game: str | None = None,
        weakly: bool = False,
    ) -> Saved:
        """Save a table's state, unless the slot is no longer at the revision ``over``.

        What is saved ``weakly``, as a first shuffle is, gives way to any other copy in a merge.
        """
        with self.home.locked():
            old = self.read(SlotFile(self.learner, slot=slot))
            if _saved(old).revision != over:
                raise StaleSlotError("This game has moved on at another table.")
            revision = old.revision + 1 if weakly else later_than(old.revision)
            new = replace(old, revision=revision, state=state, game=game)
            self.write(new)
        return _saved(new)

    def set_aside(self, slot: str, why: str) -> None:
        """Empty a slot whose table cannot load it, keeping the file and telling the learner."""
        with self.home.locked():
            old = self.read(SlotFile(self.learner, slot=slot))
            self.home.set_aside(old.path, old.FORMAT.what, why)
            # A later revision, so that the mirror cannot bring the same state back.
            self.write(replace(old, revision=old.revision + 1, state=None))

    def games(self, slot: str | None = None, *, finished: bool | None = None) -> list[GameRecord]:
        """List the games that the learner has begun, oldest first: all, or those of one table."""
        folder, records = self.games_folder, []
        for names in self._game_names(slot, finished).values():
            files = (self.home.read_at(folder + name, GameFile) for name in names)
            records += latest_copies(file.record for file in files if file)
        wanted = (each for each in records if _is_listed(each, finished))
        return sorted(wanted, key=lambda each: (each.started, each.time, each.key))

    def count_games(self, slot: str | None = None, *, finished: bool | None = None) -> int:
        """Count what `games` would list. Only a game with several files is read."""
        return sum(
            1 if len(names) == 1 else sum(_is_listed(c, finished) for c in self.copies(game_id))
            for game_id, names in self._game_names(slot, finished).items()
        )

    def game(self, key: str) -> GameRecord | None:
        """Give the game with this key, as it stands now, or None if it has been discarded."""
        copies = [copy for copy in self.copies(key[ID_IN_KEY]) if copy.game]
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
        with self.home.locked():
            file = GameFile(self.learner, self.era, record=record)
            if after and record.supersedes(after):
                earlier = replace(file, record=after).path
                if self.home.has(earlier):
                    self.write(file, replacing=(earlier,))
                    return
            self.add(file)

    def discard(self, record: GameRecord) -> None:
        """Forget a game for good. A copy that was played further elsewhere is not touched."""
        self.keep(record.discarded(), after=record)

    def set_game_aside(self, record: GameRecord, why: str) -> None:
        """Put away a game that does not replay, keeping the file and telling the learner."""
        with self.home.locked():
            self.home.set_aside(f"{self.games_folder}{record.key}.json", GameFile.FORMAT.what, why)

    def collection(self, name: str) -> list[str]:
        """List the texts in a collection, oldest first."""
        return self.read(CollectionFile(self.learner, name=name)).texts

    def collect(self, name: str, texts: Iterable[str]) -> None:
        """Add some texts to a collection, which no merge takes anything from."""
        self._mark(name, texts, present=True)

    def remove_from(self, name: str, texts: Iterable[str]) -> None:
        """Take some texts out of a collection."""
        self._mark(name, texts, present=False)

    def documents(self) -> list[Document]:
        """List all that the learner has but games: progress, preferences, slots and collections."""
        era = self.era
        found = (self.home.read_at(path, kind) for path, kind in self._paths().items())
        return [document for document in found if document and document.era >= era]

    def game_paths(self) -> list[str]:
        """List the files of all the learner's games, discarded ones too."""
        folder = self.games_folder
        return [folder + name for name in self.home.names(folder) if name.endswith(".json")]

    def game_files(self) -> list[GameFile]:
        """Read every one of `game_paths`."""
        return [file for path in self.game_paths() if (file := self.home.read_at(path, GameFile))]

    def _paths(self) -> dict[str, type[Document]]:
        paths = {f"{self.folder}{name}.json": kind for name, kind in _FILES.items()}
        for folder, kind in _FOLDERS.items():
            names = sorted(self.home.names(self.folder + folder))
            paths |= {self.folder + folder + name: kind for name in names if name.endswith(".json")}
        return paths

    def _sweep(self, games: str) -> None:
        super()._sweep(games)
        for path, kind in self._paths().items():
            if (document := self.home.read_at(path, kind)) and document.era < self.era:
                self.home.remove(path)

    def _game_names(self, slot: str | None, finished: bool | None) -> dict[str, list[str]]:
        """Give the file names of each game that may be wanted, by id."""
        statuses = {True: FINISHED + FIRST_RESULT, False: UNFINISHED}
        wanted = "".join(letters for done, letters in statuses.items() if finished in (done, None))
        names, mark = self.home.names(self.games_folder), "" if slot is None else digest(slot)
        ids = {name[ID_IN_KEY] for name in names if name[0] in wanted and mark in name}
        found = defaultdict(list)
        for name in names if ids else ():
            if name[ID_IN_KEY] in ids and name.endswith(".json"):
                found[name[ID_IN_KEY]].append(name)
        return found

    def _mark(self, name: str, texts: Iterable[str], *, present: bool) -> None:
        with self.home.locked():
            old = self.read(CollectionFile(self.learner, name=name))
            entries = dict(old.entries)
            now = max((entry.changed for entry in entries.values()), default=0)
            for text in texts:
                entry = entries.get(text)
                if (entry is not None and entry.present) != present:
                    now = later_than(now)
                    entries[text] = CollectionEntry(entry.added if entry else now, now, present)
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


def learners() -> list[str]:
    """List the names that have been used here, in alphabetical order."""
    home = Home.find()
    paths = (f"learners/{name}/learner.json" for name in home.names("learners/"))
    names = (file.learner for path in paths if (file := home.read_at(path, LearnerFile)))
    return sorted((name for name in names if name not in ("", TEACHER)), key=str.casefold)


def switch_learner(name: str, *, bring_unnamed: bool = False) -> LearnerStore:
    """Make this the learner at every table. A name that differs only in case is the same learner.

    With ``bring_unnamed``, all that was done before any name was given becomes theirs. It stays
    with the unnamed learner too, unless all of it has reached the disk under the new name.
    """
    home = Home.find()
    with home.locked():
        store = LearnerStore.open(name)
        home.write(home.read(LearnerFile(store.learner)))
        unnamed = LearnerStore.open("")
        moving = bring_unnamed and bool(store.learner)
        for document in [*unnamed.documents(), *unnamed.game_files()] if moving else ():
            store.add(document)
        playing = PlayingFile(store.learner, later_than(home.read(PlayingFile("")).era))
        home.write(playing)
        if moving and home.is_saved(store.folder) and home.is_saved(playing.path):
            unnamed.reset()
    return store


def _saved(file: SlotFile) -> Saved:
    return Saved(file.era + file.revision, file.state, file.game)


def _is_listed(record: GameRecord, finished: bool | None) -> bool:
    return record.game is not None and record.begun and finished in (None, record.finished)
