from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pytest

from vint.engine import RULE_SETS, Bid, BySide, Holding, Rules, Side, Strain, run_race, score_deal
from vint.players.bidding import needed
from vint.players.bidding.stakes import (
    Prospects,
    Standing,
    _first_across,
    expected_points,
    shared_out,
)
from vint.players.bidding.valuation import trick_chances

DOCS = Path(__file__).parents[3] / "docs" / "bidding.md"


def ladder(rules, strain=Strain.HEARTS):
    return [needed(rules, Bid(level, strain)) for level in range(1, 8)]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
@pytest.mark.parametrize("contract", ["2S", "4D", "3NT", "6H"])
def test_expected_points_agree_with_the_score_sheet(rules, contract):
    rules, bid = replace(rules, first_game=0, second_game=0, rubber_bonus=0), Bid.parse(contract)
    held = BySide((Holding(honours=4, aces=2), Holding(honours=1, aces=2)))
    scores = [score_deal(rules, bid, Side.NS, taken, held).totals for taken in range(14)]
    weighed = zip(trick_chances(26, bid.strain), scores, strict=True)
    sure = Prospects(
        tricks=trick_chances(26, bid.strain),
        honours=shared_out(4, 0, 0, of=5),
        aces=shared_out(2, 0, 0, of=4),
    )
    assert expected_points(rules, bid, sure, Standing()) == pytest.approx(
        sum(chance * (score["NS"] - score["EW"]) for chance, score in weighed)
    )


def test_the_chance_of_crossing_first_agrees_with_every_order_of_the_tricks():
    def winner(ours):
        order = [Side.NS if trick in ours else Side.EW for trick in range(13)]
        return run_race(BySide((400, 460)), order, value=20, goal=500).winner

    share = fmean(winner(ours) is Side.NS for ours in combinations(range(13), 10))
    assert _first_across(10, 5, 2) == pytest.approx(share)


@pytest.mark.parametrize(("row", "strain"), [("with trumps", "H"), ("no trumps", "NT")])
def test_the_page_prints_the_table_in_use(row, strain):
    figures = " | ".join(map(str, ladder(Rules(), Strain.parse(strain))))
    assert f"| {row} | {figures} |" in DOCS.read_text(encoding="utf-8")


def test_the_table_follows_the_fields_of_the_rules_and_not_their_name():
    usual = ladder(Rules())
    assert ladder(Rules(name="modern")) == usual
    assert ladder(Rules(undertrick_per_level=3000))[3] > usual[3]
    assert ladder(Rules(trump_honours=(0, 0, 0), ace=0))[3] > usual[3]
    assert ladder(Rules(slam_made=(0, 0)))[5] > usual[5]
