"""The lessons' deals and diagrams bear out what the prose says of them."""

import pytest

import vint
from tests.notebooks.reading import BY_ID, calls
from vint.course.lessons import LESSONS
from vint.engine import PASS, Auction, Bid, Hand, Seat, Side, gather

DEALS = {
    options["name"]: (arguments, options)
    for lesson in LESSONS
    for arguments, options in calls(lesson, "play_deal")
}


def dealt(name):
    arguments, options = DEALS[name]
    return vint.play_deal(*arguments, **options).session.activity.deal


def in_reach(deal):
    """Give the tricks that the learner's side ends with, if everyone plays perfectly from here."""
    best = max(vint.solve(deal.position).values())
    left = len(deal.hands[deal.turn])
    return deal.tricks_won["NS"] + (best if deal.turn.side is Side.NS else left - best)


@pytest.mark.dds
@pytest.mark.parametrize(
    "name", [name for name, (_, given) in DEALS.items() if "contract" in given]
)
def test_the_learner_can_succeed_against_any_defence(name):
    deal = dealt(name)
    promised = deal.contract.tricks
    assert in_reach(deal) >= (promised if deal.declarer.side is Side.NS else 14 - promised)


@pytest.mark.parametrize(
    ("name", "opening"), [("Lesson 4", "1D"), ("Lesson 5", "1C"), ("Lesson 10", "1S")]
)
def test_the_opening_bid_is_the_systems_and_partner_has_a_fit(name, opening):
    deal = dealt(name)
    assert str(vint.Computer("club").choose(deal.view("S")).action) == opening
    assert sum(len(deal.dealt[seat].suit(opening[1])) for seat in "NS") >= 8


def test_lesson_6_deals_a_balanced_hand():
    assert str(vint.Computer("club").choose(dealt("Lesson 6").view("S")).action) == "1NT"


def test_the_system_supports_as_lesson_5_says():
    _, ((hand,), _) = calls(BY_ID["bidding"], "show")
    auction = Auction(Seat.NORTH, vint.Rules()).after(Bid.parse("1H")).after(PASS)
    view = vint.View(auction=auction, seat=Seat.SOUTH, hand=Hand.parse(hand))
    assert str(vint.Computer("club").choose(view).action) == "2H"


def test_the_hand_that_is_shown_is_the_hand_that_is_coached():
    (((hand,), _),) = calls(BY_ID["coached"], "show")
    assert hand == str(dealt("Lesson 10").dealt["S"])


@pytest.mark.dds
def test_only_a_third_club_breaks_the_contract():
    deal = dealt("Lesson 10, defending").after("CA", "C2", "C3", "C8", "CK", "C5", "C9", "CJ")
    assert not deal.hands["N"].suit("clubs")
    assert in_reach(deal.after("C4")) == 5
    assert in_reach(deal.after("H2")) == 4


@pytest.mark.parametrize(("lesson", "winner"), [("tricks", "S"), ("trumps", "E")])
def test_a_diagrams_trick_goes_to_the_player_that_the_prose_names(lesson, winner):
    (((hands,), options),) = calls(BY_ID[lesson], "show")
    trump, leader = options.get("trump", "NT"), options.get("leader", "S")
    start = vint.Position.parse(hands, trump=trump, leader=leader)
    (trick,) = gather(map(vint.Card.parse, options["played"].split()), start.table)
    assert trick.winner == winner
