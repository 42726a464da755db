import copy
import pickle

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.deals import HANDS
from vint import (
    Card,
    Deal,
    IllegalActionError,
    NotationError,
    Position,
    Rubber,
    Rules,
    Study,
    VintError,
)
from vint.engine import Bid, Hand, Seat, Side, Strain, parse_call
from vint.play.diagram import DiagramActivity


@pytest.mark.parametrize(
    "text", ["DT", "td", "10♦", "♦10", "10♢", "♦\ufe0f10", "10\u00a0♦", "\u200b10\u2009d"]
)
def test_a_card_is_read_however_it_is_typed(text):
    assert str(Card.parse(text)) == "DT"


@pytest.mark.parametrize(
    ("text", "call"),
    [("4 nt", "4NT"), ("4N", "4NT"), ("2♡", "2H"), ("1 spade", "1S"), ("Pass", "pass")],
)
def test_a_call_is_read_however_it_is_typed(text, call):
    assert str(parse_call(text)) == call


def test_seats_sides_and_hands_are_read_and_index_by_text():
    deal = Deal.parse(HANDS.replace(" ", "\u2003").replace("T", "10").lower(), dealer="south")
    assert (str(deal), deal.dealer) == (HANDS, Seat.SOUTH)
    assert deal.hands["south"] == deal.hands[Seat.SOUTH]
    assert deal.tricks_won["north-south"] == deal.tricks_won[Side.NS] == 0
    assert str(Hand.parse("AQ.-.–.2")) == "AQ...2"
    assert Position.parse("W:K9... AQ... 8.A.. 3.2..").hands["N"] == Hand.parse("AQ...")


@pytest.mark.parametrize(
    ("read", "words"),
    [
        (lambda: Deal.parse(HANDS.replace("K72", "A72")), "ace of spades .* twice"),
        (lambda: Deal.parse(HANDS.replace("K72", "K7")), "12 cards.*Nobody holds S2"),
        (lambda: Deal.parse("N:AK... Q..."), "2 hands, not four"),
        (lambda: Deal.parse(HANDS, dealer="X"), "'X' is not a seat"),
        (lambda: Deal.parse(HANDS, rules="bridge"), "no rule set called 'bridge'"),
        (lambda: Deal.parse(HANDS).after("8S"), "no level 8"),
        (lambda: Deal.parse(None), "not text"),
        (lambda: Position.parse("N:A... K... Q... J9..."), "of one length"),
        (lambda: Rules(closing_passes=0), "closing_passes cannot be 0"),
        (lambda: Rules(ace="ten"), "ace cannot be 'ten'"),
    ],
)
def test_what_cannot_be_read_is_named(read, words):
    with pytest.raises(NotationError, match=words) as caught:
        read()
    assert isinstance(caught.value, ValueError)


@given(st.text(max_size=30) | st.text("NSEWAKQJT0123456789.:- ♠♥", max_size=30))
def test_any_text_is_read_or_refused_with_the_projects_own_error(text):
    for read in (Card.parse, parse_call, Seat.parse, Strain.parse, Hand.parse, Position.parse):
        try:
            value = read(text)
        except VintError:
            continue
        assert read(str(value)) == value


def test_a_legal_action_is_found_by_its_text():
    auction = Deal.parse(HANDS, dealer="S").after("4D")
    assert all(text in auction.legal for text in ("4♥", "Pass", "4 nt"))
    assert not any(text in auction.legal for text in ("4D", "H4", "rubbish"))
    play = auction.after(*["pass"] * 12)
    for legal in (play.legal, play.position.legal, play.view("W").legal):
        assert all(text in legal for text in ("ST", "10♠", "2H"))
        assert not any(text in legal for text in ("SA", "pass"))


def test_text_does_for_a_card_or_a_deal_in_the_lesser_methods_too():
    ending = Position.parse("N:AQ... 8.A.. 3.2.. K9...")
    assert ending.why_not("3♠") is None
    assert str(ending.hands["S"].without("3♠")) == ".2.."
    assert str(Rubber(1, first_deal=HANDS).deal) == HANDS


def test_values_print_as_plain_ascii_and_line_up_in_columns():
    deal = Deal.parse(HANDS).at_contract("4D", declarer="S")
    row = f"{deal.contract:>3}|{deal.legal[0]:3}|{deal.hands['S']:17}|"
    assert row == " 4D|ST |A5.K63.AQ9864.A7 |"
    while deal.turn:
        deal = deal.after(deal.legal[0])
    assert str(deal.score) == "NS 342 below and 2660 above, EW 152 below and 2000 above"
    assert str(deal.score.entries[0]) == "NS 342 below for tricks"


def test_a_card_can_be_made_from_a_suits_text():
    assert Card("♠", 14) == Card.parse("SA")
    with pytest.raises(NotationError, match="A rank is a number"):
        Card("S", "A")


def test_one_hand_in_place_of_four_is_counted_in_the_singular():
    with pytest.raises(NotationError, match="has 1 hand, not four"):
        Deal.parse("K72.A84.KJ5.9642")


@pytest.mark.parametrize(
    ("build", "advice"),
    [
        (lambda: Card("SA"), "Card.parse('SA')"),
        (lambda: Bid("4H"), "Bid.parse('4H')"),
        (lambda: Hand("AQ..."), "Hand.parse('AQ...')"),
        (lambda: Deal(HANDS, dealer="S"), "Deal.parse('N:"),
        (lambda: Deal(Deal.parse(HANDS).dealt), "Deal.parse("),
        (lambda: Deal.of(HANDS), "Deal.parse"),
        (lambda: Position("N:A... K... Q... J...", "H", "S"), "Position.parse('N:"),
        (lambda: Rules("modern"), "Rules.parse('modern')"),
        (lambda: Rules(1886), "Rules.parse(1886)"),
        (lambda: Study("N:AQ... 8.A.. 3.2.. K9..."), "Study.parse('N:"),
    ],
)
def test_a_constructor_that_is_given_text_points_to_parse(build, advice):
    with pytest.raises(NotationError) as caught:
        build()
    assert advice in str(caught.value)


def test_values_survive_copying_and_pickling():
    deal = Deal.parse(HANDS).at_contract("4D", declarer="S").after("ST")
    for value in (deal, deal.position, deal.rules, deal.contract, deal.played[0], deal.hands["S"]):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value


TAKES_A_NUMBER = [
    lambda number: Card("S", number),
    lambda number: Bid(number, "H"),
    lambda number: Deal.parse(HANDS).after(*["pass"] * 5).rewound(number),
    lambda number: Rules(ace=number),
    lambda number: Rules(slam_made=(number, 5)),
    lambda number: Rubber(number).to_json(),
    lambda number: Rubber(1, games_to_win=number).to_json(),
    lambda number: Rubber(1, below=(number, 0)).to_json(),
]


@pytest.mark.parametrize("use", TAKES_A_NUMBER)
def test_any_whole_number_will_do_and_nothing_else(use):
    assert repr(use(numpy.int64(3))) == repr(use(3))
    for wrong in ("3", 3.5, [3], 10**5000):
        with pytest.raises(NotationError):
            use(wrong)


def test_a_score_may_be_an_array_and_a_shuffle_a_numpy_number():
    assert Rubber(1, below=numpy.array([300, 260])) == Rubber(1, below=(300, 260))
    assert Deal.shuffled(numpy.int64(3)) == Deal.shuffled(3)


@pytest.mark.parametrize("rank", [1, 15, 99])
def test_there_is_no_card_outside_the_pack(rank):
    with pytest.raises(NotationError, match=f"from 2 to 14, not {rank}"):
        Card("S", rank)


@pytest.mark.parametrize(
    "use",
    [
        lambda text: Rules(name=text),
        lambda text: Study.parse("N:AQ... 8.A.. 3.2.. K9...", title=text),
        lambda text: Study.parse("N:AQ... 8.A.. 3.2.. K9...", explanation=text),
        lambda text: DiagramActivity(HANDS, title=text),
        lambda text: DiagramActivity(HANDS, caption=text),
    ],
)
def test_text_that_will_be_shown_has_a_limit(use):
    with pytest.raises(NotationError, match="1,000,000 characters, and the limit is"):
        use("x" * 1_000_000)


def test_an_overlong_saved_rubber_is_refused_before_any_deal_is_read():
    saved = Rubber(1).to_data()
    with pytest.raises(NotationError, match="10,000 deals, and the limit is 500"):
        Rubber.from_data({**saved, "deals": ["unreadable"] * 10_000})
    with pytest.raises(NotationError, match="over 50,000 calls and cards"):
        Rubber.from_data({**saved, "deals": [{"actions": "pass " * 60_000}]})
    with pytest.raises(NotationError, match="more than 100 passes"):
        Rules(opening_passes=1_000_000)


def test_the_longest_rubber_that_can_be_played_can_be_read_back():
    rubber = Rubber(1, rules=Rules(opening_passes=1)).after("pass")
    for _ in range(499):
        rubber = rubber.next_deal().after("pass")
    with pytest.raises(IllegalActionError, match="stops at 500 deals"):
        rubber.next_deal()
    assert Rubber.from_json(rubber.to_json()) == rubber
