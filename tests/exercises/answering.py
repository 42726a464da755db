"""Giving an exercise's answer through the driver."""

from tests.exercises.answers import wrong_answers
from vint.engine import Seat
from vint.exercises.playing import Playing


def give(driver, answer):
    """Send an answer; or, of a whole line of play, the learner's own cards."""
    task = driver.table.effort.task
    if not isinstance(task, Playing):
        return driver.do("answer", answer)
    if driver.table.effort.mistake:
        driver.press("Try again")
    while driver.table.effort.answer is None:
        assert driver.table.effort.position.turn is Seat.SOUTH
        driver.do("play", answer[len(driver.table.effort.cards)])
    return driver


def solve(driver):
    return give(driver, driver.table.effort.task.solution)


def miss(driver):
    return give(driver, wrong_answers(driver.table.effort.task)[0])
