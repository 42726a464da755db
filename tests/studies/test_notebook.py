"""`play_study` and `more_studies`, with the supply's table and menus."""

import json
from pathlib import Path

import pytest

import vint
from tests.driver import Driver
from tests.studies.proofs import safe_cards
from vint.studies import Theme
from vint.studies.endless import EndlessStudiesActivity


def parts(frame):
    controls, widget = frame.children
    return *controls.children, widget.session.activity


def test_a_study_is_played_by_number_id_or_itself():
    study = vint.Study.book()[11]
    texts = {repr(vint.play_study(which)) for which in (12, study.id, study)}
    assert len(texts) == 1
    assert texts.pop().startswith("Study 12: Your move, West. Take two of the last three tricks.")
    typed = vint.Study.parse("N:AQ... 8.A.. 3.2.. K9...", title="Mine")
    assert json.loads(vint.play_study(typed).scene)["title"] == "Mine"


def test_the_menus_change_the_study_and_are_remembered():
    frame = vint.more_studies("finesse", cards=2)
    idea, size, table = parts(frame)
    assert (idea.value, size.value, table.study.theme) == (Theme.FINESSE.label, "2", "finesse")
    idea.value = Theme.SQUEEZE.label
    assert (size.value, table.study.theme, table.study.position.tricks_left) == ("3", "squeeze", 3)

    again = vint.more_studies("finesse", cards=2)
    idea, size, resumed = parts(again)
    assert (idea.value, size.value, resumed.study) == (Theme.SQUEEZE.label, "3", table.study)
    assert again._repr_mimebundle_()["text/html"] == frame._repr_mimebundle_()["text/html"]
    assert repr(again) == repr(frame)


def test_a_half_played_study_waits_while_another_idea_or_size_is_tried():
    driver = Driver(EndlessStudiesActivity(Theme.RUFF, 3, 1)).press("hint")
    left = driver.table.attempt
    driver.session.apply(lambda: driver.table.choose(Theme.CASH, 2))
    assert (driver.table.study.theme, "is kept" in driver.message) == ("cash", True)
    later = Driver(EndlessStudiesActivity(Theme.RUFF, 3, 1))
    later.session.apply(lambda: later.table.choose(Theme.RUFF, 3))
    assert (later.table.attempt, later.table.waiting) == (left, {})


def test_a_fresh_study_resumes_is_explained_and_is_followed_by_another():
    Driver(EndlessStudiesActivity(Theme.RUFF, 3, 1)).press("hint")
    driver = Driver(EndlessStudiesActivity(Theme.RUFF, 3, 1))
    first = driver.table.study
    while driver.table.attempt.status == "playing":
        driver.do("play", str(safe_cards(driver.table.attempt)[0]))
    assert driver.table.attempt.stars == 2
    assert driver.scene["blocks"][0]["text"] == "Ruffing"
    assert vint.Progress.load().stars == {}
    assert driver.press("another").table.study.id != first.id


def test_a_save_of_version_one_opens():
    table = EndlessStudiesActivity(None, 2, 1)
    table.load(json.loads((Path(__file__).parents[1] / "samples/study-supply-1.json").read_text()))
    assert (table.study.theme, table.cards, table.attempt.hints_left) == ("unblock", 3, 1)


@pytest.mark.parametrize(
    ("options", "words"),
    [({"theme": "luck"}, "no theme called"), ({"cards": 13}, "not 13"), ({"seed": "x"}, "whole")],
)
def test_bad_options_are_refused_in_words(options, words):
    with pytest.raises(vint.NotationError, match=words):
        vint.more_studies(**options)
