import pytest

from vint.players.cardplay import expert


@pytest.fixture
def hasty_expert(monkeypatch):
    """Have the expert deal few layouts, for tests of the tables and not of its judgement."""
    monkeypatch.setattr(expert, "BATCHES", {13: (6, 0), 12: (6, 1), 11: (6, 3)})
    monkeypatch.setattr(expert, "LATE_BATCH", (6, 6))
    monkeypatch.setattr(expert, "MOST_BATCHES", 2)
    expert.search.cache_clear()
    yield
    expert.search.cache_clear()
