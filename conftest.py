"""What holds for every test, doctest and notebook. It is here to reach vint/ and notebooks/."""

import os
import sys
import tempfile
from collections import Counter
from functools import partial

import nbval.kernel
import pytest
from hypothesis import HealthCheck, settings
from jupyter_client import KernelManager

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000)
settings.load_profile("quick")

collect_ignore = ["vint/launcher/settings"]  # Jupyter runs these files, which cannot be imported

SCRATCH = pytest.StashKey[str]()


def pytest_configure(config):
    """Hide the real VINT_HOME from what runs outside any one test, and keep workers apart."""
    scratch = tempfile.TemporaryDirectory(prefix="vint-tests-")
    config.add_cleanup(scratch.cleanup)
    config.stash[SCRATCH] = scratch.name
    os.environ["VINT_HOME"] = tempfile.mkdtemp(dir=scratch.name)
    os.environ["IPYTHONDIR"] = tempfile.mkdtemp(dir=scratch.name)
    os.environ.pop("VINT_PACE", None)
    # A kernel's ports are free until it has started, so the other worker's kernel can take one.
    if os.name == "posix":
        sockets = f"{scratch.name}/kernel"
        nbval.kernel.KernelManager = partial(KernelManager, transport="ipc", ip=sockets)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker("browser")
    # Playwright keeps an event loop running in this thread, so its tests come last. The site's are
    # the longest of them, and begin first so that the workers finish together.
    items.sort(key=lambda item: (item.path.parent.name == "browser", item.path.stem != "test_site"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Give each notebook's kernel an empty VINT_HOME: nbval's cells take no fixtures."""
    if item.path.suffix == ".ipynb":
        os.environ["VINT_HOME"] = tempfile.mkdtemp(dir=item.config.stash[SCRATCH])


def pytest_terminal_summary(terminalreporter):
    """Say plainly what was left out, and why."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.items():
        line = f"Left out {count} of the tests: {reason.removeprefix('Skipped: ')}"
        terminalreporter.write_line(line, yellow=True, bold=True)


@pytest.fixture(autouse=True)
def vint_home(tmp_path_factory, monkeypatch):
    """The empty folder that is this test's VINT_HOME."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VINT_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def closed_widgets():
    """Close a test's widgets. A table that stayed open would be redrawn in every later test."""
    yield
    if ipywidgets := sys.modules.get("ipywidgets"):
        ipywidgets.Widget.close_all()
