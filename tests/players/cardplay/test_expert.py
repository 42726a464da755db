from dataclasses import replace
from itertools import islice

from tests.deals import HANDS
from tests.players.positions import moments, staged
from vint.engine import ACE, PACK, PASS, BySeat, BySide, Card, Chance, Deal, Hand, Position, Seat
from vint.players import Computer
from vint.players.bidding import constraints
from vint.players.cardplay.payoff import Payoff
from vint.players.cardplay.sampling import layouts
from vint.solver import mask, solve

EXPERT, CLUB = Computer("expert"), Computer("club")


def some_layouts(deal, count, people=()):
    table = deal.table
    return [
        Position(BySeat(map(unmasked, layout)), table.trump, table.leader, table.cards)
        for layout in islice(layouts(deal.view(deal.turn), Chance("test"), people), count)
    ]


def unmasked(hand):
    return Hand(card for card in PACK if hand >> 16 * card.suit + card.rank & 1)


def share(deal, holds, people=()):
    """Give the share of the likely layouts in which something is so."""
    return sum(bool(holds(each.hands)) for each in some_layouts(deal, 150, people)) / 150


def test_a_layout_deals_the_unseen_cards_around_the_voids():
    for deal in moments(6)[::5]:
        view = deal.view(deal.turn)
        for layout in some_layouts(deal, 2):
            layout.check()
            assert layout.hands[view.seat] == view.hand
            others = [seat for seat in Seat if seat is not view.seat]
            assert Hand(card for seat in others for card in layout.hands[seat]) == view.unseen
            assert not any(layout.hands[seat].suit(s) for seat in others for s in view.voids[seat])


def test_layouts_fit_the_auction():
    fits = [
        constraints(deal.auction)[seat].fits(layout.hands[seat])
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


def test_a_lead_is_read_as_agreed_and_a_persons_more_loosely():
    def has_queen(hands):
        return "CQ" in hands["E"]

    deal = staged(HANDS, "1NT", "N", "CK")
    assert share(deal, has_queen) > 0.8 > share(deal, has_queen, people=[Seat.EAST]) > 0.4


def test_a_come_on_is_read_as_an_honour():
    hands = "N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3"
    high, low = (staged(hands, "1NT", "E", f"SA S3 {card} S4") for card in ("S7", "S2"))
    shares = [share(each, lambda h: "SK" in h["N"] or "SQ" in h["N"]) for each in (high, low)]
    assert shares[0] > shares[1] + 0.25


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


def test_it_gives_away_fewer_tricks_than_the_club_player():
    deals = endings(range(3, 6), 24)
    assert tricks_lost(EXPERT, deals) < tricks_lost(CLUB, deals)


def test_it_wins_a_trick_as_cheaply_as_it_can():
    deal = staged(HANDS, "4D", "S", "H2 H4 H7 HK DA D2 D5 D3 SA S3 S2 S4 CA C3 C2 C5 S5 S6 S7")
    assert EXPERT.choose(deal.view("E")).action == Card.parse("S9")


def test_it_thinks_about_the_first_lead():
    leads = [deal.view(deal.turn) for deal in moments(10)[::52]]
    assert any(EXPERT.choose(view).action != CLUB.choose(view).action for view in leads)


def test_tricks_are_valued_in_real_points_with_the_slam_bonus_and_the_game():
    deal = staged(HANDS, "6D", "E")
    points = Payoff(deal.view("E")).exact(tuple(map(mask, deal.hands.values())))
    assert points[12] - points[11] == 2 * 58 + 500 + 3000 + 3000 + 3000
    assert points[9] - points[8] > 2 * 58 + 3000 + 500  # the ninth trick also wins the game


def test_a_close_race_goes_to_whoever_crosses_first():
    payoff = Payoff(replace(staged(HANDS, "4D", "E").view("S"), below=BySide((470, 440))))
    assert payoff.close_race(0b0011111111111) < 0 < payoff.close_race(0b0100000000000)
