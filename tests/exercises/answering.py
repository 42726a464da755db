"""Giving an exercise's answer through the driver."""

from tests.exercises.answers import wrong_answers
from vint.engine import Seat
from vint.exercises.playing import Playing


def give(driver, answer):
    """Send an answer; or, of a whole line of play, the learner's own cards."""
    task = driver.table.attempt.task
    if not isinstance(task, Playing):
        return driver.do("answer", answer)
    if driver.table.attempt.mistake:
        driver.press("again")
    while driver.table.attempt.answer is None:
        assert driver.table.attempt.playout.turn is Seat.SOUTH
        driver.do("play", answer[len(driver.table.attempt.cards)])
    return driver


def solve(driver):
    return give(driver, driver.table.attempt.task.solution)


def miss(driver):
    return give(driver, wrong_answers(driver.table.attempt.task)[0])
