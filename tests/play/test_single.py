import pytest

from tests.deals import HANDS
from tests.driver import Driver
from tests.play.playing import finish_deal, take_turn
from vint import Deal
from vint.games.my_games import MyGamesActivity
from vint.play import CoachActivity, DealActivity, resume

START = Deal.parse(HANDS, dealer="S")
AT_4D = START.at_contract("4D", declarer="S")


def opened(activity):
    return Driver(activity).settle()


def test_an_early_lessons_deal_has_no_auction_and_no_points():
    driver = Driver(DealActivity(AT_4D, scored=False))
    assert "you and Partner need ten tricks, with diamonds as trumps" in driver.message
    scene = finish_deal(driver.settle()).scene
    assert not {"auction", "bars", "blocks"} & set(scene)
    assert [panel["id"] for panel in scene["panels"]] == ["help"]
    assert scene["prompt"].startswith("You and Partner took")


def test_an_unscored_auction_says_nothing_of_trick_values():
    bids = opened(DealActivity(START, scored=False)).scene["ask"]["bids"]
    assert bids[0]["meaning"] == "1♠: seven tricks"


def test_a_deal_can_be_played_again_or_followed_by_another():
    driver = finish_deal(opened(DealActivity(AT_4D)))
    assert driver.scene["blocks"][0]["type"] == "sheet"
    assert driver.send("again").table.deal == AT_4D
    assert driver.table.save()["finished"]
    another = finish_deal(driver.settle()).send("another").table.deal
    assert another.dealt != AT_4D.dealt
    assert (another.phase, another.declarer.side, another.played) == ("play", "NS", ())


@pytest.mark.parametrize("activity", [DealActivity, CoachActivity])
def test_a_finished_deal_leads_on_to_the_rest_of_its_lesson(activity):
    buttons = finish_deal(opened(activity(AT_4D))).scene["buttons"]
    assert [button["intent"] for button in buttons if button.get("primary")] == ["next_section"]


def test_the_first_deal_can_be_had_back_at_any_point_of_another():
    driver = finish_deal(opened(DealActivity(AT_4D, name="Lesson")))
    assert "first" not in [button["intent"] for button in driver.scene["buttons"]]
    title = driver.scene["title"]
    driver.press("another")
    driver = opened(DealActivity(AT_4D, name="Lesson"))
    assert driver.scene["title"] != title
    assert (driver.send("first").table.deal, driver.scene["title"]) == (AT_4D, title)


def test_each_kind_of_deal_has_its_own_save():
    tables = [
        DealActivity(START),
        DealActivity(AT_4D),
        DealActivity(START, scored=False),
        CoachActivity(START),
    ]
    assert len({table.slot for table in tables}) == len(tables)
    played = take_turn(opened(DealActivity(START))).table.deal
    assert opened(DealActivity(START)).table.deal == played
    assert opened(CoachActivity(START)).table.deal == START


def test_the_review_opens_after_the_deal_and_leaves_its_score_alone():
    driver = finish_deal(opened(DealActivity(AT_4D)))
    before = driver.scene
    assert driver.send("review").scene["title"] != before["title"]
    assert driver.send("back").scene["blocks"] == before["blocks"]


def test_a_named_deal_keeps_its_auction_when_the_cell_later_gives_a_contract():
    Driver(DealActivity(START, name="mine")).send("call", "1D")
    driver = Driver(DealActivity(AT_4D, name="mine"))
    assert driver.scene["auction"]["calls"][0]["call"] == "1D"


@pytest.mark.parametrize("name", [None, "Lesson 10"])
@pytest.mark.parametrize("activity", [CoachActivity, DealActivity])
def test_a_resumed_deal_has_a_coach_only_if_it_began_with_one(activity, name):
    record = activity(Deal.shuffled(1, dealer="S"), name=name).record
    away, resumed = Driver(MyGamesActivity()), resume(record)
    away.session.apply(lambda: resumed)
    coached = activity is CoachActivity
    assert ("Coach:" in str(away.scene)) is coached
    assert ("dialog" in away.send("call", "7NT").scene) is coached
    if coached:
        away.send("insist").send("undo")
        assert resumed.deal.actions == ()
