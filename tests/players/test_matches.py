import numpy as np
import pytest

from tests.deals import HANDS
from vint.engine import PASS, Deal, IllegalActionError, NotationError
from vint.players import Choice, Computer, PlayerError, match, read_player


def lowest(view):
    return min(view.legal, key=lambda card: card.rank)


class Timid:
    def choose(self, view):
        return Choice(lowest(view), "Low.") if view.contract else PASS


def test_equal_players_come_out_exactly_level():
    result = match(Computer("club"), deals=5)
    assert (result.tricks, result.tricks_error, result.points) == (6.5, 0, 0)
    assert "Too close to call" in str(result)


def test_both_players_hold_the_same_cards_after_the_same_auction():
    result = match(lowest, deals=8)
    assert all(one.dealt == two.dealt and one.auction == two.auction for one, two in result.pairs)
    tricks = sum(one.tricks_won["NS"] + two.tricks_won["EW"] for one, two in result.pairs)
    assert result.tricks == tricks / 16
    assert str(result).startswith("lowest against club: 8 deals played from both sides")
    assert "club is ahead on tricks" in str(result)


def test_a_card_its_text_and_a_choice_are_all_answers():
    players = (lowest, lambda view: str(lowest(view)), Timid())
    assert len({match(player, deals=1).pairs for player in players}) == 1


def test_players_can_make_their_own_calls_and_throw_deals_in():
    assert match(Timid(), deals=4, bidding=True).points < 0
    assert match(Timid(), against=Timid(), deals=2, bidding=True).tricks == 6.5


def test_the_result_draws_itself_and_keeps_a_name_as_text():
    def player(view):
        return lowest(view)

    player.__name__ = "<script>"
    html = match(player, deals=2)._repr_html_()
    assert "&lt;script&gt; against club" in html
    assert "<script>" not in html


@pytest.mark.parametrize(
    ("player", "error", "words"),
    [
        (lambda view: view.hand.cards[0], IllegalActionError, "at trick .* so you must play one"),
        (lambda view: view.unseen.cards[0], IllegalActionError, "does not hold"),
        (lambda view: None, NotationError, "Is a return missing"),
        (lambda view: view.legal, NotationError, "not a card or a call"),
        (lambda view: "trumps", NotationError, "Your player answered 'trumps'"),
        (Timid, NotationError, r"Make a player: Timid\(\)"),
        (7, NotationError, "7 is not a player"),
    ],
)
def test_a_bad_player_is_told_what_went_wrong(player, error, words):
    with pytest.raises(error, match=words):
        match(player, deals=2)


def test_a_fault_in_the_player_keeps_its_traceback_and_names_the_hand():
    with pytest.raises(IndexError, match=r"was choosing for \w+ at trick 1, holding"):
        match(lambda view: view.legal[99])


@pytest.mark.parametrize(
    "options",
    [
        {"deals": 0},
        {"deals": "5"},
        {"seed": 1.5},
        {"rules": "x"},
        {"deals": []},
        {"deals": [7]},
        {"rubbers": 0},
        {"deals": 2, "rubbers": 1},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(NotationError):
        match(lowest, **options)


def test_given_deals_keep_their_contracts_and_are_played_afresh():
    slam = Deal.parse(HANDS).at_contract("6D", declarer="S")
    first, second = match(lowest, deals=[slam.after("S3"), HANDS]).pairs
    assert first.north_south.auction == first.east_west.auction == slam.auction
    assert first == match(lowest, deals=[first.east_west]).pairs[0]
    assert second.north_south.dealt == slam.dealt


def test_whole_rubbers_are_played_from_both_sides_with_the_score_in_view():
    counters = set()

    def watchful(view):
        counters.add(view.games["NS"] + view.games["EW"])
        return lowest(view)

    result = match(watchful, rubbers=1, rules="foster")
    [(ours, theirs)] = result.pairs
    assert ours.seed == theirs.seed
    assert ours.winner
    assert max(counters) > 0
    assert result.points == (ours.score.balance("NS") + theirs.score.balance("EW")) / 2
    assert f"Rubbers won: {result.rubbers_won} of 2" in str(result)


@pytest.mark.parametrize(
    ("player", "words"),
    [
        (lambda view: 1 / 0, r"for North in the auction, at line \d+ .* ZeroDivisionError"),
        (lambda view: "8NT", "answered '8NT'"),
        (lambda view: view.hand.cards[0], "until the auction is over"),
    ],
)
def test_a_table_is_given_a_players_fault_in_words(player, words):
    with pytest.raises(PlayerError, match=words):
        read_player(player).ask(Deal.parse(HANDS).view("N"))


def test_any_kind_of_whole_number_serves():
    assert match(lowest, deals=np.int64(1), seed=np.int64(2)) == match(lowest, deals=1, seed=2)
