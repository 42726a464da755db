"""The odds that fit each promise of a card, in deals that four experts play.

At the right odds, sampled hands break a promise just as often as the real ones do.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from unittest.mock import patch

import numpy as np
from numpy.typing import NDArray

from benchmarks._selfplay import on_every_core
from vint.book import Promise
from vint.book.play.promises import ODDS, readings
from vint.engine import SEATS, Chance, Deal
from vint.judge.layouts import layouts
from vint.players.matches import play_out, starting_deals
from vint.solver import layout_of, mask

SAMPLES, ROUNDS = 32, 4

PULL = 3
"""Towards the odds in use, so that a rare promise is not fitted to a few cases."""


def played(start: Deal) -> Deal:
    """Have four experts play a deal."""
    return play_out(start, "expert", "expert")


def moments(deals: list[Deal]) -> Iterator[Deal]:
    """Give every seventh moment of each deal's first ten tricks."""
    for number, deal in enumerate(deals):
        for place in range(1 + number % 7, 40, 7):
            yield deal.rewound(len(deal.auction.calls) + place)


def misses(deal: Deal) -> NDArray[np.float64]:
    """Say by how much the real layout, and then each sampled one, misses each kind of promise."""
    assert deal.turn
    assert deal.position
    view = deal.view(deal.turn)
    dealt = [layout_of(deal.position), *islice(layouts(view, Chance("promises")), SAMPLES)]
    found, unseen = np.zeros((len(dealt), len(ODDS))), [(c, mask([c])) for c in view.unseen]
    hands = [[[c for c, bit in unseen if hand & bit] for hand in layout] for layout in dealt]
    for name, seat, bounds in readings(view):
        promise, place = Promise(seat, bounds, 1), SEATS.index(seat)
        found[:, list(ODDS).index(name)] += [promise.miss(each[place]) for each in hands]
    return found


def main() -> None:
    """Print each reading with the odds that fit, and the odds in use."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    starts = list(islice(starting_deals("promises", bid=True), parser.parse_args().deals))
    trials = list(moments(on_every_core(played, starts, "deals")))
    logs = in_use = np.log(list(ODDS.values()))
    for _ in range(ROUNDS):  # Newton's method
        with patch.dict(ODDS, zip(ODDS, np.exp(logs).tolist(), strict=True)):
            table = np.array([misses(deal) for deal in trials])
        table -= table[:, 1:].mean(axis=1, keepdims=True)
        spread = table[:, 1:].reshape(-1, len(ODDS))
        curve = spread.T @ spread / SAMPLES + PULL * np.eye(len(ODDS))
        slope = table[:, 0].sum(axis=0) - PULL * (logs - in_use)
        logs = logs + np.linalg.solve(curve, slope).clip(-1, 1)
    for (name, odds), log in zip(ODDS.items(), logs, strict=True):
        print(f"{name:40} fitted {np.exp(log):.2f}  in use {odds}")


if __name__ == "__main__":
    main()
