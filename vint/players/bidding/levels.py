"""The strength that a side needs for each level: where a higher bid begins to pay."""

from functools import lru_cache

from vint.engine import Bid, Rules, Strain
from vint.players.bidding.stakes import (
    Prospects,
    Standing,
    expected_points,
    punishes_failure,
    shared_out,
)
from vint.players.bidding.valuation import PACK_POINTS, trick_chances

UNSHOWN = 1.5
"""What a partner holds, on average, beyond the least that their bids have promised."""

LEVEL_ONE = 18
_EASE = 2  # taken off a suit at level two, since Partner often has more to show

LIKELY = 0.65
"""With no penalty to hold them back, players bid only what has this chance of making."""

_NEVER = 45


def needed(rules: Rules, bid: Bid) -> int:
    """Give the strength that a bid needs, in the two hands together.

    >>> [needed(Rules(), Bid(level, Strain.HEARTS)) for level in range(1, 8)]
    [18, 20, 25, 28, 31, 34, 39]
    """
    total = _ladder(rules, Strain.DIAMONDS if bid.strain.suit else bid.strain)[bid.level - 1]
    return max(total - _EASE, LEVEL_ONE + _EASE) if bid.strain.suit and bid.level == 2 else total


@lru_cache(maxsize=64)
def _ladder(rules: Rules, strain: Strain) -> tuple[int, ...]:
    """Find the least total for each level. One suit stands for all, so that one table serves."""
    best = {total: _best_level(rules, strain, total) for total in range(LEVEL_ONE, _NEVER)}
    ladder = [LEVEL_ONE]
    for level in range(2, 8):
        pays = (total for total, found in best.items() if found >= level)
        ladder.append(max(next(pays, _NEVER), ladder[-1] + 1))
    return tuple(ladder)


def _best_level(rules: Rules, strain: Strain, total: int) -> int:
    """Give the level that pays best at the start of a game, with the usual honours and aces."""
    share = min(total / PACK_POINTS, 0.9)
    usual = Prospects(
        tricks=trick_chances(total + UNSHOWN, strain),
        honours=shared_out(1, 4, share, of=5),
        aces=shared_out(0, 4, share, of=4),
    )
    bids = [Bid(level, strain) for level in range(1, 8)]
    if not punishes_failure(rules):
        return max(bid.level for bid in bids if bid.level == 1 or usual.chance(bid) >= LIKELY)
    return max(bids, key=lambda bid: expected_points(rules, bid, usual, Standing())).level
