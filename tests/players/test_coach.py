import pytest

from tests.deals import HANDS
from tests.players.positions import moments, staged
from vint.engine import Deal
from vint.players import Computer, warning

SHORT = "N:AK72.A84.KJ5.964 QJ94.J97.T3.KJ85 .K653.AQ9864.A72 T8653.QT2.72.QT3"
LONE_ACE = "N:AK72.A84.KJ5.964 QJ94.J97.T3.KJ85 .K6532.AQ98642.A T8653.QT.7.QT732"


@pytest.mark.parametrize(
    ("hands", "declarer", "cards", "card", "words"),
    [
        (SHORT, "N", "S4 D4 S3", "SA", "Your A♠ cannot win this trick"),
        (SHORT, "S", "S3 SA S4", "D4", "Partner's A♠ already wins this trick"),
        (SHORT, "S", "S3 SA S4", "CA", "The 2♣ would cost you less"),
        (SHORT, "S", "S3 SA S4", "C2", None),
        (LONE_ACE, "S", "S3 SA S4", "CA", "Your A♣ is the highest club left"),
        (SHORT, "S", "S3 S2 SJ", "DA", "Your 4♦ is enough to win this trick"),
        (SHORT, "S", "S3 S2 SJ", "C2", "You play last, and your 4♦ would win"),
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


def test_it_leaves_an_illegal_card_to_the_rules():
    assert warning(staged(HANDS, "2D", "S", "S3").view("N"), "HA") is None


def test_it_never_warns_against_a_hint():
    for deal in moments(5):
        view = deal.view(deal.turn)
        for level in ("club", "expert") if len(deal.tricks) > 6 else ("club",):
            assert warning(view, Computer(level).choose(view).action) is None
