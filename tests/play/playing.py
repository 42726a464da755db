"""Playing South's part at a game table, as the club player would."""

from vint import Computer


def take_turn(driver, *, settle=True):
    action = Computer("club").choose(driver.table.rubber.view("S")).action
    driver.send(driver.scene["ask"]["intent"], str(action))
    return driver.settle() if settle else driver


def to_the_play(driver):
    while driver.table.deal.phase == "auction":
        take_turn(driver)
    return driver


def finish_deal(driver):
    while driver.table.deal.turn:
        take_turn(driver)
    return driver
