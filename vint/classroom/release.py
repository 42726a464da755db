"""The release of Vint that a code was made on. The computer's replies depend on it."""

from typing import NamedTuple, Self

from vint.classroom.mixed_radix import Reader, Writer
from vint.version import RELEASE

_BASE = 64


class Release(NamedTuple):
    """A version of Vint. ``spare`` is a bit that means nothing, and that 1.0.0 may have cleared."""

    version: tuple[int, ...]
    spare: bool = True

    @classmethod
    def here(cls) -> Self:
        """Give the release that is running."""
        return cls(RELEASE)

    @classmethod
    def read(cls, reader: Reader) -> Self:
        """Read what `write` wrote."""
        return cls(tuple(reader.number(_BASE) for _ in range(3)), reader.flag())

    def write(self, writer: Writer) -> None:
        """Pack it into a code."""
        for part in self.version:
            writer.number(part, _BASE)
        writer.flag(self.spare)

    def __str__(self) -> str:
        return f"Vint {'.'.join(map(str, self.version))}"


FIRST_RELEASE = Release((1, 0, 0))
NO_CODE = Release((0, 0, 0))
"""Stands for the release of the practice set, for which nobody made a code."""
