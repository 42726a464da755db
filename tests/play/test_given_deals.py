"""Putting a deal that has already begun, or something else, on the table."""

import pytest

from tests.deals import HANDS
from vint import Deal, NotationError, play_deal, show

START = Deal.parse(HANDS, dealer="S")
AT_4D = START.at_contract("4D", declarer="S")


def on_the_table(*arguments, **options):
    return play_deal(*arguments, **options).session.activity.deal


def test_a_deal_that_has_begun_goes_on():
    assert on_the_table(AT_4D.after("ST")) == AT_4D.after("ST")


def test_a_deal_that_has_ended_starts_again():
    finished = AT_4D
    while finished.turn:
        finished = finished.after(finished.legal[0])
    assert on_the_table(finished) == AT_4D
    assert on_the_table(START.after(*["pass"] * 8)) == START


@pytest.mark.parametrize("change", [{"rules": "modern"}, {"dealer": "N"}])
def test_another_dealer_or_rule_set_keeps_the_contract_and_declarer(change):
    deal = on_the_table(AT_4D.after("ST"), **change)
    assert (str(deal.contract), deal.declarer, deal.played) == ("4D", "S", ())


@pytest.mark.parametrize("wrong", [{"played": ["SA"]}, {"caption": 5}, {"cards": START.view("S")}])
def test_a_diagram_refuses_the_wrong_kind_of_argument_in_words(wrong):
    with pytest.raises(NotationError, match=r"is text|Give a deal"):
        show(**{"cards": HANDS, **wrong})
