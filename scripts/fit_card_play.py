"""Fit the club player's maxims and the expert's clues to the club player's own deals.

python -m scripts.fit_card_play [--deals N]

It prints each figure in the order of the source. The club player's deals change with its maxims,
so a second round gives figures that are close to the first, but not the same.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from vint.engine import Card, Chance, Deal, Seat
from vint.players.bidding import Profile, pictures
from vint.players.cardplay import clues, discards, leads
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.maxims import Maxim, Option, role
from vint.players.matches import play_out, starting_deals
from vint.solver import solve

Tables = dict[str, tuple[Maxim, ...]]
Array = NDArray[np.float64]

CAUTION = 12  # the ridge penalty, which draws every figure towards no effect
OWN_SHARE = np.diag([0.7, 0.35, 0.35])  # how freely each of a maxim's three worths may differ
LEADS: Tables = {"leads.TRUMPS": leads.TRUMPS, "leads.SIDE_SUITS": leads.SIDE_SUITS}
DISCARDS: Tables = {"discards.DISCARDS": discards.DISCARDS}


def moments(deal: Deal) -> Iterator[Deal]:
    """Give a deal as it stood before each card."""
    now = deal.rewound(len(deal.auction.calls))
    for card in deal.played:
        yield now
        now = now.after(card)


def fit_maxims(deals: Sequence[Deal], tables: Tables) -> None:
    """Regress each card's open-hand tricks, beside its rivals', on the maxims that hold for it."""
    features, tricks = [], []
    for now in (now for deal in tqdm(deals, "solving", leave=False) for now in moments(deal)):
        assert now.turn
        assert now.position
        known = Knowledge.of(now.view(now.turn))
        if tables is LEADS:
            cards = [] if now.trick else leads.candidates(known)
        else:
            void = now.trick and not known.mine[now.trick[0].suit]
            cards = discards.candidates(known) if void else []
        solved = solve(now.position) if len(cards) > 1 else {}
        if len({solved.get(card) for card in cards}) > 1:
            rows = np.array([_features(known, card, tables) for card in cards])
            worths = np.maximum([solved[card] - max(solved.values()) for card in cards], -2)
            features.append(rows - rows.mean(axis=0))
            tricks.append(worths - worths.mean())
    x, y = np.vstack(features), np.concatenate(tricks)
    fitted = np.linalg.solve(x.T @ x + CAUTION * np.eye(x.shape[1]), x.T @ y).reshape(4, -1)
    figures = iter(np.rint(100 * (fitted[0] + OWN_SHARE @ fitted[1:]).T).astype(int).tolist())
    for name, maxims in tables.items():
        print(name, *(f"  {next(figures)}, in use {maxim[:3]}" for maxim in maxims), sep="\n")


def _features(known: Knowledge, card: Card, tables: Tables) -> Array:
    option = Option(known, card)
    bearing = leads.maxims(known, card) if tables is LEADS else discards.DISCARDS
    holds = [table is bearing and each.holds(option) for table in tables.values() for each in table]
    return np.outer([1, *OWN_SHARE[role(known)]], holds).ravel()


def fit_clues(deals: Sequence[Deal]) -> None:
    """Find the odds that best tell the real layout from one with two hidden cards swapped."""
    chance = Chance("fit clues")
    swaps = [
        swap
        for deal in deals
        for now in list(moments(deal))[9:42:13]
        for swap in _swaps(now, chance)
    ]
    names = sorted({name for swap in swaps for name in swap})
    x = np.array([[swap.get(name, 0) for name in names] for swap in swaps], dtype=float)
    logs = np.zeros(len(names))
    for _ in range(8):  # Newton's method, for a logistic regression
        right = 1 / (1 + np.exp(-x @ logs))
        curve = (x.T * (right * (1 - right))) @ x + CAUTION * np.eye(len(names))
        logs += np.linalg.solve(curve, x.T @ (1 - right) - CAUTION * logs)
    print("clues.ODDS")
    for (deed, standing), odds in zip(names, np.exp(logs), strict=True):
        print(
            f"  {deed}, {standing}: {odds:.2f}, in use {clues.ODDS.get(deed, {}).get(standing, 1)}"
        )


def _swaps(now: Deal, chance: Chance) -> Iterator[dict[clues.Clue, int]]:
    """For each of some swaps, count how much more often each clue holds without it."""
    assert now.turn
    view, found = now.view(now.turn), defaultdict(list)
    for seat, card, clue in clues.clues(view):
        found[seat, card].append(clue)
    for _ in range(25):
        seats = chance.shuffled(seat for seat in Seat if seat is not view.seat)[:2]
        cards = [chance.pick(now.hands[seat].cards) for seat in seats]
        trades = list(zip(seats, cards, reversed(cards), strict=True))
        if any(new.suit in view.voids[seat] for seat, _, new in trades):
            continue
        counts: dict[clues.Clue, int] = defaultdict(int)
        for seat, old, new in trades:
            hand, misfit = now.dealt[seat], pictures(now.auction)[seat].misfit
            swapped = Profile.of([*hand.without(old), new])
            counts["auction", "misfit"] += misfit(Profile.of(hand)) - misfit(swapped)
            for card, sign in ((old, 1), (new, -1)):
                for clue in found[seat, card]:
                    counts[clue] += sign
        yield counts


def main() -> None:
    """Play the deals, and print the three fits."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1200)
    count = parser.parse_args().deals
    starts = tqdm(islice(starting_deals("fit", bid=True), count), "playing", count, leave=False)
    deals = [play_out(start, "club", "club") for start in starts]
    fit_maxims(deals, LEADS)
    fit_maxims(deals, DISCARDS)
    fit_clues(deals)


if __name__ == "__main__":
    main()
