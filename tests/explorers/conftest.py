import pytest

from vint.display import plots


@pytest.fixture(autouse=True)
def undrawn(request, monkeypatch):
    """Drawing takes nearly all the time, so only the tests that ask for ``drawn`` do it."""
    if "drawn" not in request.fixturenames:
        monkeypatch.setattr(plots, "_drawn", lambda *_: "")


@pytest.fixture
def drawn():
    return None
