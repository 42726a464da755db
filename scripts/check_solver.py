"""Check the solver against one of DDS's own test lists, such as its ``hands/list100.txt``.

python -m scripts.check_solver PATH
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from vint.engine import SEATS, Card, Position
from vint.engine.suits import PBN_SUITS
from vint.solver import most_tricks, search, solve

LONGEST_SEARCH = 6


def comparisons(text: str) -> Iterator[tuple[Position, object, object]]:
    """Give each position of the list, with the figure that it expects and ours."""
    for line in text.splitlines():
        match line.replace('"', "").split():
            case ["PBN", _, _, trump, leader, *hands]:
                strain = (*map(str, PBN_SUITS), "NT")[int(trump)]
                start = Position.parse(" ".join(hands), trump=strain, leader=SEATS[int(leader)])
            case ["FUT", count, *figures]:
                yield start, expected_cards(int(count), list(map(int, figures))), solve(start)
            case ["PLAY", _, *played]:
                letters = "".join(played)
                cards = [Card.parse(letters[at : at + 2]) for at in range(0, len(letters), 2)]
            case ["TRACE", _, *figures]:
                yield from trace(start, cards, list(map(int, figures)))


def expected_cards(count: int, figures: list[int]) -> dict[Card, int]:
    """Read columns of suits, ranks, masks of equal cards, and tricks."""
    return {
        Card(PBN_SUITS[suit], each): tricks
        for suit, rank, equals, tricks in (figures[index::count] for index in range(count))
        for each in range(2, 15)
        if each == rank or equals >> each & 1
    }


def trace(
    position: Position, cards: list[Card], figures: list[int]
) -> Iterator[tuple[Position, object, object]]:
    """Compare the declarer's tricks before each card, by both solvers where the hands are short."""
    declarers, won = position.leader.side.other, 0
    for card, expected in zip(cards, figures, strict=False):
        short = position.tricks_left <= LONGEST_SEARCH
        for solver in (most_tricks, search.most_tricks) if short else (most_tricks,):
            tricks = solver(position)
            theirs = position.table.turn.side is declarers
            yield position, expected, won + (tricks if theirs else position.tricks_left - tricks)
        position = position.after(card)
        won += not position.trick and position.leader.side is declarers


def main() -> None:
    """Print each difference, and fail if there is one."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    results = list(comparisons(parser.parse_args().path.read_text(encoding="utf-8")))
    wrong = [result for result in results if result[1] != result[2]]
    for position, expected, found in wrong:
        print(f"{position!r}: expected {expected}, found {found}")
    print(f"{len(results) - len(wrong)} of {len(results)} figures agree.")
    sys.exit(bool(wrong) or not results)


if __name__ == "__main__":
    main()
