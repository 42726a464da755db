"""The score calculator, and the sheet that it keeps."""

import json
from pathlib import Path

import pytest

from tests.explorers.screen import Screen
from vint.engine import RULE_SETS, Bid, Rules, Side
from vint.explorers.calculator import ScoreCalculator
from vint.storage import LearnerStore


@pytest.mark.parametrize(
    ("contract", "tricks", "totals"),
    [("4D", 8, "2,964 for us and 4,190"), ("3NT", 9, "1,568 for us and 128")],
)
def test_the_calculator_scores_a_deal(contract, tricks, totals):
    screen = Screen("score")
    screen.set("contract", Bid.parse(contract))
    screen.set("taken", tricks)
    assert totals in screen.text


def test_the_calculator_keeps_a_whole_rubber():
    screen = Screen("score")
    screen.press("write")
    assert "Toward the next, we have 380 and they have 114" in screen.text
    screen.press(*["write"] * 6)
    assert "You and Partner win the rubber. You and Partner lead on points, 13,660 to 456" in (
        screen.text
    )
    screen.press("write")
    assert "this sheet is full" in screen.text


def test_the_calculator_asks_who_was_first_only_when_both_reach_game():
    screen = Screen("score")
    screen.set("contract", Bid.parse("5NT"))
    screen.set("taken", 7)
    assert "first" not in screen.panel.shown
    screen.press("write")
    screen.set("first", Side.EW)
    screen.press("write")
    assert "We have won no games, and they have won one game" in screen.text


def test_impossible_holdings_get_words_and_are_not_written():
    screen = Screen("score", rules="foster")
    screen.set("run_side", Side.EW)
    screen.press("add_run", "add_run")
    assert "already counted A♠, K♠ and Q♠" in screen.text
    screen.press("write")
    assert "one ace in their runs, but you have given them no aces" in screen.text
    assert "written down" not in screen.text


def test_a_sheet_outlives_its_cell_but_not_into_the_saved_output():
    first = Screen("score")
    first.set("rules", RULE_SETS["foster"])
    first.press("add_run", "write")
    again = Screen("score")
    assert again.scene["panels"] == first.scene["panels"]
    assert again.control("rules").locked
    assert "400 : 120" in again.text
    assert repr(again.frame) == repr(first.frame)


def test_a_second_calculator_follows_the_first():
    first, second = Screen("score"), Screen("score")
    first.press("write")
    assert "1 deal written down" in second.text


def test_a_second_press_asks_before_it_writes_the_deal_again():
    screen = Screen("score")
    screen.press("write", "write", "cancel")
    assert "1 deal written down" in screen.text


def test_the_next_deal_is_marked_as_a_preview():
    screen = Screen("score")
    screen.press("write")
    assert "Deal 2: a preview, not yet written down" in screen.text
    assert "You and Partner would win a game" in screen.text


def test_a_sheet_is_rubbed_out_only_after_asking():
    screen = Screen("score")
    screen.press(*["write"] * 3, "take_back", "new_sheet", "cancel")
    assert "1 deal written down" in screen.text
    screen.press("new_sheet", "rub_out")
    assert "written down" not in screen.text + Screen("score").text


def _stored(change):
    sample = Path(__file__).parents[1] / "samples" / "score-pad-1.json"
    state = json.loads(sample.read_text(encoding="utf-8")) | change
    LearnerStore.open().write_slot(ScoreCalculator(Rules()).slot, state, over=0)


def test_the_first_format_of_a_sheet_still_opens():
    _stored({})
    assert "1 4♦ by us 10 : 3 400 : 120 3,700 : 0" in Screen("score").text


@pytest.mark.parametrize(
    ("change", "told"), [({"version": 2}, "newer"), ({"deals": [{}]}, "aside")]
)
def test_a_sheet_that_cannot_be_read_is_reported(change, told):
    _stored(change)
    assert told in Screen("score").text


def test_a_question_goes_when_the_sheet_is_changed_in_another_cell():
    one, other = Screen("score"), Screen("score")
    one.press("write", "new_sheet")
    other.press("take_back")
    assert "dialog" not in one.scene
