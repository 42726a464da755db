"""How long the first import takes, and how much the browser is sent for a table."""

import gzip
import statistics
import subprocess
import sys

from tqdm import tqdm

from vint.resources import PACKAGE

RUNS = 20
# What is already loaded, and what is timed.
STEPS = {
    "import vint": ("", "import vint"),
    "first table in a kernel": ("import ipykernel.ipkernel, vint", "vint.play_rubber(seed=1)"),
}
TIMER = """\
import time
{before}
wall, cpu = time.perf_counter(), time.process_time()
{timed}
print(time.perf_counter() - wall, time.process_time() - cpu)
"""


def _time(before: str, timed: str) -> tuple[float, float]:
    """Give the wall and CPU milliseconds of some code in a new process."""
    code = TIMER.format(before=before, timed=timed)
    wall, cpu = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    return 1000 * float(wall), 1000 * float(cpu)


def _mean(values: tuple[float, ...]) -> str:
    return f"{statistics.mean(values):.0f} ± {statistics.stdev(values) / len(values) ** 0.5:.1f} ms"


def main() -> None:
    """Print each time as a mean with its standard error, then the bundle's size."""
    for name, step in STEPS.items():
        _time(*step)  # compiles the modules
        wall, cpu = zip(*(_time(*step) for _ in tqdm(range(RUNS), name, leave=False)), strict=True)
        print(f"{name}: {_mean(wall)}, CPU {_mean(cpu)} ({RUNS} new processes)")
    for name in ("table.js", "table.css"):
        data = (PACKAGE / "display" / "static" / name).read_bytes()
        print(f"{name}: {len(data) / 1000:.1f} kB, {len(gzip.compress(data)) / 1000:.1f} kB zipped")


if __name__ == "__main__":
    main()
