import pytest

from vint.engine import Deal, IllegalActionError, NotationError, Rules, parse_call
from vint.players.bidding import Rule, advise, broken_promise, choose_call

CALLS = [
    ("too-weak-to-open", "KJ76.Q32.98.AJ54", "", "pass", "is 11, and it takes 12"),
    ("open", "A5.KQ632.K984.73", "", "1H", "longest suit: your five hearts"),
    ("open", "A5.KQ63.K98.J732", "", "1C", "the cheapest that you can bid is your four clubs"),
    ("delayed", "KJ765.Q32.98.A54", "- - - -", "1S", "after a pass 9 is enough"),
    ("overcall", "AKJ65.Q32.98.AJ4", "1H", "2S", "21 in all. 2♠ needs 20"),
    ("overcall", "AJ853.A765.K9.K3", "1S", "1H", "They have bid spades, so show your four"),
    ("overcall", "AQT94.KJ43.QT.J2", "1D", "1H", "too weak to bid your five spades at level two"),
    ("stay-out", "J75.Q83.KJT.AT52", "1D", "pass", "four clubs, and 2♣ would show five"),
    ("stay-out", "KJ632.A.A32.J953", "1S - 1C - - - 1D - - - 1NT", "pass", "no suit to bid"),
    ("stay-out", "AQJ7632.AT7.4.97", "- 1D - 3D", "pass", "23 in all. 4♠ needs 28"),
    ("too-weak-to-answer", "J76.Q32.9852.J54", "1H -", "pass", "is 4, and it takes 6"),
    ("delayed", "QJ763.2.9852.J54", "1H - - - - -", "2S", "now you may show your five spades"),
    ("support", "K76.Q632.985.AJ4", "1H -", "2H", "22 in all. 2♥ needs 20"),
    ("support", "K76.KQ32.985.AQ4", "1H -", "3H", "26 in all. 3♥ needs 25"),
    ("answer", "76.KQ632.985.A54", "1C -", "1H", "five hearts"),
    ("no-trumps", "K763.Q2.J985.Q54", "1H -", "1NT", "1NT needs 6"),
    ("no-trumps", "AQ5.KQ6.K98.Q732", "1H", "1NT", "you guard what they have bid"),
    ("stay-out", "AQ53.76.K982.AQ7", "1H", "pass", "you must guard their hearts"),
    ("no-trumps", "AQ53.76.K982.AQ7", "1H - - - -", "1NT", "1NT needs 12"),
    ("second-suit", "AQ763.KQ62.K8.73", "1S - 1D -", "1H", "show your four hearts"),
    ("three-cards", "K53.987.AQ63.732", "1S - 1D - 1H -", "2S", "one short of a fit"),
    ("repeat", "A5.AQJ632.K98.73", "1H - 2C -", "2H", "six hearts"),
    ("repeat", "A5.AKQJ632.K98.7", "1H - - -", "3H", "hope that Partner has 3"),
    ("no-fit", "A5.KQ632.Q98.J73", "1H - 1NT -", "pass", "no fit"),
    ("raise", "A5.AKQ63.KJ98.73", "1H - 2H -", "3H", "Partner has shown 8 in that suit"),
    ("high-enough", "A5.KQJ63.K98.732", "1H - 2H -", "pass", "23 in all. 3♥ needs 25"),
    ("delayed", "A5.KQJ63.K98.732", "1H - 2H - - - - -", "3H", "After your pass 3♥ needs 23"),
    ("compete", "5.KQJ63.AK98.732", "1H 2S 2H 3S", "3H", "23 to outbid them"),
    ("show-ace", "AK984.AKJ8.K.J85", "1S - 3S -", "3H", "ace of hearts"),
    ("show-ace", "QJT3.Q73.Q84.AK3", "1S - 3S - 3H -", "4C", "ace of clubs"),
    ("show-ace", "AKQ984.KQJ8.K.KQ", "1S - 3S -", "3NT", "stands for the ace of trumps"),
    ("back-to-trumps", "QJT3.Q73.KQ4.KJ3", "1S - 4S - 4H -", "5S", "Do not leave 4♥"),
    ("slam", "AK984.AKJ8.K.J85", "1S - 3S - 3H - 4C - 4NT - 5S -", "6S", "three aces"),
    ("too-few-aces", "AKQ984.KQJ8.K.KQ", "1S - 3S - 3NT - 5S -", "pass", "one ace"),
    ("high-enough", "A753.Q5.QT2.AK73", "1S 1D 3S - 3C - 5S - 5C -", "pass", "than the pack"),
    ("barred", "AKQJ.AKQ.AKQ.AKQ", "7NT", "pass", "Nothing outranks"),
]


@pytest.mark.parametrize(("rule", "hand", "calls", "call", "words"), CALLS)
def test_the_card(south, rule, hand, calls, call, words):
    advice = advise(south(hand, calls))
    assert (str(advice.call), advice.rule) == (call, rule)
    assert words in advice.reason


def test_every_rule_has_a_case():
    assert {rule for rule, *_ in CALLS} | {Rule.STRETCH, Rule.HOLD_BACK} == set(Rule)


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize(
    ("dealer", "hands", "side", "strain"),
    [
        # Strong hands that must not sell out, and then fits that must be found.
        ("N", "N:T32.J72.AT53.743 KJ5.T986.94.KQ95 A8.AKQ4.KQJ.AJ86 Q9764.53.8762.T2", "NS", "NT"),
        ("W", "N:532.Q8.T8732.Q92 QT8.KJ652.K.KT54 KJ97.AT.AQ95.AJ7 A64.9743.J64.863", "NS", "NT"),
        ("S", "N:63.732.J9843.K87 AQ984.AK.75.AT54 T52.QJ85.AQ2.J93 KJ7.T964.KT6.Q62", "EW", "S"),
        ("N", "N:A765432.83.Q76.J 9.KT94.5432.AQ42 QJT.QJ75.AJ.K863 K8.A62.KT98.T975", "NS", "S"),
    ],
)
def test_the_stronger_side_finds_its_contract(level, dealer, hands, side, strain):
    deal = Deal.parse(hands, dealer=dealer)
    while not deal.auction.closed:
        deal = deal.after(choose_call(deal.view(deal.turn), level).action)
    assert (deal.declarer.side, str(deal.contract.strain)) == (side, strain)
    assert deal.contract.level >= 2


def test_a_higher_trick_value_is_kept_from_opponents_near_game(south):
    hand, calls = "5.A83.KJT83.AJ72", "1D - 2D -"
    assert str(advise(south(hand, calls)).call) == "3D"
    call, rule, reason = advise(south(hand, calls, below=(100, 400)))
    assert (str(call), rule) == ("pass", Rule.HOLD_BACK)
    assert "in 3♦ they would need only four tricks for game" in reason


def test_a_side_stretches_for_game_unless_the_others_are_nearer(south):
    hand, calls = "5.A83.KJT83.AK72", "1D - 2D -"
    assert str(advise(south(hand, calls)).call) == "3D"
    call, rule, reason = advise(south(hand, calls, below=(200, 0)))
    assert (str(call), rule) == ("4D", Rule.STRETCH)
    assert "eight tricks in 4♦ would win the game" in reason
    assert str(advise(south(hand, calls, below=(200, 420))).call) == "3D"


def test_a_lower_bid_than_usual_is_never_called_a_stretch(south):
    call, rule, _ = advise(south("AKT63.J82.KJ.AQT", "- - - 1S - 2S -", below=(300, 400)))
    assert (str(call), rule) == ("3S", Rule.HOLD_BACK)


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize("rules", ["modern", Rules(undertrick_per_level=0, slam_failed=(0, 0))])
def test_no_penalty_is_no_reason_to_overbid(south, rules, level):
    view = south("A5.KQ63.K98.J732", "1H - 2H 3S", rules=rules)
    assert str(choose_call(view, level).action) == "pass"


def test_nobody_shows_an_ace_that_they_could_not_correct(south):
    assert str(choose_call(south("AK984.AKJ8.K.J85", "1S - 3S -", rules="foster")).action)[1] == "S"


@pytest.mark.parametrize(
    ("hand", "calls", "call"),
    [
        ("K76.Q632.985.AJ4", "1H - 2H - 3C -", "3H"),  # a low new suit is no slam try
        ("K76.Q632.985.AJ4", "1H - 2H - 4C - 5H - 6C -", "pass"),  # Partner insists
        ("AK6.KQ32.A85.AJ4", "5H -", "pass"),  # more than the pack holds
    ],
)
def test_wild_calls_are_not_driven_higher(south, hand, calls, call):
    assert str(advise(south(hand, calls)).call) == call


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
        ("J76.Q632.985.J54", "", "1H", "Your strength is 4."),
        ("AK76.Q6.AJ85.J54", "", "1H", "You hold two hearts."),
        ("K76.Q632.985.AJ4", "1H -", "5H", "19 or more. Your strength in hearts is 10."),
        ("K76.KQ32.985.AQ4", "1H -", "2H", "8 to 12. Your strength in hearts is 14."),
        ("AKQ84.KQJ8.K.KJ5", "1S - 3S -", "4C", "You do not hold that ace."),
        ("AK76.KQ632.A8.J5", "", "pass", "11 or less. Your strength is 17."),
    ],
)
def test_a_call_that_would_mislead_partner(south, hand, calls, call, words):
    assert words in broken_promise(south(hand, calls), parse_call(call))
