import pytest

from tests.deals import HANDS
from tests.players.positions import moments, staged
from vint.engine import Deal
from vint.judge.trials import trials_of
from vint.players import TOPICS, Computer, hint, judge, topic_of, warning
from vint.players.matches import bid_out

SHORT = "N:AK72.A84.KJ5.964 QJ94.J97.T3.KJ85 .K653.AQ9864.A72 T8653.QT2.72.QT3"
LONE_ACE = "N:AK72.A84.KJ5.964 QJ94.KJ9.T3.KJ85 .76532.AQ98642.A T8653.QT.7.QT732"


@pytest.mark.parametrize(
    ("hands", "declarer", "cards", "card", "words"),
    [
        (SHORT, "N", "S4 D4 S3", "SA", "The A♠ cannot beat the 4♦"),
        (SHORT, "S", "S3 SA S4", "D4", "Partner's A♠ is high enough already"),
        (SHORT, "S", "S3 SA S4", "CA", "Your A♣ is a winner"),
        (SHORT, "S", "S3 SA S4", "C2", None),
        (LONE_ACE, "S", "S3 SA S4", "CA", "Your A♣ is a winner"),
        (SHORT, "S", "S3 S2 SJ", "DA", "is enough to head this trick"),
        (SHORT, "S", "S3 S2 SJ", "C2", "You can beat the J♠ by ruffing"),
        (HANDS, "W", "S2 SJ", "S5", "you can beat the J♠"),
        (HANDS, "W", "S2 SJ", "SA", None),
    ],
)
def test_it_warns_before_a_clear_mistake(hands, declarer, cards, card, words):
    deal = staged(hands, "2D", declarer, cards)
    said = warning(deal.view(deal.turn), card)
    assert said is None if words is None else words in said


def test_it_warns_before_a_wild_bid():
    view = Deal.parse(HANDS, dealer="W").view("W")
    assert warning(view, "7NT")
    assert warning(view, "pass") is None


def test_it_warns_before_the_last_pass_of_a_strong_hand():
    view = Deal.parse(HANDS, dealer="W").after(*["pass"] * 7).view("S")
    assert "yours come to 17" in warning(view, "pass")


def test_it_leaves_an_illegal_card_to_the_rules():
    assert warning(staged(HANDS, "2D", "S", "S3").view("N"), "HA") is None


def test_the_coach_warns_of_exactly_the_clear_mistakes():
    for deal in moments(2)[20::7]:
        view = deal.view(deal.turn)
        judgement = judge(view)
        assert judgement.best == hint(view)
        assert set(judgement.costs) == set(view.legal)
        assert judgement.costs[judgement.best.action].sound
        for card, cost in judgement.costs.items():
            assert bool(warning(view, card)) == cost.clear
            assert not (cost.clear and cost.sound)


def test_a_cards_cost_does_not_depend_on_what_was_asked_before():
    view = next(d.view(d.turn) for d in moments(1)[24:] if not d.trick)
    costs = judge(view).costs
    for card in view.legal[::3]:
        trials_of.cache_clear()
        assert judge(view, [card]).costs[card] == costs[card]


def test_more_effort_narrows_the_error():
    view = next(d.view(d.turn) for d in moments(1)[24:] if not d.trick)
    errors = [max(cost.error for cost in judge(view, effort=n).costs.values()) for n in (1, 6)]
    assert errors[1] < 0.75 * errors[0]


def test_every_decision_has_a_topic():
    deal = moments(1)[-1]
    states = [deal.rewound(count) for count in range(len(deal.actions))]
    topics = [topic_of(each.view(each.turn)) for each in states]
    assert (topics[0], topics[len(deal.auction.calls)]) == ("opening", "first-lead")
    assert {"second-hand", "third-hand", "discarding"} <= set(topics) <= set(TOPICS)


def test_the_expert_does_not_throw_a_queen_under_a_ruff():
    hands = "N:KT9863..J86.9862 QJ.AQ64.42.AQT74 7542.KJT73.K97.3 A.9852.AQT53.KJ5"
    cards = "D7 DA D6 D2 CK C2 C4 C3 C5 C6 CQ S2 D4 DK D3 D8 H3 H2 C8"
    deal = bid_out(Deal.parse(hands, dealer="W")).after(*cards.split())
    assert str(Computer("expert").choose(deal.view("E")).action) == "H4"
