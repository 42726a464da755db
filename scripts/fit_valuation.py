"""Fit the hand count to deals solved with open hands, and set the fit beside the count in use.

Then fit the expert bidder's model to deals played with the cards hidden, by release 1.0.0's club
player, which does not change.

python -m scripts.fit_valuation [--deals N] [--cache FILE]
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from benchmarks._release import ReleasedPlayer
from vint.engine import ACE, JACK, KING, QUEEN, STRAINS, Bid, Deal, Hand, Position, Side, Strain
from vint.players.bidding import Profile, count, points, valuation
from vint.players.matches import play_out
from vint.players.seating import Entrant
from vint.solver import most_tricks

HIGH_CARDS = {"ace": ACE, "king": KING, "queen": QUEEN, "jack": JACK}


class Case(NamedTuple):
    """The bidders' two hands, a strain, and the tricks that they take."""

    hands: tuple[Hand, ...]
    strain: Strain
    tricks: int


class Fit(NamedTuple):
    """Least squares: a weight for each column, then the constant."""

    weights: list[float]
    errors: list[float]
    spread: float


def deal(number: int) -> Deal:
    """Give one of the seeded deals."""
    return Deal.shuffled(f"valuation/{number}")


def bidders(dealt: Deal, strain: Strain) -> Side:
    """Give the side that would choose a strain: the one with more trumps, or more points."""

    def claim(side: Side) -> int:
        hands = [dealt.hands[seat] for seat in side.seats]
        return sum(len(hand.suit(strain.suit)) if strain.suit else points(hand) for hand in hands)

    return max(Side, key=claim)


def solved(dealt: Deal) -> list[int]:
    """Give the bidders' tricks in each strain."""
    leaders = [bidders(dealt, strain).seats[0].left for strain in STRAINS]
    return [
        13 - most_tricks(Position(dealt.hands, strain, leader, ()))
        for strain, leader in zip(STRAINS, leaders, strict=True)
    ]


def cases(deals: int, cache: Path | None = None) -> Iterator[Case]:
    """Solve the deals. The cache holds a line of JSON for each deal already solved."""
    lines = cache.read_text().splitlines() if cache and cache.exists() else []
    known: dict[int, list[int]] = dict(map(json.loads, lines))
    for number in tqdm(range(deals), unit="deal"):
        dealt = deal(number)
        if number not in known:
            known[number] = solved(dealt)
            if cache:
                with cache.open("a") as file:
                    print(json.dumps([number, known[number]]), file=file)
        for strain, tricks in zip(STRAINS, known[number], strict=True):
            seats = bidders(dealt, strain).seats
            yield Case(tuple(dealt.hands[seat] for seat in seats), strain, tricks)


def hidden_cases(deals: int, player: Entrant) -> Iterator[Case]:
    """Play each deal out at level two in every strain."""
    for number in tqdm(range(deals), unit="deal"):
        dealt = Deal.shuffled(f"tune/{number}")
        for strain in STRAINS:
            side = bidders(dealt, strain)
            start = dealt.at_contract(Bid(2, strain), declarer=side.seats[number % 2])
            tricks = play_out(start, player, player).tricks_won[side]
            yield Case(tuple(dealt.hands[seat] for seat in side.seats), strain, tricks)


def fit_model(sample: Sequence[Case]) -> valuation.TrickModel:
    """Fit the expert's model to some cases, all with trumps or all without."""
    rows = []
    for case in sample:
        one, other = map(Profile.of, case.hands)
        rows.append(valuation.features(one, other, case.strain)[1:])
    found = fit(rows, [case.tricks for case in sample])
    *weights, constant = (round(weight, 2) for weight in found.weights)
    return valuation.TrickModel((constant, *weights), round(found.spread, 2))


def features(case: Case) -> dict[str, int]:
    """Count the things in the two hands that may win tricks."""
    ranks = [card.rank for hand in case.hands for card in hand]
    found = {name: ranks.count(rank) for name, rank in HIGH_CARDS.items()}
    if case.strain.suit:
        profiles = [Profile.of(hand) for hand in case.hands]
        ruffing = [each for each in profiles if each.lengths[case.strain] >= valuation.TO_SPARE]
        found["trump"] = sum(each.lengths[case.strain] for each in profiles)
        for length, name in enumerate(("void", "suit of one", "suit of two")):
            found[name] = sum(each.lengths.count(length) for each in ruffing)
    return found


def fit(rows: Sequence[Sequence[int]], tricks: Sequence[int]) -> Fit:
    """Fit tricks to rows of figures."""
    matrix = np.array([[*row, 1] for row in rows], dtype=float)
    weights = np.linalg.lstsq(matrix, np.array(tricks), rcond=None)[0]
    spread = float(np.std(matrix @ weights - np.array(tricks)))
    errors = spread * np.sqrt(np.diag(np.linalg.pinv(matrix.T @ matrix)))
    return Fit(weights.tolist(), errors.tolist(), spread)


def report(title: str, sample: Sequence[Case], in_use: valuation.Trend) -> str:
    """Set the free fit, in tricks and in points, beside the fit of the rounded count."""
    tricks = [case.tricks for case in sample]
    free = fit([list(features(case).values()) for case in sample], tricks)
    totals = [[sum(count(hand, case.strain) for hand in case.hands) - 20] for case in sample]
    rounded = fit(totals, tricks)
    per_point, at_twenty = rounded.weights
    rows = zip(features(sample[0]), free.weights, free.errors, strict=False)
    return "\n".join(
        (
            f"{title}: {len(sample):,} cases",
            *(
                f"  {name:12} {weight:5.2f} ± {error:.2f} tricks, {weight / per_point:4.1f} points"
                for name, weight, error in rows
            ),
            f"  spread of the free fit: {free.spread:.2f} tricks",
            f"  the rounded count: {at_twenty:.2f} tricks at 20, {per_point:.2f} for each point, "
            f"spread {rounded.spread:.2f}",
            f"  in use: {in_use}",
        )
    )


def main() -> None:
    """Solve, fit and print."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1200, help="about 0.4 s each")
    parser.add_argument("--cache", type=Path, help="a file in which to keep the solved deals")
    options = parser.parse_args()
    if options.deals < 10:
        parser.error("a fit needs at least 10 deals")
    sample = list(cases(options.deals, options.cache))
    print(report("With trumps", [c for c in sample if c.strain.suit], valuation.WITH_TRUMPS))
    print(report("No trumps", [c for c in sample if not c.strain.suit], valuation.AT_NO_TRUMPS))
    hidden = list(hidden_cases(options.deals, ReleasedPlayer("club")))
    for trumps, in_use in ((True, valuation.SUIT_MODEL), (False, valuation.NO_TRUMP_MODEL)):
        found = fit_model([case for case in hidden if bool(case.strain.suit) is trumps])
        print(f"With the cards hidden: {found}\n  in use: {in_use}")


if __name__ == "__main__":
    main()
