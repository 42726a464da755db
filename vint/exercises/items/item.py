"""An item of the score, such as the honours, and the slips that learners make with it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from vint.engine import Entry, Kind, Line, Side
from vint.exercises.outcome import Outcome


class Slip(NamedTuple):
    """A wrong figure, the sum that gives it, and what is wrong with that sum."""

    points: int
    sum: str
    reply: str


@dataclass(frozen=True)
class Item(ABC):
    """One item of one deal's score. The engine scores it; this explains it."""

    deal: Outcome

    kinds: ClassVar[tuple[Kind, ...]]
    name: ClassVar[str]  # as in "Fill in the entry for ..."
    hint: ClassVar[str]

    @property
    def entries(self) -> list[Entry]:
        """The engine's entries for this item."""
        return [entry for entry in self.deal.score if entry.kind in self.kinds]

    @property
    def points(self) -> int:
        """What the item scores."""
        return sum(entry.points for entry in self.entries)

    @property
    def scorer(self) -> Side | None:
        """Who scores it, if anyone does."""
        return self.entries[0].side if self.entries else None

    @property
    def line(self) -> Line:
        """Where it belongs."""
        return Line.ABOVE

    @property
    def why_there(self) -> str:
        """Why it does not belong on the other side of the line."""
        return f"Only tricks go below the line. The entry for {self.name} goes above it."

    @property
    def answer(self) -> str:
        """The whole entry in words, with its reason."""
        if self.scorer is None:
            return f"{self.reason} Nobody scores."
        sums = " + ".join(entry.sum for entry in self.entries)
        scores = f"{self.scorer.players} score {self.points:,} {self.line} the line"
        return f"{self.reason} {scores} ({sums})."

    @property
    @abstractmethod
    def reason(self) -> str:
        """Why the scorer, or nobody, scores."""

    def why_not(self, side: Side | None) -> str:
        """Say why it is wrong to give the item to this side, or to nobody."""
        return self.reason

    @abstractmethod
    def _slips(self) -> Iterator[Slip]:
        """Work out the figure in mistaken ways, the likeliest first."""

    @property
    def slips(self) -> list[Slip]:
        """The wrong figures."""
        return [slip for slip in self._slips() if slip.points != self.points]

    @property
    def nothing(self) -> Slip:
        """The slip of overlooking the item."""
        return Slip(0, "", f"There is something to score. {self.reason}")
