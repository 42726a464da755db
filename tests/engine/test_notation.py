import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.deals import HANDS
from vint import Card, Deal, NotationError, Position, Rubber, Rules, VintError
from vint.engine import Hand, Seat, Side, Strain, parse_call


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
