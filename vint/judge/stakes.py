"""What the honours, a game, and a lead in the race to it are worth in points."""

from functools import cache, lru_cache
from math import comb

from vint.engine import Bid, BySide, Holding, Rules, Side, score_game
from vint.engine.honours import honour_entries
from vint.engine.score import Score

_US = Side.NS
_LEAD = 0.7  # a lead of a whole game's points is worth this share of a game


@lru_cache(maxsize=4096)
def honours_worth(rules: Rules, bid: Bid, ours: Holding, theirs: Holding) -> tuple[int, ...]:
    """Give a side's balance for honours, if it takes more tricks and if it takes fewer."""
    held = BySide((ours, theirs))
    return tuple(Score(tuple(honour_entries(rules, bid, held, more))).balance(_US) for more in Side)


@lru_cache(maxsize=64)
def game_worth(rules: Rules, games: int) -> float:
    """Give the next game's bonus. A game short of the last also brings the last one nearer."""
    last = score_game(rules, _US, rules.games_to_win).totals[_US]
    if games + 1 >= rules.games_to_win:
        return last
    return score_game(rules, _US, games + 1).totals[_US] + last / 2


def lead_worth(rules: Rules, games: tuple[int, int], lead: int) -> float:
    """Give what a lead of so many points in the race to game is worth, with these games won."""
    return _LEAD * sum(game_worth(rules, won) for won in games) / 2 * lead / rules.game_points


@cache
def first_across(tricks: int, taken: int, we_need: int, they_need: int) -> float:
    """Give the chance of reaching game first, with ``taken`` of some tricks, in any order."""
    lost = tricks - taken
    if taken < we_need or lost < they_need:
        return float(taken >= we_need)
    deciding = we_need + they_need - 1
    ways = (comb(taken, k) * comb(lost, deciding - k) for k in range(we_need, deciding + 1))
    return sum(ways) / comb(tricks, deciding)
