"""The line that a learner hands in. It holds the class too, so the teacher needs nothing else."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from vint.classroom import messages
from vint.classroom.class_set import ClassSet
from vint.classroom.first_results import FirstResults, GameResult, PackedDeal
from vint.classroom.mixed_radix import Reader, Writer
from vint.classroom.release import Release
from vint.engine import Deal, NotationError, Rubber
from vint.engine.formats import digest
from vint.storage import Progress
from vint.storage.codes import CodeFormat

FORMAT = CodeFormat("H", 2, messages.HAND_IN_LINE)


@dataclass(frozen=True, kw_only=True)
class HandIn:
    """One learner's results in one class."""

    name: str
    class_set: ClassSet
    results: FirstResults
    progress: bytes  # the body of a progress code, which has the learner's ids and puzzle rating
    release: Release = field(default_factory=Release.here)  # the learner's

    def __hash__(self) -> int:
        return hash((self.name, self.progress))  # the class and the results are slow to hash

    @cached_property
    def code(self) -> str:
        """The part of the line that counts."""
        writer = Writer()
        self.class_set.write(writer)
        self.release.write(writer)
        writer.data(self.name.encode())
        self.results.write(writer)
        writer.data(self.progress)
        self.class_set.write_additions(writer)
        return FORMAT.pack(writer.packed())

    @property
    def line(self) -> str:
        """The code, after words that show people whose it is, even if it arrives damaged."""
        return messages.LINE.format(name=self.name, code=self.code)

    @cached_property
    def key(self) -> str:
        """A hash of this very line."""
        return digest(self.code, 16)

    @cached_property
    def achieved(self) -> Progress:
        """The learner's progress, unpacked."""
        return Progress.from_bytes(self.progress)

    @property
    def learner_ids(self) -> frozenset[str]:
        """Who sent it. A line of version 1 has no id."""
        return self.achieved.ids

    @cached_property
    def deals(self) -> dict[Deal, PackedDeal]:
        """The first result in each deal that was finished, by the deal as it began."""
        pairs = zip(self.class_set.boards.values(), self.results.deals, strict=True)
        return {deal: result for deal, result in pairs if result}

    @property
    def games(self) -> dict[Rubber, GameResult]:
        """The same for the class's game."""
        game, result = self.class_set.game, self.results.game
        return {game: result} if game and result else {}

    def results_in(self, class_set: ClassSet) -> FirstResults:
        """Give the results that are at cards which a class has, be it this class or another."""
        deals = tuple(map(self.deals.get, class_set.boards.values()))
        return FirstResults(deals, self.games.get(class_set.game) if class_set.game else None)

    @classmethod
    def from_code(cls, text: str) -> Self:
        """Read the first sound line in a text."""
        return cls.from_bytes(FORMAT.unpack(text))

    @classmethod
    def from_bytes(cls, payload: bytes) -> Self:
        """Read the body of a code."""
        reader = Reader(payload)
        try:
            class_set = ClassSet.read(reader)
            hand_in = cls(
                class_set=class_set,
                release=Release.read(reader),
                name=reader.data().decode(),
                results=FirstResults.read(reader, class_set),
                progress=reader.data(),
            )
            hand_in = replace(hand_in, class_set=class_set.read_additions(reader))
            Progress.from_bytes(hand_in.progress)  # refuse now what no page could show
        except ValueError:
            raise NotationError(messages.FORGED_LINE) from None
        if not reader.finished:
            raise NotationError(messages.FORGED_LINE)
        return hand_in
