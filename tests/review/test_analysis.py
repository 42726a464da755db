from functools import cache
from itertools import islice

import pytest

from tests.deals import HANDS
from tests.players.positions import staged
from vint.engine import (
    PASS,
    Card,
    Chance,
    Deal,
    IllegalActionError,
    NotationError,
    Page,
    Rubber,
    Seat,
    Side,
)
from vint.players import Computer, hint, warning
from vint.players.matches import play_out, starting_deals
from vint.review import Verdict, analyse, expert_page
from vint.review.analysis import turns, view_of
from vint.review.review import Review
from vint.solver import solve

CLUB = Computer("club")


def random_card(view):
    return Chance(str(view.hand), *map(str, view.played)).pick(view.legal)


def played(deal, seat, choose):
    """Play a deal out, with club players in the other three seats."""
    while deal.turn:
        view = deal.view(deal.turn)
        deal = deal.after(choose(view) if deal.turn is seat else CLUB.choose(view).action)
    return deal


@cache
def careless(number):
    """Give a deal in which one seat played random cards, and the seat."""
    seat = list(Seat)[number % 4]
    return played(next(starting_deals(f"careless/{number}", bid=True)), seat, random_card), seat


def reviewed(game, seat, *, until=lambda review: review.complete, **options):
    review = Review(game if isinstance(game, Page) else Page(game), seat, **options)
    while not until(review):
        review = review.advanced()
    return review


@pytest.mark.parametrize("number", range(3))
def test_hint_coach_and_review_agree_on_every_card(number):
    deal, seat = careless(number)
    findings = {each.index: each for each in analyse(deal, seat)}
    for index in turns(deal, seat, with_auction=False):
        before, card, found = deal.rewound(index), deal.actions[index], findings.get(index)
        view, tricks = before.view(seat), solve(before.position)
        assert bool(found) == (tricks[card] < max(tricks.values()))
        if found:
            assert (found.kind == "mistake") == (tricks[hint(view).action] > tricks[card])
            assert found.clear == bool(warning(view, card))
            assert found.action == card
            assert tricks[found.better] > tricks[card]
            assert found.points > 0


def test_following_the_hints_is_never_a_mistake_and_scores_what_the_expert_scores():
    rubber = Rubber(11, below=(440, 460))
    while turn := rubber.deal.turn:
        view = rubber.view(turn)
        rubber = rubber.after((hint(view) if turn is Seat.EAST else CLUB.choose(view)).action)
    assert all(each.kind is Verdict.HINDSIGHT and not each.clear for each in analyse(rubber, "E"))
    assert expert_page(rubber, "E") == rubber.pages[-1]


def test_good_play_is_praised():
    deal = played(staged(HANDS, "4D", "S"), Seat.SOUTH, lambda view: hint(view).action)
    assert reviewed(deal, Seat.SOUTH, until=lambda each: each.judged, with_auction=False).praised


def test_random_cards_are_not_praised():
    """A fault settles it, so only a deal without one is reviewed in full."""
    for deal, seat in map(careless, range(21)):
        last_first = reversed(turns(deal, seat, with_auction=False))
        states = (deal.rewound(index + 1) for index in last_first)
        if not any(hint_saves_a_trick(each) for each in states):
            assert not reviewed(deal, seat, until=lambda r: r.judged, with_auction=False).praised


def hint_saves_a_trick(after):
    before = after.rewound(len(after.actions) - 1)
    tricks, card = solve(before.position), after.actions[-1]
    lost = tricks[card] < max(tricks.values())
    return lost and tricks[hint(before.view(before.turn)).action] > tricks[card]


@pytest.mark.usefixtures("hasty_expert")
def test_a_grand_slam_on_nothing_is_the_dearest_mistake():
    deal = Rubber(7).deal
    while deal.turn is not Seat.SOUTH:
        deal = deal.after(CLUB.choose(deal.view(deal.turn)).action)
    view = deal.view("S")
    deal = play_out(deal.after("7NT", *[PASS] * 12), "club", "club")
    dearest = max(analyse(deal), key=lambda each: each.points)
    assert (str(deal.actions[dearest.index]), dearest.kind) == ("7NT", "mistake")
    assert dearest.better == hint(view).action
    assert dearest.points > 10_000
    assert dearest.reason.startswith(warning(view, "7NT"))


def test_passing_a_good_hand_again_and_again_is_one_mistake():
    deal = Deal.parse(HANDS, dealer="S").after(*[PASS] * 8)
    [finding] = reviewed(deal, Seat.SOUTH).faults
    assert (finding.action, finding.topic, finding.clear) == (PASS, "opening", True)


def test_a_pass_is_made_good_by_bidding_at_the_next_turn():
    deal = Deal.parse(HANDS, dealer="S").after(*[PASS] * 4)
    deal = deal.after(hint(deal.view("S")).action)
    assert not reviewed(deal, Seat.SOUTH).faults


@pytest.mark.usefixtures("hasty_expert")
def test_the_losses_account_for_every_trick_between_the_forecast_and_the_result():
    deal, seat = careless(2)
    review = reviewed(deal, seat, with_auction=False)
    reach, decisions = review.reach(Side.NS), review.decisions.values()
    lost = {s: sum(each.lost for each in decisions if each.view.seat.side is s) for s in Side}
    assert reach[-1] == deal.tricks_won["NS"] == reach[0] - lost[Side.NS] + lost[Side.EW]
    assert None not in reach


def test_a_view_in_the_review_is_the_one_that_the_table_gave():
    rubber = Rubber(3, below=(480, 300))
    rubber = rubber.with_deal(play_out(rubber.deal, "club", "club"))
    for count in islice(range(len(rubber.deal.actions)), 0, None, 9):
        then = rubber.with_deal(rubber.deal.rewound(count))
        assert view_of(rubber.pages[-1], then.deal) == then.view(then.deal.turn)


def test_what_cannot_be_analysed_is_refused_in_words():
    with pytest.raises(IllegalActionError, match="not over"):
        analyse(Deal.parse(HANDS))
    with pytest.raises(NotationError, match="not a deal or a rubber"):
        analyse(Card.parse("SA"))
    with pytest.raises(NotationError, match="not a seat"):
        analyse(careless(0)[0], "up")
