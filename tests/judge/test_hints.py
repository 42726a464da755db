"""Nobody contradicts the book's card."""

import pytest

from tests.players.positions import moments
from vint.book import play
from vint.engine import PASS, Bid, Card, Deal, IllegalActionError, VintError
from vint.judge import hint, judge, objection, warning
from vint.players import Computer

VIEWS = [deal.view(deal.turn) for deal in moments(3)[::3] if len(deal.legal) > 1]


def test_the_books_card_is_never_a_mistake_and_draws_no_warning():
    for view in VIEWS:
        card = play.advise(view).action
        assert not judge(view).costs[card].mistake
        assert warning(view, card) is None


def test_hint_is_the_books_card_unless_it_says_why_not():
    exceptions = 0
    for view in VIEWS:
        advice, judgement = play.advise(view), judge(view)
        assert warning(view, judgement.best.action) is None
        assert judgement.costs[judgement.best.action].sound
        if judgement.exception:
            exceptions += 1
            assert judgement.best.action != advice.action
            assert judgement.best.reason.startswith(f"The rule is “{advice.rule.name}”, but here")
        else:
            assert judgement.best == advice.choice
    assert 0 < exceptions < len(VIEWS) / 4


def test_an_objection_never_speaks_against_the_hints_suit():
    for view in VIEWS:
        hinted = hint(view).action
        for card in view.legal:
            if card.suit is hinted.suit and judge(view).costs[card].mistake:
                assert "nother suit" not in objection(view, card)


def test_the_expert_gives_the_rule_or_says_that_it_leaves_it():
    for view in VIEWS:
        advice, choice = play.advise(view), Computer("expert").choose(view)
        if choice.action == advice.action:
            assert choice.reason == advice.reason
        else:
            assert "he rule " in choice.reason


def test_the_books_first_lead_is_no_mistake_however_the_cards_lie():
    hands = "N:A876.6.K752.Q874 JT2.A92.Q8.AKJ32 93.J753.T943.T95 KQ54.KQT84.AJ6.6"
    deal = Deal.parse(hands, dealer="S").after(PASS, "1H", PASS, "2C", PASS, "2NT", PASS, "4NT")
    while deal.table is None:
        deal = deal.after(PASS)
    view = deal.view("S")
    lead = play.advise(view).action
    assert not judge(view).costs[lead].mistake
    assert not judge(view).costs[Card.parse("H3")].clear
    assert warning(view, lead) is None


def test_a_hint_is_refused_out_of_turn():
    deal = moments(1)[0]
    with pytest.raises(IllegalActionError, match="turn"):
        hint(deal.view(deal.turn.left))


def test_the_judge_reads_text_as_it_does_actions_and_refuses_what_is_not_legal():
    view = Deal.shuffled(1).view("N")
    assert judge(view, ["7NT"]).costs["7nt"] == judge(view, [Bid.parse("7NT")]).costs["7NT"]
    assert judge(view, ["7NT"]).costs["7NT"].clear
    for actions in (["banana"], "1D", [Card.parse("SA")]):
        with pytest.raises(VintError):
            judge(view, actions)
