"""Drive the course in a real JupyterLab, from tests, scripts and benchmarks.

with start_lab() as lab, lab.open(["import vint; vint.play_rubber()"]) as notebook:
    notebook.run()
    notebook.table().screenshot(path="rubber.png")
"""

from tests.browser.harness.chromium import NO_CHROMIUM, find_chromium
from tests.browser.harness.lab import Lab, start_lab
from tests.browser.harness.notebook import PATIENCE, Notebook
from tests.browser.harness.server import Server, start_server

__all__ = [
    "NO_CHROMIUM",
    "PATIENCE",
    "Lab",
    "Notebook",
    "Server",
    "find_chromium",
    "start_lab",
    "start_server",
]
