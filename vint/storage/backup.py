"""The file to download and upload: all that one learner has, every game included."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT, Format, NewerFormatError
from vint.storage import messages
from vint.storage.documents import CollectionFile, Document, PreferencesFile, SlotFile
from vint.storage.games import GameFile, GameRecord
from vint.storage.learner_store import LearnerStore
from vint.storage.migration import OldSlotFile
from vint.storage.names import TEACHER, clean_name, is_id
from vint.storage.numbering import LESSON_TABLES
from vint.storage.progress import Progress, ProgressFile
from vint.storage.records import from_json

FORMAT = Format("vint-backup", 3, messages.PROGRESS_FILE)

MOST_DOCUMENTS = 20_000

_KINDS = (ProgressFile, PreferencesFile, SlotFile, CollectionFile)


@dataclass(frozen=True)
class _Contents:
    learner: str
    documents: list[Any]
    ids: frozenset[str] = frozenset()


class Backup(NamedTuple):
    """One learner's documents, and how many damaged games were left out."""

    learner: str
    documents: list[Document]
    ids: frozenset[str] = frozenset()  # none in an old file, or in a room's
    left_out: int = 0

    @classmethod
    def of(cls, store: LearnerStore) -> Backup:
        """Gather a learner's files, with the games first, and the latest of those last."""
        games = sorted(store.game_files(), key=lambda file: file.record.time)
        return cls(store.learner, [*games, *store.documents()], store.ids)

    @classmethod
    def of_games(cls, name: str, records: Iterable[GameRecord]) -> Backup:
        """Make a file of games that were played elsewhere, such as in a room."""
        return cls(name, [GameFile("guest", record=record) for record in records])

    @classmethod
    def parse(cls, text: str) -> Backup:
        """Read all of a file, of any version, before any of it is used.

        A game that does not replay is left out. Any other damage refuses the file.
        """
        contents = from_json(_Contents, FORMAT.read(text), FORMAT.what)
        if len(contents.documents) > MOST_DOCUMENTS:
            raise NotationError(messages.TOO_MANY_PARTS.format(most=MOST_DOCUMENTS))
        if not all(map(is_id, contents.ids)):
            raise NotationError(messages.DAMAGED.format(what=FORMAT.what))
        read = [_documents(part) for part in contents.documents]
        documents = [document for found, _ in read for document in found]
        left_out = sum(damaged for _, damaged in read)
        return cls(clean_name(contents.learner), documents, contents.ids, left_out)

    def split(self) -> list[Backup]:
        """Give as few files as can each be uploaded. The first has the results and latest games."""
        parts: list[list[Document]] = [[]]
        space = room = SIZE_LIMIT - len(self._replace(documents=[]).to_json())
        for document in reversed(self.documents):
            size = len(document.to_json()) + 1
            if size > room or len(parts[-1]) == MOST_DOCUMENTS:
                parts.append([])
                room = space
            parts[-1].append(document)
            room -= size
        return [self._replace(documents=part[::-1]) for part in parts]

    def to_json(self) -> str:
        """Write the file, in ASCII."""
        documents = [each.to_data() for each in self.documents]
        data = FORMAT.stamp(learner=self.learner, ids=sorted(self.ids), documents=documents)
        return json.dumps(data, separators=(",", ":")) + "\n"

    @property
    def games(self) -> list[GameRecord]:
        """The learner's own games that they had begun, oldest first."""
        records = (each.record for each in self.documents if isinstance(each, GameFile))
        own = (each for each in records if _is_listed(each) and each.played_by is None)
        return sorted(own, key=lambda each: each.started)

    @property
    def progress(self) -> Progress:
        """The learner's results, with their ids and the lessons whose tables they had finished."""
        slots = {d.slot for d in self.documents if isinstance(d, SlotFile) and d.is_finished}
        deals = frozenset(lesson for slot, lesson in LESSON_TABLES.items() if slot in slots)
        progress = Progress(deals=deals, ids=self.ids)
        for document in self.documents:
            if isinstance(document, ProgressFile):
                progress = progress.merge(document.progress)
        return progress

    @property
    def has_games_only(self) -> bool:
        """Whether it is just some games, as a room's file is, and no learner's saved work."""
        return not self.ids and all(isinstance(each, GameFile) for each in self.documents)

    @property
    def filename(self) -> str:
        """A name to save it under, with only the letters and digits of the learner's."""
        words = re.findall(r"[^\W_]+", self.learner)
        return "-".join(["vint-progress", *words])[:60] + ".json"

    def restore(self, store: LearnerStore) -> list[Document]:
        """Add it to the files of the learner whose it is, and list the parts that were new."""
        teacher = LearnerStore(store.home, TEACHER)
        added = [d for d in self.documents if (teacher if d.owner == TEACHER else store).add(d)]
        store.bring(replace(self.progress, rating=None))  # which came with its attempts
        return added

    def list_games(self, store: LearnerStore) -> int:
        """Give a learner its games as someone else's, and count those that are new."""
        records = (record.credited_to(self.learner) for record in self.games)
        return sum(store.add(GameFile(store.owner, record=record)) for record in records)


def _is_listed(record: GameRecord) -> bool:
    return record.begun and record.game is not None


def _documents(part: object) -> tuple[list[Document], bool]:
    """Read one part of a file, and say whether a damaged game was left out of it."""
    if OldSlotFile.FORMAT.matches(part) and part.get("version") == 1:
        documents, damage = OldSlotFile.from_data(part).upgraded()
        return documents, damage is not None
    if GameFile.FORMAT.matches(part):
        try:
            file = GameFile.from_data(part)
        except NewerFormatError:
            raise
        except NotationError:
            return [], True
        return ([], True) if file.record.damage else ([file], False)
    for kind in _KINDS:
        if kind.FORMAT.matches(part):
            return [kind.from_data(part)], False
    raise NotationError(messages.UNKNOWN_PART)
