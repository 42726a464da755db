"""The studies' table, played by the same path as a click."""

import json
from pathlib import Path

import pytest

from tests.driver import Driver
from tests.studies.proofs import safe_cards
from vint import Progress, Study, solve
from vint.storage import LearnerStore
from vint.studies.activity import SingleStudyActivity
from vint.studies.twenty_studies import StudiesActivity

BOOK = Study.book()
SAMPLES = Path(__file__).parents[1] / "samples"


def play(driver, *, well):
    while driver.table.attempt.status == "playing":
        attempt = driver.table.attempt
        tricks = solve(attempt.position)
        driver.do("play", str(safe_cards(attempt)[0] if well else min(tricks, key=tricks.get)))
    return driver


def marked(driver):
    return {
        card["card"]: card["mark"] for card in driver.scene["seats"]["S"]["cards"] if "mark" in card
    }


def facts(driver):
    return {fact["label"]: fact["value"] for fact in driver.scene["facts"]}


def states(driver):
    return [step["state"] for step in driver.scene["steps"]]


def watch(driver):
    """Press through a showing, and give what it said on the way."""
    said = [driver.scene["prompt"]]
    while driver.scene["buttons"][0]["intent"] == "step":
        assert said[-1] in driver.scene["announce"]
        said.append(driver.press("step").scene["prompt"])
    driver.press("finish")
    return said


def unlocked():
    Progress().grant(study.id for study in BOOK).save()
    return Driver(StudiesActivity())


def test_every_study_is_played_wrongly_and_then_rightly():
    driver = Driver(StudiesActivity())
    for study in BOOK:
        assert driver.scene["title"] == f"Study {study.number}: {study.title}"
        assert states(driver).count("locked") == 20 - study.number
        assert study.theme.label not in json.dumps(driver.scene)

        play(driver, well=False)
        (card, mark), *_ = marked(driver).items()
        assert (card, mark) == (str(driver.table.attempt.played[0]), "wrong")
        assert "lost a trick" in driver.scene["blocks"][0]["text"]
        assert len(driver.scene["blocks"][2]["items"]) == study.position.tricks_left
        assert study.id not in Progress.load().stars

        play(driver.press("restart"), well=True)
        assert driver.scene["prompt"].startswith("Solved, with two stars")
        shown = json.dumps(driver.scene["blocks"], ensure_ascii=False)
        assert study.theme.label in shown
        assert study.explanation in shown
        if study is not BOOK[-1]:
            driver.press("go")
    assert "40 of 60 stars" in driver.scene["prompt"]


def test_a_new_table_writes_nothing_and_locked_studies_stay_shut(vint_home):
    driver = Driver(StudiesActivity())
    assert list(vint_home.rglob("*.json")) == []
    assert all(len(seat["cards"]) == 2 for seat in driver.scene["seats"].values())
    with pytest.raises(AssertionError, match="does not offer"):
        driver.send("go", BOOK[1].id)


def test_the_learners_card_goes_out_before_any_reply():
    driver = Driver(StudiesActivity()).send("play", "CK")
    assert [card["card"] for card in driver.scene["trick"]["cards"]] == ["CK"]
    assert driver.scene["ask"]["waiting"]
    assert Driver(StudiesActivity()).table.attempt == driver.table.attempt


def test_stars_are_kept_before_the_last_trick_is_gathered_and_only_improve():
    driver = Driver(StudiesActivity()).do("play", "CK").send("play", "DJ")
    for _ in range(3):
        driver.send("step")
    assert (driver.scene["trick"]["winner"], driver.scene["bars"][0]["value"]) == ("N", 2)
    assert Progress.load().stars == {BOOK[0].id: 3}
    play(driver.settle().press("restart").press("hint"), well=True)
    assert driver.table.attempt.stars == 2
    assert driver.scene["steps"][0]["stars"] == 3


def test_hints_stay_spent_through_undo_other_studies_and_a_new_kernel():
    driver = unlocked().do("go", BOOK[18].id).press("hint")
    assert (marked(driver), facts(driver)["Hints left"]) == ({"DK": "hint"}, "1")
    assert "Give West the lead" in driver.message
    driver.do("play", "DK").press("undo").do("play", "DK").do("go", BOOK[0].id)
    assert facts(driver)["Hints left"] == "2"
    again = Driver(StudiesActivity()).do("go", BOOK[18].id)
    assert (facts(again)["Hints left"], again.picks()) == ("1", ["SK", "SJ", "D9"])
    again.press("hint").do("play", "D9").press("hint")
    assert "Both hints are spent" in again.message


def test_a_hint_says_when_the_target_is_lost():
    driver = Driver(StudiesActivity()).do("play", "DJ").press("hint")
    assert "out of reach" in driver.message
    assert (marked(driver), facts(driver)["Hints left"]) == ({}, "2")


def test_the_punishing_defence_is_played_out_and_changes_nothing():
    driver = play(Driver(StudiesActivity()), well=False)
    attempt = driver.table.attempt
    said = watch(driver.press("why"))
    assert "you played the J♦" in said[0]
    assert "takes one trick, and needs two" in said[-1]
    assert driver.table.attempt == attempt


def test_the_solution_unlocks_the_next_only_once_played_through_and_gives_no_stars():
    driver = play(Driver(StudiesActivity()), well=False)
    assert not any(button["intent"] == "watch" for button in driver.scene["buttons"])
    play(driver.press("undo"), well=False).do("watch")
    assert marked(driver) == {"CK": "hint"}
    assert "K♣ while you have the lead" in watch(driver)[0]
    assert states(driver)[:2] == ["open", "locked"]
    play(driver, well=True)
    assert (states(driver)[:2], Progress.load().stars) == (["done", "open"], {})
    play(driver.press("restart"), well=True)
    assert Progress.load().stars == {BOOK[0].id: 3}


def test_forced_cards_are_played_for_those_who_prefer_it():
    driver = Driver(StudiesActivity()).do("prefer", {"auto_play": True}).do("play", "CK")
    assert driver.table.attempt.stars == 3


def test_a_learner_with_stars_and_no_save_begins_at_the_next_study():
    Progress(stars={BOOK[0].id: 1, BOOK[1].id: 2}).save()
    assert Driver(StudiesActivity()).table.study is BOOK[2]


def test_one_study_is_past_the_locks_and_has_its_own_save():
    Driver(SingleStudyActivity(BOOK[9])).press("hint")
    assert facts(unlocked().do("go", BOOK[9].id))["Hints left"] == "2"
    play(Driver(SingleStudyActivity(BOOK[9])), well=True)
    play(Driver(SingleStudyActivity(Study.find("example-cash"))), well=True)
    assert Progress.load().stars == {BOOK[9].id: 2}


def test_a_solved_example_leads_on_to_the_rest_of_its_lesson():
    driver = play(Driver(SingleStudyActivity(Study.find("example-cash"))), well=True)
    assert driver.button("next_section")["primary"]


def test_one_unreadable_attempt_costs_no_other():
    state = json.loads((SAMPLES / "studies-1.json").read_text())
    state["attempts"][BOOK[0].id] = "S2 nonsense"
    LearnerStore.open().write_slot("studies", state, over=0)
    driver = Driver(StudiesActivity()).do("go", BOOK[0].id)
    assert "could not be read" in driver.message
    assert driver.table.logs == {state["current"]: state["attempts"][state["current"]]}


@pytest.mark.parametrize(
    ("sample", "table"),
    [("studies-1", StudiesActivity), ("study-attempt-1", lambda: SingleStudyActivity(BOOK[18]))],
)
def test_saves_of_version_one_open(sample, table):
    table = table()
    table.load(json.loads((SAMPLES / f"{sample}.json").read_text()))
    attempt = table.attempt
    assert (attempt.study, attempt.hints_left, attempt.undos) == (BOOK[18], 1, 1)
    assert " ".join(map(str, attempt.played)) == "DK H4 DT D7 CQ S2 C8"


def test_a_title_that_is_a_question_takes_no_full_stop():
    study = next(study for study in BOOK if study.title.endswith("?"))
    for text in (repr(study), SingleStudyActivity(study).summary()):
        assert f"{study.title} {study.goal}" in text


def test_a_card_that_plays_itself_is_still_the_learners_turn():
    LearnerStore.open().prefer("auto_play", True)
    driver = Driver(SingleStudyActivity(BOOK[0])).send("play", "CK")
    while driver.table.attempt.position.turn != "S" or driver.table.gathering:
        driver.send("step")
    assert (driver.scene["seats"]["S"]["turn"], "next" in driver.scene) == (True, True)
    assert "only one card" in driver.scene["prompt"]
