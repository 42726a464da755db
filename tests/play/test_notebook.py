import json
from dataclasses import replace
from pathlib import Path

import pytest

import vint
from tests.deals import HANDS
from vint.storage import LearnerStore

ENDING = "N:AQ... 8.A.. 3.2.. K9..."


def scene(room):
    return json.loads(room.table.scene)


def send(room, name, value=None):
    """Send an intent, and then the table's own, as the browser does."""
    while name:
        message = {"revision": scene(room)["revision"], "name": name, "value": value}
        room.table._handle_custom_msg(message, [])
        name, value = scene(room).get("next", {}).get("intent"), None


def begun():
    room = vint.play_rubber(seed=7)
    send(room, scene(room).get("next", {}).get("intent"))
    send(room, "call", "7NT")
    return room


def test_the_controls_change_a_game_that_has_not_begun_and_the_slot_keeps_it():
    room = vint.play_rubber(seed=7)
    room.rules.label = "modern"
    room.level.value = "novice"
    room.number.value = "1 234"
    assert "dialog" not in scene(room)
    again = vint.play_rubber(seed=7)
    shown = (again.rules.label, again.level.label, again.length.label, again.number.value)
    assert shown == ("modern", "novice", "single game", "1234")


def test_a_change_that_would_replace_a_game_asks_first():
    room = begun()
    room.rules.label = "foster"
    assert scene(room)["dialog"]["title"] == "Leave this rubber?"
    send(room, "cancel")
    assert (room.rules.label, room.table.session.activity.deal.auction.bid.label) == ("1886", "7NT")
    room.length.label = "single game"
    send(room, "replace")
    assert (scene(room)["title"], room.length.value) == ("Game", 1)


def test_a_bad_deal_number_is_named_and_the_game_kept():
    room = begun()
    room.number.value = "seven"
    assert "'seven' is not a deal number" in scene(room)["message"]["text"]
    assert room.number.value == "7"


def test_one_table_switches_between_rubber_and_studies_and_remembers():
    room = begun()
    auction = scene(room)["auction"]
    room.mode.value = "Studies"
    assert len(scene(room)["steps"]) == 20
    again = vint.play_rubber(seed=7)
    assert (again.mode.value, repr(again)) == ("Studies", repr(room))
    again.mode.value = "Rubber"
    assert scene(again)["auction"] == auction


def test_two_tables_on_one_slot_show_one_game():
    other = vint.play_rubber(seed=7)
    assert scene(begun())["auction"] == scene(other)["auction"]


def test_a_game_that_moves_to_a_name_is_mirrored_under_that_name():
    room, other = begun(), vint.play_studies()
    send(other, "who")
    send(other, "name", {"name": "anna"})
    send(other, "claim", "keep")
    assert any(
        "learners/anna-" in key and "/slots/" in key for key in json.loads(room.table.mirror)
    )


def test_house_rules_are_listed_beside_the_three():
    room = vint.play_rubber(rules=replace(vint.Rules(), ace=5))
    assert (room.rules.label, len(room.rules.options)) == ("1886 (house rules)", 4)


def test_a_deal_is_given_by_hands_or_by_number():
    given = vint.play_deal(HANDS, contract="4♦", declarer="north").session.activity.deal
    assert (str(given), str(given.contract), given.turn) == (HANDS, "4D", "E")
    assert vint.play_deal(seed=7).session.activity.deal == vint.Rubber(7).deal


def test_a_diagram_shows_a_hand_or_a_position_with_its_trick():
    assert list(json.loads(vint.show("K72.A84.KJ5.9642").scene)["seats"]) == ["S"]
    shown = json.loads(vint.show(ENDING, trump="NT", played="S3 S9 SQ S8").scene)
    assert shown["prompt"] == "Partner wins the trick with the queen of spades."
    assert shown["facts"] == [{"label": "Trumps", "value": "None"}]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rules": "bridge"}, "no rule set"),
        ({"level": "master"}, "no level"),
        ({"seed": "x"}, "whole number"),
        ({"name": 3}, "name is some text"),
    ],
)
def test_a_bad_argument_is_named(options, words):
    with pytest.raises(vint.NotationError, match=words):
        vint.play_rubber(**options)


def test_a_chosen_mode_of_version_1_still_opens():
    sample = json.loads((Path(__file__).parents[1] / "samples" / "mode-1.json").read_text())
    LearnerStore.open().write_slot(sample["slot"], sample["state"], over=0)
    assert vint.play_rubber(seed=7).mode.value == "Studies"
