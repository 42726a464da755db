import pytest

from vint.engine import Hand, Seat, Suit
from vint.players.bidding import Profile, constraints, meanings

ANY_HAND = "AKQJ.AKQ.AKQ.AKQ"


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        ("-", "a strength of 11 or less"),
        ("- - - - 1D", "four diamonds and a strength of 9 or more"),
        ("1NT", "a strength of 12 or more"),
        ("1H - -", "a strength of 5 or less"),
        ("1H - - - - - 2S", "five spades and a strength of 3 or more"),
        ("1H - 3H", "at least four hearts and a strength in hearts of 13 to 15"),
        ("1S - 1H - 2S", "at least six spades"),
        ("1S - 1H - 2S - 3S", "Agrees on spades as trumps: it shows at least two spades"),
        ("1S - 1D - 1H - 2S", "knows of no fit: it shows at least three spades"),
        ("1H - 2H 3S 3H", "Goes higher in the agreed trumps"),
        ("1S - 3S - 4D", "the ace of diamonds"),
        ("1S - 3S - 3NT", "the ace of spades"),
        ("1S - 3S - 4D - 5S", "Goes back to the agreed trumps"),
        ("7NT -", "No bid was allowed"),
    ],
)
def test_what_the_last_call_means(south, calls, words):
    auction = south(ANY_HAND, calls).auction
    assert len(meanings(auction)) == len(auction.calls)
    assert words in meanings(auction)[-1]


def test_the_constraints_gather_what_a_player_has_shown_and_denied(south):
    north = constraints(south(ANY_HAND, "1C - 1D - 1H - 2H - 4S -").auction)[Seat.NORTH]
    assert north.lengths[Suit.CLUBS].low == north.lengths[Suit.HEARTS].low == 4
    assert north.lengths[Suit.DIAMONDS].high == 3
    assert north.aces == {Suit.SPADES}
    assert north.fits(Hand.parse("A2.AKQ5.4.AKJ973"))
    assert not north.fits(Hand.parse("K2.AKQ5.A.AKJ973"))


def test_a_worse_fit_has_a_larger_misfit(south):
    north = constraints(south(ANY_HAND, "1H -").auction)[Seat.NORTH]
    hands = ("A5.KQ632.K984.73", "A5.KQ632.Q984.73", "J5.QJ632.9854.73", "J532.Q6.J9854.73")
    assert [north.misfit(Profile.of(Hand.parse(hand))) for hand in hands] == [0, 1, 8, 14]
