"""Who is ahead: points by player after rubbers, and percentages by pair in duplicate."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from vint.engine import Seat, Side
from vint.room.evening import Competitor, Evening, Place, TableDeal


class PlayerTotal(NamedTuple):
    """A player's line in the standings."""

    player: Competitor
    deals: int
    rubbers_won: int
    points: int  # their side's, less the other side's


class PairScore(NamedTuple):
    """A pair's line in the standings of a duplicate."""

    players: tuple[Competitor, ...]
    deals: int  # those that another table played too
    percentage: Fraction
    regular: bool  # they played at least half of their table's deals

    @property
    def standing(self) -> tuple[bool, Fraction]:
        """What pairs are ranked by. One good deal with a stand-in does not win the evening."""
        return self.regular, self.percentage


def by_player(evening: Evening) -> list[PlayerTotal]:
    """Add up each player's deals, whoever their partners were. The most points come first."""
    deals, wins, points = Counter[Competitor](), Counter[Competitor](), Counter[Competitor]()
    for played in evening.results:
        for seat, player in played.players.items():
            deals[player] += 1
            points[player] += played.points(seat)
    for rubber in rubbers(evening):
        if (winner := rubber[-1].rubber.winner) and not evening.boards:
            wins.update(main_player(rubber, seat) for seat in winner.seats)
    totals = (PlayerTotal(each, deals[each], wins[each], points[each]) for each in deals)
    return sorted(totals, key=lambda total: -total.points)


def by_pair(evening: Evening, side: Side) -> list[PairScore]:
    """Rank the pairs who held the same cards, by their mean percentage on the deals they played."""
    earned: dict[tuple[Competitor, ...], list[Fraction]] = defaultdict(list)
    tables: dict[tuple[Competitor, ...], int] = {}
    compared = Counter[int]()
    for played in evening.results:
        if (share := percentage(evening, played, side)) is not None:
            pair = tuple(sorted((played.players[seat] for seat in side.seats), key=_people_first))
            earned[pair].append(share)
            tables[pair] = played.table
            compared[played.table] += 1
    scores = (
        PairScore(pair, len(e), sum(e, Fraction()) / len(e), 2 * len(e) >= compared[tables[pair]])
        for pair, e in earned.items()
    )
    return sorted(scores, key=lambda score: (score.standing, score.deals), reverse=True)


def rubbers(evening: Evening) -> list[list[TableDeal]]:
    """Group the results by the rubber that each is a part of."""
    groups = groupby(evening.results, lambda e: (e.table, e.index - len(e.rubber.pages)))
    return [list(deals) for _, deals in groups]


def main_player(rubber: Sequence[TableDeal], seat: Seat) -> Competitor:
    """Give who played most of a rubber's deals at a seat."""
    return Counter(played.players[seat] for played in rubber).most_common(1)[0][0]


def side_by_side(evening: Evening, index: int) -> list[TableDeal]:
    """Give one deal of a duplicate as each table played it."""
    tables = map(evening.public, evening.numbers)
    return [deals[index] for deals in tables if index < len(deals)]


def matchpoints(evening: Evening, played: TableDeal, side: Side) -> int:
    """Give two for each other table that did worse with the same cards, and one for each tie."""
    seat = side.seats[0]
    own = played.points(seat)
    others = (e.points(seat) for e in side_by_side(evening, played.index) if e is not played)
    return sum(2 * (own > theirs) + (own == theirs) for theirs in others)


def percentage(evening: Evening, played: TableDeal, side: Side) -> Fraction | None:
    """Give a side's share of the matchpoints on a deal, if another table has played it too."""
    others = len(side_by_side(evening, played.index)) - 1 if evening.boards else 0
    return Fraction(100 * matchpoints(evening, played, side), 2 * others) if others else None


def ranks(results: Sequence[object]) -> list[int]:
    """Number sorted results from 1. Those that are level share a place."""
    return [results.index(result) + 1 for result in results]


def _people_first(player: Competitor) -> tuple[bool, Competitor]:
    return isinstance(player, Place), player
