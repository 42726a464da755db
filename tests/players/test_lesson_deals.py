"""Following Hint in each lesson's deal does what that lesson's text says."""

import pytest

from vint.engine import Deal, Rubber, Seat, Suit
from vint.players import Computer, hint

CLUB = Computer("club")


def hinted(deal):
    """Give the finished deal, and each of the leads from South with the state before it."""
    leads = []
    while deal.turn:
        view = deal.view(deal.turn)
        if deal.turn is Seat.SOUTH and deal.table and not deal.trick:
            leads.append(deal)
        deal = deal.after((hint(view) if deal.turn is Seat.SOUTH else CLUB.choose(view)).action)
    return deal, [(each, deal.actions[len(each.actions)]) for each in leads]


def assert_draws_trumps(leads, trump):
    wanted = [card for deal, card in leads if any(deal.hands[s].suit(trump) for s in "EW")]
    assert len(wanted) >= 2
    assert all(card.suit is trump for card in wanted)


def test_in_the_first_deal_it_plays_high_hearts_until_the_opponents_have_none():
    deal, leads = hinted(Rubber(352).deal.at_contract("2H", declarer="S"))
    assert_draws_trumps(leads, Suit.HEARTS)
    assert deal.tricks_won["NS"] >= 8


def test_in_the_small_slam_it_draws_trumps_and_makes_twelve_tricks():
    deal, leads = hinted(Rubber(1640).deal.at_contract("6S", declarer="S"))
    assert_draws_trumps(leads, Suit.SPADES)
    assert deal.tricks_won["NS"] >= 12


def test_at_no_trumps_it_drives_out_the_ace_of_diamonds_at_once():
    hands = "N:K65.A74.932.K742 84.QT63.875.QJ96 A73.K82.KQJT4.A5 QJT92.J95.A6.T83"
    deal, leads = hinted(Deal.parse(hands).at_contract("3NT", declarer="S"))
    assert leads[0][1].suit is Suit.DIAMONDS
    assert deal.tricks_won["NS"] >= 9


def test_defending_it_leads_a_third_club_for_partner_to_trump():
    hands = "N:T932.654.AT73.93 KQ5.AKQJ8.K4.QJ8 A86.72.9852.AK74 J74.T93.QJ6.T652"
    deal, leads = hinted(Deal.parse(hands).at_contract("3H", declarer="E"))
    assert [card.suit for _, card in leads[:3]] == [Suit.CLUBS] * 3
    assert deal.tricks_won["NS"] >= 5


def test_it_makes_the_grand_slam():
    deal, _ = hinted(Rubber(2890).deal.at_contract("7NT", declarer="S"))
    assert deal.tricks_won["NS"] == 13


@pytest.mark.parametrize(("seed", "opening"), [(3489, "1D"), (8619, "1S")])
def test_it_opens_as_the_lesson_says(seed, opening):
    deal = Deal.of(Rubber(seed).deal.dealt, dealer="S")
    assert str(hint(deal.view("S")).action) == opening


def test_in_the_deal_for_planning_it_draws_trumps_first():
    hands = "N:864.K73.A952.K84 732.954.T763.AT5 AKQJ5.A62.K4.Q73 T9.QJT8.QJ8.J962"
    deal, leads = hinted(Deal.parse(hands).at_contract("4S", declarer="S"))
    assert_draws_trumps(leads, Suit.SPADES)
    assert deal.tricks_won["NS"] >= 10
