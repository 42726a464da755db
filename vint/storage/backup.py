"""The file to download and upload: all that one learner has, games in progress too."""

import json
import re
from typing import NamedTuple

from vint.engine import NotationError
from vint.engine.formats import Format
from vint.storage.documents import Document, PreferencesFile, ProgressFile, SlotFile
from vint.storage.learner_store import LearnerStore
from vint.storage.names import clean_name

FORMAT = Format("vint-backup", 1, "progress file")

_KINDS: tuple[type[Document], ...] = (ProgressFile, PreferencesFile, SlotFile)


class Backup(NamedTuple):
    """One learner's documents."""

    learner: str
    documents: list[Document]

    @classmethod
    def of(cls, store: LearnerStore) -> "Backup":
        """Gather what is in a locker."""
        return cls(store.learner, store.documents())

    @classmethod
    def parse(cls, text: str) -> "Backup":
        """Read all of a file before any of it is used."""
        match FORMAT.read(text):
            case {"learner": str(learner), "documents": list(parts)}:
                return cls(clean_name(learner), [_document(part) for part in parts])
        raise NotationError("This progress file is damaged: it lacks its learner or its contents.")

    def to_json(self) -> str:
        """Write the file, in ASCII."""
        documents = [each.to_data() for each in self.documents]
        return json.dumps(FORMAT.stamp(learner=self.learner, documents=documents)) + "\n"

    @property
    def filename(self) -> str:
        """A name to save it under, with only the letters and digits of the learner's."""
        words = re.findall(r"[^\W_]+", self.learner)
        return "-".join(["vint-progress", *words])[:60] + ".json"

    def restore(self, store: LearnerStore) -> list[Document]:
        """Merge it into a locker, even one reset since, and list what added anything."""
        return [document for document in self.documents if store.add(document)]


def _document(part: object) -> Document:
    for kind in _KINDS:
        if kind.FORMAT.matches(part):
            return kind.from_data(part)
    raise NotationError(
        "This progress file is damaged: a part of it is of no kind that Vint knows."
    )
