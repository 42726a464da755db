"""Finding puzzles in numbered deals that are bid and played by the book."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from scripts.puzzles.deals import BookDeal, Decision, book_deal
from scripts.puzzles.ladder import rate
from scripts.puzzles.standard import MOST_RIGHT, Verdict, first_look, verdict_on
from vint.engine import SEATS, Chance, Page, Seat
from vint.engine.formats import Format, digest
from vint.puzzles.puzzle import Puzzle, Setup, from_row, to_row
from vint.puzzles.themes import PuzzleTheme

FORMAT = Format("vint-puzzle-mine", 1, "miner's checkpoint")

FEWEST, ENOUGH = 50, 55
"""A theme is shipped with `FEWEST` puzzles. It is sought hard until it has `ENOUGH`."""

LOOKS, LATER_LOOKS, HEAD_START = 65, 22, 5
"""A theme is given up if a puzzle takes more looks than this, before it has `ENOUGH` and after.
It starts with the looks of `HEAD_START` puzzles."""


class Kind(NamedTuple):
    """One of the kinds of decision, which are mined apart."""

    decisions: str  # a key of `BookDeal.decisions`
    seeking: int  # for so many deals a theme is full at `ENOUGH`, so that rare ones come first
    full: int  # the most puzzles on any theme
    look: int  # how many looks a first look counts as
    judging: int  # and how many judging does
    exceptions_only: bool = False


KINDS = {
    "calls": Kind("calls", 11_500, 300, 3, 12),
    "leads": Kind("leads", 7_000, 500, 1, 5),
    "plays": Kind("plays", 6_000, 600, 1, 5),
    "rare-calls": Kind("calls", 10_000, ENOUGH, 1, 0, exceptions_only=True),
}

GUESSED = 0.28
"""The share of card puzzles that a random card should pass."""


@dataclass
class Mine:
    """The work so far. However often it is stopped, the same deals give the same puzzles."""

    kind: str  # a key of `KINDS`
    seed: int
    deals: int = 0
    looks: Counter[str] = field(default_factory=Counter)  # by the theme that they were spent on
    guessed: float = 0  # what a random card would pass, beyond `GUESSED`
    puzzles: list[Puzzle] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.found = Counter(puzzle.theme for puzzle in self.puzzles)

    @classmethod
    def load(cls, path: Path) -> Mine:
        """Take up what `save` wrote."""
        data = FORMAT.read(path.read_text("utf-8"))
        puzzles = [from_row(row) for row in data["puzzles"]]
        looks = Counter(data["looks"])
        return cls(data["kind"], data["seed"], data["deals"], looks, data["guessed"], puzzles)

    def save(self, path: Path) -> None:
        """Write a checkpoint, whole or not at all."""
        data = FORMAT.stamp(kind=self.kind, seed=self.seed, deals=self.deals, looks=self.looks)
        data |= {"guessed": self.guessed, "puzzles": [to_row(each) for each in self.puzzles]}
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_text(json.dumps(data), "utf-8")
        partial.replace(path)

    def dig(self) -> None:
        """Go through the next deal, in which each seat gives one puzzle at most."""
        kind = KINDS[self.kind]
        deal = book_deal(self.seed, self.deals, played=kind.decisions != "calls")
        chance = Chance("mine", self.seed, self.deals)
        decisions = deal.decisions[kind.decisions]
        for seat in SEATS:
            for decision in chance.shuffled(each for each in decisions if each.seat is seat):
                if self._try(deal, decision):
                    break
        self.deals += 1
        if self.deals == kind.seeking:  # looks that a theme has saved do not carry over
            for theme, found in self.found.items():
                self.looks[theme] = max(self.looks[theme], LOOKS * found)

    @property
    def _full(self) -> int:
        kind = KINDS[self.kind]
        return ENOUGH if self.deals < kind.seeking else kind.full

    def _wants(self, theme: PuzzleTheme) -> bool:
        """Say whether a theme has room, and still repays the looking."""
        if KINDS[self.kind].exceptions_only and not theme.exception:
            return False
        found = self.found[theme.id]
        allowance = LOOKS * (HEAD_START + min(found, ENOUGH)) + LATER_LOOKS * max(found - ENOUGH, 0)
        return found < self._full and self.looks[theme.id] < allowance

    def _most_right(self, theme: PuzzleTheme) -> float:
        """While guessing pays too well, only a theme that is short of puzzles may add to that."""
        return GUESSED if self.guessed > 0 and self.found[theme.id] >= ENOUGH else MOST_RIGHT

    def _has_room(self, theme: PuzzleTheme, share: float) -> bool:
        return self.found[theme.id] < self._full and share <= self._most_right(theme)

    def _try(self, deal: BookDeal, decision: Decision) -> bool:
        """Keep a decision if it makes a puzzle, with the cheapest tests first."""
        themes = PuzzleTheme(decision.rule), PuzzleTheme(decision.rule, exception=True)
        wanted = [t for t in themes if self._wants(t) and decision.alike <= self._most_right(t)]
        if not wanted:
            return False
        self.looks.update({theme.id: KINDS[self.kind].look for theme in wanted})
        page = deal.before(decision)
        view = page.view(Seat.SOUTH)
        theme, share = first_look(view)
        if theme not in wanted or not self._has_room(theme, share):
            return False
        self.looks[theme.id] += KINDS[self.kind].judging
        verdict = verdict_on(view)
        if verdict is None or not self._has_room(verdict.theme, verdict.share):
            return False
        self.puzzles.append(puzzle_of(page, verdict))
        self.found[verdict.theme.id] += 1
        self.guessed += verdict.share - GUESSED if view.table else 0
        return True


class Refill(Mine):
    """Digging for the themes that a check has left short, and for no others."""

    def __init__(self, kind: str, seed: int, puzzles: list[Puzzle], themes: set[str]) -> None:
        super().__init__(kind, seed, puzzles=puzzles)
        self.themes = themes

    @property
    def short(self) -> set[str]:
        """The themes that still have too few puzzles to be shipped."""
        return {theme for theme in self.themes if self.found[theme] < FEWEST}

    def _wants(self, theme: PuzzleTheme) -> bool:
        return theme.id in self.short


def puzzle_of(page: Page, verdict: Verdict) -> Puzzle:
    """Write a judged position down, and rate it. Its id depends on the position alone."""
    setup, view = Setup.of(page), page.view(Seat.SOUTH)
    return Puzzle(
        id=digest(f"{setup.hands} {setup.actions}", 8),
        theme=verdict.theme.id,
        rating=rate(view, verdict.offered, verdict.answers),
        setup=setup,
        right=" ".join(map(str, verdict.answers)),
        among="" if view.table else " ".join(map(str, verdict.offered)),
    )


def rejudged(puzzle: Puzzle) -> Puzzle | None:
    """Give a puzzle as today's book and judge would mine it, if they would."""
    verdict = verdict_on(puzzle.view)
    return verdict and puzzle_of(puzzle.page, verdict)


def shippable(puzzles: list[Puzzle], fewest: int = FEWEST) -> list[Puzzle]:
    """Leave out the themes that have too few puzzles."""
    counts = Counter(puzzle.theme for puzzle in puzzles)
    return [puzzle for puzzle in puzzles if counts[puzzle.theme] >= fewest]
