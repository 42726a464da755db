import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

import vint
from tests.classroom.playing import handed_in, join, line, play
from tests.classroom.pupils import CLASS, EXERCISES
from tests.driver import Driver
from tests.mangling import mangled_json
from vint import Progress, Study
from vint.classroom import ClassSet, DealResult, Release
from vint.classroom.class_set import alone
from vint.classroom.key import model_play
from vint.classroom.learner import (
    AssignedStudiesActivity,
    ClassGameActivity,
    HandInActivity,
    JoinActivity,
    SharedDealsActivity,
    WarmUpActivity,
)
from vint.engine import RULE_SETS
from vint.players import Level
from vint.review.sources import read_source
from vint.storage import Backup, LearnerStore, learners, merge

SAMPLES = Path(__file__).parents[1] / "samples"
SLOTS = json.loads((SAMPLES / "class-slots-1.json").read_text())
TABLES = (
    JoinActivity,
    WarmUpActivity,
    SharedDealsActivity,
    ClassGameActivity,
    AssignedStudiesActivity,
    HandInActivity,
)


def put(slot, state):
    store = LearnerStore.open()
    store.write_slot(slot, state, over=store.read_slot(slot).revision)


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
    assert studies.press("Next study").table.study.number == 15


@pytest.mark.parametrize(
    ("name", "code", "says"),
    [
        (" ", CLASS.code, "Type a name"),
        ("Bo", CLASS.code[:-4], "cut short"),
        ("Bo", "7b", "not a class code"),
        ("Bo", Progress().code, "your progress code"),
        (CLASS.code, "Bo", "the other box"),
    ],
)
def test_a_slip_in_either_box_changes_nothing(name, code, says):
    assert says in join(name, code).message
    assert learners() == []


def test_a_code_from_another_release_warns():
    code = replace(CLASS, release=Release((0, 9, 0), True)).code
    assert "replies may differ" in str(join("Bo", code).scene)


def test_work_done_before_joining_can_be_kept():
    play(Driver(WarmUpActivity()))
    assert Driver(HandInActivity()).button("Give my name")
    join("Bo", CLASS.code).press("Yes, keep it")
    assert handed_in().class_set == CLASS
    assert handed_in().work.deals[0].contract.label == "2♥"


def test_a_first_result_is_never_replaced():
    join("Bo", CLASS.code)
    driver = play(Driver(SharedDealsActivity()), "2H")
    first = DealResult.of(driver.table.deal)
    play(driver.press("Play it again"), "3NT", pick=-1)
    assert "Your first result stands" in driver.scene["prompt"]
    assert handed_in().work.deals == (None, first, None)
    join("Bo", ClassSet(seed=9).code)
    assert handed_in().work.deals == (None, None, None)
    play(Driver(SharedDealsActivity()), cards=1)
    join("Bo", replace(CLASS, level=Level.NOVICE, count=1).code)
    assert handed_in().work.deals == (None, first)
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
    assert handed_in().work.deals[1].contract is None
    assert driver.button("Next deal")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
def test_the_game_goes_on_until_a_side_has_won(rules):
    join("Bo", replace(CLASS, rules=rules, below=(300, 260)).code)
    driver = Driver(ClassGameActivity())
    assert [bar["value"] for bar in driver.scene["bars"]] == [300, 260]
    while not play(driver).table.rubber.winner:
        assert handed_in().work.game is None
        driver.press("Next deal")
    game, result = driver.table.rubber, handed_in().work.game
    assert (result.winner, result.deals) == (game.winner, len(game.pages))
    assert driver.press("Play it again").table.rubber.below == {"NS": 300, "EW": 260}
    assert handed_in().work.game == result


def test_a_class_may_have_no_game_and_no_studies():
    join("Bo", replace(CLASS, below=None, study_numbers=frozenset()).code)
    for table in (ClassGameActivity, AssignedStudiesActivity):
        assert "Your class has no" in str(Driver(table()).scene)


def test_following_every_hint_gives_the_answer_keys_play():
    join("Bo", replace(CLASS, level=Level.NOVICE).code)
    driver = Driver(SharedDealsActivity())
    while "ask" in driver.scene:
        driver.press("Hint")
        driver.do(driver.scene["ask"]["intent"], str(driver.table.hinted.action))
    assert driver.table.deal == model_play(alone(CLASS.deals[0]), Level.NOVICE).deal


def test_the_browsers_copy_brings_everything_to_a_new_binder(monkeypatch, tmp_path):
    mirror = join("Анна", CLASS.code).session.mirror()
    for driver in (play(Driver(WarmUpActivity())), play(Driver(SharedDealsActivity()), "2H")):
        mirror |= driver.session.mirror()
    before = line()
    monkeypatch.setenv("VINT_HOME", str(tmp_path))
    waiting = Driver(SharedDealsActivity())
    merge(mirror)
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
    join("анна", CLASS.code)
    driver = Driver(SharedDealsActivity())
    assert [step["state"] for step in driver.scene["steps"]] == ["done", "open"]
    play(driver.do("go", "0").press("Play it again"), "3NT")
    assert line() == before


def test_learners_who_share_a_computer_keep_their_own_class_and_results():
    join("Anna", CLASS.code)
    driver = play(Driver(SharedDealsActivity()), "2H")
    join("Bo")
    driver.session.refresh()
    assert driver.table.deal == ClassSet().deals[0]
    assert (handed_in().name, handed_in().work.deals) == ("Bo", (None,) * 3)


def test_a_learners_file_holds_the_first_attempt_for_the_projector():
    driver = play(Driver(WarmUpActivity()))
    first = driver.table.deal
    driver.press("Play it again")
    assert first in read_source(Backup.of(LearnerStore.open()).to_json())


def test_the_first_version_of_the_slots_still_opens():
    join("Bo")
    for slot, state in SLOTS.items():
        put(slot, state)
    assert str(handed_in().work.deals[1].contract) == "3D"
    assert Driver(SharedDealsActivity()).scene["notices"] == []


@given(mangled_json(json.dumps(SLOTS)))
def test_a_damaged_slot_stops_no_table(text):
    join("Bo")
    for slot, state in json.loads(text).items():
        put(slot, state if isinstance(state, dict) else {})
    assert "Hand-in from Bo" in line()
    for table in (SharedDealsActivity, JoinActivity):
        assert Driver(table()).session.error is None
