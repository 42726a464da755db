import pytest

from vint.engine import STRAINS, Hand
from vint.players.bidding import count, points
from vint.players.bidding.valuation import trick_chances


def test_points_are_four_three_two_one():
    assert points(Hand.parse("AT2.K93.Q84.J765")) == 10


@pytest.mark.parametrize(
    ("strain", "expected"),
    [("NT", 10), ("S", 10 + 4 + 2), ("H", 10 + 2 + 2), ("D", 10 - 4), ("C", 10 - 8)],
)
def test_short_suits_count_only_with_trumps_to_spare(strain, expected):
    assert count(Hand.parse("AQ8652.KJ742.32.-"), strain) == expected


@pytest.mark.parametrize("strain", STRAINS)
def test_chances_add_up_and_rise_with_the_count(strain):
    chances = [trick_chances(total, strain) for total in range(-10, 60, 5)]
    assert all(sum(each) == pytest.approx(1) for each in chances)
    ten_or_more = [round(sum(each[10:]), 9) for each in chances]
    assert ten_or_more == sorted(ten_or_more)
