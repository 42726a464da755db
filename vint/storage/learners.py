"""The learners who share a computer, and which of them is playing."""

from vint.storage.documents import LearnerFile, PlayingFile
from vint.storage.home import Home
from vint.storage.learner_store import LearnerStore


def learners() -> list[str]:
    """List the names that have been used here, in alphabetical order."""
    home = Home.find()
    found = (home.read_at(path, LearnerFile) for path in home.paths("learners/*/learner.json"))
    return sorted((each.learner for each in found if each and each.learner), key=str.casefold)


def switch_learner(name: str, *, bring_unnamed: bool = False) -> LearnerStore:
    """Make this the learner at every table. A name that differs only in case is the same learner.

    With ``bring_unnamed``, all that was done before any name was given becomes theirs.
    """
    home = Home.find()
    with home.locked():
        store = LearnerStore.open(name)
        home.write(home.read(LearnerFile(store.learner)))
        if bring_unnamed and store.learner:
            unnamed = LearnerStore.open("")
            for document in unnamed.documents():
                store.add(document)
            unnamed.reset()
        home.read(PlayingFile(""))  # to notice a newer or damaged file before writing
        home.write(PlayingFile(store.learner))
    return store
