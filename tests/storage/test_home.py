"""Trouble with the disk never stops play, and never costs a file."""

import errno
import json
import os
from contextlib import contextmanager

import pytest
from filelock import FileLock

from tests.storage.browser import Browser
from vint.storage import LearnerStore, Progress, home, notices, switch_learner


def solve(name):
    LearnerStore.open().update(lambda progress: progress.answer(name, right=True))


def file(folder, name="progress.json"):
    return folder / LearnerStore.open().folder / name


@contextmanager
def failing(target, number=errno.EROFS):
    def fail(*_, **__):
        raise OSError(number, "Read-only file system")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(target, fail)
        yield


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": "vint-prog', b"\xff\x00", b"[" * 100_000], ids=len
)
def test_a_damaged_file_is_set_aside_each_time_and_only_its_owner_is_told(anna, vint_home, damage):
    for count in (1, 2):
        file(vint_home).write_bytes(damage)
        solve("two")
        assert file(vint_home, f"progress.damaged-{count}").read_bytes() == damage
        [notice] = anna.notices()
        assert f"progress.damaged-{count}" in notice
    assert anna.progress().solved == {"two"}
    assert LearnerStore.open("Boris").notices() == []


def test_the_news_of_damage_passes_and_the_mirror_mends_it(anna, vint_home, monkeypatch):
    mirror = Browser().visit()
    file(vint_home).write_text("oops")
    with pytest.warns(UserWarning, match="set aside"):
        assert Progress.load() == Progress()
    Browser(mirror).visit()
    assert anna.progress().solved == {"one"}
    monkeypatch.setattr(notices, "SHOWN_SECONDS", 0)
    assert anna.notices() == []


def test_a_file_copied_into_the_wrong_folder_does_not_mix_two_learners(anna, vint_home):
    Progress(stars={"a": 3}, learner="Boris").save()
    his = vint_home / LearnerStore.open("Boris").folder / "progress.json"
    file(vint_home).write_bytes(his.read_bytes())
    solve("two")
    assert (anna.progress().stars, Progress.load("Boris").solved) == ({}, set())


def test_files_from_a_newer_version_are_never_touched(anna, vint_home):
    files = list(vint_home.rglob("*.json"))
    mirror = Browser().visit()
    for path in files:
        path.write_text(json.dumps({**json.loads(path.read_text()), "version": 99}))
    newer = [path.read_bytes() for path in files]
    switch_learner(anna)
    solve("two")
    anna.prefer("sound", True)
    anna.write_slot("rubber", {"new": 1}, over=0)
    assert (anna.progress().solved, anna.read_slot("rubber").state) == ({"two"}, {"new": 1})
    Browser(mirror).visit()
    anna.set_aside("rubber", "It breaks the rules.")
    anna.reset()
    assert [path.read_bytes() for path in files] == newer
    assert any("newer Vint" in notice for notice in anna.notices())


def test_play_goes_on_where_no_folder_can_be_made(move, tmp_path):
    (tmp_path / "file").touch()
    move("file/home")
    store = switch_learner("Anna")
    solve("one")
    saved = store.write_slot("rubber", {"cards": []}, over=0)
    assert LearnerStore.open().read_slot("rubber") == saved
    [notice] = store.notices()
    assert "cannot save" in notice
    mirror = Browser().visit()
    move()
    Browser(mirror).visit()
    assert (LearnerStore.open().learner, LearnerStore.open().progress().solved) == ("Anna", {"one"})


@pytest.mark.parametrize("step", ["pathlib.Path.replace", "os.fsync", "filelock.FileLock.acquire"])
def test_a_failed_write_keeps_the_old_file_and_is_made_good_later(anna, vint_home, step):
    before = file(vint_home).read_text()
    with failing(step):
        solve("two")
        assert anna.progress().solved == {"one", "two"}
        assert "read-only file system" in anna.notices()[0]
    assert file(vint_home).read_text() == before
    assert not list(vint_home.rglob("*.draft"))
    file(vint_home).write_text(before.replace('"one"', '"one","from another kernel"'))
    anna.prefer("sound", True)
    assert json.loads(file(vint_home).read_text())["progress"]["solved"] == [
        "from another kernel",
        "one",
        "two",
    ]
    assert anna.notices() == []


def test_a_reset_holds_on_a_read_only_disk(anna):
    with failing("filelock.FileLock.acquire"), failing("pathlib.Path.unlink"):
        anna.reset()
        assert (anna.progress(), anna.read_slot("rubber").state) == (Progress(), None)


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(anna, vint_home):
    file(vint_home).write_text("oops")
    with failing("vint.storage.disk.move_aside"):
        solve("two")
        assert (file(vint_home).read_text(), anna.progress().solved) == ("oops", {"two"})
    assert anna.progress().solved == {"two"}
    assert file(vint_home, "progress.damaged-1").read_text() == "oops"


def test_a_kernel_that_keeps_the_lock_does_not_stop_play(anna, vint_home, monkeypatch):
    monkeypatch.setattr(home, "LOCK_SECONDS", 0.01)
    with FileLock(vint_home / "lock"):
        solve("two")
    assert anna.progress().solved == {"one", "two"}
    assert "another notebook" in anna.notices()[0]


def test_a_tables_file_and_its_name_are_flushed_after_the_click(anna, vint_home, monkeypatch):
    flushed = []
    monkeypatch.setattr("os.fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    anna.write_slot("rubber", {"cards": []}, over=anna.read_slot("rubber").revision)
    assert flushed == []
    anna.home.flush()
    [slot] = vint_home.glob("learners/*/tables/*.json")
    assert flushed == [slot.stat().st_ino, slot.parent.stat().st_ino]
