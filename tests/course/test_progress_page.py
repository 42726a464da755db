import json

import pytest

from tests.driver import Driver
from tests.storage.browser import Browser
from tests.storage.names import learners
from vint import Exercise, Progress, Rubber, Study
from vint.course.course_map import course_status
from vint.course.lessons import LESSONS
from vint.course.progress_page import ProgressActivity
from vint.storage import Backup, GameRecord, LearnerStore, switch_learner
from vint.storage.numbering import LESSON_TABLES
from vint.table.code_panel import code_panel

RESULTS = Progress(stars={Study.book()[0].id: 2}).answer(Exercise.all()[0].id, right=True)


def block(page, kind):
    return next(each for each in page.scene["blocks"] if each["type"] == kind)


def shown(page):
    return Progress.from_code(block(page, "copy")["text"])


def upload(page, data):
    return page.do("upload", data)


def name(page, text):
    return page.do("who").do("name", {"name": text})


@pytest.fixture
def page():
    return Driver(ProgressActivity())


@pytest.fixture
def annas_file():
    store = switch_learner("Анна <b>")
    RESULTS.save()
    store.write_slot("rubber", {"cards": ["HQ"]}, over=0)
    download = Driver(ProgressActivity()).do("download_file").scene["download"]
    assert download["filename"] == "vint-progress-Анна-b.json"
    store.reset()
    return download["text"]


def test_the_page_writes_nothing_and_its_still_shows_no_results(vint_home):
    first = Driver(ProgressActivity())
    assert list(vint_home.iterdir()) == []
    RESULTS.save()
    assert Driver(ProgressActivity()).session.still == first.session.still


def test_a_pasted_code_adds_its_results_once(page):
    page.do("code", {"code": f"> {RESULTS.code.lower()}\n"}).press("add", "mine")
    assert page.message == "Your code added 1 solved exercise and 2 stars."
    assert page.scene["facts"][-1] == {"label": "Study stars", "value": "2 of 60"}
    assert block(page, "copy") in code_panel(LearnerStore.open())["blocks"]
    assert "already" in page.do("code", {"code": Progress.load().code}).message


@pytest.mark.parametrize(("code", "why"), [(" ", "Paste"), (RESULTS.code[:-2], "cut short")])
def test_a_bad_code_is_explained(page, code, why):
    assert why in page.do("code", {"code": code}).message
    assert Progress.load() == Progress()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_file_goes_to_its_own_learner_even_after_a_reset(annas_file, encoding):
    switch_learner("Boris")
    resaved = json.dumps(json.loads(annas_file), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    page = upload(Driver(ProgressActivity()), resaved.encode(encoding))
    assert LearnerStore.open().learner == "Boris"
    assert page.press("add", "switch").message == (
        "Hello, Анна <b>. Your file added 1 solved exercise, 2 stars and 1 saved table."
    )
    assert LearnerStore.open().read_slot("rubber").state == {"cards": ["HQ"]}
    assert (Progress.load(), Progress.load("Boris")) == (RESULTS, Progress())


def test_a_bad_file_is_explained_and_none_of_it_is_used(annas_file):
    page = Driver(ProgressActivity())
    faults = {
        "": "empty",
        annas_file[:-20]: "cut short",
        annas_file.replace('"stars":{', '"stars":{"x":"3",'): "damaged",
        annas_file.replace('"version":3', '"version":4', 1): "newer Vint",
        '{"cells": []}': "not a progress file",
        "Dear diary": "not a progress file",
    }
    for text, why in faults.items():
        assert why in upload(page, text.encode()).message
    assert Progress.load() == Progress()


def test_a_code_kept_in_a_file_can_be_uploaded(page):
    upload(page, f"My code:\r\n{RESULTS.code}".encode("utf-16")).press("add", "mine")
    assert Progress.load() == RESULTS


def test_a_reset_asks_first(page):
    RESULTS.save()
    page.press("ask_reset").press("cancel")
    assert Progress.load() == RESULTS
    page.press("ask_reset").press("reset")
    assert Progress.load() == Progress()
    assert "dialog" not in page.scene


def test_learners_take_turns(page):
    assert name(page, "Anna").message == "Hello, Anna."
    RESULTS.save()
    assert name(page, "Boris").scene["learner"] == "Boris"
    assert shown(page) == Progress()
    page.do("who").press("pick")
    assert shown(page) == RESULTS
    assert name(page, "ANNA").press("pick").scene["title"] == "Your progress"
    assert learners() == ["Anna", "Boris"]


@pytest.mark.parametrize(("text", "why"), [(" \u200b", "Type a name"), ("x" * 99, "too long")])
def test_a_bad_name_is_explained(page, text, why):
    assert why in name(page, text).message
    assert learners() == []


@pytest.mark.parametrize(
    ("answer", "playing", "owner"),
    [("claim keep", "Anna", "Anna"), ("claim leave", "Anna", ""), ("cancel", "", "")],
)
def test_progress_made_before_giving_a_name_is_asked_about(page, answer, playing, owner):
    RESULTS.save()
    assert name(page, "Anna").press(*answer.split()).scene["learner"] == playing
    assert [each for each in ("", "Anna") if Progress.load(each) == RESULTS] == [owner]


def test_progress_with_no_name_can_be_found_again(page):
    RESULTS.save()
    name(page, "Anna").press("claim", "leave")
    page.do("who").press("pick")
    assert (page.scene["learner"], shown(page)) == ("", RESULTS)


def test_a_code_is_added_only_after_a_question_that_names_the_learner(page):
    name(page, "Anna").do("code", {"code": RESULTS.code})
    assert page.scene["dialog"]["title"] == "Add this to the progress of Anna?"
    assert "1 solved exercise and 2 stars" in page.scene["dialog"]["text"]
    page.press("add", "nothing")
    assert Progress.load() == Progress()


def test_a_file_with_no_name_is_asked_about_too(page):
    RESULTS.save()
    file = page.do("download_file").scene["download"]["text"]
    switch_learner("Anna")
    page = upload(Driver(ProgressActivity()), file.encode())
    assert Progress.load() == Progress()
    page.press("add", "mine")
    assert Progress.load("Anna") == RESULTS


def test_a_download_holds_what_was_done_since_the_page_was_drawn(page):
    RESULTS.save()
    assert '"stars":{"now-or-never":2}' in page.do("download_file").scene["download"]["text"]


@pytest.fixture
def move(monkeypatch, tmp_path):
    return lambda place: monkeypatch.setenv("VINT_HOME", str(tmp_path / place))


def download():
    return Driver(ProgressActivity()).do("download_file").scene["download"]["text"].encode()


def test_a_code_carries_six_finished_lessons_with_their_deals(move):
    store, six = LearnerStore.open(), LESSONS[:6]
    Progress(solved={each.id for lesson in six for each in lesson.exercises(core=True)}).save()
    for slot, lesson in LESSON_TABLES.items():
        if lesson in (each.id for each in six):
            store.write_slot(slot, {"finished": True}, over=0)
    code = block(Driver(ProgressActivity()), "copy")["text"]
    move("b")
    Driver(ProgressActivity()).do("code", {"code": code}).press("add", "mine")
    assert course_status().finished == 6


def test_ones_own_file_replaces_no_table_and_discards_no_game(move):
    game = GameRecord.begin(Rubber(1).after(*["pass"] * 8), slot="s", title="deal", kind="deal")
    move("a")
    here = switch_learner("Anna")
    here.keep(game)
    here.write_slot("pad", {"deals": 1}, over=0)
    first = download()
    move("b")
    upload(Driver(ProgressActivity()), first).press("add", "switch")
    there = LearnerStore.open()
    there.discard(game)
    there.write_slot("pad", {"deals": 0}, over=there.read_slot("pad").revision)
    RESULTS.save()
    second = download()
    move("a")
    assert upload(Driver(ProgressActivity()), second).scene["message"] == {
        "text": "Your file added 1 solved exercise and 2 stars. "
        "Your work here was left as it is at 1 table where the file has other work.",
        "tone": "right",
        "beside": "upload",
    }
    assert (here.games(), here.read_slot("pad").state) == ([game], {"deals": 1})


def test_unnamed_work_is_offered_to_whoever_uploads_their_file(annas_file, move):
    move("b")
    Progress(stars={"more": 1}).save()
    page = upload(Driver(ProgressActivity()), annas_file.encode()).press("add", "switch")
    assert page.scene["dialog"]["title"] == "Is the progress so far yours?"
    page.press("claim", "keep")
    assert Progress.load("Анна <b>") == RESULTS.merge(Progress(stars={"more": 1}))


def test_naming_unnamed_work_leaves_that_of_another_home(move):
    browser = Browser()
    for place in "ab":
        move(place)
        Progress(stars={place: 1}).save()
        browser.visit()
    name(Driver(ProgressActivity()), "Anna").press("claim", "keep")
    browser.visit()
    move("a")
    browser.visit()
    assert (Progress.load("").stars, Progress.load("Anna").stars) == ({"a": 1}, {"b": 1})


def test_a_rooms_file_adds_its_games_and_switches_nobody():
    game = GameRecord.begin(Rubber(1).after(*["pass"] * 8), slot="room", title="room-deal 3")
    anna, file = switch_learner("Anna"), Backup.of_games("Nyusha", [game]).to_json()
    page = upload(Driver(ProgressActivity()), file.encode()).press("add", "mine")
    assert (page.message, learners()) == ("Your file added 1 game.", ["Anna"])
    assert [each.title for each in anna.games()] == ["Room deal 3"]


def test_a_name_that_is_here_is_asked_about_and_a_namesake_starts_afresh(page):
    name(page, "Anna")
    RESULTS.save()
    assert name(page, "anna").scene["dialog"]["title"] == "Is that you?"
    assert shown(page.press("namesake")) == Progress()
    assert learners() in (["Anna", "anna"], ["anna", "Anna"])
