"""What the computer's replies depend on, besides the cards."""

import re
import sys
from importlib.util import find_spec
from typing import NamedTuple, Self

from vint.classroom.mixed_radix import Reader, Writer
from vint.players import Level

_BASE = 64


class Release(NamedTuple):
    """A version of Vint, and whether it has the solver for long hands, which an expert uses."""

    version: tuple[int, ...]
    has_dds: bool

    @classmethod
    def here(cls) -> Self:
        """Give the release that is running, without loading the solver."""
        parts = re.findall(r"\d+", sys.modules["vint"].__version__)[:3]
        return cls(tuple(map(int, parts)), find_spec("endplay") is not None)

    @classmethod
    def read(cls, reader: Reader) -> Self:
        """Read what `write` wrote."""
        return cls(tuple(reader.number(_BASE) for _ in range(3)), reader.flag())

    def write(self, writer: Writer) -> None:
        """Pack it into a code."""
        for part in self.version:
            writer.number(part, _BASE)
        writer.flag(self.has_dds)

    def difference(self, other: Self, level: Level) -> str | None:
        """Name the other release, if opponents of this level may reply differently there."""
        if self.version != other.version:
            return f"Vint {'.'.join(map(str, other.version))}"
        if level is Level.EXPERT and self.has_dds != other.has_dds:
            return f"Vint {'with' if other.has_dds else 'without'} the endplay solver"
        return None
