"""The card's calls, what they show, and its words."""

import re
from dataclasses import replace

import pytest

from tests.book.bidding.auctions import turns, view_of
from vint.book.bidding import RULES, Situation, advise, fault, meanings, misstatement, promises
from vint.book.bidding.chart import CHARTS, chart_for
from vint.course.lessons import LESSONS
from vint.display.markup import blocks_text
from vint.engine import RULE_SETS, IllegalActionError, Rules, Seat
from vint.table.bidding_card import card_panel

CASES = [
    ("K4.AQ985.K73.J62", "", "1H", "offer-a-suit"),
    ("K4.AQ985.K73.962", "", "pass", "nothing-to-bid"),
    ("K4.AQT85.K73.962", "", "1H", "offer-a-suit"),  # three honours
    ("K4.AQ9854.Q73.96", "", "1H", "offer-a-suit"),  # six cards
    ("K4.AQ85.KJ73.962", "", "1D", "offer-a-suit"),  # the cheaper of equal suits
    ("84.AQ985.KJ3.962", "pass pass pass pass", "1H", "second-chance"),
    ("AQ85.K4.AKJ3.Q62", "1H", "pass", "nothing-to-bid"),  # level two needs five cards
    ("AQ852.K4.AKJ3.62", "1H", "2S", "offer-a-suit"),
    ("K83.KJ74.Q62.853", "1H pass", "2H", "support"),
    ("K83.KJ742.Q862.3", "1H pass", "3H", "support"),  # a ninth trump, and a short suit
    ("K83.Q974.J62.853", "1H pass", "pass", "high-enough"),
    ("K83.Q974.J62.853", "1H 2C", "2H", "compete"),
    ("K4.AQJ73.K92.J95", "1H pass 2C pass", "2H", "repeat-a-suit"),
    ("T65.AKJ742.A5.A4", "1H pass pass pass", "2H", "raise-your-own"),
    ("AK4.AKQ5.T83.K72", "1H pass 2D pass", "3NT", "no-trumps"),
    ("A4.AKQ75.KQ3.K72", "1H pass 3H pass", "6H", "slam"),
    ("KQ4.KQJ75.AKQ3.K", "1H pass 2H pass", "5H", "slam"),
]


@pytest.mark.parametrize(("hand", "calls", "call", "rule"), CASES)
def test_the_card_calls_as_it_is_printed(hand, calls, call, rule):
    advice = advise(view_of(hand, calls))
    assert (str(advice.action), advice.rule.id) == (call, rule)


def test_every_rule_has_a_case_and_a_lesson():
    assert {rule for *_, rule in CASES} == set(RULES), "Give each rule a row in CASES."
    assert {rule.lesson for rule in RULES.values()} <= {lesson.id for lesson in LESSONS}


def test_a_reason_shows_its_working():
    assert advise(view_of("K83.KJ742.Q862.3", "1H pass")).reason == (
        "Your five hearts and Partner's four make a fit. Your strength is 13 (9 in high cards, "
        "2 for trumps beyond eight, 2 for a short suit), and Partner has shown 13: 26 in all. "
        "3♥ needs 25."
    )


def test_a_reason_says_why_a_longer_suit_is_passed_over():
    reason = advise(view_of("KJ6.3.AJ954.QJT2")).reason
    assert reason.startswith("Offer your four clubs")
    assert reason.endswith("Your total is too low for your longer diamonds.")


def test_a_bid_shows_its_figure_less_partners_share():
    shown = meanings(view_of("...", "pass 1H 2C 2H pass 3H").auction)
    assert [sentence.partition("it shows ")[2] for sentence in shown] == [
        "a strength of 12 or less.",
        "at least four hearts and a strength of 13 or more.",
        "at least five clubs and a strength of 17 or more.",
        "at least four hearts and a strength of 6 or more.",
        "",
        "a strength of 19 or more.",
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_hand_that_is_bid_by_the_card_keeps_every_promise(rules):
    for seed in range(40):
        for deal in turns(seed, rules):
            view = deal.view(deal.turn)
            advice = advise(view)
            blame = f"By {advice.rule.id}, {view.hand} calls {advice.action}"
            misstated = misstatement(Situation.of(view), advice.action)
            assert not misstated, f"{blame}. Say what that shows in vint/book/bidding/reading.py."
            shown = (p for p in promises(view.auction.after(advice.action)) if p.seat is view.seat)
            broken = [each for each in shown if each.miss(view.hand)]
            assert not broken, f"{blame}. Allow for that hand in vint/book/bidding/promises.py."


@pytest.mark.parametrize(
    ("hand", "calls"),
    [
        ("K4.AQ985.K73.962", "1H"),  # too weak
        ("K432.AQ9.K73.J62", "1H"),  # too short
        ("K8542.AQ98.K7.J6", "1H"),  # a longer suit
        ("K4.AQ985.K73.J62", "pass"),
    ],
)
def test_a_hand_that_would_call_otherwise_breaks_a_promise(hand, calls):
    view = view_of(hand)
    assert any(each.miss(view.hand) for each in promises(view.auction.after(calls)))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_after_any_calls_the_card_has_a_legal_call_and_words_for_every_other(rules):
    for seed in range(12):
        for deal in turns(seed, rules, wild=0.4):
            view = deal.view(deal.turn)
            advice, now = advise(view), Situation.of(view)
            assert advice.action in view.legal
            others = [fault(now, c, advice.action) for c in view.legal[:8] if c != advice.action]
            for words in (advice.reason, *others):
                assert re.fullmatch(r"[A-Z0-9][^{}]+\.", words)
        assert len(meanings(deal.auction)) == len(deal.auction.calls)
        assert all(each.any_of for each in promises(deal.auction))


def test_only_the_player_on_turn_gets_advice():
    with pytest.raises(IllegalActionError, match="not West's turn"):
        advise(replace(view_of("K4.AQ985.K73.J62"), seat=Seat.WEST))


def test_each_rule_set_has_its_own_rising_chart():
    assert {name: chart_for(rules) for name, rules in RULE_SETS.items()} == CHARTS
    assert all(list(row) == sorted(set(row)) for chart in CHARTS.values() for row in chart)


def test_the_card_is_about_300_words():
    words = len(blocks_text(card_panel(Rules())["blocks"]).split())
    assert words <= 310, "A learner reads the card at the table. Shorten some rule's sentence."
