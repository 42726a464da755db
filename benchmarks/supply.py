"""How long `more_studies` takes to have a fresh study ready, for every theme and size."""

import argparse
import statistics
import time
from collections import defaultdict

from tqdm import tqdm

from vint.studies import Theme, best_play
from vint.studies.catalogue import read_source, stock
from vint.studies.supply import fresh_study, sizes


def measure(seeds: int) -> None:
    """Time each theme and size from cold, and count the studies that are only a find again."""
    times: defaultdict[int, list[float]] = defaultdict(list)
    unvaried = 0
    cases = [(t, size, seed) for t in Theme for size in sizes(t) for seed in range(seeds)]
    for theme, size, seed in tqdm(cases, unit="study"):
        best_play.forget()
        start = time.process_time()
        study = fresh_study(theme, size, f"benchmark {seed}")
        times[size].append(time.process_time() - start)
        unvaried += any(read_source(find) == study.source for find in stock(theme)[size])
    print("| cards | studies | mean CPU, ms | worst, ms |\n| --- | --- | --- | --- |")
    for size, seconds in sorted(times.items()):
        mean, error = statistics.mean(seconds), statistics.stdev(seconds) / len(seconds) ** 0.5
        figures = f"{mean * 1000:.0f} ± {error * 1000:.0f} | {max(seconds) * 1000:.0f}"
        print(f"| {size} | {len(seconds)} | {figures} |")
    print(f"{unvaried} of {len(cases)} were a mined find with nothing changed.")


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="studies of each theme and size")
    measure(parser.parse_args().seeds)


if __name__ == "__main__":
    main()
