"""A game is a record: no merge, failure or second account loses one or shows it to another."""

import base64
import errno
import json
import shutil
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from filelock import FileLock

from tests.driver import Driver
from tests.play.playing import take_turn
from tests.storage.browser import Browser
from tests.storage.test_home import failing
from vint import NotationError, Progress, Rubber
from vint.course.progress_page import ProgressActivity
from vint.play import DealActivity, RubberActivity
from vint.storage import (
    Backup,
    GameRecord,
    LearnerStore,
    backup,
    home,
    mirror,
    saved_games,
    switch_learner,
)
from vint.storage.switching import claim

START = Rubber(1, rules="modern")
SAMPLES = Path(__file__).parents[1] / "samples"
OLD_SLOT = json.loads((SAMPLES / "game-slot-1.json").read_text())


def begun(*actions, **options):
    record = GameRecord.begin(START, slot="s", title="A deal", seat=START.deal.turn, **options)
    return moved(record, *actions)


def moved(record, *actions):
    return record.after(record.rubber.after(*actions))


def thrown_in(**options):
    return begun(*["pass"] * START.rules.opening_passes, kind="deal", **options)


def kept(*records):
    store = LearnerStore.open()
    for record in records:
        store.keep(record)
    return store


def download():
    return Backup.of(LearnerStore.open()).to_json()


def upload(text):
    Backup.parse(text).restore(LearnerStore.open())


def old_document(learner="", era=0, **slot):
    fields = {"learner": learner, "era": era, "revision": 5, **OLD_SLOT, **slot}
    return {"format": "vint-slot", "version": 1, **fields}


def packed(document):
    data = base64.b64encode(zlib.compress(json.dumps(document).encode())).decode()
    return f"{document['format']}:{data}"


def old_backup(*documents):
    data = {"format": "vint-backup", "version": 1, "learner": "", "documents": documents}
    return json.dumps(data)


@pytest.mark.parametrize("order", [1, -1])
def test_a_continuation_wins_and_diverged_copies_are_both_kept(order):
    first = begun("pass")
    later, other = moved(first, "1S", "pass"), moved(first, "2H")
    store = kept(*[first, later, other][::order])
    assert set(store.games()) == {later, other}
    assert (store.count_games("s", finished=False), len(store.game_paths())) == (2, 2)


def test_a_move_taken_back_stays_taken_back_but_a_finished_game_stays_finished():
    record = begun("pass", "1S")
    undone = record.after(record.rubber.with_deal(record.rubber.deal.rewound(1)))
    assert kept(undone, record).games() == [undone]
    done = thrown_in()
    again = done.after(START)
    assert again.id != done.id
    assert kept(done, again).games(finished=True) == [done]


def test_a_game_counts_only_once_the_learner_has_moved():
    record = GameRecord.begin(START, slot="s", title="", seat=START.deal.turn.left)
    assert kept(record := moved(record, "pass")).games() == []
    assert kept(record := moved(record, "pass")).games() == [record]


def test_a_discarded_game_stays_away_unless_it_was_played_further_elsewhere():
    record = begun("pass")
    store, file = kept(record), download()
    store.discard(record)
    upload(file)
    assert (store.games(), store.game(record.key), store.count_games()) == ([], None, 0)
    assert kept(further := moved(record, "1S")).games() == [further]


def test_two_computers_exchange_files_and_an_older_file_destroys_nothing(move):
    one, two, newer = thrown_in(first=True), thrown_in(first=True), begun("pass")
    move("a")
    kept(one)
    file_a = download()
    kept(newer)
    move("b")
    kept(two)
    file_b = download()
    upload(file_a)
    assert set(LearnerStore.open().games()) == {one, two}
    move("a")
    upload(file_b)
    upload(file_a)
    assert set(LearnerStore.open().games()) == {one, two, newer}


def test_a_damaged_copy_never_displaces_a_good_one(move):
    good = begun("pass")
    further = moved(good, "1S")
    game = json.loads(json.dumps(further.game).replace("pass 1S", "pass SA"))
    damaged = replace(further, game=game, log=further.log.replace("1S", "SA"))
    move()
    kept(damaged)
    file, browser = download(), Browser().visit()
    move("home")
    store = kept(good)
    assert Backup.parse(file).left_out == 1
    upload(file)
    browser.visit()
    assert store.games() == [good]


def test_a_game_that_does_not_replay_is_set_aside_and_the_rest_are_listed():
    good, bad = begun("pass"), begun("1S")
    kept(good, replace(bad, finished=True))
    with pytest.warns(UserWarning, match="set aside"):
        assert saved_games() == [good.rubber]


def test_saved_games_are_oldest_first_and_each_learners_own():
    first, second = thrown_in(), begun("pass")
    kept(second, first)
    switch_learner("Anna")
    assert (saved_games(), saved_games("")) == ([], [first.rubber, second.rubber])


def test_a_copy_is_deleted_only_once_its_successor_is_flushed(vint_home):
    first = begun("pass")
    store, later = kept(first), moved(first, "1S")
    store.keep(later, after=first)
    assert store.games() == [later]
    with failing("os.fsync"):
        store.home.flush()
    assert len(list(vint_home.glob("learners/*/games/*/*.json"))) == 2
    store.keep(last := moved(later, "pass"))
    store.home.flush()
    assert [path.stem for path in vint_home.glob("learners/*/games/*/*.json")] == [last.key]


def test_two_tabs_on_two_servers_add_up(move):
    Progress(stars={"first": 1}).save()
    browser = Browser().visit()
    for place in "ab":
        move(place)
        browser.visit()
    for place, stars in {"a": {str(n): 3 for n in range(10)}, "b": {"x": 3}}.items():
        move(place)
        Progress(stars=stars).save()
        browser.listen()
    move("next launch")
    browser.visit()
    assert sum(Progress.load().stars.values()) == 34
    assert sum("progress.json" in key for key in browser) == 1


def test_deleting_the_home_under_an_open_table_loses_nothing(vint_home):
    switch_learner("Anna")
    Progress(stars={"a": 3}).save()
    kept(old := thrown_in())
    driver, browser = Driver(DealActivity(START.deal)).settle(), Browser()
    browser.visit(take_turn(driver).session)
    before = driver.table.deal.actions
    shutil.rmtree(vint_home)
    take_turn(driver)
    assert driver.table.deal.actions[:-1][: len(before)] == before
    assert (driver.scene["learner"], Progress.load().stars) == ("Anna", {"a": 3})
    assert browser.listen()["greet"]
    browser.visit(driver.session)
    assert LearnerStore.open().games() == [old, driver.table.record]


def test_the_browser_keeps_one_key_for_a_game_however_long_it_goes_on():
    driver, browser = Driver(DealActivity(START.deal)).settle(), Browser()
    browser.visit(driver.session)
    for _ in range(4):
        take_turn(driver)
        browser.listen()
    assert [key for key in browser if "/games/" in key] == LearnerStore.open().game_paths()
    LearnerStore.open().reset()
    assert not [key for key in browser.visit() if "/games/" in key]


@pytest.mark.parametrize("trouble", ["lock", "quota"])
def test_a_name_given_when_nothing_can_be_saved_deletes_nothing(trouble, vint_home, monkeypatch):
    Progress(stars={"a": 3}).save()
    kept(record := begun("pass"))
    browser = Browser().visit()
    monkeypatch.setattr(home, "LOCK_SECONDS", 0.01)
    over_quota = failing("pathlib.Path.replace", errno.EDQUOT)
    with FileLock(vint_home / "lock") if trouble == "lock" else over_quota:
        anna = switch_learner(claim(LearnerStore.open(), LearnerStore.new("Anna")))
        assert (anna.progress().stars, anna.games()) == ({"a": 3}, [record])
        browser.listen()
    next_kernel = home.Home(vint_home)
    monkeypatch.setattr(home.Home, "find", lambda: next_kernel)
    assert (Progress.load().stars, LearnerStore.open().games()) == ({"a": 3}, [record])
    browser.visit()
    assert (LearnerStore.open().learner, LearnerStore.open().games()) == ("Anna", [record])


def test_a_file_system_with_no_locks_still_saves(vint_home):
    with failing("fcntl.flock", errno.ENOLCK):
        Progress(stars={"a": 3}).save()
    assert LearnerStore(home.Home(vint_home), LearnerStore.open().owner).progress().stars == {
        "a": 3
    }


def test_a_damaged_learners_file_hides_no_game(vint_home):
    LearnerStore.open().reset()
    store = kept(record := begun("pass"))
    next(vint_home.glob("learners/*/learner.json")).write_text("{")
    assert store.games() == [record]


GITHUB = "https://github.com/Teacher/Vint.git"


@pytest.mark.parametrize(
    ("account", "repository", "scope"),
    [
        ("anna", "", "user/anna"),
        ("teacher-vint-x7k2m9qa", "", "user/teacher-vint-x7k2m9qa"),
        ("anna", GITHUB, "user/anna"),
        ("anna-karenina", GITHUB, "user/anna-karenina"),
        ("teacher-vint-x7k2m9qa", GITHUB, ""),
        ("teacher-vint-x7k2m9qa", "git@example.org:teacher/vint", ""),
        (
            "a-long-school-n--course-on-vint-x7k2m9qa",
            "https://example.org/a-long-school-name/a-course-on-vint",
            "",
        ),
    ],
)
def test_real_accounts_have_their_own_mirrors_but_binders_launches_share_one(
    account, repository, scope, monkeypatch
):
    monkeypatch.setenv("JUPYTERHUB_USER", account)
    monkeypatch.setenv("BINDER_REPO_URL", repository)
    assert mirror.scope() == scope


def test_a_home_under_nobodys_name_is_explained(monkeypatch):
    monkeypatch.setenv("VINT_HOME", "~nobodyatall/x")
    with pytest.raises(NotationError, match="no such user"):
        Progress.load()


def test_what_is_too_much_for_one_file_comes_in_several_and_no_game_is_lost(monkeypatch, move):
    games = kept(begun("pass"), thrown_in(), thrown_in()).games()
    limit = len(download()) - 1
    monkeypatch.setattr(backup, "SIZE_LIMIT", limit)
    page = Driver(ProgressActivity())
    files = [page.do("download_file").scene["download"]["text"] for _ in range(2)]
    assert page.message.startswith("This is file 2 of 2.")
    assert max(map(len, files)) <= limit
    move()
    for file in files:
        Backup.parse(file).restore(LearnerStore.open())
    assert LearnerStore.open().games() == games


def test_a_file_with_too_many_parts_is_refused_at_once():
    with pytest.raises(NotationError, match="over 20,000 parts"):
        Backup.parse(old_backup(*[{}] * 20_001))


def test_a_list_merges_as_a_union_and_a_removal_lasts(move):
    move("a")
    LearnerStore.open().collect("lines", ["one", "two"])
    old = Browser().visit()
    LearnerStore.open().remove_from("lines", ["one"])
    new = Browser().visit()
    move("b")
    new.visit()
    LearnerStore.open().collect("lines", ["three"])
    old.visit()
    assert LearnerStore.open().collection("lines") == ["two", "three"]


def write_old_slot(folder, document):
    old = backup.OldSlotFile.from_data(document)
    (path := folder / old.path).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document))
    return path


def test_version_1_gives_the_same_games_by_every_way_in(vint_home):
    path = write_old_slot(vint_home, old_document())
    games = [
        Rubber.from_data(each) for each in (*OLD_SLOT["state"]["shelf"], OLD_SLOT["state"]["game"])
    ]
    assert saved_games() == games
    assert not path.exists()
    upload(old_backup(old_document()))
    old = backup.OldSlotFile.from_data(old_document())
    Browser({f"1/{old.path}": packed(old_document())}).visit()
    assert saved_games() == games
    assert Driver(RubberActivity(seed=7)).table.rubber == games[-1]


def test_an_old_slot_stays_until_its_games_are_on_the_disk(vint_home):
    path = write_old_slot(vint_home, old_document())
    with failing("pathlib.Path.replace", errno.EDQUOT):
        assert len(LearnerStore.open().games()) == 2
    assert path.exists()


def test_one_damaged_game_in_an_old_slot_costs_no_other(vint_home):
    state = {**OLD_SLOT["state"], "game": {"format": "vint-rubber", "version": 1}}
    path = write_old_slot(vint_home, old_document(state=state))
    assert len(saved_games()) == 1
    assert path.with_suffix(".damaged-1").exists()


def test_the_teachers_old_slots_leave_the_learner_under_whom_they_were_kept(vint_home):
    for slot, state in json.loads((SAMPLES / "teacher-slots-1.json").read_text()).items():
        write_old_slot(vint_home, old_document("Test pupil", slot=slot, state=state))
    teacher = LearnerStore.teacher()
    assert teacher.read_slot("teacher's class").state["code"].startswith("VINTC1")
    assert len(teacher.collection("class results")) == 1
    assert LearnerStore.open("Test pupil").documents() == []
