import base64
import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.mangling import mangled
from vint.storage import LearnerStore, Progress, learners, merge, switch_learner


def test_a_new_computer_picks_up_the_name_and_all_that_goes_with_it(anna, move):
    mirror = anna.mirror("rubber")
    assert "HQ" not in "".join(mirror.values())
    move()
    merge(mirror)
    store = LearnerStore.open()
    assert (store.learner, store.progress().solved) == ("Anna", {"one"})
    assert store.preferences()["pace"] == "fast"
    assert store.read_slot("rubber") == (1, {"cards": ["HQ"]})


def test_an_old_mirror_takes_nothing_away(anna, move):
    old = anna.mirror("rubber")
    anna.update(lambda progress: progress.answer("two", right=False))
    anna.prefer("pace", "slow")
    later = anna.write_slot("rubber", {"cards": ["HQ", "H2"]}, over=1)
    new = anna.mirror("rubber")
    for place, mirrors in {"here": (old, new), "there": (new, old)}.items():
        move(place)
        for mirror in mirrors:
            merge(mirror)
        store = LearnerStore.open()
        assert (store.read_slot("rubber"), store.preferences()["pace"]) == (later, "slow")
        assert store.progress().missed == {"two"}


def test_it_never_undoes_a_reset_here_or_elsewhere(anna, move):
    before = anna.mirror("rubber")
    anna.reset()
    merge(before)
    assert (anna.progress(), anna.read_slot("rubber").state) == (Progress(), None)
    # A kernel elsewhere, which has not heard of the reset, writes its copy last.
    browser = anna.mirror(None) | before
    move()
    merge(before)
    merge(browser)
    store = LearnerStore.open()
    assert (store.progress(), store.read_slot("rubber").state) == (Progress(), None)


def test_it_keeps_learners_apart_and_does_not_change_who_is_playing(anna, move):
    hers = anna.mirror("rubber")
    move()
    boris = switch_learner("Boris")
    merge(hers)
    assert (LearnerStore.open().learner, learners()) == ("Boris", ["Anna", "Boris"])
    assert (boris.progress(), boris.read_slot("rubber").state) == (Progress(), None)
    assert Progress.load("Anna").solved == {"one"}
    assert [key for key in boris.mirror("rubber") if key in hers] == ["1/playing.json"]


def test_it_does_not_bring_back_a_game_that_was_set_aside(anna):
    mirror = anna.mirror("rubber")
    anna.set_aside("rubber", "It breaks the rules.")
    merge(mirror)
    assert anna.read_slot("rubber").state is None


BOMB = "vint-slot:" + base64.b64encode(zlib.compress(b" " * 11_000_000)).decode()


@pytest.mark.parametrize("junk", [7, ["x"], {"a": None}, {"a": "vint-slot:é"}, {"a": BOMB}])
def test_junk_is_passed_over(junk, vint_home):
    merge(junk)
    assert list(vint_home.iterdir()) == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(data=st.data())
def test_a_mangled_mirror_changes_nothing(anna, data):
    mirror = anna.mirror("rubber")
    merge({key: data.draw(mangled(text)) for key, text in mirror.items()})
    assert anna.mirror("rubber") == mirror
