from itertools import islice

import pytest

from vint.engine import PASS, Bid, Chance
from vint.players.bidding import advise, call_values, choose_call, explain_call
from vint.players.bidding.sampling import layouts
from vint.players.bidding.system import read_auction


def test_honours_decide_a_close_raise(south):
    rich, poor = (south(hand, "1H - 2H -") for hand in ("A5.AKQJT.J98.732", "KQ.86532.KQJ.KJ2"))
    assert advise(rich).call == advise(poor).call == Bid.parse("3H")
    assert choose_call(rich, "expert").action == Bid.parse("3H")
    shy = choose_call(poor, "expert")
    assert shy.action is PASS
    assert "As a rule you would bid 3♥" in shy.reason
    assert "no aces and no trump honours" in shy.reason


@pytest.mark.parametrize(
    ("hand", "calls"),
    [("J63.98.AKJ63.AJ5", "1H - - 2D 2H 3D 3H"), ("AQT8.5.AT.KJ6432", "1C 1H 2S 3H")],
)
def test_it_does_not_go_above_the_card_with_a_bid_that_it_expects_to_fail(south, hand, calls):
    view = south(hand, calls)
    assert choose_call(view, "expert").action == advise(view).call


def test_a_shorter_suit_is_preferred_for_its_trick_value_and_not_for_its_length(south):
    choice = choose_call(south("AK8732.J65.A.J64", "1C 1D - 2S - 2H - 3S" + " -" * 7), "expert")
    assert choice.action == Bid.parse("3H")
    assert choice.reason.endswith("its trick value is 30, against 24 in 3♠.")


def test_a_question_asked_again_gets_the_same_answer(south):
    for hand in ("A5.KQJ63.K98.732", "Q5.KJ763.KQ8.K32", "A5.AQT63.J98.Q32"):
        second, third = (south(hand, "1H - 2H -" + " -" * passes) for passes in (4, 8))
        assert choose_call(second, "expert") == choose_call(third, "expert")


def test_the_experts_call_is_first_and_best_of_all_the_legal_ones(south):
    view = south("K76.KQ32.985.AQ4", "1H -")
    values = call_values(view)
    assert set(values) == set(view.legal)
    best = choose_call(view, "expert").action
    assert next(iter(values)) == best
    assert values[best] == max(values.values())
    assert values[best] - values[PASS] > 300
    assert values[Bid.parse("5H")] > values[Bid.parse("7H")]
    assert call_values(view, [PASS]) == {call: values[call] for call in (best, PASS)}


def test_seven_no_trumps_on_a_weak_hand_costs_thousands(south):
    view, wild = south("K76.Q632.985.J54"), Bid.parse("7NT")
    values = call_values(view, [wild])
    assert values[PASS] - values[wild] > 15_000
    assert explain_call(view, wild).endswith("32 or more. Your strength is 6.")


def test_the_layouts_agree_with_the_calls_and_share_out_the_pack(south):
    view = south("K76.Q632.985.AJ4", "1H 2S")
    dealt = list(islice(layouts(read_auction(view.auction), view.hand, Chance(1)), 40))
    assert all(sum(hand.points for hand in hands) == 40 for hands in dealt)
    fitting = [north.points >= 12 and east.lengths[0] >= 5 for _, _, north, east in dealt]
    assert sum(fitting) >= 30
    assert len(set(dealt)) > 30
