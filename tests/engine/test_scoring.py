from dataclasses import replace

import pytest

from tests.deals import HANDS, played_to
from vint import Deal, IllegalActionError, Rules
from vint.engine import (
    Bid,
    BySide,
    Hand,
    Holding,
    Kind,
    Side,
    Strain,
    run_race,
    score_deal,
    score_game,
)

NOTHING = Holding()


def score(rules, contract, tricks, ours=NOTHING, theirs=NOTHING):
    holdings = BySide((ours, theirs))
    return score_deal(Rules.parse(rules), Bid.parse(contract), Side.NS, tricks, holdings)


def pair(by_side):
    return by_side["NS"], by_side["EW"]


def holding(hand, trump):
    return Holding.of([Hand.parse(hand)], Strain.parse(trump))


def points(result, *kinds):
    return sum(entry.points for entry in result if entry.kind in kinds)


@pytest.mark.parametrize(
    ("rules", "contract", "tricks", "below", "above"),
    [
        ("1886", "4D", 10, (380, 114), (2660, 0)),
        ("1886", "4D", 8, (304, 190), (2660, 4000)),
        ("1886", "3NT", 9, (288, 128), (1280, 0)),
        ("1886", "6D", 12, (696, 58), (7560, 0)),
        ("1886", "7D", 12, (816, 68), (5260, 8500)),
        ("modern", "4D", 8, (320, 200), (5000, 0)),
        ("foster", "4D", 8, (320, 200), (3700, 8000)),
        ("foster", "3NT", 9, (270, 120), (4000, 0)),
    ],
)
def test_a_deal_played_out_scores_as_the_rules_say(rules, contract, tricks, below, above):
    result = played_to(contract, tricks, rules=rules).score
    assert (pair(result.below), pair(result.above)) == (below, above)


def test_entries_show_their_sums():
    entries = [(str(e.side), str(e.line), e.sum, e.points) for e in played_to("4D", 8).score]
    assert entries == [
        ("NS", "below", "8 tricks × 38", 304),
        ("EW", "below", "5 tricks × 38", 190),
        ("NS", "above", "4 honours: 30 × 38", 1140),
        ("NS", "above", "4 aces: 40 × 38", 1520),
        ("EW", "above", "2 tricks short × 2,000", 4000),
    ]


def test_the_earlier_crossing_wins_the_race():
    winners = [Side.EW] * 2 + [Side.NS] * 11
    race = run_race(BySide((470, 440)), winners, value=38, goal=500)
    assert (race.winner, race.trick, pair(race.counters)) == (Side.EW, 2, (888, 516))


def test_exactly_500_is_game():
    assert run_race(BySide((490, 0)), [Side.NS], value=10, goal=500).winner is Side.NS
    assert run_race(BySide((489, 0)), [Side.NS], value=10, goal=500).winner is None


@pytest.mark.parametrize(
    ("contract", "tricks", "below", "above"),
    [("2D", 9, (180, 80), (0, 0)), ("3D", 7, (210, 180), (0, 6000))],
)
def test_fosters_tricks_and_penalty(contract, tricks, below, above):
    result = score("foster", contract, tricks)
    assert (pair(result.below), pair(result.above)) == (below, above)


@pytest.mark.parametrize(
    ("contract", "tricks", "ours", "theirs", "expected"),
    [
        ("3C", 9, (3, 3), (2, 1), 1800),
        ("1C", 7, (2, 4), (3, 0), 100),
        ("1C", 7, (3, 1), (2, 3), 0),
        ("1C", 7, (3, 2), (2, 2), 500),
        ("1C", 6, (3, 2), (2, 2), 100),
        ("2NT", 8, (0, 3), (0, 1), 1500),
        ("2NT", 8, (0, 2), (0, 2), 0),
    ],
)
def test_fosters_honours(contract, tricks, ours, theirs, expected):
    sides = (Holding(honours=honours, aces=aces) for honours, aces in (ours, theirs))
    result = score("foster", contract, tricks, *sides)
    honours = [(e.side, e.points) for e in result if e.kind in (Kind.HONOURS, Kind.ACES)]
    assert honours == ([(Side.NS, expected)] if expected else [])


@pytest.mark.parametrize(
    ("hand", "contract", "expected"),
    [
        ("KQJT9...", "1H", 1500),
        ("KQJT9...", "1S", 3000),
        ("KQJT9...", "1NT", 3000),
        ("AKQ432...", "1H", 1000),
        ("A32...", "1H", 0),
        ("A.A.A.A", "1H", 1000),
        ("A.A.A.", "1NT", 1000),
    ],
)
def test_fosters_coronets(hand, contract, expected):
    result = score("foster", contract, 7, holding(hand, contract[1:]))
    assert points(result, Kind.CORONET) == expected


@pytest.mark.parametrize(
    ("rules", "contract", "tricks", "expected"),
    [
        ("foster", "6H", 12, 6000),
        ("foster", "6H", 13, 7000),
        ("foster", "7H", 13, 12000),
        ("1886", "1H", 12, 500),
        ("1886", "6H", 13, 4000),
        ("1886", "7H", 13, 6000),
        ("modern", "7H", 13, 2000),
    ],
)
def test_slams(rules, contract, tricks, expected):
    assert pair(score(rules, contract, tricks).above) == (expected, 0)


def test_defenders_score_a_slam_too():
    assert pair(score("1886", "1S", 0).above) == (0, 1000 + 7 * 500)


@pytest.mark.parametrize(("tricks", "above"), [(7, (240, 0)), (6, (0, 240 + 500))])
def test_two_aces_each_go_to_the_side_with_more_tricks(tricks, above):
    assert pair(score("1886", "1NT", tricks, Holding(aces=2), Holding(aces=2)).above) == above


def test_in_1886_nothing_is_offset():
    result = score("1886", "1H", 7, Holding(honours=5, aces=1), Holding(aces=3))
    assert pair(result.above) == (400, 300)


def test_modern_honours_lie_in_one_hand_and_pay_once():
    assert pair(score("modern", "1H", 0, holding("AKQJ.AKQ.KQJ.", "H")).above) == (1000, 2000)
    split = Holding.of([Hand.parse("AK.A.."), Hand.parse("Q..A.A")], Strain.HEARTS)
    assert pair(score("modern", "1H", 7, split).above) == (0, 0)


@pytest.mark.parametrize(
    ("rules", "bonuses"),
    [("1886", (500, 1000)), ("modern", (1000, 2000)), ("foster", (1000, 3000))],
)
def test_game_bonuses(rules, bonuses):
    rubber = replace(Rules.parse(rules), games_to_win=2)
    assert tuple(score_game(rubber, Side.EW, games).above["EW"] for games in (1, 2)) == bonuses


def test_a_house_rule_is_a_replaced_field():
    house = replace(Rules.parse("modern"), three_aces=500)
    assert played_to("4D", 8, rules=house).score.above["NS"] == 500


def test_a_thrown_in_deal_scores_nothing_and_an_unfinished_one_has_no_score():
    deal = Deal.parse(HANDS)
    assert list(deal.after(*["pass"] * 8).score) == []
    with pytest.raises(IllegalActionError, match="no score until"):
        _ = deal.score
