"""The file to download and upload: all that one learner has, every game included."""

import json
import re
from typing import NamedTuple

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT, Format, NewerFormatError
from vint.storage.documents import CollectionFile, Document, PreferencesFile, SlotFile
from vint.storage.games import GameFile, GameRecord
from vint.storage.learner_store import LearnerStore
from vint.storage.migration import OldSlotFile
from vint.storage.names import TEACHER, clean_name
from vint.storage.progress import ProgressFile

FORMAT = Format("vint-backup", 2, "progress file")

MOST_DOCUMENTS = 20_000
"""More than fit in a file of the greatest size, unless they are empty."""

_KINDS = (ProgressFile, PreferencesFile, SlotFile, CollectionFile)


class Backup(NamedTuple):
    """One learner's documents, and how many games were left out: damaged, or too many to fit."""

    learner: str
    documents: list[Document]
    left_out: int = 0

    @classmethod
    def of(cls, store: LearnerStore) -> "Backup":
        """Gather a learner's files. If they pass the size limit, the oldest finished games go."""
        documents = store.documents()
        room = SIZE_LIMIT - 1000 - sum(len(each.to_json()) + 1 for each in documents)
        games = sorted(store.game_files(), key=lambda file: file.record.key, reverse=True)
        fitting = [file for file in games if (room := room - len(file.to_json()) - 1) >= 0]
        left_out = sum(file.record.begun for file in games[len(fitting) :])
        return cls(store.learner, [*fitting, *documents], left_out)

    @classmethod
    def parse(cls, text: str) -> "Backup":
        """Read all of a file, of any version, before any of it is used.

        A game that does not replay is left out. Any other damage refuses the file.
        """
        match FORMAT.read(text):
            case {"learner": str(learner), "documents": list(parts)}:
                if len(parts) > MOST_DOCUMENTS:
                    raise NotationError(f"This progress file has over {MOST_DOCUMENTS:,} parts.")
                read = [_documents(part) for part in parts]
                documents = [document for found, _ in read for document in found]
                return cls(clean_name(learner), documents, sum(damaged for _, damaged in read))
        raise NotationError("This progress file is damaged: it lacks its learner or its contents.")

    def to_json(self) -> str:
        """Write the file, in ASCII."""
        documents = [each.to_data() for each in self.documents]
        data = FORMAT.stamp(learner=self.learner, documents=documents)
        return json.dumps(data, separators=(",", ":")) + "\n"

    @property
    def games(self) -> list[GameRecord]:
        """The games that the learner had begun, oldest first."""
        records = (each.record for each in self.documents if isinstance(each, GameFile))
        return sorted((r for r in records if r.begun and r.game), key=lambda r: r.started)

    @property
    def filename(self) -> str:
        """A name to save it under, with only the letters and digits of the learner's."""
        words = re.findall(r"[^\W_]+", self.learner)
        return "-".join(["vint-progress", *words])[:60] + ".json"

    def restore(self, store: LearnerStore) -> list[Document]:
        """Merge it into a learner's files, even if reset since, and list what added anything."""
        teacher = LearnerStore(store.home, TEACHER)
        return [d for d in self.documents if (teacher if d.learner == TEACHER else store).add(d)]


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
    raise NotationError(
        "This progress file is damaged: a part of it is of no kind that Vint knows."
    )
