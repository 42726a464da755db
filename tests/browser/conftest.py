"""Fixtures for tests in a real JupyterLab: one server and one Chromium serve them all."""

import os
from contextlib import ExitStack

import pytest

from tests.browser.harness import NO_CHROMIUM, find_chromium, start_lab
from tests.browser.stage import Stage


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


@pytest.fixture
def stage(lab, tmp_path):
    """Show scenes in a plain page, as wide as a table is in a laptop's JupyterLab."""
    with lab.new_context(size=(920, 768), has_touch=True) as context:
        yield Stage(context.new_page(), tmp_path)
