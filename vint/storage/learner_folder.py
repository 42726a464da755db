"""One learner's folder of documents: reading them, merging copies into them, and resetting."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from vint.storage.documents import Document, LearnerFile, PlayingFile, folder_of, later_than
from vint.storage.games import GameFile, GameRecord, latest_copies
from vint.storage.home import D, Home
from vint.storage.names import clean_name


class LearnerFolder:
    """A learner's documents. Each call looks at the disk afresh, so notebooks can share them."""

    def __init__(self, home: Home, learner: str) -> None:
        self.home = home
        self.folder = folder_of(learner)
        self.learner = home.read(LearnerFile(learner)).learner
        """The name as it was first typed, or "" for a learner who has given none."""

    @classmethod
    def open(cls, learner: str | None = None) -> Self:
        """Open a learner's files, or those of whoever is playing. This creates nothing."""
        home = Home.find()
        name = home.read(PlayingFile("")).learner if learner is None else clean_name(learner)
        return cls(home, name)

    @property
    def era(self) -> int:
        """When the learner last reset. Documents from before then count for nothing."""
        if identity := self.home.read_at(f"{self.folder}learner.json", LearnerFile):
            return identity.era
        eras = self.home.names(f"{self.folder}games/")  # which outlast damage to that file
        return max((int(era) for era in eras if era.isascii() and era.isdigit()), default=0)

    @property
    def games_folder(self) -> str:
        """The folder of this era's games."""
        return f"{self.folder}games/{self.era}/"

    def read(self, blank: D) -> D:
        """Give the document that is kept in the place of ``blank``, or else a blank one."""
        return self.home.read(replace(blank, era=self.era))

    def write(self, document: Document, *, replacing: tuple[str, ...] = ()) -> None:
        """Keep a document, and with the first one the learner's name. Call this while locked."""
        identity = LearnerFile(self.learner, document.era)
        if not self.home.has(identity.path):
            self.home.write(identity)
        self.home.write(document, replacing=replacing)

    def add(self, document: Document) -> bool:
        """Merge in a copy from any learner or era, as this learner's. Say if it added anything."""
        with self.home.locked():
            copy = replace(document, learner=self.learner, era=self.era)
            if isinstance(copy, GameFile):
                return self._add_game(copy)
            old = self.home.read_at(copy.path, type(copy))
            new = old.merge(replace(copy, era=max(copy.era, old.era))) if old else copy
            if new != old:
                self.write(new)
        return new != old

    def copies(self, game_id: str) -> list[GameRecord]:
        """List the latest copies of a game, oldest first: one, unless it has diverged."""
        return latest_copies(file.record for file in self._game_files(game_id).values())

    def reset(self, era: int | None = None) -> None:
        """Forget everything but the name. No older copy in a browser can bring it back."""
        with self.home.locked():
            games = self.games_folder
            identity = LearnerFile(self.learner, later_than(self.era) if era is None else era)
            self.home.write(identity)
            if self.home.is_saved(identity.path):
                self._sweep(games)

    def notices(self) -> list[str]:
        """List what the learner should be told about the files."""
        return self.home.notices.about(self.folder)

    @contextmanager
    def warning(self) -> Iterator[None]:
        """Give any new notice as a Python warning, for a caller who has no table to show it."""
        known = self.notices()
        yield
        for notice in self.notices():
            if notice not in known:
                warnings.warn(notice, stacklevel=4)

    def _sweep(self, games: str) -> None:
        """Delete the files of the era that has ended."""
        for name in self.home.names(games):
            self.home.remove(games + name)

    def _game_files(self, game_id: str) -> dict[str, GameFile]:
        folder, mark = self.games_folder, f"-{game_id}-"
        paths = [folder + n for n in self.home.names(folder) if mark in n and n.endswith(".json")]
        return {path: file for path in paths if (file := self.home.read_at(path, GameFile))}

    def _add_game(self, new: GameFile) -> bool:
        """Write a copy unless it is superseded. A copy must replay before it displaces another."""
        record, earlier = new.record, []
        for path, file in self._game_files(record.id).items():
            if file.record == record:
                return False
            if record.supersedes(file.record):
                earlier.append(path)
            elif file.record.supersedes(record):
                if not (damage := file.record.damage):
                    return False
                self.home.set_aside(path, file.FORMAT.what, damage)
        if earlier and record.damage:
            return False
        self.write(new, replacing=tuple(earlier))
        self.home.flush()
        return True
