"""Who is ahead: totals by player after rubbers, and matchpoints by direction in duplicate."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from vint.engine import Seat, Side
from vint.room.evening import Evening, TableDeal


class StandingsRow(NamedTuple):
    """A player's or a pair's line in the standings."""

    name: str
    table: int
    points: int  # their side's, less the other side's
    wins: int  # a player's rubbers, or a pair's matchpoints


def by_player(evening: Evening) -> list[StandingsRow]:
    """Add up each player's deals, whoever their partners were. The most points come first."""
    points: Counter[tuple[str, int]] = Counter()
    wins: Counter[tuple[str, int]] = Counter()
    for table in evening.numbers:
        for played in evening.public(table):
            for seat, name in (played.names or {}).items():
                points[name, table] += played.points(seat)
                wins[name, table] += played.rubber.winner is seat.side
    lines = (StandingsRow(*player, points[player], wins[player]) for player in points)
    return sorted(lines, key=lambda line: -line.points)


def by_direction(evening: Evening, side: Side) -> list[StandingsRow]:
    """Rank the pairs who held the same cards: by matchpoints, and then by points."""
    seat = side.seats[0]
    boards = [side_by_side(evening, index) for index in range(evening.compared)]
    lines = [
        StandingsRow(
            pair_name(deals[-1], side),
            table,
            sum(played.points(seat) for played in deals),
            sum(matchpoints(board, table, seat) for board in boards if table in board),
        )
        for table in evening.numbers
        if (deals := evening.public(table))
    ]
    return sorted(lines, key=lambda line: (-line.wins, -line.points))


def side_by_side(evening: Evening, index: int) -> dict[int, TableDeal]:
    """Give one deal of a duplicate as each table played it."""
    tables = {table: evening.public(table) for table in evening.numbers}
    return {table: deals[index] for table, deals in tables.items() if index < len(deals)}


def matchpoints(board: dict[int, TableDeal], table: int, seat: Seat) -> int:
    """Give two for each other table that did worse with the same cards, and one for each tie."""
    own = board[table].points(seat)
    others = (played.points(seat) for other, played in board.items() if other != table)
    return sum(2 * (own > theirs) + (own == theirs) for theirs in others)


def ranks(lines: Sequence[StandingsRow], *, duplicate: bool) -> list[int]:
    """Number sorted lines from 1. Those that are level share a place."""
    results = [(line.wins if duplicate else 0, line.points) for line in lines]
    return [results.index(result) + 1 for result in results]


def pair_name(played: TableDeal, side: Side) -> str:
    """Name the two partners who finished a deal."""
    assert played.names, "a deal that has ended has had an action"
    return " and ".join(played.names[seat] for seat in side.seats)
