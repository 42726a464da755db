"""The 35 bids and their trick values, as a grid."""

from itertools import groupby

from vint.engine import BIDS, STRAINS, Rules
from vint.table.blocks import Grid


def values_grid(rules: Rules) -> Grid:
    """Give a row to each level: the tricks that it promises, and each strain's trick value."""
    rows = [
        [str(level), str(tricks), *(str(rules.trick_value(bid)) for bid in bids)]
        for (level, tricks), bids in groupby(BIDS, lambda bid: (bid.level, bid.tricks))
    ]
    head = ["Level", "Tricks", *(strain.sign for strain in STRAINS)]
    return {"type": "grid", "head": head, "rows": rows}
