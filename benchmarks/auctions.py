"""How the computer players' auctions turn out, in self-play under the 1886 rules.

Slams are too rare to judge from the rubbers alone. So many more deals are bid, each at the start
of a game, and only their slams are played out.
"""

import argparse
import time
from collections.abc import Sequence
from functools import partial
from statistics import median

from benchmarks._selfplay import RUBBERS, on_every_core, rubbers
from benchmarks.strength import report
from vint.engine import PASS, SEATS, Deal
from vint.players import Level
from vint.players.bidding import Profile, choose_call, pictures
from vint.players.matches import play_out

SEED = "auctions"
"""The bidding was not tuned on these deals."""


def bid_deal(level: Level, number: int) -> tuple[Deal, float]:
    """Bid one deal. Give it, with the CPU seconds that a call took."""
    deal = Deal.shuffled(f"{SEED}/{number}", dealer=SEATS[number % 4])
    began = time.process_time()
    while turn := deal.auction.turn:
        deal = deal.after(choose_call(deal.view(turn), level).action)
    return deal, (time.process_time() - began) / len(deal.actions)


def is_slam(deal: Deal) -> bool:
    """Say whether a deal's contract is at level six or seven."""
    return deal.contract is not None and deal.contract.level >= 6


def is_made(deal: Deal) -> bool:
    """Say whether the bidders took the tricks that they promised."""
    assert deal.contract
    assert deal.declarer
    return deal.tricks_won[deal.declarer.side] >= deal.contract.tricks


def report_share(what: str, cases: Sequence[bool], *, goal: str) -> None:
    """Print how often something happened, per cent."""
    if cases:
        report(f"{what}, %", [100 * case for case in cases], goal=goal, digits=1)
    else:
        print(f"{what}: no cases")


def report_rubbers(count: int, level: Level) -> None:
    """Judge the contracts of whole rubbers, where the score has its say."""
    played = rubbers(count, level)
    deals = [page.deal for rubber in played for page in rubber.pages]
    report_share("contracts made", [is_made(d) for d in deals if d.contract], goal="70 to 85")
    report("level", [d.contract.level for d in deals if d.contract], goal="2.5 or more")
    report_share("thrown in", [not deal.contract for deal in deals], goal="3 or fewer")
    report_share("slams bid", [is_slam(deal) for deal in deals], goal="1.5 or more")
    report_share("slams made", [is_made(d) for d in deals if is_slam(d)], goal="60 or more")
    lengths = [len(rubber.pages) for rubber in played]
    report(f"deals in a rubber, median {median(lengths):g}, mean", lengths, goal="median 8 or less")


def report_deals(count: int, level: Level) -> None:
    """Judge the auctions of single deals, and play out their slams."""
    timed = on_every_core(partial(bid_deal, level), range(count), "bidding")
    deals = [deal for deal, _ in timed]
    slams = [deal for deal in deals if is_slam(deal)]
    played = on_every_core(partial(play_out, north_south=level, east_west=level), slams, "slams")
    report("level", [d.contract.level for d in deals if d.contract], goal="2.5 or more")
    report_share("slams bid", [is_slam(deal) for deal in deals], goal="1.5 or more")
    report_share("slams made", [is_made(deal) for deal in played], goal="60 or more")
    bids = [sum(call is not PASS for call in deal.actions) for deal in deals]
    report(f"bids in an auction, at most {max(bids)}, mean", bids, goal="few")
    truthful = [
        not picture.misfit(Profile.of(deal.dealt[seat]))
        for deal in deals
        for seat, picture in pictures(deal.auction).items()
    ]
    report_share("hands that fit their calls", truthful, goal="nearly all")
    report("CPU ms for a call", [1000 * seconds for _, seconds in timed], goal="about 1")


def main() -> None:
    """Measure rubbers, then single deals."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.EXPERT)
    parser.add_argument("--rubbers", type=int, default=RUBBERS, help="0 leaves them out")
    parser.add_argument("--deals", type=int, default=5000, help="0 leaves them out")
    options = parser.parse_args()
    if options.rubbers > 0:
        print(f"In {options.rubbers} rubbers, {options.level} against itself")
        report_rubbers(options.rubbers, options.level)
    if options.deals > 0:
        print(f"In {options.deals:,} single deals")
        report_deals(options.deals, options.level)


if __name__ == "__main__":
    main()
