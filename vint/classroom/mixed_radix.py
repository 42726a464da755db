"""Packing small choices tightly, as the digits of one number, each digit in a base of its own.

>>> writer = Writer()
>>> writer.choice("club", ["novice", "club", "expert"])
>>> writer.number(40, 100)
>>> reader = Reader(writer.packed())
>>> len(writer.packed()), reader.choice(["novice", "club", "expert"]), reader.number(100)
(1, 'club', 40)
"""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_BYTE = 256


class Writer:
    """Takes digits, the least significant first. Zeros at the end take no room."""

    def __init__(self) -> None:
        self._whole, self._place = 0, 1

    def number(self, value: int, base: int) -> None:
        """Write a number from 0 up to, but not including, ``base``."""
        assert 0 <= value < base, "values are checked before they are packed"
        self._whole += value * self._place
        self._place *= base

    def choice(self, item: T, among: Sequence[T]) -> None:
        """Write one of some items, whose order must never change."""
        self.number(among.index(item), len(among))

    def flag(self, value: bool) -> None:
        """Write a yes or a no."""
        self.number(value, 2)

    def data(self, data: bytes) -> None:
        """Write up to 255 bytes."""
        self.number(len(data), _BYTE)
        self.number(int.from_bytes(data, "little"), _BYTE ** len(data))

    def packed(self) -> bytes:
        """Give all that was written."""
        return self._whole.to_bytes((self._whole.bit_length() + 7) // 8, "little")


class Reader:
    """Gives back what a `Writer` took, when asked in the same order."""

    def __init__(self, packed: bytes) -> None:
        self._whole = int.from_bytes(packed, "little")

    @property
    def finished(self) -> bool:
        """Whether nothing is left to read."""
        return not self._whole

    def number(self, base: int) -> int:
        """Read a number."""
        self._whole, value = divmod(self._whole, base)
        return value

    def choice(self, among: Sequence[T]) -> T:
        """Read one of some items."""
        return among[self.number(len(among))]

    def flag(self) -> bool:
        """Read a yes or a no."""
        return bool(self.number(2))

    def data(self) -> bytes:
        """Read some bytes."""
        length = self.number(_BYTE)
        return self.number(_BYTE**length).to_bytes(length, "little")
