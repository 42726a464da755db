import json

from tests.deals import HANDS
from tests.driver import Driver
from tests.play.playing import take_turn, to_the_play
from vint import Deal
from vint.engine import PASS
from vint.games.my_games import MyGamesActivity
from vint.play import CoachActivity, coach
from vint.play.observations import observations
from vint.players import Choice, warning

START = Deal.parse(HANDS, dealer="S")
AT_4D = START.at_contract("4D", declarer="S")


def sit(table):
    return Driver(table).settle()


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
        if "dialog" in take_turn(driver).scene:
            driver.press("insist")
    for deal in reversed(choices):
        assert driver.press("undo").table.deal == deal
    assert driver.button("undo")["why_not"]


def test_the_coach_says_what_to_notice():
    assert "longest in diamonds, with six" in json.dumps(sit(CoachActivity(START)).scene["blocks"])
    assert "Coach:" in json.dumps(to_the_play(sit(CoachActivity(START))).scene["blocks"])
    assert observations(AT_4D.after("H2", "HA", "H7").view("S")) == (
        "Partner's A♥ is winning, and you play last. "
        "The other three hold seven trumps between them."
    )
    on_lead = AT_4D.after("H2", "H4", "HJ", "HK").view("S")
    assert observations(on_lead).startswith(
        "Nobody else holds a higher card in the suit than your A♠,"
    )


def test_undo_skips_a_pass_that_was_forced():
    start = Deal.parse(HANDS, dealer="S", rules="foster")
    barred = start.after("1S", "pass", "pass", "pass", "pass")
    driver = Driver(CoachActivity(barred)).send("undo")
    assert driver.table.deal == start
    assert driver.message == "You take back your 1♠, and all that followed it."
    assert "your pass," in Driver(CoachActivity(start.after("pass"))).send("undo").message


def test_keep_passing_stops_for_a_pass_that_is_a_clear_mistake(monkeypatch):
    monkeypatch.setattr(coach, "hint", lambda view: Choice(view.legal[-1], ""))
    monkeypatch.setattr(coach, "warning", lambda view, _: len(view.actions) > 1 and "Bid now.")
    monkeypatch.setattr(CoachActivity, "computer_action", lambda self, seat: PASS)
    driver = sit(CoachActivity(START)).press("keep_passing")
    assert driver.scene["dialog"]["text"] == "Bid now."
    assert driver.press("cancel").table.deal == START.after(*[PASS] * 4)


def test_a_hint_takes_the_place_of_the_coachs_remark():
    driver = sit(CoachActivity(START)).press("hint")
    assert driver.message
    assert "Coach:" not in json.dumps(driver.scene)


def test_the_review_tells_of_a_mistake_that_the_coach_stopped(monkeypatch):
    monkeypatch.setattr(CoachActivity, "computer_action", lambda self, seat: PASS)
    weak = Deal.parse("N:AKQ2.AKQ.KQJ.AKQ JT9.JT9.AT98.JT9 543.432.432.5432 876.8765.765.876")
    driver = sit(CoachActivity(weak.after("pass", "pass"))).do("call", "7NT").press("cancel")
    driver.do("call", "pass").do("call", "pass")
    for opened in (driver, sit(CoachActivity(weak.after("pass", "pass")))):
        scene = opened.press("review").scene
        assert scene["prompt"] == "The coach stopped one mistake, and you made no other."
        assert scene["facts"][-1]["value"] == "100%, with help"
    assert opened.do("finding", "2").message == "The coach warned you of 7NT, and you chose again."
    assert Driver(MyGamesActivity()).settle().scene["facts"][-1]["value"] == "100%, with help"
    again = sit(CoachActivity(weak.after("pass", "pass"))).press("undo").do("call", "pass")
    assert again.press("review").scene["facts"][-1]["value"] == "100%, with help"
