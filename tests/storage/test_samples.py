"""Files written by the first release open in every later one, and damaged ones are refused."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given

from tests.mangling import mangled, mangled_json
from tests.storage.browser import Browser
from vint import NotationError
from vint.storage import Backup, LearnerStore

SAMPLES = Path(__file__).parents[1] / "samples"
BACKUP = (SAMPLES / "backup-1.json").read_text()

OPENERS = {
    "home": lambda home: shutil.copytree(SAMPLES / "home-1", home, dirs_exist_ok=True),
    "mirror": lambda _: Browser(json.loads((SAMPLES / "mirror-1.json").read_text())).visit(),
    "backup": lambda _: Backup.parse(BACKUP).restore(LearnerStore.open("Анна")),
}


@pytest.mark.parametrize("kind", OPENERS)
def test_the_first_version_still_opens(kind, vint_home):
    OPENERS[kind](vint_home)
    store = LearnerStore.open("Анна" if kind == "backup" else None)
    progress = store.progress()
    assert (store.learner, store.notices()) == ("Анна", [])
    assert (progress.stars, progress.watched, progress.granted) == ({"a": 3}, {"b"}, {"c"})
    assert (progress.solved, progress.missed, progress.revised) == ({"x", "y"}, {"y", "z"}, {"y"})
    assert store.preferences()["four_colours"] is True
    assert store.read_slot("example") == (2, {"cards": ["HQ", "H2"]}, None)


@given(mangled(BACKUP) | mangled_json(BACKUP))
def test_a_mangled_backup_is_refused_or_can_be_written_again(text):
    try:
        written = Backup.parse(text).to_json()
    except NotationError:
        return
    assert Backup.parse(written).to_json() == written
