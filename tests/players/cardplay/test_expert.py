from itertools import islice

import pytest

from tests.deals import HANDS
from tests.players.positions import moments, staged
from vint.engine import ACE, PASS, Card, Chance, Deal, Hand, Seat
from vint.players import Computer
from vint.players.bidding import pictures
from vint.players.cardplay.sampling import layouts
from vint.solver import dds, solve

EXPERT, CLUB = Computer("expert"), Computer("club")


def some_layouts(deal, count):
    return list(islice(layouts(deal.view(deal.turn), Chance("test")), count))


def test_a_layout_deals_the_unseen_cards_around_the_voids():
    for deal in moments(12)[::3]:
        view = deal.view(deal.turn)
        for layout in some_layouts(deal, 2):
            layout.check()
            assert layout.hands[view.seat] == view.hand
            others = [seat for seat in Seat if seat is not view.seat]
            assert Hand(card for seat in others for card in layout.hands[seat]) == view.unseen
            assert not any(layout.hands[seat].suit(s) for seat in others for s in view.voids[seat])


def test_layouts_fit_the_auction():
    fits = [
        pictures(deal.auction)[seat].fits(layout.hands[seat])
        for deal in moments(12)[::52]
        for layout in some_layouts(deal, 10)
        for seat in Seat
        if seat is not deal.turn
    ]
    assert sum(fits) > 0.8 * len(fits)


def test_layouts_fit_the_play():
    """East won third in hand with the king, so the queen is elsewhere."""
    deal = staged(HANDS, "1NT", "S", "C3 C2 CK CA")
    holders = [
        next(seat for seat in Seat if "CQ" in layout.hands[seat])
        for layout in some_layouts(deal, 100)
    ]
    assert holders.count(Seat.EAST) < 15


def test_bids_that_fit_no_hand_still_give_layouts_and_a_card():
    wild = [call for bid in ("1S", "2C", "3D", "4H", "7NT") for call in (bid, PASS, PASS, PASS)]
    deal = Deal.parse(HANDS, dealer="W").after(*wild, *[PASS] * 9)
    assert len(set(some_layouts(deal, 5))) == 5
    while len(deal.tricks) < 8 or deal.turn is not Seat.SOUTH:
        deal = deal.after(min(deal.legal, key=lambda card: card.rank == ACE))
    assert EXPERT.choose(deal.view("S")).action in deal.legal


def tricks_lost(player, deals):
    lost = 0
    for deal in deals:
        tricks = solve(deal.position)
        lost += max(tricks.values()) - tricks[player.choose(deal.view(deal.turn)).action]
    return lost


def endings(cards, deals):
    short = [deal for deal in moments(deals) if len(deal.hands[deal.turn]) in cards]
    return [deal for deal in short if len(set(solve(deal.position).values())) > 1]


@pytest.mark.dds
def test_it_gives_away_fewer_tricks_than_the_club_player():
    deals = endings(range(3, 7), 24)
    assert tricks_lost(EXPERT, deals) < tricks_lost(CLUB, deals)


def test_without_dds_it_searches_the_last_tricks(monkeypatch):
    monkeypatch.setattr(dds, "available", lambda: False)
    deals = endings(range(2, 4), 40)
    assert tricks_lost(EXPERT, deals) < tricks_lost(CLUB, deals)
    for deal in moments(1)[:24]:
        assert EXPERT.choose(deal.view(deal.turn)) == CLUB.choose(deal.view(deal.turn))


def test_it_wins_a_trick_as_cheaply_as_it_can():
    deal = staged(HANDS, "4D", "S", "H2 H4 H7 HK DA D2 D5 D3 SA S3 S2 S4 CA C3 C2 C5 S5 S6 S7")
    assert EXPERT.choose(deal.view("E")).action == Card.parse("S9")
