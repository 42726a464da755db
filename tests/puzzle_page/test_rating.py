"""The learner's rating follows from their attempts, wherever those were made."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.puzzle_page.solving import CARDS, attempt, history
from vint import Progress
from vint.engine import Chance
from vint.puzzle_page.glicko import Rating, Result
from vint.puzzle_page.history import COLLECTION, NEWCOMER, publish_rating
from vint.storage import LearnerStore, PuzzleRating

SAMPLES = Path(__file__).parents[1] / "samples"


def test_glickmans_own_example():
    results = [Result(1400, 30, 1), Result(1550, 100, 0), Result(1700, 300, 0)]
    rating, deviation, volatility = Rating(1500, 200).after(results)
    assert (rating, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=1e-5)


@pytest.mark.parametrize("strength", [700, 1700])
def test_the_rating_finds_a_solvers_strength(strength):
    chance, rating = Chance("solver", strength), NEWCOMER
    for _ in range(150):
        solved = chance.random() < 1 / (1 + 10 ** ((rating.rating - strength) / 400))
        rating = rating.after([Result(rating.rating, 100, solved)])
    assert rating.rating == pytest.approx(strength, abs=2 * rating.deviation)
    assert rating.deviation < 70


def test_only_a_first_attempt_is_rated_and_a_hint_forfeits_only_the_gain():
    first = attempt(CARDS[:1])
    assert first.rating.rating > NEWCOMER.rating
    assert attempt(CARDS[:1], right=False).rating == first.rating
    assert attempt(CARDS[1:2], hinted=True).rating == first.rating
    assert attempt([replace(CARDS[2], rating=0)], right=False).rating == first.rating
    assert attempt(CARDS[3:4], right=False, hinted=True).rating.rating < first.rating.rating
    assert (history().streak, attempt(CARDS[4:7]).streak) == (0, 3)


def test_two_devices_agree_once_each_has_the_others_attempts(monkeypatch, tmp_path):
    def on(device):
        monkeypatch.setenv("VINT_HOME", str(tmp_path / device))
        return LearnerStore.open()

    def file_of(store):
        return next(each for each in store.documents() if getattr(each, "name", "") == COLLECTION)

    on("phone")
    attempt(CARDS[:4])
    on("laptop")
    attempt(CARDS[3:6], right=False)
    files, ratings = {name: file_of(on(name)) for name in ("phone", "laptop")}, []
    for here, there in (("phone", "laptop"), ("laptop", "phone")):
        store = on(here)
        store.add(replace(files[there], owner=store.owner, era=store.era))
        publish_rating(store)
        ratings.append(store.progress().rating)
    assert ratings[0] == ratings[1]
    assert ratings[0].attempts == 6


def test_a_code_carries_the_rating_on_to_another_computer(monkeypatch, tmp_path):
    before, code = attempt(CARDS[:8]), Progress.load().code
    monkeypatch.setenv("VINT_HOME", str(tmp_path))
    attempt(CARDS[8:9], right=False)
    Progress.from_code(code).save()
    assert history().rating.rating == round(before.rating.rating)
    after = attempt(CARDS[9:11])
    assert (after.rated, Progress.load().rating.attempts) == (10, 10)
    assert after.rating.rating > before.rating.rating


def test_stored_attempts_open_and_damaged_ones_are_passed_over():
    entries = json.loads((SAMPLES / "puzzle-attempts-1.json").read_text())
    damaged = [
        "",
        "{",
        "[" * 9999,
        '["attempt"]',
        f'["attempt", 9, "a", "b", {10**400}, true, true]',
    ]
    store = LearnerStore.open()
    store.collect(COLLECTION, [*damaged, *entries])
    publish_rating(store)
    assert store.progress().rating == PuzzleRating(42, 1311, 69)
    assert [each.right for each in history().attempts] == [True, False, True, True]


def test_a_code_from_elsewhere_is_pooled_with_the_rating_here_and_only_once(monkeypatch, tmp_path):
    low = attempt(CARDS[:9], right=False).rating.rating
    code = LearnerStore.open().full_progress()
    monkeypatch.setenv("VINT_HOME", str(tmp_path))
    high = attempt(CARDS[9:17]).rating.rating
    for _ in range(2):
        LearnerStore.open().bring(code)
        assert history().rated == 17
        assert low + 100 < history().rating.rating < high - 100
