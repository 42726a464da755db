from dataclasses import replace

import pytest

from tests.deals import HANDS
from tests.players.positions import moments, staged
from vint.engine import BySide, Card, Chance, Hand, beats
from vint.players import Computer, explain_card, match
from vint.players.cardplay import club
from vint.players.cardplay.state import NO_TRUMPS, PlayState, card_of, holdings

CLUB = Computer("club")


def chosen(deal):
    return CLUB.choose(deal.view(deal.turn))


@pytest.mark.parametrize(
    ("contract", "declarer", "cards", "card"),
    [
        ("4D", "S", "S3", "S2"),  # second hand low
        ("4D", "S", "S3 S2", "SJ"),  # third hand high, with the lower of equals
        ("3NT", "N", "C5 C7 CQ", "C2"),  # it cannot win
        ("3NT", "S", "H2 H4 H7", "HK"),  # it must win, and only the king will do
        ("3NT", "N", "D3 D4 D2", "D5"),  # the lowest, when all must overtake
        ("3NT", "W", "HA H7", "H6"),  # a come-on under Partner's winner
    ],
)
def test_it_plays_sound_whist(contract, declarer, cards, card):
    assert chosen(staged(HANDS, contract, declarer, cards)).action == Card.parse(card)


@pytest.mark.parametrize(
    ("spades", "card"),
    [("AK742", "SA"), ("KQ742", "SK"), ("QJ742", "SQ"), ("KJ742", "S2"), ("87542", "S8")],
)
def test_it_leads_the_agreed_card_of_a_suit(spades, card):
    held = holdings(Hand.parse(f"{spades}..."))
    assert card_of(club.play(PlayState.at_first_lead(NO_TRUMPS, 0, []), held)) == Card.parse(card)


@pytest.mark.parametrize(
    ("contract", "declarer", "cards", "card", "maxim"),
    [
        ("3NT", "E", "SA S3", "S7", "signal-high"),  # North holds the king
        ("3NT", "E", "CA C3", "C2", "signal-low"),
        ("3NT", "N", "DT DA", "D2", "signal-low"),
        ("4H", "N", "DT DA", "D2", "signal-low"),  # no ruff is asked for when Partner has lost
    ],
)
def test_it_says_whether_it_likes_partners_lead(contract, declarer, cards, card, maxim):
    deal = staged(HANDS, contract, declarer, cards)
    assert chosen(deal).action == Card.parse(card)
    assert explain_card(deal.view(deal.turn), card).maxim == maxim


def test_it_draws_trumps():
    hands = "N:K72.A84.J95.9642 QJ94.J97.T3.KJ85 A5.K63.AKQ864.A7 T863.QT52.72.QT3"
    choice = chosen(staged(hands, "4D", "S", "S3 S2 SJ SA"))
    assert choice.reason.startswith("Draw trumps: your A♦ is the highest left")


def test_it_returns_partners_suit():
    hands = "N:KQ962.84.KJ5.964 JT4.AJ97.QT3.KJ8 A85.653.9864.752 73.KQT2.A72.AQT3"
    choice = chosen(staged(hands, "1NT", "W", "S6 S4 SA S3"))
    assert choice.action.suit == Card.parse("S8").suit
    assert choice.reason == "Return Partner's suit: Partner led spades first."


def test_it_remembers_that_the_ace_has_gone():
    deal = staged(HANDS, "3NT", "S", "S3 S2 SJ SA S5 S6")
    assert chosen(deal).reason == "Win the trick: the opponents cannot beat your K♠."


def test_it_never_wastes_a_card_on_partners_sure_winner():
    seen = 0
    for deal in moments(60):
        table, view = deal.table, deal.view(deal.turn)
        if len(table.cards) < 2 or table.winner is not deal.turn.partner:
            continue
        threats = [card for card in view.unseen if beats(card, table.best, table.trump)]
        spare = [card for card in deal.legal if not beats(card, table.best, table.trump)]
        if spare and (len(table.cards) == 3 or not threats):
            seen += 1
            card = chosen(deal).action
            assert card in spare
            assert card == view.hand.suit(card.suit)[-1] or card.rank < 10  # or a signal
    assert seen > 200


def test_it_takes_a_sure_trick_that_wins_a_close_race():
    view = staged(HANDS, "1NT", "W").view("N")
    assert CLUB.choose(view).action != Card.parse("HA")
    choice = CLUB.choose(replace(view, below=BySide((490, 490))))
    assert choice.reason == "One more trick wins the game, and the opponents cannot beat your A♥."
    assert choice.action == Card.parse("HA")


def test_club_beats_novice_who_beats_random_cards():
    chance = Chance("random cards")
    assert match("club", against="novice", deals=16).tricks > 6.7
    assert match("novice", against=lambda view: chance.pick(view.legal), deals=16).tricks > 7.3
