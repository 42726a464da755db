from dataclasses import replace

import pytest

from tests.deals import HANDS
from tests.players.positions import moments, redealt, staged
from vint.book import play
from vint.course.lessons import LESSONS
from vint.engine import BySide, Card, Chance
from vint.players import Computer, match

DRAW = "N:K72.A84.J95.9642 QJ94.J97.T3.KJ85 A5.K63.AKQ864.A7 T863.QT52.72.QT3"
RETURN = "N:KQ962.84.KJ5.964 JT4.AJ97.QT3.KJ8 A85.653.9864.752 73.KQT2.A72.AQT3"
SOLID = "N:Q.8432.K953.9642 973.AJ97.QT2.KJ8 AKJT862.65.86.75 54.KQT.AJ74.AQT3"

CASES = [
    (HANDS, "4D", "S", "S3", "S2", "second-hand-low"),
    (HANDS, "4D", "S", "S3 S2", "SJ", "third-hand-high"),
    (HANDS, "3NT", "N", "C5 C7 CQ", "C2", "play-low"),
    (HANDS, "3NT", "S", "H2 H4 H7", "HK", "win-cheaply"),
    (HANDS, "3NT", "E", "SA S3", "S7", "signal"),
    (HANDS, "3NT", "E", "CA C3", "C2", "signal"),
    (HANDS, "3NT", "S", "S3 S2 SJ SA S5 S6", "SK", "third-hand-high"),
    (DRAW, "4D", "S", "S3 S2 SJ SA", "DA", "draw-trumps"),
    (RETURN, "1NT", "W", "S6 S4 SA S3", "S8", "partners-suit"),
    # With the rest of the suit, it neither leaves the lead with Partner nor ducks.
    (SOLID, "1NT", "W", "SQ S3", "SK", "overtake"),
    (SOLID, "1NT", "N", "S3", "SK", "second-hand-wins"),
]


def advised(deal):
    return play.advise(deal.view(deal.turn))


@pytest.mark.parametrize(("hands", "contract", "declarer", "cards", "card", "rule"), CASES)
def test_the_rule_that_applies_chooses_the_card(hands, contract, declarer, cards, card, rule):
    advice = advised(staged(hands, contract, declarer, cards))
    assert (advice.action, advice.rule.id) == (Card.parse(card), rule)


def test_a_sure_trick_is_taken_when_it_wins_a_close_race():
    view = staged(HANDS, "1NT", "W").view("N")
    assert play.advise(view).action != Card.parse("HA")
    advice = play.advise(replace(view, below=BySide((490, 490))))
    assert (advice.action, advice.rule.id) == (Card.parse("HA"), "win-the-race")


def test_club_plays_the_book_and_gives_its_reason():
    for deal in moments(30):
        advice = advised(deal)
        assert advice.action in deal.legal
        assert Computer("club").choose(deal.view(deal.turn)) == advice.choice
        assert len(advice.reason) <= 200


def test_the_book_sees_no_hidden_card():
    for seed, deal in enumerate(moments(3)):
        assert advised(redealt(deal, seed)).choice == advised(deal).choice


def test_every_rule_is_used_and_has_a_lesson():
    used = {advised(deal).rule.id for deal in moments(120)} | {rule for *_, rule in CASES}
    unused = set(play.RULES) - used - {"win-the-race"}
    assert not unused, "No deal reached these rules. Give each a row in CASES."
    assert {rule.lesson for rule in play.RULES.values()} <= {lesson.id for lesson in LESSONS}


def test_an_honour_is_only_what_the_sheet_pays_for():
    words = [*play.messages.FACTS.values()]
    words += [f"{rule.name} {rule.sentence} {rule.reason}" for rule in play.RULES.values()]
    assert not [each for each in words if "honour" in each]


def test_club_beats_novice_who_beats_random_cards():
    chance = Chance("random cards")
    assert match("club", against="novice", deals=60).tricks > 6.7
    assert match("novice", against=lambda view: chance.pick(view.legal), deals=60).tricks > 7.3
