"""What lies on the table while a question is asked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from vint.engine import Auction, Card, Entry, Hand, Line, Race, Seat, Strain, Trick
from vint.engine.words import name_trumps
from vint.exercises.messages import labels


class Written(NamedTuple):
    """An entry where it was written on a sheet, which may not be where it belongs."""

    entry: Entry
    line: Line

    @property
    def words(self) -> str:
        """The entry in words. No two on one sheet read alike."""
        entry = self.entry
        place = f"{entry.side.players}, {self.line} the line"
        return f"{place}: {entry.kind.label} {entry.points:,} ({entry.sum})"


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Cards, calls and figures to show. A `Hand` is shown sorted, and other cards as they come."""

    story: str = ""
    hands: Mapping[Seat, Hand | Sequence[Card]] = field(default_factory=dict)
    compass: bool = False  # the seats go by their compass names, which give nothing away
    tags: Mapping[Seat, str] = field(default_factory=dict)
    trump: Strain | None = None  # left out until the learner has met trumps
    trick: Trick | None = None
    auction: Auction | None = None
    facts: Mapping[str, str] = field(default_factory=dict)
    race: Race | None = None
    rows: Sequence[Sequence[str]] = ()  # a grid, whose first row is its head
    sheet: Sequence[Written] = ()

    @property
    def seated(self) -> bool:
        """Whether there is anything to show on the baize."""
        return bool(self.hands or self.compass or self.trick or self.auction)

    @property
    def words(self) -> str:
        """All of it in words, for the teacher's key."""
        return " ".join(each if each.endswith(".") else f"{each}." for each in self._sentences())

    def _sentences(self) -> Iterator[str]:
        if self.story:
            yield self.story
        if self.trump:
            yield name_trumps(self.trump)
        yield from (f"{label}: {value}" for label, value in self.facts.items())
        yield from (f"{seat.player}: {labels(held)}" for seat, held in self.hands.items() if held)
        if self.trick and self.trick.cards:
            plays = (f"{seat.player} {card.label}" for seat, card in self.trick.plays)
            yield f"Played: {', '.join(plays)}"
        if self.auction and self.auction.calls:
            calls = ", ".join(call.label for call in self.auction.calls)
            yield f"Calls, from {self.auction.dealer.label}: {calls}"
        if self.race:
            counters = (f"{side.players} {points}" for side, points in self.race.counters.items())
            yield f"Below the line: {', '.join(counters)}"
        for row in self.rows[1:]:
            yield ", ".join(f"{head}: {cell}" for head, cell in zip(self.rows[0], row, strict=True))
        yield from (written.words for written in self.sheet)
