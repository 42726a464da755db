"""Seating a programmer's own functions at a rubber."""

import pytest

import vint
from tests.driver import Driver
from vint.play import RubberActivity


def opened(**players):
    return Driver(RubberActivity(seed=7, **players)).settle()


def test_each_function_is_asked_for_its_own_seats_with_their_views():
    asked = set()

    def seated(role):
        def player(view):
            asked.add((role, str(view.seat), type(view)))
            return view.legal[0]

        return player

    driver = opened(partner=seated("partner"), opponents=seated("opponent")).do("call", "1S")
    assert driver.press("keep_passing").table.deal.played
    roles = [("partner", "N"), ("opponent", "E"), ("opponent", "W")]
    assert asked == {(*role, vint.View) for role in roles}


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda view: 1 / 0, "ZeroDivisionError"),
        (lambda view: None, "Is a return missing"),
        (lambda view: "1S", "Nothing outranks 7NT"),
    ],
)
def test_a_failure_is_told_in_words_and_the_mended_function_goes_on(answer, words):
    def mine(view):
        return answer(view) if str(view.auction.bid) == "7NT" else "pass"

    driver = opened(opponents=mine).do("call", "7NT")
    assert (driver.message[:4], words in driver.message) == ("mine", True)
    stopped = driver.table.deal
    assert (stopped.turn, driver.press("step").table.deal) == ("W", stopped)

    def mine(view):
        return view.legal[0]

    assert opened(opponents=mine).table.deal.auction.calls[:-3] == stopped.auction.calls


def test_a_levels_name_will_do_for_either():
    assert RubberActivity(opponents="expert").slot == RubberActivity(level="expert").slot
    assert RubberActivity(partner="novice").slot != RubberActivity().slot
    assert "novice as your partner" in repr(vint.play_rubber(partner="novice"))


def test_the_menu_names_the_opponents_function_and_cannot_replace_it():
    def timid(view):
        return view.legal[0]

    widget = vint.play_rubber(opponents=timid)
    menu = widget.children[0].shown["level"]
    assert (menu.label, menu.disabled) == ("timid", True)
    assert "against timid," in repr(widget)


def test_what_is_no_player_is_refused_at_once():
    with pytest.raises(vint.NotationError, match="3 is not a player"):
        vint.play_rubber(partner=3)
