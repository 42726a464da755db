"""How well the computer players play their cards, under the 1886 rules.

Each deal of a match is played twice, with the players changing sides, so 6.5 tricks is level.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from itertools import islice
from statistics import fmean

from benchmarks._selfplay import RUBBERS, on_every_core, rubbers
from vint.engine import Action, Chance, Deal, View
from vint.players import Entrant as Player
from vint.players.matches import duplicate, starting_deals
from vint.players.results import Pair, standard_error
from vint.solver import most_tricks, require

SEED = "strength"
"""No player was tuned on these deals."""


def random_card(view: View) -> Action:
    """Play any legal card."""
    return Chance(str(view.hand), *map(str, view.played)).pick(view.legal)


def pairs(player: Player, against: Player, starts: Sequence[Deal], what: str) -> list[Pair]:
    """Play each deal from both sides."""
    return on_every_core(partial(duplicate, player=player, against=against), starts, what)


def given_away(deal: Deal) -> float:
    """Count the tricks that the cards of a deal lost with open hands, for each side."""
    now = deal.rewound(len(deal.auction.calls))
    reach, lost = _reach(now), 0
    for card in deal.played:
        forced, now = len(now.legal) == 1, now.after(card)
        if not forced:
            before, reach = reach, _reach(now)
            lost += abs(reach - before)
    return lost / 2


def _reach(deal: Deal) -> int:
    """Give the tricks that North–South take in all, with best play from here."""
    assert deal.position, "the play has begun"
    more, left = most_tricks(deal.position), deal.position.tricks_left
    return deal.tricks_won["NS"] + (more if deal.turn in ("N", "S") else left - more)


def report(what: str, values: Sequence[float], *, goal: str, digits: int = 2) -> None:
    """Print a mean with its standard error."""
    mean = f"{fmean(values):.{digits}f} ± {standard_error(values):.{digits}f}"
    print(f"{what}: {mean} over {len(values)} (goal: {goal})", flush=True)


def main() -> None:
    """Run the matches, then judge the expert's play against itself."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=500)
    parser.add_argument("--rubbers", type=int, default=RUBBERS)
    options = parser.parse_args()
    require(13)

    bid = list(islice(starting_deals(SEED, bid=True), options.pairs))
    for level, against, name, goal in (
        ("club", random_card, "random cards", "8.3"),
        ("club", "novice", "novice", "over 6.5"),
    ):
        played = pairs(level, against, bid, f"{level} against {name}")
        report(f"{level} against {name}, tricks", [pair.tricks for pair in played], goal=goal)

    # The expert and the club player bid alike, so one match gives both of their figures.
    unbid = [deal.rewound() for deal in bid]
    played = pairs("expert", "club", unbid, "expert against club")
    same = [pair.tricks for pair in played if pair[0].auction == pair[1].auction]
    report("expert against club, same auctions, tricks", same, goal="6.7, and then 6.9")
    points = [pair.points for pair in played]
    report("expert against club, whole deals, points", points, goal="2 errors ahead", digits=0)

    pages = (page for rubber in rubbers(options.rubbers) for page in rubber.pages)
    lost = on_every_core(given_away, [page.deal for page in pages if page.deal.played], "judging")
    report("expert self-play, tricks given away by a side", lost, goal="1.3, and then 1.1")


if __name__ == "__main__":
    main()
