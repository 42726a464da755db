"""Every kind of table, played through by its real activity. Each walk gives (phase, scene)."""

from tests.browser.scenes import played
from tests.classroom.playing import join
from tests.driver import Driver
from tests.exercises.answering import miss, solve
from tests.puzzle_page import solving
from vint.classroom import ClassSet
from vint.classroom.learner.activity import SharedDealsActivity
from vint.engine import Rubber, Seat
from vint.exam.activity import ExamActivity
from vint.exercises import Run
from vint.exercises.activity import RunActivity
from vint.play import CoachActivity, RubberActivity
from vint.play.tricks import TricksActivity
from vint.players import Level
from vint.review.replay import ReplayActivity
from vint.studies.activity import SingleStudyActivity
from vint.studies.study import Study
from vint.studies.twenty_studies import StudiesActivity


def play_out(driver, *, hints=True):
    """Pass, and play the first card allowed, to the end. Take a hint once in each phase."""
    hinted = set()
    while "ask" in (scene := driver.scene) or "next" in scene or "dialog" in scene:
        kind = scene.get("ask", {}).get("kind")
        yield ("question" if "dialog" in scene else kind), scene
        if "dialog" in scene:
            driver.send(scene["dialog"]["buttons"][0]["intent"])
        elif "next" in scene:
            driver.send(scene["next"]["intent"])
        elif hints and kind not in hinted:
            hinted.add(kind)
            driver.send("hint")
        elif kind == "bid":
            driver.send("call", "pass")
        else:
            seat = next(name for name, seat in scene["seats"].items() if seat.get("turn"))
            driver.send("play", driver.picks(seat)[0])
    yield "result", scene


def rubber():
    yield "cut", Driver(RubberActivity(seed=7, rules="modern")).scene
    driver = Driver(RubberActivity(seed=7, level="novice"))
    yield from play_out(driver)
    yield "summary", driver.press("review").scene
    driver.press("later")
    while "why_not" not in driver.button("later"):
        yield "review", driver.scene
        driver.press("later")
    for _ in range(48):
        driver.press("earlier")
    yield "retry", driver.press("retry").scene


def end_of_a_game():
    """Bid a grand slam near the line, for the longest score sheet and result."""
    driver = Driver(RubberActivity(seed=7, level="novice", games_to_win=1, below=(490, 490)))
    driver.settle().send("call", "7NT")
    yield list(play_out(driver))[-1]


def class_deal():
    join("Alexandra", ClassSet(seed=9, level=Level.NOVICE).code)
    yield from play_out(Driver(SharedDealsActivity()))


def replay():
    driver = Driver(ReplayActivity([played(52)], shown=frozenset(Seat)))
    for _ in range(30):
        yield "replay", driver.scene
        driver.press("later")


def coached_deal():
    driver = Driver(CoachActivity(Rubber(3).deal, level="novice"))
    for phase, scene in play_out(driver):
        yield phase, scene
        if scene.get("last_trick"):
            return


def tricks():
    yield from play_out(Driver(TricksActivity(9, seed=1)))


def studies():
    yield from play_out(Driver(StudiesActivity()))
    longest = max(Study.book(), key=lambda study: study.position.tricks_left)
    driver = Driver(SingleStudyActivity(longest))
    yield from play_out(driver)
    yield "defence", driver.press("why").scene
    yield "defence", driver.press("step").scene


def exercises():
    """Put every exercise of the course, miss it, and solve it."""
    for run in Run.all():
        driver = Driver(RunActivity(run))
        for exercise in run.exercises:
            yield f"{exercise.id} asked", driver.settle().scene
            yield f"{exercise.id} missed", miss(driver).scene
            yield f"{exercise.id} solved", solve(driver).scene
            driver.press("next")
        yield f"{run.id} finished", driver.scene


def puzzles():
    """Miss the calls and the cards with most to show, early and late, and play the lines out."""
    for kind in (solving.CALLS, solving.CARDS):
        by_length = sorted(kind, key=lambda puzzle: len(puzzle.setup.actions))
        for puzzle in (by_length[0], by_length[-1]):
            yield "asked", solving.opened_at(puzzle).scene
            yield "solved", solving.solve(solving.opened_at(puzzle)).scene
            driver = solving.opened_at(puzzle)
            yield "hinted", driver.press("hint").scene
            yield "missed", solving.miss(driver).scene
            yield "line", driver.press("lines").scene


def final_test():
    yield from play_out(Driver(ExamActivity()).send("play", "play"), hints=False)


WALKS = {
    walk.__name__: walk
    for walk in (
        rubber,
        end_of_a_game,
        class_deal,
        replay,
        coached_deal,
        tricks,
        studies,
        exercises,
        puzzles,
        final_test,
    )
}
