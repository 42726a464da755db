"""Fixtures for tests in a real JupyterLab: one server and one Chromium serve them all."""

import os
from contextlib import ExitStack

import pytest

from tests.browser.harness import NO_CHROMIUM, find_chromium, start_lab


@pytest.fixture(scope="session")
def lab():
    if find_chromium() is None:
        if os.environ.get("CI"):
            pytest.fail(NO_CHROMIUM, pytrace=False)
        pytest.skip(NO_CHROMIUM)
    with start_lab() as lab:
        yield lab


@pytest.fixture
def open_notebook(lab):
    """Call it as ``Lab.open``. Pages are closed and kernels shut down after the test."""
    with ExitStack() as stack:
        yield lambda cells, **options: stack.enter_context(lab.open(cells, **options))
