"""The solver beside release 1.0.0's, which called endplay's native DDS on one thread.

The two take turns on the same positions, and must agree. Times are CPU times, Python's included.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from statistics import fmean, median
from typing import TypeVar

from tqdm import tqdm

from benchmarks._release import released
from vint.engine import SEATS, STRAINS, Card, Deal, Position, Seat
from vint.engine.hands import parse_hands
from vint.resources import PACKAGE
from vint.solver import layout_of, solve, solve_layouts

T = TypeVar("T")

FIRST_SOLVE = """\
import time
from importlib import import_module
from benchmarks._release import released
engine, solver = (
    (released if {old} else lambda name: import_module("vint." + name))(name)
    for name in ("engine", "solver")
)
position = engine.Position.parse("{position}", trump="{position.trump}", leader="{position.leader}")
start = time.process_time()
solver.solve(position)
print(time.process_time() - start)
"""

REVIEWS = """\
import psutil, vint
from vint import analyse
player, deals = vint.Computer("club"), []
for seed in range({deals}):
    deal = vint.Deal.shuffled(f"solver/{{seed}}").at_contract("2H", declarer="S")
    while deal.turn:
        deal = deal.after(player.choose(deal.view(deal.turn)).action)
    deals.append(deal)
before = psutil.Process().memory_info().rss
for deal in deals:
    analyse(deal)
    print((psutil.Process().memory_info().rss - before) / 1e6)
"""


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Give the CPU seconds that some work takes, and its result."""
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def first_lead(number: int) -> Position:
    """Give a random deal. The strains and the leaders take turns."""
    hands = Deal.shuffled(f"solver/{number}").hands
    return Position(hands, STRAINS[number % 5], SEATS[number % 4])


def first_leads(deals: int) -> None:
    """Time all the cards at the first lead."""
    engine, solver = released("engine"), released("solver")
    times = []
    for number in tqdm(range(-1, deals), "first leads", leave=False):
        new = first_lead(number)
        old = engine.Position.parse(str(new), trump=str(new.trump), leader=new.leader.value)
        (ours, found), (theirs, expected) = map(
            timed, (partial(solve, new), partial(solver.solve, old))
        )
        assert list(found.values()) == list(expected.values()), new
        times.append((ours, theirs))
    report("All cards at the first lead", times[1:], "1.5")  # the first pair did the loading


def batches(number: int) -> None:
    """Time the work of 1.0.0's expert: every legal card, in 40 layouts from its own sampler."""
    solver, sampling = released("solver"), released("players.cardplay.sampling")
    chance, times = released("engine").Chance("solver"), []

    def one_by_one(layouts: list[object]) -> list[tuple[int, ...]]:
        return [tuple(solver.solve(layout).values()) for layout in layouts]

    def together(layouts: list[Position]) -> list[tuple[int, ...]]:
        return solve_layouts(map(layout_of, layouts), layouts[0].table, layouts[0].legal)

    for view in tqdm(islice(_choices(), number), "batches", number, leave=False):
        old = list(islice(sampling.layouts(view, chance), 40))
        new = [_as_today(layout) for layout in old]
        (ours, found), (theirs, expected) = (
            timed(partial(together, new)),
            timed(partial(one_by_one, old)),
        )
        assert found == expected, new[0]
        times.append((ours, theirs))
    report("Batches of 40 layouts, 7 to 11 cards a hand", times, "1.0")


def _choices() -> Iterator[object]:
    """Give views from 1.0.0's club players' deals: a choice at each length, where there is one."""
    engine, player = released("engine"), released("players").Computer("club")
    for seed in count():
        deal = engine.Deal.shuffled(f"solver/{seed}")
        while deal.turn:
            view = deal.view(deal.turn)
            cards = len(view.hand)
            if 7 <= cards <= 11 and len(view.trick) == (seed + cards) % 4 and len(view.legal) > 1:
                yield view
            deal = deal.after(player.choose(view).action)


def _as_today(old: Position) -> Position:
    trick = tuple(Card.parse(str(card)) for card in old.trick)
    return Position(parse_hands(str(old)), STRAINS[old.trump], Seat(old.leader), trick)


def first_solves(deals: int) -> None:
    """Time the first solve of a new process, which loads the solver."""
    times = []
    for number in tqdm(range(deals), "first solves", leave=False):
        codes = (FIRST_SOLVE.format(old=old, position=first_lead(number)) for old in (False, True))
        (ours,), (theirs,) = map(_printed_by, codes)
        times.append((ours, theirs))
    report("The first solve in a new process", times, "1.0")


def memory(deals: int) -> None:
    """Review some deals in a new process, and see how far it grows."""
    sizes = _printed_by(REVIEWS.format(deals=deals))
    print(f"Memory added: {sizes[0]:.0f} MB by one review, {sizes[-1]:.0f} by {deals} (goal: 60)")


def _printed_by(code: str) -> list[float]:
    output = subprocess.check_output([sys.executable, "-c", code], cwd=PACKAGE.parent)
    return list(map(float, output.split()))


def report(name: str, times: list[tuple[float, float]], goal: str) -> None:
    """Print the ratio of the totals, and each solver's own times."""
    ours, theirs = ([1000 * each for each in column] for column in zip(*times, strict=True))
    print(f"{name}: {sum(ours) / sum(theirs):.2f} times 1.0.0's, over {len(ours)} (goal: {goal})")
    for solver, each in (("now", ours), ("1.0.0", theirs)):
        mean, middle, worst = fmean(each), median(each), max(each)
        print(f"  {solver}: mean {mean:.0f} ms, median {middle:.0f}, worst {worst:.0f}")


def main() -> None:
    """Take the four measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--batches", type=int, default=100)
    parser.add_argument("--processes", type=int, default=40)
    parser.add_argument("--reviews", type=int, default=10)
    options = parser.parse_args()
    if not released("solver.dds").available():
        sys.exit("This benchmark needs endplay, on Linux with Python 3.11 to 3.13.")
    first_leads(options.deals)
    batches(options.batches)
    first_solves(options.processes)
    memory(options.reviews)


if __name__ == "__main__":
    main()
