import pytest

from tests.deals import HANDS, played_out
from vint import Deal, IllegalActionError, Position
from vint.engine import BIDS, PASS


def deal(rules="1886"):
    return Deal.parse(HANDS, dealer="S", rules=rules)


def test_bids_rank_by_level_then_spades_clubs_diamonds_hearts():
    assert " ".join(map(str, BIDS[:6])) == "1S 1C 1D 1H 1NT 2S"
    assert list(BIDS) == sorted(BIDS)
    assert len(BIDS) == 35


@pytest.mark.parametrize(
    ("rules", "closing", "opening"), [("1886", 12, 8), ("modern", 3, 4), ("foster", 8, 8)]
)
def test_passes_end_the_auction(rules, closing, opening):
    nearly = deal(rules).after("4D", *["pass"] * (closing - 1))
    assert (nearly.phase, nearly.contract, nearly.declarer) == ("auction", None, None)
    closed = nearly.after("pass")
    assert f"{closed.phase} {closed.contract} {closed.declarer} {closed.turn}" == "play 4D S W"
    assert deal(rules).after(*["pass"] * (opening - 1)).phase == "auction"
    thrown = deal(rules).after(*["pass"] * opening)
    assert (thrown.phase, thrown.turn, thrown.legal) == ("thrown in", None, ())


def test_the_last_bidder_declares_and_a_pass_does_not_bar_a_bid():
    closed = deal().after("1H", *["pass"] * 5, "2H", *["pass"] * 12)
    assert (closed.declarer, closed.turn) == ("N", "E")


def test_only_1886_lets_you_raise_your_own_bid():
    calls = ("1H", "pass", "pass", "pass")
    assert str(deal().after(*calls, "2S").auction.bid) == "2S"
    barred = deal("foster").after(*calls)
    assert barred.legal == (PASS,)
    with pytest.raises(IllegalActionError, match="Your own 1♥ still stands"):
        barred.after("2S")


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        (["1H", "1D"], "1♦ does not outrank 1♥.*Bid 1NT or higher"),
        (["7NT", "7NT"], "Nothing outranks 7NT"),
        (["HQ"], "cannot be played until the auction is over"),
        (["4D", *["pass"] * 13], "auction is over"),
        (["4D", *["pass"] * 12, "H2", "SK"], "^You hold a heart, so you must play one.$"),
        (["4D", *["pass"] * 12, "SA"], "West does not hold the ace of spades"),
        (["pass"] * 9, "thrown in"),
    ],
)
def test_an_illegal_action_is_refused_in_words_that_teach(actions, words):
    with pytest.raises(IllegalActionError, match=words):
        deal().after(*actions)


def test_nothing_follows_the_last_card():
    done = played_out(deal().at_contract("4D", declarer="S"))
    assert (done.phase, done.turn, done.legal) == ("finished", None, ())
    with pytest.raises(IllegalActionError, match="is finished"):
        done.after("SA")


def test_the_same_text_is_a_bid_and_then_a_card():
    playing = deal().after("2D", *["pass"] * 12, "2D")
    assert [str(card) for card in playing.trick] == ["D2"]


@pytest.mark.parametrize(("trump", "winner"), [("NT", "W"), ("D", "E"), ("C", "N")])
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(trump, winner):
    position = Position.parse("N:...A ..2. 3... 4...", trump=trump, leader="S")
    assert position.after("S3", "S4", "CA", "D2").leader == winner


def test_a_view_holds_no_hidden_card():
    playing = deal().after("4D", *["pass"] * 12, "H2")
    swapped = HANDS.replace("K72.A84", "Q72.A84").replace("QJ94", "KJ94")
    other = Deal.parse(swapped, dealer="S").after(*playing.actions)
    assert playing.view("south") == other.view("S")
    assert playing.view("N") != other.view("N")
    assert playing.view("S").legal == ()


def test_objects_draw_themselves_with_suit_signs():
    playing = deal().after("4D", *["pass"] * 12)
    things = (playing, playing.position, playing.hands["S"], playing.view("S"), playing.contract)
    assert all("♦" in thing._repr_html_() for thing in things)


def test_a_refusal_in_a_stored_deal_names_the_player_that_it_speaks_to():
    hands = "N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3"
    data = Deal.parse(hands).at_contract("4D", declarer="S").after("H2").to_data()
    with pytest.raises(IllegalActionError, match="North's K♠ was refused: “You hold a heart"):
        Deal.from_data(data | {"actions": f"{data['actions']} SK"})
