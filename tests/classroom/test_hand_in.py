from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.pupils import CLASS, EXERCISES, marks, played, pupil
from tests.mangling import mangled, unless_refused
from vint import Deal, NotationError
from vint.classroom import HandIn, PackedDeal
from vint.classroom.hand_in import FORMAT
from vint.classroom.teacher.results.find_lines import find_hand_ins
from vint.engine import RULE_SETS

SAMPLES = Path(__file__).parents[1] / "samples"
ANNA = pupil("Анна", progress=marks(range(40), [3]))


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("bid", ["1S", "3H", "7NT", None])
@pytest.mark.parametrize("dealer", "SE")
def test_a_result_holds_the_score_and_every_card(rules, bid, dealer):
    start = Deal.shuffled(3, dealer=dealer, rules=rules)
    deal = played(start, bid)
    result = PackedDeal.of(deal)
    assert result.replayed(start) == deal
    assert result.score(start) == deal.score


def test_a_result_that_its_cards_do_not_bear_out_is_not_replayed():
    result = ANNA.results.deals[1]
    with pytest.raises(NotationError, match="do not bear out"):
        replace(result, tricks=result.tricks + 1).replayed(CLASS.deals[0])


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李明", "مريم", "🙂" * 60, "=1+1", "Vint H. 1", "VINTH1", "Kevin T P2", "<b>&amp;"],
)
def test_a_line_carries_any_name(name):
    hand_in = replace(ANNA, name=name)
    assert "\n" not in hand_in.line
    assert find_hand_ins(hand_in.line) == ([hand_in], [])


def test_a_full_line_fits_in_a_chat_message():
    everything = marks(*[range(len(EXERCISES))] * 2)
    assert len(pupil("Александра Иванова", deals=3, progress=everything).line) < 500


def test_the_first_version_still_opens():
    (hand_in,) = find_hand_ins((SAMPLES / "hand-in-1.txt").read_text(encoding="utf-8")).hand_ins
    warm_up, first = hand_in.results.replayed(hand_in.class_set)
    assert (hand_in.name, hand_in.class_set.title) == ("Анна", "7b")
    assert (str(warm_up.contract), str(first.contract), first.declarer) == ("2H", "3D", "S")
    assert (hand_in.results.game.winner, hand_in.results.game.trick) == ("EW", 9)


@given(mangled(FORMAT.unpack(ANNA.code)) | st.binary(max_size=80))
def test_a_forged_line_is_refused_or_reads_back_the_same(payload):
    if hand_in := unless_refused(HandIn.from_bytes, payload):
        assert HandIn.from_code(hand_in.code) == hand_in
        deals = unless_refused(hand_in.results.replayed, hand_in.class_set)
        assert deals is None or [*map(PackedDeal.of, deals)] == [
            *filter(None, hand_in.results.deals)
        ]
