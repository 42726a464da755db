"""Runs of exercises, played by the same path as a click."""

import json
from pathlib import Path

import pytest

import vint
from tests.driver import Driver
from tests.exercises.answering import give, miss, solve
from tests.exercises.answers import wrong_answers
from vint.exercises import Run
from vint.exercises.activity import RunActivity
from vint.storage import LearnerStore, Progress

SAMPLE = Path(__file__).parents[1] / "samples" / "run-1.json"


def sit(name):
    return Driver(RunActivity(Run.named(name)))


def words(driver):
    return " ".join(block.get("text", "") for block in driver.scene.get("blocks", []))


def stars(driver):
    return [step["stars"] for step in driver.scene["steps"]]


@pytest.mark.parametrize("run", Run.all(), ids=lambda run: run.id)
def test_every_exercise_wrongly_and_then_rightly(run):
    driver = sit(run.id)
    for exercise in run.exercises:
        task = exercise.problem.task
        assert driver.scene["prompt"] == exercise.problem.prompt
        wrong = wrong_answers(task)
        for answer in (wrong[0], wrong[-1]):
            give(driver, answer)
            assert driver.scene["message"] == {"tone": "wrong", "text": task.mistake(answer)}
            assert exercise.id not in Progress.load().solved
        assert solve(driver).scene["message"]["tone"] == "right"
        driver.press("next")
    progress = Progress.load()
    assert progress.solved == progress.missed == {exercise.id for exercise in run.exercises}
    assert solve(driver.press("another")).scene["message"]["tone"] == "right"
    assert stars(driver) == [3, *[2] * (len(run.exercises) - 1)]


def test_the_first_run_ends_by_offering_to_take_a_name():
    driver = sit("first-trick")
    for _ in range(3):
        solve(driver).press("next")
    driver.press("who").do("name", {"name": "Anna"}).press("claim", "keep")
    assert (driver.scene["learner"], stars(driver)) == ("Anna", [3, 3, 3])
    assert "who" not in [button["intent"] for button in driver.scene["buttons"]]


def test_a_clean_run_earns_every_star():
    driver = sit("first-trick")
    for _ in range(3):
        solve(driver).press("next")
    assert "All 9 stars" in words(driver)
    assert driver.scene["sound"] == "win"
    assert Progress.load().missed == frozenset()
    assert miss(driver.press("go")).scene["subtitle"] == "1 of 3"
    assert stars(driver) == [3, 3, 3]


def test_a_missed_extra_wins_no_star_back_and_costs_none():
    driver = sit("first-trick")
    miss(driver)
    for _ in range(3):
        solve(driver).press("next")
    assert "8 of 9 stars" in words(driver)
    first = solve(miss(driver.press("another"))).table.attempt.exercise
    assert stars(driver) == [2, 3, 3]
    assert solve(driver.press("another")).table.attempt.exercise.question != first.question
    assert stars(driver) == [3, 3, 3]
    assert len(Progress.load().solved) == 3


def test_a_miss_can_be_made_good_at_once():
    driver = solve(miss(sit("seats"))).press("another")
    assert driver.table.attempt.exercise.model_id == "seats.your-partner"
    assert solve(driver).press("next").scene["subtitle"] == "2 of 5"
    assert stars(driver) == [3, 0, 0, 0, 0]


def test_a_skipped_exercise_comes_round_again():
    driver = sit("first-trick").do("go", "2")
    solve(solve(driver).press("next")).press("next")
    assert driver.scene["subtitle"] == "1 of 3"


def test_help_fades():
    driver, idea = sit("two-suits"), Run.named("two-suits").idea
    assert (idea in words(driver), driver.scene["message"]["tone"]) == (True, "hint")
    assert (idea in words(driver.do("go", "2")), driver.message) == (True, "")
    assert (idea in words(driver.do("go", "5")), driver.message) == (False, "")
    assert idea in words(driver.press("hint"))


def test_the_answer_is_shown_only_after_a_hint_and_a_try():
    driver = sit("finesse").do("go", "3").press("hint")
    assert driver.button("hint")["why_not"]
    miss(driver).press("hint")
    while driver.table.attempt.answer is None:
        driver.do("play", driver.scene["ask"]["suggested"])
    assert driver.scene["message"]["tone"] == "right"


def test_a_card_is_played_out_one_step_at_a_time():
    driver = sit("finesse").send("play", "S3")
    sizes = []
    while "next" in driver.scene:
        sizes.append(len(driver.scene["trick"]["cards"]))
        assert driver.scene["ask"]["waiting"]
        driver.send("step")
    assert sizes == [1, 2, 3, 4, 0, 1, 2, 3]
    assert driver.scene["bars"][0]["value"] == 2


def test_the_reply_stays_when_the_cards_go_back():
    driver = miss(sit("trump-play"))
    reply = driver.message
    assert driver.press("again").picks() == ["SA", "HA", "HK"]
    assert reply in driver.message


def test_a_new_exercise_is_read_aloud():
    assert "Played: You 5♠, West 10♠" in solve(sit("first-trick")).press("next").scene["announce"]


def test_a_hint_in_the_middle_of_an_ending_leaves_the_cards_alone():
    driver = sit("trump-play").do("go", "3").do("play", "DK").press("hint")
    assert "West cannot follow suit" in driver.message
    assert driver.scene["bars"][0]["value"] == 1


def test_nothing_gives_the_answer_away():
    for name, step in (("trumps-win", "2"), ("passes", "2"), ("check-the-sheet", "2")):
        scene = sit(name).do("go", step).scene
        shown = json.dumps([scene.get(part) for part in ("trick", "auction", "blocks", "ask")])
        assert not any(f'"{key}"' in shown for key in ("mark", "winner", "passes"))


def test_a_run_resumes_in_the_middle_of_a_trick_and_after_a_mistake():
    scenes = []
    for driver in (sit("trump-play").do("play", "SA").send("play", "HA"), miss(sit("race"))):
        again = sit(driver.table.run.id)
        assert again.table.attempt == driver.table.attempt
        scenes.append(again.scene)
    assert [card["card"] for card in scenes[0]["trick"]["cards"]] == ["HA"]
    assert scenes[1]["message"]["tone"] == "wrong"


def test_a_progress_code_alone_resumes_at_the_first_unsolved():
    solved = [exercise.id for exercise in Run.named("seats").exercises[:2]]
    Progress.from_code(Progress(solved=frozenset(solved)).code).save()
    assert sit("seats").scene["subtitle"] == "3 of 5"


def test_a_saved_run_of_the_first_version_opens():
    LearnerStore.open().write_slot("run-trump-play", json.loads(SAMPLE.read_text()), over=0)
    driver = sit("trump-play").settle()
    assert driver.picks() == ["HA", "HK"]
    assert driver.table.attempt.misses == 1


@pytest.mark.parametrize(
    "change", [{"exercise": "trump-play.retired"}, {"cards": "D9"}, {"cards": "", "answer": ["SA"]}]
)
def test_a_try_that_no_longer_fits_begins_again(change):
    LearnerStore.open().write_slot(
        "run-trump-play", json.loads(SAMPLE.read_text()) | change, over=0
    )
    assert sit("trump-play").picks() == ["SA", "HA", "HK"]


def test_a_cell_writes_nothing_and_does_not_depend_on_saves(vint_home):
    def outputs():
        bundles = [each._repr_mimebundle_() for each in (vint.practise("seats"), vint.practise())]
        return [(bundle["text/plain"], bundle["text/html"]) for bundle in bundles]

    before = outputs()
    assert list(vint_home.iterdir()) == []
    solve(miss(sit("seats"))).press("next")
    assert outputs() == before
    assert before[0][0].startswith("Seats and partners: five exercises.")


def test_another_one_is_not_one_of_the_last_few():
    driver = sit("seats")
    asked = []
    for _ in range(6):
        driver.table.on_another()
        asked.append(driver.table.attempt.exercise.question)
    assert len(set(asked)) == 6


def test_the_code_under_a_run_is_the_whole_code():
    driver = solve(sit("seats"))
    assert LearnerStore.open().full_progress().code in str(driver.scene["panels"])
