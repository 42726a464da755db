"""The score calculator, and the sheet that it keeps."""

import json
from pathlib import Path

import pytest

from tests.explorers.screen import Screen
from vint.engine import RULE_SETS, Bid, Rules, Side
from vint.explorers.score_pad import Pad
from vint.storage import LearnerStore

WRITE = "Write this deal down"


@pytest.mark.parametrize(
    ("contract", "tricks", "totals"),
    [("4D", 8, "2,964 for us and 4,190"), ("3NT", 9, "1,568 for us and 128")],
)
def test_the_calculator_scores_a_deal(contract, tricks, totals):
    screen = Screen("score")
    screen.set("Contract", Bid.parse(contract))
    screen.set("Tricks we took", tricks)
    assert totals in screen.text


def test_the_calculator_keeps_a_whole_rubber(drawn):
    screen = Screen("score")
    screen.press(WRITE)
    assert "Toward the next, we have 380 and they have 114" in screen.text
    screen.press(WRITE, WRITE, WRITE)
    assert "You and Partner win the rubber. You and Partner lead on points, 13,660 to 456" in (
        screen.text
    )
    screen.press(WRITE)
    assert "this sheet is full" in screen.text


def test_the_calculator_asks_who_was_first_only_when_both_reach_game():
    screen = Screen("score")
    screen.set("Contract", Bid.parse("5NT"))
    screen.set("Tricks we took", 7)
    assert "First to game" not in screen.controls()
    screen.press(WRITE)
    screen.set("First to game", Side.EW)
    screen.press(WRITE)
    assert "We have won no games, and they have won one game" in screen.text


def test_impossible_holdings_get_words_and_are_not_written():
    screen = Screen("score", rules="foster")
    screen.set("A run held by", Side.EW)
    screen.press("Add this run", "Add this run")
    assert "already counted A♠, K♠ and Q♠" in screen.text
    screen.press(WRITE)
    assert "one ace in their runs, but you have given them no aces" in screen.text
    assert "The score after" not in screen.text


def test_a_sheet_outlives_its_cell_but_not_into_the_saved_output():
    first = Screen("score")
    first.set("Rules", RULE_SETS["foster"])
    first.press("Add this run", WRITE)
    again = Screen("score")
    assert again.text.split("The score after")[1] == first.text.split("The score after")[1]
    assert "400 : 120" in again.text
    assert repr(again.frame) == repr(first.frame)


def test_a_stale_calculator_catches_up_instead_of_writing():
    first, second = Screen("score"), Screen("score")
    first.press(WRITE)
    second.press(WRITE)
    assert "changed elsewhere" in second.text
    assert "The score after 1 deal" in second.text


def test_a_sheet_is_rubbed_out_only_after_asking():
    screen = Screen("score")
    screen.press(WRITE, WRITE, "Take back the last deal", "New sheet", "No, keep it")
    assert "The score after 1 deal" in screen.text
    screen.press("New sheet", "Yes, rub it all out")
    assert "The score after" not in screen.text + Screen("score").text


def _stored(change):
    sample = Path(__file__).parents[1] / "samples" / "score-pad-1.json"
    state = json.loads(sample.read_text(encoding="utf-8")) | change
    LearnerStore.open().write_slot(Pad(Rules()).slot, state, over=0)


def test_the_first_format_of_a_sheet_still_opens():
    _stored({})
    assert "1 4♦ by us 10 : 3 400 : 120 3,700 : 0" in Screen("score").text


@pytest.mark.parametrize(
    ("change", "told"), [({"version": 2}, "newer"), ({"deals": [{}]}, "aside")]
)
def test_a_sheet_that_cannot_be_read_is_reported(change, told):
    _stored(change)
    assert told in Screen("score").text
