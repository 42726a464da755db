"""The line that a learner hands in. It holds the class too, so the teacher needs nothing else."""

from dataclasses import dataclass, field
from typing import Self

from vint.classroom.class_set import ClassSet
from vint.classroom.first_results import FirstResults
from vint.classroom.mixed_radix import Reader, Writer
from vint.classroom.release import Release
from vint.engine import NotationError
from vint.storage.codes import CodeFormat

FORMAT = CodeFormat("H", 1, "hand-in line")


@dataclass(frozen=True, kw_only=True)
class HandIn:
    """One learner's results in one class."""

    name: str
    class_set: ClassSet
    results: FirstResults
    progress: bytes  # the body of a progress code
    release: Release = field(default_factory=Release.here)  # the learner's

    @property
    def code(self) -> str:
        """The part of the line that counts."""
        writer = Writer()
        self.class_set.write(writer)
        self.release.write(writer)
        writer.data(self.name.encode())
        self.results.write(writer)
        writer.data(self.progress)
        return FORMAT.pack(writer.packed())

    @property
    def line(self) -> str:
        """The code, after words that show people whose it is, even if it arrives damaged."""
        return f"Hand-in from {self.name}: {self.code}"

    def results_in(self, class_set: ClassSet) -> FirstResults:
        """Give the results that are at cards which a class has, be it this class or another."""
        same = class_set == self.class_set
        return self.results if same else self.results.moved(self.class_set, class_set)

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
        except ValueError:
            hand_in = None
        if hand_in is None or not reader.finished:
            raise NotationError("This hand-in line was not made by Vint.")
        return hand_in
