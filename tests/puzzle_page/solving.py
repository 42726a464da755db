"""Answering puzzles, at the table or straight into a learner's history."""

from tests.driver import Driver
from vint import Puzzle
from vint.puzzle_page.activity import FORMAT, PuzzleActivity
from vint.puzzle_page.history import History, record
from vint.storage import LearnerStore

CARDS = [each for each in Puzzle.all() if not each.among]
CALLS = [each for each in Puzzle.all() if each.among]


def refused(puzzle):
    return [action for action in puzzle.offered if action not in puzzle.answers]


def solve(driver):
    return driver.do("answer", str(driver.table.puzzle.answers[0]))


def miss(driver):
    return driver.do("answer", str(refused(driver.table.puzzle)[0]))


def opened_at(puzzle):
    """Open the page as if it had been left on this puzzle."""
    store = LearnerStore.open()
    state = FORMAT.stamp(
        puzzle=puzzle.id, first_theme="", theme="", hinted=False, answer="", gain=0
    )
    store.write_slot("puzzles", state, over=store.read_slot("puzzles").revision)
    return Driver(PuzzleActivity())


def attempt(puzzles, *, right=True, hinted=False):
    """Record an attempt at each, and give the history."""
    for puzzle in puzzles:
        record(LearnerStore.open(), puzzle, right=right, hinted=hinted)
    return history()


def history():
    return History.of(LearnerStore.open())
