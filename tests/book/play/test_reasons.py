"""The reason for a card is one that a good player would give for it."""

import pytest

from tests.players.positions import staged
from vint import book
from vint.book import play
from vint.engine import Card, Deal

FOUR_SPADES = "N:9842.AK2.A96.AT7 K3.JT9.K873.9543 AQJ7.8764.Q5.QJ2 T65.Q53.JT42.K86", "4S", "N"
THREE_SPADES = "N:53.AKT8.853.QJ92 87.J9542.K2.K865 AKT96.76.AT9.A43 QJ42.Q3.QJ764.T7", "3S", "S"
SOLID_CLUBS = "N:72.943.83.AKQJ94 KQJ853.QJ2.A2.T2 9.K875.QJ964.876 AT64.AT6.KT75.53", "3S", "W"
THREE_HEARTS = "N:J94.842.KQT4.K86 A65.JT3.J86.J743 KQT8.AKQ965.2.95 732.7.A9753.AQT2", "3H", "S"
FIVE_HEARTS = "N:94.J84.9864.KQ94 A63.AK732.A5.832 8.5.QJT72.AJT765 KQJT752.QT96.K3.", "5H", "E"
TWO_CLUBS = "N:A542.K3.K5.AKJT9 K963.JT7.764.Q84 JT87.984.AJ9.632 Q.AQ652.QT832.75", "2C", "N"
LONG_DIAMONDS = "N:T9632.K65.8.KJT4 AQ874.Q843.97.A9 J5.AT92.2.Q87652 K.J7.AKQJT6543.3", "4D", "W"
LONG_CLUBS = "N:J873.K.JT4.KQ752 T52.962.Q952.A94 A96.JT85.763.JT8 KQ4.AQ743.AK8.63", "1NT", "W"
ONE_ENTRY = "N:876.62.QJ65.KT94 K5432.QJ83.K4.53 AQ9.AKT97.T3.A86 JT.54.A9872.QJ72", "1NT", "S"
SEVEN_TRICKS = "HJ H4 HA H3 SQ SA S9 S7 CA C4 C2 C5 CK C8 C3 C7 HK H7 H8 H2 S2 SK S8 D2 S3 SJ D3 S4"


def reason(deal, cards):
    """Give the reason for the last of some cards."""
    *before, card = cards.split()
    now = staged(*deal, " ".join(before))
    return play.explain(now.view(now.turn), Card.parse(card))


def advised(seed, actions):
    """Give the book's reason, once it has made so many calls and cards in a shuffled deal."""
    deal = Deal.shuffled(seed, dealer="NESW"[seed % 4])
    for _ in range(actions):
        deal = deal.after(book.advise(deal.view(deal.turn)).action)
    return book.advise(deal.view(deal.turn)).reason


@pytest.mark.parametrize(
    ("seed", "actions", "untrue"),
    [
        (771201, 23, "hearts are your longest"),
        (771203, 60, "may still win"),
        (771249, 29, "Partner may win"),
        (771254, 47, "a small one"),
        (771398, 18, "You hold no aces."),
    ],
)
def test_a_reason_says_nothing_that_the_player_can_see_is_untrue(seed, actions, untrue):
    assert untrue not in advised(seed, actions)


@pytest.mark.parametrize(
    ("deal", "cards", "words"),
    [
        (THREE_SPADES, "DQ D3 DK", "better than the 2♦. Left alone, your K♦ would block"),
        (THREE_HEARTS, "D9 D4 D6 D2 C2 C6 CJ C5 D8 C9", "Your 9♣ is likely to lose anyway."),
        (LONG_CLUBS, "C2", "You hold five clubs. Let Partner play high first"),
        (ONE_ENTRY, "D2 D5 DK D3 D4 DT D7", "Lose it now, while your A♦ controls the suit."),
        (LONG_CLUBS, "C2 CA", "Your A♣ makes sure of this trick"),
        (SOLID_CLUBS, "CA", "Your A♣ and K♣ are both winners."),
        (FIVE_HEARTS, "S8 S2 S4", "no spare seven, eight or nine"),
        (TWO_CLUBS, f"{SEVEN_TRICKS} C6 H5 C9", "whatever beats it would beat your J♣ too"),
        (THREE_HEARTS, "S7 S4 SA S8 HJ HA H7 H2", "You play last, and Partner's A♥ is winning."),
        (FOUR_SPADES, "C3 C2 C6 CA S9 S3 SQ S5 SJ S6 S2", "and you have nothing higher"),
        (
            LONG_DIAMONDS,
            "C4 C9 CQ C3 HA H7 H6 H3 S5 SK S2 S4 DA D8 D7 D2 DK H5 D9 C2 HJ",
            "Trumps aside, you have only hearts left.",
        ),
    ],
)
def test_a_reason_names_what_decided(deal, cards, words):
    assert words in reason(deal, cards)


@pytest.mark.parametrize(
    ("deal", "cards", "words"),
    [
        (FOUR_SPADES, "D3 D5 DT DA S2", "keep your 9♠"),
        (SOLID_CLUBS, "CA C2 C6 C3 CK CT C7 C5 S7", "winners outside trumps"),
        (TWO_CLUBS, f"{SEVEN_TRICKS} C6 H5 C9 CQ S6", "may yet win"),
    ],
)
def test_a_reason_makes_no_idle_claim(deal, cards, words):
    assert words not in reason(deal, cards)
