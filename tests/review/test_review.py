from functools import cache

import pytest

from tests.deals import HANDS
from tests.driver import Driver
from tests.players.positions import staged
from vint.engine import PASS, Deal, Seat
from vint.players.matches import play_out
from vint.review import ReviewActivity, analysis
from vint.solver import solve

pytestmark = pytest.mark.usefixtures("hasty_expert")

BLUNDER = "D2 DK D3 DA D4 D7 DJ DT HA H7 HK"  # South's king falls under Partner's ace


@cache
def played():
    return play_out(staged(HANDS, "4D", "S", BLUNDER), "club", "club")


def review(seat=Seat.SOUTH):
    return ReviewActivity(played(), seat, with_auction=False)


@cache
def settled():
    return Driver(review()).settle().table.review


def opened():
    activity = review()
    activity.review = settled()
    return Driver(activity)


def plot(driver):
    return next(block for block in driver.scene["blocks"] if block["type"] == "plot")


def words(driver):
    texts = [block["text"] for block in driver.scene["blocks"] if block["type"] == "text"]
    return " ".join([driver.scene["prompt"], *texts])


def test_it_opens_at_once_and_shows_its_progress_solve_by_solve():
    driver = Driver(review())
    assert [len(seat["cards"]) for seat in driver.scene["seats"].values()] == [13] * 4
    assert plot(driver)["series"][0]["points"] == []
    assert driver.send("analyse").scene["bars"][0]["value"] == 1
    assert "bars" not in opened().scene
    assert plot(opened())["series"][0]["points"][-1]["y"] == played().tricks_won["NS"]


def test_a_marked_loss_shows_each_legal_cards_tricks_and_a_verdict():
    driver = opened()
    assert plot(driver)["cursor"]["marks"]["10"] == "Trick 3, your K♥: a clear mistake"
    driver.do("card", "10")
    cards = {each["card"]: each for each in driver.scene["seats"]["S"]["cards"] if "badge" in each}
    before = staged(HANDS, "4D", "S", BLUNDER.removesuffix(" HK"))
    tricks = {str(card): str(2 + more) for card, more in solve(before.position).items()}
    assert {name: each["badge"] for name, each in cards.items()} == tricks
    assert (cards["HK"]["mark"], cards["H6"]["mark"]) == ("wrong", "right")
    assert "A clear mistake on what you could know" in words(driver)


def test_it_steps_from_the_first_call_to_the_result():
    driver = Driver(ReviewActivity(played())).send("later")
    assert driver.button("earlier")["why_not"]
    assert driver.send("later").scene["auction"]["calls"][0]["meaning"] in words(driver)
    for _ in range(1 + 52):
        driver.send("later")
    assert driver.button("later")["why_not"]
    assert "You and Partner took" in words(driver)
    assert len(driver.send("earlier").scene["trick"]["cards"]) == 3


def test_trying_again_is_practice_that_leaves_the_deal_alone():
    driver = Driver(review()).send("card", "33").send("retry")
    first = driver.scene
    turn = next(seat for seat, shown in first["seats"].items() if shown["turn"])
    driver.do("play", driver.picks(turn)[0]).press("undo")
    assert driver.scene["seats"] == first["seats"]
    while "ask" in driver.scene:
        driver.do("play", driver.press("hint").scene["ask"]["suggested"])
    assert "in the real deal" in driver.scene["prompt"]
    assert driver.press("again").scene["seats"] == first["seats"]
    assert driver.send("back").scene["title"] == "Review"
    assert driver.table.deal == played()


def test_it_opens_with_the_dearest_decisions_and_the_experts_contract():
    deal = Deal.parse(HANDS, dealer="W").after("7NT", *[PASS] * 12)
    driver = Driver(ReviewActivity(play_out(deal, "club", "club"), Seat.WEST))
    while not driver.table.review.pars:
        driver.send("analyse")
    assert driver.scene["viewer"] == "W"
    assert "clear mistake" in driver.scene["prompt"]
    [rows] = [block["rows"] for block in driver.scene["blocks"] if block["type"] == "rows"]
    assert rows[0]["title"] == "Your bid of 7NT"
    assert rows[0]["text"].startswith("A clear mistake: about ")
    assert "four experts reach" in words(driver)
    driver.send("finding", "0")
    assert driver.scene["auction"]["calls"][0]["meaning"] in words(driver)
    assert "a pass was better" in words(driver)
    [call] = driver.send("retry").send("call", "pass").scene["auction"]["calls"]
    assert call["call"] == "pass"


def test_a_position_that_is_too_hard_to_solve_is_left_without_figures(monkeypatch):
    monkeypatch.setattr(analysis, "PATIENCE", 1)
    driver = Driver(ReviewActivity(staged(HANDS, "4D", "S", "D2"), with_auction=False)).settle()
    assert "too long to solve" in words(driver.press("later"))


def test_a_thrown_in_deal_has_only_its_auction():
    driver = Driver(ReviewActivity(Deal.parse(HANDS).after(*["pass"] * 8))).settle()
    assert "thrown in" in words(driver)
    assert "four experts reach" in words(driver)
    assert len(driver.press("later").press("later").scene["auction"]["calls"]) == 1
