"""The final test: its deals, its marks, and the certificate."""

import pytest

import vint
from tests.driver import Driver
from tests.exam.sitting import keep_deals, play_by_the_book
from vint.course.course_map import course_status
from vint.engine import PASS, Seat
from vint.exam.activity import ExamActivity
from vint.exam.certificate import certificate
from vint.exam.sitting import DEALS, PASS_MARK, deal_of, sittings
from vint.games.my_games import MyGamesActivity
from vint.storage import LearnerStore, Progress, PuzzleRating, switch_learner
from vint.storage.mistakes import keep_report


def standing(driver):
    return driver.scene["blocks"][0]["text"]


def onward(driver):
    """Give the label of the button that comes straight after the first sentence."""
    return driver.scene["blocks"][1]["rows"][0]["buttons"][0]["label"]


def offers_help(scene):
    hint = any(button["intent"] == "hint" for button in scene["buttons"])
    return hint or any("meaning" in call for call in scene["auction"]["calls"])


def test_a_newcomer_has_no_certificate_and_nothing_is_written(vint_home):
    frame = vint.final_test()
    assert onward(Driver(frame.table.session.activity)) == "Start the test"
    assert frame.children[-1].value == ""
    assert list(vint_home.iterdir()) == []


def test_each_sitting_has_new_cards_and_every_dealer():
    first, second = ([deal_of(n, each + 1) for each in range(DEALS)] for n in (1, 2))
    assert len({str(deal.dealt["S"]) for deal in first + second}) == 2 * DEALS
    assert {deal.dealer for deal in first} == set(Seat)


def test_a_deal_gives_no_help_wherever_it_is_resumed():
    driver = Driver(ExamActivity()).do("play", "play").do("call", "pass")
    assert not offers_help(driver.scene)
    assert "bidding-card" in [panel["id"] for panel in driver.scene["panels"]]
    again = Driver(ExamActivity())
    assert onward(again) == "Resume deal 1"
    assert again.do("play", "play").scene["auction"] == driver.scene["auction"]
    (record,) = LearnerStore.open().games()
    assert not offers_help(Driver(MyGamesActivity()).do("game", f"resume {record.key}").scene)


def test_the_book_makes_no_mistake_and_a_played_deal_can_be_reviewed():
    driver = play_by_the_book(Driver(ExamActivity()).do("play", "play")).press("done")
    (row,) = driver.scene["blocks"][-1]["rows"]
    assert row["text"].startswith("Accuracy 100%.")
    assert onward(driver) == "Play deal 2"
    assert driver.do("review", row["buttons"][0]["value"]).scene["title"].startswith("Review")


def test_a_deal_that_is_thrown_in_is_marked_and_the_test_goes_on():
    store = LearnerStore.open()
    keep_deals(store, errors=[None], play=lambda deal: deal.after(*[PASS] * 8))
    driver = Driver(ExamActivity()).settle()
    assert driver.scene["blocks"][-1]["rows"][0]["text"].startswith("Accuracy")
    assert onward(driver) == "Play deal 2"


@pytest.mark.parametrize(("error", "passes"), [(0, True), (160, True), (161, False)])
def test_the_mean_error_decides(error, passes):
    store = LearnerStore.open()
    keep_deals(store, errors=[DEALS * error] + [0] * (DEALS - 1))
    driver = Driver(ExamActivity()).settle()
    assert (sittings(store)[0].accuracy >= PASS_MARK) is passes
    assert standing(driver).startswith("You have passed") is passes
    assert (certificate(store) is not None) is passes
    assert (driver.scene["blocks"][-1]["intent"] == "review") is not passes
    assert course_status().finished == passes


def test_after_a_failure_the_next_sitting_starts_afresh():
    keep_deals(LearnerStore.open(), errors=[900] * DEALS)
    driver = Driver(ExamActivity()).settle()
    assert "Your accuracy is 28%" in standing(driver)
    driver.do("play", "play").do("call", "pass").send("back")
    assert onward(driver) == "Resume deal 1"
    assert sittings(LearnerStore.open())[1].games[0].rubber.deal.dealt == deal_of(2, 1).dealt


def test_the_certificate_has_the_name_the_mark_and_the_rating():
    switch_learner("Olga <b>")
    store = LearnerStore.open()
    keep_deals(store, errors=[50] * DEALS)
    store.update(Progress(rating=PuzzleRating(40, 1312, 70)).merge)
    frame = vint.final_test()
    while "next" in frame.table.session.scene:
        frame.table.press(frame.table.session.scene["next"]["intent"], None)
    page = certificate(store)
    assert all(words in page.html for words in ("Olga &lt;b&gt;", ">93%<", ">1312<"))
    assert frame.children[-1].value == page.preview
    switch_learner("Ivan")
    assert certificate(LearnerStore.open()) is None


def test_a_pass_travels_in_the_code_and_outlasts_a_stricter_judge():
    switch_learner("Olga")
    store = LearnerStore.open()
    keep_deals(store, errors=[0] * DEALS)
    Driver(ExamActivity()).settle()
    for report in sittings(store)[0].reports.values():
        mistakes = ((0, "opening", 900, True),)
        keep_report(store, report._replace(judge=report.judge + 1, mistakes=mistakes))
    assert certificate(store) is not None
    code = store.full_progress().code
    switch_learner("Olga elsewhere")
    Progress.from_code(code).save()
    assert "Accuracy" not in certificate(LearnerStore.open()).html
    assert standing(Driver(ExamActivity())).startswith("You have passed already")


def test_a_pass_with_no_name_asks_for_one_and_the_certificate_then_has_it():
    keep_deals(LearnerStore.open(), errors=[0] * DEALS)
    driver = Driver(ExamActivity()).settle()
    assert onward(driver) == "Give my name"
    form = next(block for block in driver.do("who", "who").scene["blocks"] if "boxes" in block)
    driver.do(form["intent"], {form["boxes"][0]["id"]: "Olga"})
    while "dialog" in driver.scene:
        driver.press(driver.scene["dialog"]["buttons"][0]["intent"])
    assert ">Olga<" in certificate(LearnerStore.open()).html
