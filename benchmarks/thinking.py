"""How long the expert thinks, what a rubber costs a kernel, and what `solve` adds to DDS.

Times are CPU times on one core, so other work on the machine distorts them less. Unix only.
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import fmean, median, quantiles

from jupyter_client.manager import start_new_kernel
from tqdm import tqdm

import vint
from vint.engine import SEATS, STRAINS, Card, Deal, Position, Rubber
from vint.players.results import standard_error
from vint.resources import PACKAGE
from vint.solver import require
from vint.table.scene import Scene

FIRST_SEED = 700_001
IN_A_KERNEL = """\
import os, sys, tempfile
sys.path.insert(0, {root!r})
from benchmarks.thinking import one_rubber
with tempfile.TemporaryDirectory() as os.environ["VINT_HOME"]:
    used = one_rubber({seed})
"""


def timed(work: Callable[[], object]) -> float:
    """Give the CPU milliseconds that some work takes."""
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def choices(deals: int) -> None:
    """Time every choice of four experts."""
    expert, rubber = vint.Computer("expert"), Rubber(FIRST_SEED)
    times: dict[str, list[float]] = {"choice": [], "card": [], "card that is not forced": []}
    for number in tqdm(range(deals), "deals", leave=False):
        while rubber.deal.turn:
            view, start = rubber.view(rubber.deal.turn), time.process_time()
            action = expert.choose(view).action
            spent = 1000 * (time.process_time() - start)
            times["choice"].append(spent)
            if isinstance(action, Card):
                times["card"].append(spent)
                times["card that is not forced"] += [spent] * (len(view.legal) > 1)
            rubber = rubber.after(action)
        rubber = Rubber(FIRST_SEED + number + 1) if rubber.winner else rubber.next_deal()
    for kind, each in times.items():
        slow = quantiles(each, n=100, method="inclusive")[-1]
        print(
            f"One {kind}: median {median(each):.0f} ms, 99th percentile "
            f"{slow:.0f} ms, worst {max(each):.0f} ms, over {len(each)} "
            "(goal: 50 and 600)"
        )


def one_rubber(seed: int) -> str:
    """Follow the hints through a rubber against experts, and say what this process has used."""
    from vint.display.widget import TableWidget
    from vint.play import RubberActivity

    table = RubberActivity(level="expert", seed=seed)
    widget = TableWidget(table)
    while not table.rubber.winner:
        name, value = _next_intent(widget.session.scene)
        intent = {"revision": widget.session.revision, "name": name, "value": value}
        widget._receive(widget, intent, None)
        if widget.session.error or widget.session.revision == intent["revision"]:
            raise RuntimeError(f"the table did not take {intent}") from widget.session.error
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return f"{len(table.rubber.pages)} deals, {time.process_time():.1f} s, {megabytes:.0f} MB"


def _next_intent(scene: Scene) -> tuple[str, str | None]:
    if "next" in scene:
        return scene["next"]["intent"], None
    if ask := scene.get("ask"):
        hinted = scene.get("message", {"tone": "plain"})["tone"] == "hint"
        return (ask["intent"], ask.get("suggested", "pass")) if hinted else ("hint", None)
    return next((each["intent"], None) for each in scene["buttons"] if each.get("primary"))


def rubbers_in_kernels(count: int) -> None:
    """Play each rubber in a new kernel, whose start counts too."""
    for seed in tqdm(range(FIRST_SEED, FIRST_SEED + count), "rubbers", leave=False):
        code = IN_A_KERNEL.format(root=str(PACKAGE.parent), seed=seed)
        kernel, client = start_new_kernel()
        try:
            reply = client.execute_interactive(code, user_expressions={"used": "used"})["content"]
        finally:
            client.stop_channels()
            kernel.shutdown_kernel(now=True)
        if reply["status"] != "ok":
            raise RuntimeError(f"{reply['ename']}: {reply['evalue']}")
        used = reply["user_expressions"]["used"]["data"]["text/plain"].strip("'")
        tqdm.write(f"One rubber, with a hint at every turn: {used} (goal: 30 s and 400 MB)")


def beside_endplay(deals: int) -> None:
    """Time both calls on the same first leads. Neither is charged for reading the deal."""
    import endplay.dds
    import endplay.types

    def ours(position: Position) -> float:
        return timed(partial(vint.solve, position))

    def theirs(position: Position) -> float:
        deal = endplay.types.Deal(str(position))
        deal.trump = endplay.types.Denom.find(str(position.trump))
        deal.first = endplay.types.Player.find(position.leader)
        return timed(lambda: list(endplay.dds.solve_board(deal)))

    times: dict[Callable[[Position], float], list[float]] = {ours: [], theirs: []}
    for block in tqdm(range(0, deals, 5), "solves", leave=False):
        positions = [
            Position(Deal.shuffled(f"thinking/{n}").hands, STRAINS[n % 5], SEATS[n % 4])
            for n in range(block, block + 5)
        ]
        # In blocks, because DDS would remember a deal that it had only just solved.
        for call in (ours, theirs) if block % 2 else (theirs, ours):
            times[call] += map(call, positions)
    mean = fmean(times[theirs])
    extra = [(one - other) / mean for one, other in zip(*times.values(), strict=True)]
    print(
        f"solve beside endplay's solve_board: {1 + fmean(extra):.2f} ± {standard_error(extra):.2f} "
        f"times its {mean:.0f} ms, over {len(extra)} deals (goal: 1.1)"
    )


def main() -> None:
    """Take the three measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--rubbers", type=int, default=3)
    parser.add_argument("--solves", type=int, default=100)
    options = parser.parse_args()
    require(13)
    choices(options.deals)
    rubbers_in_kernels(options.rubbers)
    beside_endplay(options.solves)


if __name__ == "__main__":
    main()
