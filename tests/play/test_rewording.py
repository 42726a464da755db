"""Words are not identities: with every title and label changed, 1.0.0's saves still open."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import vint
from tests.deals import HANDS
from tests.storage.old_slots import import_slot
from vint.play import CoachActivity, DealActivity, RubberActivity, controls
from vint.storage import LearnerStore
from vint.studies import Study, Theme

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def reworded(monkeypatch):
    for activity in (DealActivity, CoachActivity):
        monkeypatch.setattr(activity, "title", "Сдача")
    monkeypatch.setattr(RubberActivity, "heading", lambda self: ("Партия", ""))
    for mode in controls.Mode:
        monkeypatch.setitem(controls.LABELS, mode, f"Режим {len(mode)}")
    monkeypatch.setattr(Theme, "label", property(lambda theme: f"Приём {theme[::-1]}"))
    book = tuple(replace(study, title=f"Этюд {study.number}") for study in Study.book())
    monkeypatch.setattr(Study, "book", lambda: book)


def store(sample, slot=None):
    saved = json.loads((SAMPLES / f"{sample}.json").read_text(encoding="utf-8"))
    state = saved if slot else saved["state"]
    import_slot(LearnerStore.open(), slot or saved["slot"], state)
    return state


def test_a_rubber_and_its_mode_resume():
    saved = store("game-slot-1")
    store("mode-1")
    widget = vint.play_rubber(seed=7)
    mode = widget.children[0].shown["mode"]
    assert (mode.index, mode.value) == (1, "Режим 7")
    mode.index = 0
    assert widget.table.session.scene["title"] == "Партия"
    assert widget.table.session.activity.rubber.to_data() == saved["game"]


@pytest.mark.parametrize(
    ("options", "slot"),
    [
        ({}, "A deal/3c62d4c87a8d3306"),
        ({"coach": True}, "A coached deal/3c62d4c87a8d3306"),
        ({"coach": True, "name": "x"}, "A coached deal: x"),
    ],
)
def test_a_deal_has_the_slot_that_it_had(options, slot):
    session = vint.play_deal(HANDS, dealer="S", **options).session
    assert (session.scene["title"], session.activity.slot) == ("Сдача", slot)


def test_the_studies_resume():
    store("studies-1", "studies")
    store("study-attempt-1", "study the-kings-gift")
    for widget in (vint.play_studies().table, vint.play_study(19)):
        assert widget.session.scene["title"] == "Study 19: Этюд 19"
        assert len(widget.session.activity.attempt.played) == 7
    saved = store("study-supply-1", "more studies any 2 1")
    attempt = vint.more_studies(cards=2).children[1].session.activity.attempt
    assert (attempt.study.theme, attempt.to_log()) == ("unblock", saved["log"])
