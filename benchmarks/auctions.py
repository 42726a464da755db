"""How the computer players' auctions turn out under the 1886 rules, beside release 1.0.0's.

Every deal is bid at the start of a game. 1.0.0's club player then plays the cards for both sides,
whoever made the calls, so that only the bidding differs.
"""

import argparse
import time
from collections.abc import Sequence
from functools import cache, partial
from statistics import fmean

from benchmarks._release import ReleasedPlayer, released
from benchmarks._selfplay import on_every_core
from vint.engine import PASS, SEATS, SUITS, Bid, Deal, Seat, Side, View
from vint.players.bidding import advise, choose_call, constraints, points
from vint.players.bidding.expert import expert_call
from vint.players.results import standard_error
from vint.solver import most_tricks

SEED = "auctions"
"""The bidding was not tuned on these deals."""

RELEASE = "1.0.0"

Measures = dict[str, list[float]]
"""For each row of the report, the cases that one deal adds to it."""

AIMS = {
    "a side with 24 lets the others play below level three, % of deals": "0.3",
    "seven trumps or fewer with eight in some suit, % of suit contracts": "6",
    "hands of 16 or more that never bid, %": "1",
    "contracts made with open hands, %": "75 to 85",
    "contracts made by the club card player, %": "",
    "level": "2.8",
    "slams bid, %": "",
    "slams made with open hands, %": "",
    "bids in an auction": "",
    "auctions with a bid after four passes in a row, %": "",
}


def call(bidder: str, view: View) -> str:
    """Give the call of the release, or of today's club player or expert."""
    if bidder == RELEASE:
        return ReleasedPlayer("club").choose(view)
    return str(expert_call(view) if bidder == "expert" else advise(view).call)


def bid(number: int, north_south: str, east_west: str) -> Deal:
    """Bid one of the seeded deals."""
    deal = _shuffled(number)
    while seat := deal.auction.turn:
        deal = deal.after(call(north_south if seat.side is Side.NS else east_west, deal.view(seat)))
    return deal


def _shuffled(number: int) -> Deal:
    return Deal.shuffled(f"{SEED}/{number}", dealer=SEATS[number % 4])


@cache
def played(number: int, contract: Bid, declarer: Seat) -> tuple[int, int]:
    """Play a contract with no auction to read. Give the bidders' tricks and lead in points."""
    start = released("engine").Deal.parse(str(_shuffled(number)))
    start = start.at_contract(str(contract), declarer=declarer.value)
    deal = released("players.matches").play_out(start, "club", "club")
    side = deal.declarer.side
    return deal.tricks_won[side], deal.score.balance(side)


def measures(bidder: str, number: int) -> Measures:
    """Judge one auction, with the same bidder in all four seats."""
    deal = bid(number, bidder, bidder)
    contract, declarer, calls = deal.contract, deal.declarer, deal.auction.calls
    if not (contract and declarer and deal.position):
        return {}
    strength = {seat: points(hand) for seat, hand in deal.dealt.items()}
    bidders = {seat for seat, made in deal.auction.history if made is not PASS}
    held = [sum(len(deal.dealt[seat].suit(s)) for seat in declarer.side.seats) for s in SUITS]
    sold = contract.level < 3 and sum(strength[seat] for seat in declarer.side.other.seats) >= 24
    made = 13 - most_tricks(deal.position) >= contract.tricks
    taken, _ = played(number, contract, declarer)
    turns = [index for index, each in enumerate(calls) if each is not PASS]
    rows: tuple[list[float], ...] = (
        [100 * sold],
        [100 * (held[contract.strain] < 8 <= max(held))] if contract.strain.suit else [],
        [100 * (seat not in bidders) for seat in SEATS if strength[seat] >= 16],
        [100 * made],
        [100 * (taken >= contract.tricks)],
        [contract.level],
        [100 * (contract.level >= 6)],
        [100 * made] if contract.level >= 6 else [],
        [len(turns)],
        [100 * any(now - last > 4 for last, now in zip([-1, *turns], turns, strict=False))],
    )
    return dict(zip(AIMS, rows, strict=True))


def lead(bidder: str, number: int) -> float:
    """Give a bidder's lead over the release in points a deal, from both sides of one deal."""
    tables = (bid(number, bidder, RELEASE), bid(number, RELEASE, bidder))
    ends = [(each.contract, each.declarer) for each in tables]
    if ends[0] == ends[1]:
        return 0
    balances = (
        played(number, contract, declarer)[1] * (1 if declarer.side is side else -1)
        for (contract, declarer), side in zip(ends, Side, strict=True)
        if contract and declarer
    )
    return sum(balances) / 2


def self_play(bidder: str, number: int) -> tuple[list[float], list[float]]:
    """Give the CPU milliseconds of each call in an auction, and which hands fit their calls."""
    deal, times = _shuffled(number), []
    while seat := deal.auction.turn:
        began = time.process_time()
        deal = deal.after(choose_call(deal.view(seat), bidder).action)
        times.append(1000 * (time.process_time() - began))
    shown = constraints(deal.auction)
    return times, [100 * shown[seat].fits(deal.dealt[seat]) for seat in SEATS]


def figure(cases: Sequence[float]) -> str:
    """Give a mean, its standard error and the sample's size."""
    if len(cases) < 2:
        return "too few cases"
    return f"{fmean(cases):.2f} ± {standard_error(cases):.2f} of {len(cases):,}"


def report_auctions(bidder: str, deals: int) -> None:
    """Print every row for one bidder."""
    found = on_every_core(partial(measures, bidder), range(deals), bidder)
    print(f"{bidder} calling for all four")
    for row, aim in AIMS.items():
        cases = [case for each in found for case in each.get(row, [])]
        print(f"  {row}: {figure(cases)}" + (f" (aim {aim})" if aim else ""), flush=True)


def report_calls(bidder: str, deals: int) -> None:
    """Print how quick and how truthful one of today's levels is."""
    found = on_every_core(partial(self_play, bidder), range(deals), bidder)
    times = sorted(each for times, _ in found for each in times)
    slow = times[99 * len(times) // 100]
    print(f"{bidder}: CPU ms for a call {fmean(times):.1f}, 99th percentile {slow:.0f}")
    print(f"  hands that fit their calls, %: {figure([n for _, fits in found for n in fits])}")


def main() -> None:
    """Measure the parts that are asked for, or all."""
    parts = ("club", RELEASE, "duplicate", "calls")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("a measure needs at least 2 deals")
    for bidder in ("club", RELEASE):
        if bidder in options.only:
            report_auctions(bidder, options.deals)
    for level in ("expert", "club"):
        if "duplicate" in options.only:
            leads = on_every_core(partial(lead, level), range(options.deals), level)
            print(f"{level} against {RELEASE}, points a deal: {figure(leads)}", flush=True)
        if "calls" in options.only:
            report_calls(level, max(options.deals // 30, 2))


if __name__ == "__main__":
    main()
