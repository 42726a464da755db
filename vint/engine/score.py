"""A score: a list of entries, each of which shows its sum."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from vint.engine import messages
from vint.engine.seats import BySide, Side
from vint.html_repr import draw_grid, draw_lines


class Line(StrEnum):
    """Where on the score sheet an entry goes."""

    BELOW = "below"
    ABOVE = "above"


class Kind(StrEnum):
    """What an entry is for."""

    TRICKS = "tricks"
    HONOURS = "honours"
    ACES = "aces"
    SEQUENCE = "sequence"
    CORONET = "coronet"
    SLAM_TAKEN = "slam taken"
    SLAM_MADE = "slam made"
    UNDERTRICKS = "undertricks"
    SLAM_FAILED = "slam failed"
    GAME = "game"
    RUBBER = "rubber"

    @property
    def label(self) -> str:
        """The name on a score sheet."""
        return messages.KINDS[self]


@dataclass(frozen=True)
class Entry:
    """Points for one side, with the sum in words: "10 tricks × 38"."""

    side: Side
    kind: Kind
    points: int
    sum: str

    @property
    def line(self) -> Line:
        """Tricks go below the line, and all else above."""
        return Line.BELOW if self.kind is Kind.TRICKS else Line.ABOVE

    def __str__(self) -> str:
        return messages.ENTRY.format(
            side=self.side, points=self.points, line=self.line, kind=self.kind
        )


@dataclass(frozen=True)
class Score:
    """Entries, and what they add up to."""

    entries: tuple[Entry, ...] = ()

    def _add_up(self, *lines: Line) -> BySide[int]:
        counted = [entry for entry in self.entries if entry.line in lines]
        return BySide.of(lambda side: sum(each.points for each in counted if each.side is side))

    @property
    def below(self) -> BySide[int]:
        """Each side's points below the line."""
        return self._add_up(Line.BELOW)

    @property
    def above(self) -> BySide[int]:
        """Each side's points above the line."""
        return self._add_up(Line.ABOVE)

    @property
    def totals(self) -> BySide[int]:
        """Each side's points on both lines."""
        return self._add_up(*Line)

    @property
    def ahead(self) -> Side | None:
        """Who has more points on both lines, or None if they are level."""
        return next((side for side in Side if self.balance(side) > 0), None)

    def balance(self, side: str) -> int:
        """Give a side's points on both lines, less its opponents'."""
        totals, ours = self.totals, Side.parse(side)
        return totals[ours] - totals[ours.other]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def __str__(self) -> str:
        return ", ".join(
            messages.SIDE_SCORE.format(side=side, below=self.below[side], above=self.above[side])
            for side in Side
        )

    def to_html(self) -> str:
        """Draw a two-line score sheet."""

        def cell(line: Line, side: Side) -> str:
            entries = (each for each in self if each.line is line and each.side is side)
            return draw_lines(f"{e.points:,} {e.kind.label} ({e.sum})" for e in entries)

        return draw_grid(
            [
                ["", *(f"<b>{side.label}</b>" for side in Side)],
                [messages.ABOVE, *(cell(Line.ABOVE, side) for side in Side)],
                [messages.BELOW, *(cell(Line.BELOW, side) for side in Side)],
                [messages.IN_ALL, *(f"<b>{points:,}</b>" for points in self.totals.values())],
            ]
        )

    _repr_html_ = to_html
