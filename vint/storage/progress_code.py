"""The body of a progress code: a learner's ids, their rating, and a digit for each result.

The digits go into one integer by range coding (rANS) with adaptive counts. So the runs of equal
digits that real progress has cost almost nothing, and none costs much more than plain digits.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from vint.engine import NotationError
from vint.storage import messages
from vint.storage.names import ID_BYTES

_HIGHEST_NUMBER = 255
"""Of a study or a lesson. Exercises have no limit but the code's length."""

_VERSION_2 = 0xF0  # plus the number of ids. In version 1 the first byte counts the studies
_STUDY_STATES, _LESSON_STATES, _EXERCISE_STATES = 16, 4, 6
_RATING_RANGES = (2**17, 2**12, 2**9)


@dataclass(frozen=True, order=True)
class PuzzleRating:
    """A learner's puzzle rating after some attempts. The one with more attempts is the later."""

    attempts: int
    rating: int
    deviation: int

    def __post_init__(self) -> None:
        for name, size in zip(vars(self), _RATING_RANGES, strict=True):
            object.__setattr__(self, name, min(max(round(getattr(self, name)), 0), size - 1))

    def pooled(self, other: PuzzleRating) -> PuzzleRating:
        """Give the rating that two separate runs of attempts make, each by how sure it is."""
        ours, theirs = (1 / max(each.deviation, 1) ** 2 for each in (self, other))
        rating = round((ours * self.rating + theirs * other.rating) / (ours + theirs))
        deviation = min(self.deviation, other.deviation)
        return PuzzleRating(self.attempts + other.attempts, rating, deviation)


class CodeBody(NamedTuple):
    """What a code holds. Each mapping is from a number to its digit, which is 0 if it is absent."""

    ids: tuple[str, ...]
    rating: PuzzleRating | None
    studies: Mapping[int, int]
    lessons: Mapping[int, int]
    exercises: Mapping[int, int]
    is_old: bool = False  # it was read from version 1

    def to_bytes(self) -> bytes:
        """Write version 2."""
        writer = _Writer()
        writer.number(self.rating is not None, 2)
        if self.rating:
            for value, size in zip(vars(self.rating).values(), _RATING_RANGES, strict=True):
                writer.number(value, size)
        for digits, base in ((self.studies, _STUDY_STATES), (self.lessons, _LESSON_STATES)):
            writer.number(_count(digits), _HIGHEST_NUMBER + 1)
            writer.digits(digits, base)
        writer.digits(self.exercises, _EXERCISE_STATES)
        return bytes([_VERSION_2 + len(self.ids)]) + bytes.fromhex("".join(self.ids)) + writer.end()

    @classmethod
    def from_bytes(cls, payload: bytes, exercises: int) -> CodeBody:
        """Read either version, as far as the exercise with this number."""
        first = payload[0] if payload else 0
        if first < _VERSION_2:
            reader = _Reader(payload[1:])
            studies = {n + 1: reader.number(_STUDY_STATES) for n in range(first)}
            digits = {n + 1: reader.number(_EXERCISE_STATES) for n in range(exercises)}
            return cls((), None, studies, {}, digits, is_old=True)
        end = 1 + (first - _VERSION_2) * ID_BYTES
        if len(payload) < end:
            raise NotationError(messages.CODE_NOT_OURS)
        reader = _Reader(payload[end:])
        return cls(
            tuple(payload[start : start + ID_BYTES].hex() for start in range(1, end, ID_BYTES)),
            PuzzleRating(*map(reader.number, _RATING_RANGES)) if reader.number(2) else None,
            reader.digits(reader.number(_HIGHEST_NUMBER + 1), _STUDY_STATES),
            reader.digits(reader.number(_HIGHEST_NUMBER + 1), _LESSON_STATES),
            reader.digits(exercises, _EXERCISE_STATES),
        )


class _Counts:
    """How likely each digit is: by how often it has followed a zero so far, or another digit."""

    def __init__(self, base: int) -> None:
        self._tables = [1] * base, [1] * base
        self.now = self._tables[0]

    def note(self, digit: int) -> None:
        self.now[digit] += 2
        self.now = self._tables[digit > 0]


class _Writer:
    def __init__(self) -> None:
        self._shares: list[tuple[int, int, int]] = []  # each symbol's start, width and total

    def number(self, value: int, size: int) -> None:
        self._shares.append((value, 1, size))

    def digits(self, digits: Mapping[int, int], base: int) -> None:
        counts = _Counts(base)
        for digit in (digits.get(n + 1, 0) for n in range(_count(digits))):
            self._shares.append((sum(counts.now[:digit]), counts.now[digit], sum(counts.now)))
            counts.note(digit)

    def end(self) -> bytes:
        whole = 0
        for start, width, total in reversed(self._shares):
            whole = whole // width * total + start + whole % width
        return whole.to_bytes((whole.bit_length() + 7) // 8, "little")


class _Reader:
    """Past the end of what was written, every digit is zero."""

    def __init__(self, data: bytes) -> None:
        self._whole = int.from_bytes(data, "little")

    def number(self, size: int) -> int:
        self._whole, value = divmod(self._whole, size)
        return value

    def digits(self, count: int, base: int) -> dict[int, int]:
        counts, digits = _Counts(base), {}
        for number in range(1, count + 1):
            place, digit = self.number(sum(counts.now)), 0
            while place >= counts.now[digit]:
                place -= counts.now[digit]
                digit += 1
            self._whole = self._whole * counts.now[digit] + place
            digits[number] = digit
            counts.note(digit)
        return digits


def _count(digits: Mapping[int, int]) -> int:
    return max((number for number, digit in digits.items() if digit), default=0)
