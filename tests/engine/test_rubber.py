import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.deals import finished, played_out, played_to, random_action
from vint import Card, IllegalActionError, NotationError, Rubber, Rules, VintError
from vint.engine import PACK, RULE_SETS, Chance, Side
from vint.engine.cut import Cut

SAMPLE = Path(__file__).parents[1] / "samples" / "rubber-1.json"


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6), games=st.sampled_from([None, 1, 2]))
def test_a_random_rubber_keeps_its_invariants(rules, seed, games):
    rubber, chance = Rubber(seed, rules=rules, games_to_win=games), Chance(seed)
    while rubber.winner is None:
        deal = rubber.deal
        if deal.turn is None:
            rubber = rubber.next_deal()
            assert rubber.deal.dealer is deal.dealer.left
            assert max(rubber.below.values()) < 500
            continue
        held = [card for hand in deal.hands.values() for card in hand]
        assert sorted([*held, *deal.played]) == sorted(PACK)
        rubber = rubber.after(random_action(deal, chance))
        if chance.below(150) == 0:
            assert Rubber.from_json(rubber.to_json()) == rubber
    for side in Side:
        entries = [entry for page in rubber.pages for entry in page.score if entry.side is side]
        assert sum(entry.points for entry in entries) == rubber.totals[side]
        assert sum(page.race.winner is side for page in rubber.pages) == rubber.games[side]
    assert rubber.games[rubber.winner] == rubber.rules.games_to_win
    assert rubber.games[rubber.winner.other] < rubber.rules.games_to_win
    assert Rubber.from_json(rubber.to_json()) == rubber
    with pytest.raises(IllegalActionError, match="have won the rubber"):
        rubber.next_deal()


def test_the_counters_stay_until_the_next_deal_and_the_points_for_good():
    rubber = Rubber(1, below=(470, 0), first_deal=played_to("4D", 10))
    assert (dict(rubber.below), dict(rubber.games)) == ({"NS": 850, "EW": 114}, {"NS": 1, "EW": 0})
    later = rubber.next_deal()
    assert dict(later.below) == {"NS": 0, "EW": 0}
    assert later.totals["NS"] == rubber.totals["NS"] == 380 + 2660 + 500


def test_bidders_who_fail_can_win_while_behind_on_points():
    rubber = Rubber(1, games_to_win=1, below=(470, 0), first_deal=played_to("4D", 8))
    assert (rubber.winner, rubber.ahead) == (Side.NS, Side.EW)
    unfinished = rubber.with_deal(rubber.deal.rewound(len(rubber.deal.actions) - 1))
    assert (unfinished.games["NS"], unfinished.winner) == (1, None)


def test_a_deal_must_end_before_the_next():
    with pytest.raises(IllegalActionError, match="not over"):
        Rubber(1).next_deal()


def test_restarting_repeats_the_first_shuffle():
    assert finished(Rubber(5)).restarted() == Rubber(5)


@pytest.mark.parametrize(("high", "partner", "dealer"), [(True, 3, 0), (False, 1, 0)])
def test_the_cut_has_the_ace_high_or_low_and_ranks_equal_cards_by_suit(high, partner, dealer):
    cut = Cut.of([Card.parse(card) for card in ("SA", "S9", "D9", "H9")], high=high)
    assert (cut.players["S"], cut.players["N"], cut.players[cut.dealer]) == (0, partner, dealer)


def test_a_seed_gives_the_same_cards_for_ever():
    rubber = Rubber(7)
    second = rubber.with_deal(played_out(rubber.deal)).next_deal()
    assert rubber.deal.dealer == "W"
    assert (
        str(rubber.deal) == "N:J.AJT2.A5.AQT854 QT2.K6.QT8642.J2 K743.Q9854.J7.73 A9865.73.K93.K96"
    )
    assert (
        str(second.deal) == "N:K.AK65.AK52.KJ92 A95.QJ3.QJ6.A854 QT8732.T987.8.76 J64.42.T9743.QT3"
    )


def test_a_save_holds_house_rules_by_value():
    house = replace(Rules(), strain_values=(1, 2, 3, 4, 5))
    assert Rubber.from_json(Rubber(3, rules=house).to_json()).rules == house


def test_a_saved_game_of_version_1_opens_whole():
    text = SAMPLE.read_text(encoding="utf-8")
    rubber = Rubber.from_json(text)
    assert (len(rubber.pages), dict(rubber.totals)) == (4, {"NS": 9020, "EW": 37520})
    assert rubber.to_data()["deals"] == json.loads(text)["deals"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "newer Vint"),
        ({"format": "other"}, "not a saved game"),
        ({"deals": []}, "damaged"),
        ({"rules": {"stakes": 1}}, "not a rule set"),
        ({"below": [500, 0]}, "cannot start from"),
        ({"deals": [Rubber(1).deal.to_data() | {"actions": "2S 1S"}]}, "breaks the rules"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(change, words):
    with pytest.raises(NotationError, match=words):
        Rubber.from_json(json.dumps(Rubber(1).to_data() | change))


@given(st.data())
def test_a_mangled_save_opens_or_raises_the_projects_own_error(data):
    text = SAMPLE.read_text(encoding="utf-8")
    start = data.draw(st.integers(0, len(text)))
    mangled = text[:start] + data.draw(st.text('0159"[]{},: SN-.', max_size=3)) + text[start + 2 :]
    try:
        rubber = Rubber.from_json(mangled)
    except VintError:
        return
    assert Rubber.from_json(rubber.to_json()) == rubber
