from collections import Counter
from itertools import islice

from tests.deals import HANDS
from tests.players.positions import moments, staged
from vint.book import promises
from vint.engine import ACE, PACK, PASS, SEATS, BySeat, Card, Chance, Deal, Hand, Seat
from vint.judge.layouts import layouts
from vint.players import Computer
from vint.solver import mask, sampler


def some_hands(deal, count, people=()):
    dealt = islice(layouts(deal.view(deal.turn), Chance("test"), people), count)
    return [BySeat(map(unmasked, layout)) for layout in dealt]


def unmasked(hand):
    return Hand(card for card in PACK if hand >> 16 * card.suit + card.rank & 1)


def share(deal, holds, people=()):
    """Give the share of the likely layouts in which something is so."""
    return sum(bool(holds(hands)) for hands in some_hands(deal, 256, people)) / 256


def test_a_layout_deals_the_unseen_cards_around_the_voids():
    for deal in moments(6)[::5]:
        view = deal.view(deal.turn)
        for hands in some_hands(deal, 2):
            assert [len(hand) for hand in hands.values()] == [len(deal.hands[s]) for s in SEATS]
            assert hands[view.seat] == view.hand
            others = [seat for seat in Seat if seat is not view.seat]
            assert Hand(card for seat in others for card in hands[seat]) == view.unseen
            assert not any(hands[seat].suit(s) for seat in others for s in view.voids[seat])


def test_a_hand_is_as_likely_as_the_odds_of_its_promise_say():
    """One card each, and the first player has promised the ace."""
    ace, *others = (Card.parse(text) for text in ("SA", "S2", "S3"))
    played = mask([card for card in PACK if card.suit is not ace.suit][:12])
    promise = sampler.bound([(ace, 1)], (), 1, 1, 0.25)
    hands = [sampler.Hidden(played, 0, [promise] * first) for first in (1, 0, 0)]
    evidence = sampler.evidence([ace, *others], hands)
    held = Counter(row[0] for seed in range(50) for row in sampler.sample(evidence, seed))
    assert 0.63 < held[mask([ace])] / held.total() < 0.70  # 1 beside 0.25 and 0.25


def test_layouts_fit_the_auction():
    kept = [
        promise.miss(hands[promise.seat]) == 0
        for deal in moments(12)[::52]
        for hands in some_hands(deal, 10)
        for promise in promises(deal.view(deal.turn))
    ]
    assert sum(kept) > 0.9 * len(kept)


def test_a_given_contract_shows_nothing_about_the_hands():
    given = staged(HANDS, "6H", "S")
    bid = given.rewound().after(*given.actions)
    assert not promises(given.view("W"))
    assert promises(bid.view("W"))
    assert given.view("W") != bid.view("W")


def test_layouts_fit_the_play():
    """East won third in hand with the king, so the queen is elsewhere."""
    deal = staged(HANDS, "1NT", "S", "C3 C2 CK CA")
    assert share(deal, lambda hands: "CQ" in hands["E"]) < 0.15


def test_a_lead_is_read_as_agreed_and_a_persons_more_loosely():
    def has_queen(hands):
        return "CQ" in hands["E"]

    deal = staged(HANDS, "1NT", "N", "CK")
    assert share(deal, has_queen) > 0.72 > share(deal, has_queen, people=[Seat.EAST]) > 0.4


def test_a_come_on_is_read_as_a_high_card():
    hands = "N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3"
    high, low = (staged(hands, "1NT", "E", f"SA S3 {card} S4") for card in ("S7", "S2"))
    shares = [share(each, lambda h: "SK" in h["N"] or "SQ" in h["N"]) for each in (high, low)]
    assert shares[0] > shares[1] + 0.25


def test_bids_that_fit_no_hand_still_give_layouts_and_a_card():
    wild = [call for bid in ("1S", "2C", "3D", "4H", "7NT") for call in (bid, PASS, PASS, PASS)]
    deal = Deal.parse(HANDS, dealer="W").after(*wild, *[PASS] * 9)
    assert len({str(hands) for hands in some_hands(deal, 5)}) == 5
    while len(deal.tricks) < 8 or deal.turn is not Seat.SOUTH:
        deal = deal.after(min(deal.legal, key=lambda card: card.rank == ACE))
    assert Computer("expert").choose(deal.view("S")).action in deal.legal
