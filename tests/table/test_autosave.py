"""A table that was played outlasts one that was only looked at, and a result is never undone."""

import pytest

from tests.driver import Driver
from vint import Deal
from vint.play import DealActivity, RubberActivity
from vint.storage import Backup, LearnerStore, switch_learner
from vint.storage.documents import SlotFile

LESSON = Deal.shuffled(352).at_contract("2H", declarer="S")
TABLES = {"rubber": RubberActivity, "deal": lambda: DealActivity(LESSON, name="Lesson 3")}


def look(kind):
    driver = Driver(TABLES[kind]())
    driver.session.receive({"name": "hello", "value": {}})
    return driver.settle()


def move(driver):
    if driver.scene["ask"]["kind"] == "bid":
        return driver.do("call", "pass")
    return driver.do("play", driver.picks()[0])


@pytest.mark.parametrize("kind", TABLES)
def test_a_file_puts_its_game_on_a_table_that_was_only_looked_at(kind, monkeypatch, tmp_path):
    played = move(look(kind)).table.record
    file = Backup.of(LearnerStore.open())
    monkeypatch.setenv("VINT_HOME", str(tmp_path / "second"))
    look(kind)
    assert not LearnerStore.open().has_work
    file.restore(LearnerStore.open())
    assert look(kind).table.record.id == played.id


def test_a_lessons_deal_stays_played_whatever_becomes_of_its_table():
    store, slot = switch_learner("Anna"), "tricks: Lesson 2"
    saved = store.write_slot(slot, {"finished": True}, over=0)
    store.write_slot(slot, {"finished": False}, over=saved.revision)
    assert store.full_progress().deals == {"tricks"}


@pytest.mark.parametrize(("played", "finished"), [(19, False), (20, True)])
def test_tricks_of_the_first_version_are_finished_when_every_card_is_played(played, finished):
    state = {"format": "vint-tricks", "version": 1, "cards": 5, "played": "SA " * played}
    assert SlotFile("anna", state=state).is_finished is finished
