"""Check the solver against the Python search, against endplay, and natively under sanitizers.

With --list PATH, check it against one of DDS's test lists instead, such as ``hands/list100.txt``.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from scripts.build_solver import C_FLAGS, SOURCE, sources
from tests.solver import plain_search
from vint.engine import PACK, SEATS, STRAINS, BySeat, Card, Chance, Hand, Position, Strain
from vint.engine.suits import PBN_SUITS
from vint.solver import batch, layout_of, most_tricks, solve

LONGEST_SEARCH = 6
DDS_STRAINS = (*(suit.strain for suit in PBN_SUITS), Strain.NO_TRUMPS)

Comparisons = Iterator[tuple[Position, object, object]]
"""Positions, each with what is expected and what the solver gives."""


def random_ending(seed: int, cards: int) -> Position:
    """Deal from a short pack, so that suits are shared, and play up to three cards."""
    chance = Chance("position", seed)
    pack = chance.shuffled(card for card in PACK if card.rank > 12 - cards)
    return _played(chance, pack[: 4 * cards], chance.below(4))


def random_point(seed: int) -> Position:
    """Deal the whole pack, and stop anywhere in the play. Every fourth deal is wildly uneven."""
    chance = Chance("point", seed)
    pack = chance.shuffled(PACK)
    if seed % 4 == 0:
        pack.sort(key=lambda card: card.suit + 3 * chance.random())
    return _played(chance, pack, chance.below(52))


def _played(chance: Chance, pack: list[Card], plays: int) -> Position:
    size = len(pack) // 4
    hands = BySeat(Hand(pack[at : at + size]) for at in range(0, len(pack), size))
    position = Position(hands, chance.pick(STRAINS), chance.pick(SEATS))
    for _ in range(plays):
        position = position.after(chance.pick(position.legal))
    return position


def against_search(positions: Iterable[Position]) -> Comparisons:
    """Compare every card, and the best alone, with the Python search."""
    for position in positions:
        yield _compared(position, plain_search.solve(position))


def against_endplay(positions: Iterable[Position]) -> Comparisons:
    """Compare every card, and the best alone, with DDS."""
    for position in positions:
        yield _compared(position, solved_by_endplay(position))


def solved_by_endplay(position: Position) -> dict[Card, int]:
    """Give DDS's figure for each legal card."""
    from endplay import dds, types

    hands = position.hands
    for seat, card in position.table.plays:
        hands = hands.replace(seat, Hand([*hands[seat], card]))
    deal = types.Deal(str(Position(hands, position.trump, position.leader)))
    deal.trump = types.Denom.find(str(position.trump))
    deal.first = types.Player.find(position.leader)
    for card in position.trick:
        deal.play(str(card))
    return {Card.parse(str(card)): tricks for card, tricks in dds.solve_board(deal)}


def _compared(position: Position, expected: dict[Card, int]) -> tuple[Position, object, object]:
    return position, (expected, max(expected.values())), (solve(position), most_tricks(position))


def under_sanitizers(positions: list[Position]) -> Comparisons:
    """Compare with the same source, built natively to stop at a bad address or undefined act."""
    requests = b"".join(
        batch.encode([layout_of(each)], each.table, each.legal).ljust(batch.SIZE, b"\0")
        for each in positions
    )
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "solver")
        checks = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
        flags = (*C_FLAGS, "-Wno-unknown-pragmas", "-O1", "-g", *checks)  # the pragmas are clang's
        files = (*sources(), SOURCE / "tools/native.c")
        subprocess.run([os.environ.get("CC", "cc"), *flags, *files, "-o", program], check=True)
        replies = subprocess.run(program, input=requests, stdout=subprocess.PIPE, check=True).stdout
    for number, position in enumerate(positions):
        reply = replies[number * batch.SIZE : (number + 1) * batch.SIZE]
        yield position, [bytes(solve(position).values())], batch.decode(reply, position.legal)


def against_list(text: str) -> Comparisons:
    """Compare with one of DDS's own test lists: each first lead, each table, and the play."""
    for line in text.splitlines():
        match line.replace('"', "").split():
            case ["PBN", _, _, trump, leader, *hands]:
                strain = DDS_STRAINS[int(trump)]
                start = Position.parse(" ".join(hands), trump=strain, leader=SEATS[int(leader)])
            case ["FUT", count, *figures]:
                yield start, expected_cards(int(count), list(map(int, figures))), solve(start)
            case ["TABLE", *figures]:
                cells = product(DDS_STRAINS, SEATS)
                for (strain, seat), expected in zip(cells, figures, strict=True):
                    position = Position(start.hands, strain, seat.left)
                    yield position, int(expected), 13 - most_tricks(position)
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


def trace(position: Position, cards: list[Card], figures: list[int]) -> Comparisons:
    """Compare the declarer's tricks before each card, by both solvers where the hands are short."""
    declarers, won = position.leader.side.other, 0
    for card, expected in zip(cards, figures, strict=False):
        short = position.tricks_left <= LONGEST_SEARCH
        for solver in (most_tricks, plain_search.most_tricks) if short else (most_tricks,):
            tricks = solver(position)
            theirs = position.table.turn.side is declarers
            yield position, expected, won + (tricks if theirs else position.tricks_left - tricks)
        position = position.after(card)
        won += not position.trick and position.leader.side is declarers


def agrees(name: str, comparisons: Comparisons) -> bool:
    """Print each difference, and then the count."""
    results = list(comparisons)
    wrong = [result for result in results if result[1] != result[2]]
    for position, expected, found in wrong:
        print(f"{position!r}: expected {expected}, found {found}")
    print(f"{name}: {len(results) - len(wrong)} of {len(results)} agree.", flush=True)
    return bool(results) and not wrong


def main() -> None:
    """Run the checks, and fail if there is a difference."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", type=Path, metavar="PATH")
    parser.add_argument("--endings", type=int, default=5000, help="for the Python search")
    parser.add_argument("--deals", type=int, default=2000, help="for endplay and the sanitizers")
    options = parser.parse_args()
    if options.list:
        checks = {options.list.name: against_list(options.list.read_text(encoding="utf-8"))}
    else:
        endings = (random_ending(n, 1 + n % LONGEST_SEARCH) for n in range(options.endings))
        points = [random_point(seed) for seed in range(options.deals)]
        checks = {
            "The Python search": against_search(endings),
            "endplay": against_endplay(points),
            "Under sanitizers": under_sanitizers(points),
        }
    failed = [name for name, comparisons in checks.items() if not agrees(name, comparisons)]
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
