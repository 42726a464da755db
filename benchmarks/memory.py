"""Memory and CPU: for one learner on Binder, and for a class on one server. Linux only.

Memory is the proportional set size (PSS), which counts a page once however many processes share
it, as a container's limit does. The sum of resident sizes (RSS) is given too, as an upper bound.
"""

import argparse
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from tqdm import tqdm

from benchmarks._learner import Learner, connect
from tests.browser.harness import Server, start_lab, start_server
from vint.launcher.outline import outline

MB = 1_000_000
MOST_MB = 300  # mybinder.org guarantees 450
LEVEL = "expert"  # the dearest opponents


def one_learner() -> bool:
    """Open every notebook in turn, play a deal in each that has a game, and say if that fits."""
    notebooks = outline()["notebooks"]
    with start_lab() as lab:
        server = lab.server
        _report("The server alone", server)
        deals = 0
        with lab.open(notebooks[0]["name"]) as notebook:
            _report("With the first lesson open", server)
            for entry in tqdm(notebooks, "notebooks", leave=False):
                notebook.go(Path(entry["name"]).stem)
                if tracebacks := notebook.tracebacks():
                    raise RuntimeError(f"{entry['name']} failed: {tracebacks[0]}")
                if any("vint.play_" in source for source in entry["cells"]):
                    (kernel,) = server.kernels(notebook.path)
                    with connect(server, kernel) as client:
                        Learner(client, seed=deals, level=LEVEL).play_deal()
                    deals += 1
            what = f"After all {len(notebooks)} notebooks, and {deals} deals against {LEVEL}"
            return _report(what, server) <= MOST_MB


def whole_class(learners: int, deals: int) -> None:
    """Have every learner play at once, with no pause for thought, each in a kernel."""
    with (
        tempfile.TemporaryDirectory(prefix="vint-class-") as scratch,
        start_server(Path(scratch)) as server,
        ThreadPoolExecutor(learners) as pool,
    ):
        alone = _report("The server alone", server)
        kernels = [_start_kernel(server, seed) for seed in range(learners)]
        start = time.monotonic()
        jobs = [pool.submit(_play, server, each, seed, deals) for seed, each in enumerate(kernels)]
        costs = [job.result() for job in tqdm(jobs, "learners", leave=False)]
        seconds = time.monotonic() - start
        total = _report(f"{learners} kernels, after {deals} deals each against {LEVEL}", server)
        own = [each.memory_full_info().uss / MB for each in psutil.Process(server.pid).children()]
    print(f"Memory per learner: {(total - alone) / learners:.0f} MB")
    print(f"A kernel's own pages: {_mean(own)} MB, at most {max(own):.0f} MB")
    print(f"CPU to start a kernel and open a table: {_mean([each[0] for each in costs])} s")
    print(f"CPU per learner and deal: {_mean([each[1] for each in costs])} s")
    print(f"All were done in {seconds:.0f} s, on {psutil.cpu_count()} cores")


def _start_kernel(server: Server, number: int) -> str:
    folder = server.root / f"learner-{number}"
    folder.mkdir()
    (folder / ".environment.json").write_text(json.dumps({"VINT_HOME": str(folder / "home")}))
    return str(server.request("POST", "api/kernels", {"path": folder.name})["id"])


def _play(server: Server, kernel_id: str, seed: int, deals: int) -> tuple[float, float]:
    """Give the kernel's CPU seconds up to its first table, and then for each deal."""
    kernels = psutil.Process(server.pid).children()
    kernel = next(each for each in kernels if kernel_id in " ".join(each.cmdline()))
    with connect(server, kernel_id) as client:
        learner = Learner(client, seed=seed, level=LEVEL)
        opening = sum(kernel.cpu_times()[:2])
        learner.play_deal()
        for deal in range(1, deals):  # in new rubbers, since one may end after any deal
            Learner(client, seed=seed + 1000 * deal, level=LEVEL).play_deal()
    return opening, (sum(kernel.cpu_times()[:2]) - opening) / deals


def _report(label: str, server: Server) -> float:
    """Print the memory of the server and its kernels together, and give it in MB."""
    root = psutil.Process(server.pid)
    sizes = [each.memory_full_info() for each in (root, *root.children(recursive=True))]
    pss, rss = sum(each.pss for each in sizes) / MB, sum(each.rss for each in sizes) / MB
    print(f"{label}: {pss:.0f} MB (RSS {rss:.0f} MB; processes: {len(sizes)})", flush=True)
    return float(pss)


def _mean(values: list[float]) -> str:
    return f"{statistics.mean(values):.2f} ± {statistics.stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    """Measure one learner, a class, or both."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["learner", "class"])
    parser.add_argument("--learners", type=int, default=25)
    parser.add_argument("--deals", type=int, default=2)
    options = parser.parse_args()
    if options.learners < 2 or options.deals < 1:
        parser.error("a class needs at least two learners and one deal")
    if options.only != "learner":
        whole_class(options.learners, options.deals)
    if options.only != "class" and not one_learner():
        raise SystemExit(f"That is over {MOST_MB} MB.")


if __name__ == "__main__":
    main()
