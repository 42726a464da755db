"""Mine the stock of puzzles, describe it, or check it. ``docs/puzzles.md`` gives the method.

``mine`` goes on from its checkpoint, so it can be stopped at any time. After a change to the book
or the judge, ``check`` judges the stock again, mends what it can, drops the rest, and mines
more for any theme that is left short.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, quantiles

from scripts.puzzles.deals import kind_of_card
from scripts.puzzles.mining import FEWEST, Mine, Refill, rejudged, shippable
from vint.engine.formats import digest
from vint.puzzles.puzzle import STOCK, Puzzle, read_stock, write_stock
from vint.puzzles.themes import theme_of

FOLDER = Path(__file__).parents[2] / "build" / "puzzles"
DEALS = {"calls": 11_900, "leads": 8_300, "plays": 8_500, "rare-calls": 19_000}
_SAVED_EVERY = 10  # seconds


def mine(folder: Path, kind: str, seed: int, deals: int) -> list[Puzzle]:
    """Dig for one kind until so many deals have been gone through, and give every kind's finds."""
    checkpoint = folder / f"{kind}.json"
    work = Mine.load(checkpoint) if checkpoint.exists() else Mine(kind, seed)
    if work.seed != seed:
        raise SystemExit(f"{checkpoint} has the seed {work.seed}. Delete it, to start afresh.")
    while work.deals < deals:
        end = time.process_time() + _SAVED_EVERY
        while work.deals < deals and time.process_time() < end:
            work.dig()
        work.save(checkpoint)
        print(f"{work.deals:,} deals, {len(work.puzzles):,} puzzles on {kind}", flush=True)
    mines = map(Mine.load, sorted(folder.glob("*.json")))
    return list({puzzle.id: puzzle for each in mines for puzzle in each.puzzles}.values())


def check(puzzles: Sequence[Puzzle], themes: Sequence[str], *, quick: bool) -> list[Puzzle]:
    """Judge the puzzles of some themes again; or if ``quick``, those whose theme has changed."""

    def doubted(puzzle: Puzzle) -> bool:
        if themes and puzzle.theme not in themes:
            return False
        return not quick or theme_of(puzzle.view, puzzle.answers).id != puzzle.theme

    return [new for each in puzzles if (new := rejudged(each) if doubted(each) else each)]


def refill(puzzles: list[Puzzle], themes: set[str], seed: int) -> list[Puzzle]:
    """Mine more for each of these themes that is short. Its own puzzles say where to dig."""
    kinds = {theme: _kind_of(each) for theme, each in {p.theme: p for p in puzzles}.items()}
    for kind in ("calls", "leads", "plays"):
        work = Refill(kind, seed, puzzles, {each for each in themes if kinds.get(each) == kind})
        while work.short and work.deals < DEALS[kind]:
            work.dig()
        print(f"{work.deals:,} more deals for {kind}", flush=True)
    return puzzles


def _kind_of(puzzle: Puzzle) -> str:
    return "calls" if puzzle.among else kind_of_card(puzzle.theme, leading=not puzzle.view.trick)


def describe(puzzles: Sequence[Puzzle]) -> None:
    """Print each theme's size, and the figures of the whole."""
    for theme, count in Counter(each.theme for each in puzzles).most_common():
        mean = fmean(each.rating for each in puzzles if each.theme == theme)
        print(f"{theme:28}{count:5}, rated {mean:.0f} on average")
    cards = [len(each.answers) / len(each.offered) for each in puzzles if not each.among]
    low, *_, high = quantiles((each.rating for each in puzzles), n=10)
    print(f"{len(puzzles):,} puzzles, {len(cards):,} on cards, in {STOCK.stat().st_size:,} bytes.")
    print(f"A random legal card passes {fmean(cards):.1%} of those on cards.")
    print(f"The middle 80% are rated from {low:.0f} to {high:.0f}.")


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m scripts.puzzles", description=__doc__)
    parser.add_argument("--fewest", type=int, default=FEWEST, help="drop any smaller theme")
    commands = parser.add_subparsers(dest="command", required=True)
    digging = commands.add_parser("mine", help="write the stock")
    digging.add_argument("--only", choices=DEALS, help="one kind, so that several can run at once")
    digging.add_argument("--seed", type=int, default=0)
    digging.add_argument("--deals", type=int, help=f"how many in all; default: {DEALS}")
    digging.add_argument("--folder", type=Path, default=FOLDER, help="for the checkpoints")
    checking = commands.add_parser("check", help="judge the stock again")
    checking.add_argument("themes", nargs="*", help="default: all")
    checking.add_argument("--quick", action="store_true", help="only where the book has changed")
    commands.add_parser("describe", help="print its themes and figures")
    given = parser.parse_args()
    if given.command == "mine":
        for kind in [given.only] if given.only else DEALS:
            found = mine(given.folder, kind, given.seed, given.deals or DEALS[kind])
        write_stock(STOCK, shippable(found, given.fewest))
    elif given.command == "check":
        before = read_stock(STOCK)
        kept = check(before, given.themes, quick=given.quick)
        unused_seed = int(digest(" ".join(each.id for each in before), 8), 16)
        kept = refill(kept, {each.theme for each in before}, unused_seed)
        write_stock(STOCK, shippable(kept, given.fewest))
    describe(read_stock(STOCK))


if __name__ == "__main__":
    main()
