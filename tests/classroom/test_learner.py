import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given

import vint
from tests.classroom.playing import block, handed_in, join, line, play
from tests.classroom.pupils import CLASS, EXERCISES, pupil
from tests.driver import Driver
from tests.mangling import mangled_json, unless_refused
from tests.storage.browser import Browser
from tests.storage.old_slots import import_slot
from vint import Progress, Study
from vint.classroom import ClassSet, GameResult, HandIn, PackedDeal, Release
from vint.classroom.learner.activity import (
    AssignedStudiesActivity,
    ClassGameActivity,
    SharedDealsActivity,
    WarmUpActivity,
)
from vint.classroom.learner.hand_in import HandInActivity
from vint.classroom.learner.join import JoinClassActivity
from vint.classroom.teacher.answer_key import model_play
from vint.engine import RULE_SETS, Rubber, Side
from vint.players import Level
from vint.review.sources import read_replay
from vint.storage import Backup, LearnerStore

SAMPLES = Path(__file__).parents[1] / "samples"
SLOTS = json.loads((SAMPLES / "class-slots-1.json").read_text())
TABLES = (
    JoinClassActivity,
    WarmUpActivity,
    SharedDealsActivity,
    ClassGameActivity,
    AssignedStudiesActivity,
    HandInActivity,
)


def put(slot, state):
    import_slot(LearnerStore.open(), slot, state)


def test_running_the_notebook_plays_and_writes_nothing(vint_home):
    for table in TABLES:
        assert "next" not in Driver(table()).scene
    assert list(vint_home.iterdir()) == []


def test_joining_changes_the_cards_on_the_page_and_opens_the_studies():
    deals, studies = Driver(SharedDealsActivity()), Driver(AssignedStudiesActivity())
    assert deals.table.deal == ClassSet().deals[0]
    assert "No class code" in deals.scene["subtitle"]
    class_set = replace(CLASS, level=Level.NOVICE, study_numbers=frozenset({7, 15}))
    assert "Анна. You have joined 7b" in str(join("Анна", class_set.code).scene)
    assert (deals.session.refresh(), studies.session.refresh()) == (True, True)
    assert (deals.table.deal, deals.table.level) == (CLASS.deals[0], Level.NOVICE)
    assert [(s["label"], s["state"]) for s in studies.scene["steps"]] == [
        ("7", "open"),
        ("15", "open"),
    ]
    assert Progress.load().is_open(Study.find(15))
    while studies.table.attempt.status == "playing":
        solved = vint.solve(studies.table.attempt.position)
        studies.do("play", str(max(solved, key=solved.get)))
    assert studies.press("go").table.study.number == 15


@pytest.mark.parametrize(
    ("name", "code", "says"),
    [
        (" ", CLASS.code, "Type a name"),
        ("Bo", CLASS.code[:-4], "cut short"),
        ("Bo", "7b", "not a class code"),
        ("Bo", Progress().code, "your progress code"),
        (CLASS.code, "Bo", "Your name goes in this box"),
    ],
)
def test_a_slip_in_either_box_changes_nothing(name, code, says):
    assert says in join(name, code).message
    assert LearnerStore.all() == []


def test_a_code_from_another_release_warns():
    code = replace(CLASS, release=Release((0, 9, 0), True)).code
    assert "made on Vint 0.9.0" in str(join("Bo", code).scene)


def test_work_done_before_joining_can_be_kept():
    play(Driver(WarmUpActivity()))
    assert Driver(HandInActivity()).button("who")
    join("Bo", CLASS.code).press("claim", "keep")
    assert handed_in().class_set == CLASS
    assert handed_in().results.deals[0].contract.label == "2♥"


def test_a_first_result_is_never_replaced():
    join("Bo", CLASS.code)
    driver = play(Driver(SharedDealsActivity()), "2H")
    first = PackedDeal.of(driver.table.deal)
    play(driver.press("again"), "3NT", pick=-1)
    assert "first result is the one that counts" in driver.scene["prompt"]
    assert handed_in().results.deals == (None, first, None)
    join("Bo", ClassSet(seed=9).code)
    assert handed_in().results.deals == (None, None, None)
    play(Driver(SharedDealsActivity()), cards=1)
    join("Bo", replace(CLASS, level=Level.NOVICE, count=1).code)
    assert handed_in().results.deals == (None, first)
    assert Driver(SharedDealsActivity()).scene["steps"][0]["state"] == "done"


def test_an_unfinished_attempt_cannot_be_started_again_by_leaving_it():
    join("Bo", CLASS.code)
    driver = play(Driver(SharedDealsActivity()), "2H", cards=3)
    left = driver.table.deal
    driver.do("go", "1")
    assert Driver(SharedDealsActivity()).do("go", "0").table.deal == left


def test_a_thrown_in_deal_is_a_result():
    join("Bo", CLASS.code)
    driver = Driver(SharedDealsActivity())
    driver.session.apply(lambda: [driver.table.act(vint.engine.PASS) for _ in range(8)])
    assert handed_in().results.deals[1].contract is None
    assert driver.button("go")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
def test_the_game_goes_on_until_a_side_has_won(rules):
    join("Bo", replace(CLASS, rules=rules, below=(300, 260)).code)
    driver = Driver(ClassGameActivity())
    assert [bar["value"] for bar in driver.scene["bars"]] == [300, 260]
    while not play(driver).table.rubber.winner:
        assert handed_in().results.game is None
        driver.press("continue")
    game, result = driver.table.rubber, handed_in().results.game
    assert (result.winner, result.deals) == (game.winner, len(game.pages))
    assert driver.press("again").table.rubber.below == {"NS": 300, "EW": 260}
    assert handed_in().results.game == result


def test_a_class_may_have_no_game_and_no_studies():
    join("Bo", replace(CLASS, below=None, study_numbers=frozenset()).code)
    for table in (ClassGameActivity, AssignedStudiesActivity):
        assert "Your class has no" in str(Driver(table()).scene)


def test_following_every_hint_gives_the_answer_keys_play():
    join("Bo", replace(CLASS, level=Level.NOVICE).code)
    driver = Driver(SharedDealsActivity())
    while "ask" in driver.scene:
        driver.press("hint")
        driver.do(driver.scene["ask"]["intent"], str(driver.table.hinted.action))
    assert driver.table.deal == model_play(Rubber.of_deal(CLASS.deals[0]), Level.NOVICE).deal


def test_the_browsers_copy_brings_everything_to_a_new_binder(monkeypatch, tmp_path):
    join("Анна", CLASS.code)
    play(Driver(WarmUpActivity()))
    driver = play(Driver(SharedDealsActivity()), "2H")
    before, browser = line(), Browser().visit()
    monkeypatch.setenv("VINT_HOME", str(tmp_path))
    waiting = Driver(SharedDealsActivity())
    browser.visit()
    waiting.session.refresh()
    assert line() == before
    assert waiting.table.deal == driver.table.deal


def test_a_hand_in_line_brings_everything_to_another_computer(monkeypatch, tmp_path):
    join("Анна", CLASS.code)
    Progress().answer(EXERCISES[0], right=True).save()
    play(Driver(SharedDealsActivity()), "2H")
    before = line()
    monkeypatch.setenv("VINT_HOME", str(tmp_path))
    assert "handed in by Анна" in join("Bo", before).message
    join("", before)
    join("анна", CLASS.code).press("pick")
    driver = Driver(SharedDealsActivity())
    assert [step["state"] for step in driver.scene["steps"]] == ["done", "open"]
    play(driver.do("go", "0").press("again"), "3NT")
    sent, now = HandIn.from_code(before), handed_in()
    assert (now.results, now.achieved) == (sent.results, sent.achieved)
    assert sent.learner_ids <= now.learner_ids


@pytest.mark.parametrize(
    "code", [replace(CLASS, count=3).code, ClassSet(seed=9).code, pupil("Bo", deals=0).line]
)
def test_no_later_code_wipes_the_results_that_a_line_brought(code):
    brought = pupil("Bo", deals=3)
    brought = replace(brought, results=replace(brought.results, game=GameResult(Side.NS, 1, 4)))
    join("", brought.line)
    join("Bo", code)
    if (class_set := handed_in().class_set).seed == CLASS.seed:
        assert handed_in().results == brought.results_in(class_set)
    join("Bo", CLASS.code)
    assert handed_in().results == brought.results
    assert "practice" in Driver(ClassGameActivity()).scene["subtitle"]


def test_a_line_fills_gaps_but_replaces_no_result_and_its_release_is_passed_on():
    join("Bo", CLASS.code)
    first = PackedDeal.of(play(Driver(SharedDealsActivity()), "3NT").table.deal)
    assert handed_in().release == Release.here()
    brought = pupil("Bo", deals=3, release=Release((0, 9, 0)))
    join("Bo", brought.line).press("pick")
    assert handed_in().results.deals == (brought.results.deals[0], first, brought.results.deals[2])
    assert handed_in().release == brought.release


def test_two_computers_first_results_merge_and_the_earlier_counts(monkeypatch, tmp_path):
    join("Bo", CLASS.code)
    first = PackedDeal.of(play(Driver(SharedDealsActivity()), "2H").table.deal)
    file = Backup.of(LearnerStore.open()).to_json()
    monkeypatch.setenv("VINT_HOME", str(tmp_path))
    join("Bo", CLASS.code)
    driver = play(play(Driver(SharedDealsActivity()), "3NT").press("go"))
    Backup.parse(file).restore(LearnerStore.open())
    assert handed_in().results.deals == (None, first, PackedDeal.of(driver.table.deal))
    assert len(LearnerStore.open().games(finished=True)) == 3


def test_a_name_that_looks_like_a_code_can_rejoin():
    join("", pupil("Kevin T P2").line)
    assert handed_in().results == pupil("Kevin T P2").results


def test_a_link_with_the_code_asks_only_for_a_name(monkeypatch):
    still = Driver(JoinClassActivity()).session.still
    join("Bo", ClassSet(seed=9).code)
    monkeypatch.setenv("VINT_CLASS", CLASS.code)
    page = Driver(JoinClassActivity())
    assert page.session.still == still
    assert [(box["id"], box["value"]) for box in block(page, "form")["boxes"]] == [("name", "Bo")]
    page.do("join", {"name": "Bo"})
    assert handed_in().class_set == CLASS
    assert "Welcome, Bo" in str(Driver(JoinClassActivity()).scene)
    page.press("change").do("join", {"name": "Bo", "code": ClassSet(seed=8).code})
    assert "You have joined Class 8" in str(page.scene)


def test_a_damaged_link_says_so_and_offers_the_box(monkeypatch):
    monkeypatch.setenv("VINT_CLASS", CLASS.code[:-5])
    page = Driver(JoinClassActivity())
    assert "in your link is damaged" in block(page, "text")["text"]
    assert "Welcome" in str(page.do("join", {"name": "Bo", "code": CLASS.code}).scene)


def test_after_not_you_nothing_of_the_last_learners_sticks():
    page = join("Anna", CLASS.code).do("who")
    assert [box["value"] for box in block(page, "form")["boxes"]] == ["", ""]
    assert "7b" not in str(page.scene)
    page.do("join", {"name": "Bo", "code": ""})
    assert (handed_in().name, handed_in().class_set.is_practice) == ("Bo", True)


@pytest.mark.parametrize("link", ["", CLASS.code])
def test_after_not_you_a_pasted_line_joins_its_own_class(monkeypatch, link):
    monkeypatch.setenv("VINT_CLASS", link)
    other = ClassSet(title="8a").as_new_class()
    join("Anna", CLASS.code)
    page = Driver(JoinClassActivity()).do("who")
    empty = {box["id"]: "" for box in block(page, "form")["boxes"]}
    page.do("join", empty | {"name": pupil("Bo", class_set=other).line})
    assert (handed_in().name, handed_in().class_set) == ("Bo", other)
    assert "Welcome, Bo. You have joined 8a" in str((page.press("stay") if link else page).scene)


@pytest.mark.parametrize("earlier", [ClassSet(title="Week 1").as_new_class(), ClassSet()])
def test_last_weeks_line_under_this_weeks_link_joins_this_weeks_class(monkeypatch, earlier):
    monkeypatch.setenv("VINT_CLASS", CLASS.code)
    page = Driver(JoinClassActivity()).do("join", {"name": pupil("Bo", class_set=earlier).line})
    assert "Welcome, Bo. You have joined 7b" in str(page.scene)
    assert (handed_in().class_set, handed_in().results.count) == (CLASS, 1)


def test_a_stretch_of_chat_never_signs_a_learner_in_as_its_first_sender():
    chat = f"{pupil('Anna').line}\n{pupil('Bo', deals=3).line}"
    assert "several lines" in join("", chat).message
    assert "several lines" in join("Bo", chat[:-12]).message
    join("bo", chat)
    assert (handed_in().name, handed_in().results.count) == ("Bo", 3)


def test_a_progress_code_is_not_taken_for_a_name():
    assert "That is a code" in join(Progress().code, CLASS.code).message
    assert not LearnerStore.open().learner


def test_looking_at_what_a_line_brought_doubles_no_game(monkeypatch, tmp_path):
    join("Anna", CLASS.code)
    play(Driver(SharedDealsActivity()))
    sent, file = line(), Backup.of(LearnerStore.open())
    monkeypatch.setenv("VINT_HOME", str(tmp_path / "second"))
    join("", sent)
    table = Driver(SharedDealsActivity()).do("go", "0")
    assert [step["current"] for step in table.scene["steps"]].index(True) == 0
    assert table.button("review")
    file.restore(LearnerStore.open())
    assert LearnerStore.open().count_games() == 1


def test_after_not_you_the_links_class_is_still_on_offer(monkeypatch):
    monkeypatch.setenv("VINT_CLASS", CLASS.code)
    page = Driver(JoinClassActivity()).do("join", {"name": "Anna"}).do("who")
    assert "Welcome, Bo. You have joined 7b" in str(page.do("join", {"name": "Bo"}).scene)


def test_an_earlier_line_or_link_does_not_undo_a_change_to_the_class(monkeypatch):
    changed = replace(CLASS, count=4).as_revision_of(CLASS)
    join("Bo", changed.code)
    join("", replace(handed_in(), class_set=CLASS, results=pupil("Bo").results).line)
    assert (handed_in().class_set, handed_in().results.count) == (changed, 2)
    monkeypatch.setenv("VINT_CLASS", CLASS.code)
    assert "Welcome, Bo" in str(Driver(JoinClassActivity()).scene)


def test_a_name_that_is_here_already_asks_whether_it_is_you():
    page = join("Anna", CLASS.code)
    first = handed_in().learner_ids
    page.do("who").do("join", {"name": "anna", "code": CLASS.code})
    assert page.scene["dialog"]["title"] == "Is that you?"
    page.press("namesake")
    assert first.isdisjoint(handed_in().learner_ids)


def test_learners_who_share_a_computer_keep_their_own_class_and_results():
    join("Anna", CLASS.code)
    driver = play(Driver(SharedDealsActivity()), "2H")
    join("Bo")
    driver.session.refresh()
    assert driver.table.deal == ClassSet().deals[0]
    assert (handed_in().name, handed_in().results.deals) == ("Bo", (None,) * 3)


def test_a_learners_file_holds_the_first_attempt_for_the_projector():
    driver = play(Driver(WarmUpActivity()))
    first = driver.table.deal
    driver.press("again")
    assert read_replay(Backup.of(LearnerStore.open()).to_json()).pages[0].deal == first


def test_the_first_version_of_the_slots_still_opens():
    join("Bo")
    for slot, state in SLOTS.items():
        put(slot, state)
    assert str(handed_in().results.deals[1].contract) == "3D"
    assert handed_in().release.version == (1, 0, 0)
    assert Driver(SharedDealsActivity()).scene["notices"] == []


@given(mangled_json(json.dumps(SLOTS)))
def test_a_damaged_slot_stops_no_table(text):
    join("Bo")
    for slot, state in json.loads(text).items():
        unless_refused(partial(put, slot), state if isinstance(state, dict) else {})
    assert "Hand-in from Bo" in line()
    for table in (SharedDealsActivity, JoinClassActivity):
        assert Driver(table()).session.error is None


def test_the_next_learner_on_a_shared_phone_need_not_look_in_the_menu():
    page = join("Anna", CLASS.code)
    assert page.button("who") == {"intent": "who", "label": "I am not Anna"}
    assert "Anna" not in str(page.press("who").scene["blocks"])
