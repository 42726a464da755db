import json

from tests.deals import HANDS
from tests.driver import Driver
from tests.play.playing import finish_deal, take_turn, to_the_play
from vint import Deal
from vint.play import CoachActivity, DealActivity
from vint.play.advice import advice
from vint.players import warning

START = Deal.parse(HANDS, dealer="S")
AT_4D = START.at_contract("4D", declarer="S")


def sit(table):
    return Driver(table).settle()


def test_an_early_lessons_deal_has_no_auction_and_no_points():
    driver = Driver(DealActivity(AT_4D, scored=False))
    assert "you and Partner need ten tricks, with diamonds as trumps" in driver.message
    scene = finish_deal(driver.settle()).scene
    assert not {"auction", "bars", "blocks"} & set(scene)
    assert [panel["id"] for panel in scene["panels"]] == ["help"]
    assert scene["prompt"].startswith("You and Partner took")


def test_an_unscored_auction_says_nothing_of_trick_values():
    bids = sit(DealActivity(START, scored=False)).scene["ask"]["bids"]
    assert bids[0]["meaning"] == "1♠: seven tricks"


def test_a_deal_can_be_played_again_or_followed_by_another():
    driver = finish_deal(sit(DealActivity(AT_4D)))
    assert driver.scene["blocks"][0]["type"] == "sheet"
    assert driver.send("again").table.deal == AT_4D
    assert driver.table.save()["finished"]
    another = finish_deal(driver.settle()).send("another").table.deal
    assert another.dealt != AT_4D.dealt
    assert (another.phase, another.declarer.side, another.played) == ("play", "NS", ())


def test_the_first_deal_can_be_had_back_at_any_point_of_another():
    driver = finish_deal(sit(DealActivity(AT_4D, name="Lesson")))
    assert "first" not in [button["intent"] for button in driver.scene["buttons"]]
    title = driver.scene["title"]
    driver.press("another")
    driver = sit(DealActivity(AT_4D, name="Lesson"))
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
    played = take_turn(sit(DealActivity(START))).table.deal
    assert sit(DealActivity(START)).table.deal == played
    assert sit(CoachActivity(START)).table.deal == START


def test_the_review_opens_after_the_deal_and_leaves_its_score_alone():
    driver = finish_deal(sit(DealActivity(AT_4D)))
    before = driver.scene
    assert driver.send("review").scene["title"] != before["title"]
    assert driver.send("back").scene["blocks"] == before["blocks"]


def test_the_coach_warns_and_the_learner_may_think_again_or_go_ahead():
    driver = sit(CoachActivity(START)).do("call", "7NT")
    assert driver.scene["dialog"]["text"] == warning(START.view("S"), START.legal[-1])
    assert driver.press("cancel").table.deal == START
    driver.do("call", "7NT").press("insist")
    assert str(driver.table.deal.auction.bid) == "7NT"


def test_undo_goes_back_to_each_choice_and_skips_forced_cards():
    driver, choices = sit(CoachActivity(START)), []
    while driver.table.deal.turn:
        if len(driver.table.deal.legal) > 1:
            choices.append(driver.table.deal)
        take_turn(driver)
    for deal in reversed(choices):
        assert driver.press("undo").table.deal == deal
    assert driver.button("undo")["why_not"]


def test_the_coach_says_what_to_notice():
    assert "longest in diamonds, with six" in json.dumps(sit(CoachActivity(START)).scene["blocks"])
    assert "Coach:" in json.dumps(to_the_play(sit(CoachActivity(START))).scene["blocks"])
    assert advice(AT_4D.after("H2", "HA", "H7").view("S")) == (
        "Partner's A♥ is winning, and you play last. "
        "The other three hold seven trumps between them."
    )
    on_lead = AT_4D.after("H2", "H4", "HJ", "HK").view("S")
    assert advice(on_lead).startswith("Nobody else holds a higher card in the suit than your A♠,")


def test_undo_skips_a_pass_that_was_forced():
    start = Deal.parse(HANDS, dealer="S", rules="foster")
    barred = start.after("1S", "pass", "pass", "pass", "pass")
    driver = Driver(CoachActivity(barred)).send("undo")
    assert driver.table.deal == start
    assert driver.message == "You take back your 1♠, and all that followed it."
    assert "your pass," in Driver(CoachActivity(start.after("pass"))).send("undo").message


def test_a_named_deal_keeps_its_auction_when_the_cell_later_gives_a_contract():
    Driver(DealActivity(START, name="mine")).send("call", "1D")
    driver = Driver(DealActivity(AT_4D, name="mine"))
    assert driver.scene["auction"]["calls"][0]["call"] == "1D"
