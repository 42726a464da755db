"""A puzzle, and the stock of them that ``scripts/puzzles`` writes."""

from __future__ import annotations

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from vint.engine import SEATS, Action, BySeat, BySide, Card, Deal, Page, Rules, Seat, View
from vint.engine.calls import parse_call
from vint.engine.formats import Format
from vint.engine.hands import format_hands
from vint.engine.rules import MOSCOW
from vint.puzzles import messages

STOCK = Path(__file__).with_name("stock.json.gz")
FORMAT = Format("vint-puzzles", 1, messages.STOCK_FILE)


class Setup(NamedTuple):
    """A deal as far as South's turn, in a form that is quick to read in thousands."""

    hands: str
    dealer: str
    actions: str
    below: tuple[int, ...] = (0, 0)
    games: tuple[int, ...] = (0, 0)
    rules: Rules = MOSCOW

    @classmethod
    def of(cls, page: Page) -> Setup:
        """Write a deal down, with the table turned so that the player on turn is South."""
        deal = page.deal
        assert deal.turn, "the deal is not over"
        turns = SEATS.index(deal.turn) - SEATS.index(Seat.SOUTH)
        sides = deal.turn.side, deal.turn.side.other
        return cls(
            format_hands(BySeat.of(lambda seat: deal.dealt[seat.step(turns)])),
            str(deal.dealer.step(-turns)),
            " ".join(map(str, deal.actions)),
            tuple(page.below_before[side] for side in sides),
            tuple(page.games_before[side] for side in sides),
            deal.rules,
        )

    def replay(self) -> Page:
        """Give the deal, with its score."""
        deal = Deal.parse(self.hands, dealer=self.dealer, rules=self.rules)
        return Page(deal.after(*self.actions.split()), BySide(self.below), BySide(self.games))


@dataclass(frozen=True, repr=False)
class Puzzle:
    """One call or card to find, from South's hand alone.

    >>> puzzle = Puzzle.all()[0]
    >>> set(puzzle.answers) < set(puzzle.offered) <= set(puzzle.view.legal)
    True
    """

    id: str
    theme: str  # a key of `vint.puzzles.themes.THEMES`
    rating: int  # 0 for one made from the learner's own mistake
    setup: Setup
    right: str  # `answers`, as text
    among: str = ""  # the calls to choose from, as text

    @staticmethod
    def all() -> tuple[Puzzle, ...]:
        """Give the puzzles that come with the course."""
        return _shipped()

    @cached_property
    def page(self) -> Page:
        """The whole deal as it stands, with its score."""
        return self.setup.replay()

    @cached_property
    def view(self) -> View:
        """What the solver knows."""
        return self.page.view(Seat.SOUTH)

    @property
    def answers(self) -> tuple[Action, ...]:
        """The accepted actions, the best first."""
        return tuple(map(self.read, self.right.split()))

    @property
    def offered(self) -> tuple[Action, ...]:
        """The actions to choose from: every legal card, or a few calls."""
        return tuple(map(parse_call, self.among.split())) or self.view.legal

    def read(self, action: str) -> Action:
        """Read a call or a card, whichever this puzzle asks for."""
        return parse_call(action) if self.among else Card.parse(action)

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: {self.theme}, rated {self.rating}>"


def read_stock(path: Path) -> list[Puzzle]:
    """Read a file of puzzles."""
    rows = FORMAT.read(gzip.decompress(path.read_bytes()).decode())["puzzles"]
    return [from_row(row) for row in rows]


def write_stock(path: Path, puzzles: Iterable[Puzzle]) -> None:
    """Write a file of puzzles. The same puzzles always give the same text."""
    text = json.dumps(FORMAT.stamp(puzzles=[to_row(puzzle) for puzzle in puzzles]))
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def to_row(puzzle: Puzzle) -> list[Any]:
    """Give a puzzle as JSON values. A stored one has the course's rules, and no games won."""
    return [puzzle.id, puzzle.theme, puzzle.rating, *puzzle.setup[:4], puzzle.right, puzzle.among]


def from_row(row: list[Any]) -> Puzzle:
    """Read what `to_row` gave."""
    id_, theme, rating, hands, dealer, actions, below, right, among = row
    return Puzzle(id_, theme, rating, Setup(hands, dealer, actions, tuple(below)), right, among)


@cache
def _shipped() -> tuple[Puzzle, ...]:
    return tuple(read_stock(STOCK))
