import pytest

from vint.engine import Deal, IllegalActionError, NotationError, Rules
from vint.players.bidding import call_warning, choose_call

CALLS = {
    "too weak to open": ("KJ76.Q32.98.AJ54", "", "pass", "11 points, and it takes 12"),
    "the longest suit": ("A5.KQ632.K984.73", "", "1H", "five hearts"),
    "the cheaper of two": ("A5.KQ63.K98.J732", "", "1C", "four clubs"),
    "balanced": ("AQ5.KQ6.K98.Q732", "", "1NT", "16 points"),
    "a second chance": ("KJ765.Q32.98.A54", "- - - -", "1S", "passed once"),
    "too weak to answer": ("J76.Q32.9852.J54", "1H -", "pass", "4 points"),
    "support": ("K76.Q632.985.AJ4", "1H -", "2H", "which makes 22"),
    "support with a jump": ("K76.KQ32.985.AQ4", "1H -", "3H", "which makes 26"),
    "a new suit": ("76.KQ632.985.A54", "1C -", "1H", "five hearts"),
    "a new suit at level two": ("K763.Q2.J985.Q54", "1H -", "2S", "four spades"),
    "raise with more": ("A5.AKQ63.KJ98.73", "1H - 2H -", "3H", "Partner has shown 8"),
    "stay with no more": ("A5.KQ63.K98.J732", "1H - 2H -", "pass", "3♥ needs 25"),
    "raise yourself": ("A5.AKQJ632.K98.7", "1H - - -", "3H", "seven hearts"),
    "compete": ("5.KQJ63.AK98.732", "1H 2S 2H 3S", "3H", "3♥"),
    "show an ace": ("AK984.AKJ8.K.J85", "1S - 3S -", "3H", "ace of hearts"),
    "answer with an ace": ("QJT3.Q73.Q84.AK3", "1S - 3S - 3H -", "4C", "ace of clubs"),
    "no ace to answer with": ("QJT3.Q73.KQ4.KJ3", "1S - 3S - 3H -", "5S", "which makes 32"),
    "back to trumps": ("QJT3.Q73.KQ4.KJ3", "1S - 4S - 4H -", "5S", "go back"),
    "a slam": ("AK984.AKJ8.K.J85", "1S - 3S - 3H - 4C -", "6S", "6♠"),
    "Partner passed an ace": ("AK984.AKJ8.K.J85", "1S - 3S - 3H - - -", "5S", "5♠"),
    "two aces are missing": ("AKQ984.KQJ8.K.KQ", "1S - 3S -", "5S", "too few for a slam"),
    "too good to be true": (
        "A753.Q5.QT2.AK73",
        "1S 1D 3S - 3C - 5S - 5C -",
        "pass",
        "than the pack",
    ),
    "nothing outranks it": ("AKQJ.AKQ.AKQ.AKQ", "7NT", "pass", "Nothing outranks"),
}


@pytest.mark.parametrize(("hand", "calls", "call", "words"), CALLS.values(), ids=CALLS)
def test_the_system(south, hand, calls, call, words):
    choice = choose_call(south(hand, calls))
    assert str(choice.action) == call
    assert words in choice.reason


def test_honours_decide_a_close_raise(south):
    rich, poor = (
        choose_call(south(hand, "1H - 2H -")).action.label
        for hand in ("A5.AKJT3.Q98.732", "KQ.86532.KQJ.K32")
    )
    assert (rich, poor) == ("3♥", "Pass")


def test_a_higher_trick_value_is_kept_from_opponents_near_game(south):
    hand, calls = "5.A83.KJT83.A972", "1D - 2D -"
    assert str(choose_call(south(hand, calls)).action) == "3D"
    choice = choose_call(south(hand, calls, below=(320, 420)))
    assert str(choice.action) == "pass"
    assert "In 3♦ they would need only three tricks for game." in choice.reason


def test_a_side_stretches_to_reach_game(south):
    hand, calls = "A96.AKQ5.T.KJ974", "1C - 1D - 1H - 2H -"
    assert str(choose_call(south(hand, calls)).action) == "3H"
    choice = choose_call(south(hand, calls, below=(150, 80)))
    assert str(choice.action) == "4H"
    assert "reach game with nine tricks; in 3♥ you need twelve" in choice.reason


@pytest.mark.parametrize("rules", ["modern", Rules(undertrick_per_level=0, slam_failed=(0, 0))])
def test_no_penalty_is_no_reason_to_overbid(south, rules):
    assert str(choose_call(south("A5.KQ63.K98.J732", "1H - 2H 3S", rules=rules)).action) == "pass"


def test_nobody_shows_an_ace_that_they_could_not_correct(south):
    assert str(choose_call(south("AK984.AKJ8.K.J85", "1S - 3S -", rules="foster")).action)[1] == "S"


def test_a_call_is_chosen_only_on_turn_and_at_a_known_level():
    deal = Deal.shuffled(1)
    with pytest.raises(IllegalActionError, match="not South's turn"):
        choose_call(deal.view("S"))
    with pytest.raises(IllegalActionError, match="auction is over"):
        choose_call(deal.at_contract("1S", declarer="N").view("E"))
    with pytest.raises(NotationError, match="no level called"):
        choose_call(deal.view("N"), "master")


@pytest.mark.parametrize(
    ("hand", "calls", "call", "words"),
    [
        ("J76.Q632.985.J54", "", "1H", "You hold 4 points."),
        ("AK76.Q6.AJ85.J54", "", "1H", "You hold two hearts."),
        ("K76.Q632.985.AJ4", "1H -", "5H", "well short of what 5♥ needs"),
        ("AKQ84.KQJ8.K.KJ5", "1S - 3S -", "4C", "You do not hold that ace."),
        ("AK76.KQ632.A8.J5", "", "pass", "17 points"),
        ("QJT3.Q73.KQ4.KJ3", "1S - 4S - 4H -", "pass", "agreed on spades"),
    ],
)
def test_the_coach_warns_of_clear_mistakes(south, hand, calls, call, words):
    view = south(hand, calls)
    assert words in call_warning(view, view.auction.after(call).calls[-1])


@pytest.mark.parametrize("call", ["pass", "1S", "1H"])
def test_the_coach_lets_a_close_call_go(south, call):
    view = south("KJ76.KQ32.98.K54")
    assert call_warning(view, view.auction.after(call).calls[-1]) is None
