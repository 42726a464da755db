import pytest

from vint.storage import LearnerStore, switch_learner


@pytest.fixture
def move(monkeypatch, tmp_path):
    """Call it to go to another computer, or back to one, by name."""
    return lambda name="elsewhere": monkeypatch.setenv("VINT_HOME", str(tmp_path / name))


@pytest.fixture
def anna():
    """A learner with a result, a preference and a game."""
    switch_learner("Anna")
    store = LearnerStore.open()
    store.update(lambda progress: progress.answer("one", right=True))
    store.prefer("pace", "fast")
    store.write_slot("rubber", {"cards": ["HQ"]}, over=0)
    return store
