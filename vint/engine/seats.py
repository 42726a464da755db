"""The four seats, the two sides, and mappings by either."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import ClassVar, Generic, Self, TypeVar

from vint.engine import messages
from vint.engine.errors import NotationError
from vint.engine.notation import quote, without_spaces


class Seat(StrEnum):
    """A place at the table. Seats iterate clockwise."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @classmethod
    def parse(cls, text: str) -> Seat:
        """Read ``S``, ``s`` or ``south``."""
        if isinstance(text, cls):
            return text
        word = without_spaces(text, messages.A_SEAT)
        for seat in cls:
            if word in (seat.value, seat.name):
                return seat
        raise NotationError(messages.NOT_A_SEAT.format(given=quote(text)))

    def step(self, places: int) -> Seat:
        """Give the seat so many places clockwise from this one."""
        return SEATS[(SEATS.index(self) + places) % 4]

    @property
    def left(self) -> Seat:
        """The next player clockwise."""
        return self.step(1)

    @property
    def partner(self) -> Seat:
        """The player opposite."""
        return self.step(2)

    @property
    def right(self) -> Seat:
        """The player before."""
        return self.step(3)

    @property
    def side(self) -> Side:
        """The partnership that this seat belongs to."""
        return SIDES[SEATS.index(self) % 2]

    @property
    def label(self) -> str:
        """The compass name: "North"."""
        return messages.SEATS[self]


class Side(StrEnum):
    """A partnership."""

    NS = "NS"
    EW = "EW"

    @classmethod
    def parse(cls, text: str) -> Side:
        """Read ``NS``, ``n-s`` or ``North–South``."""
        if isinstance(text, cls):
            return text
        word = without_spaces(text, messages.A_SIDE).replace("-", "").replace("/", "")
        for side in cls:
            first, second = side.seats
            if word in (first + second, second + first, first.name + second.name):
                return side
        raise NotationError(messages.NOT_A_SIDE.format(given=quote(text)))

    @property
    def seats(self) -> tuple[Seat, Seat]:
        """The two partners."""
        return (Seat.NORTH, Seat.SOUTH) if self is Side.NS else (Seat.EAST, Seat.WEST)

    @property
    def other(self) -> Side:
        """The opponents."""
        return Side.EW if self is Side.NS else Side.NS

    @property
    def label(self) -> str:
        """The compass name: "North–South"."""
        return "–".join(seat.label for seat in self.seats)


SEATS = tuple(Seat)
SIDES = tuple(Side)

K = TypeVar("K", Seat, Side)
V = TypeVar("V")


class _EnumMap(Mapping[K, V], Generic[K, V]):
    """An immutable mapping with a value for every member of an enum, indexed by its text too."""

    _members: ClassVar[tuple[Seat, ...] | tuple[Side, ...]]

    def __init__(self, values: Iterable[V]) -> None:
        self._values: dict[str, V] = dict(zip(self._members, values, strict=True))

    def _key(self, text: str) -> str:
        return text if text in self._values else self._members[0].parse(text)

    def __getitem__(self, key: str) -> V:
        return self._values[self._key(key)]

    def __contains__(self, key: object) -> bool:
        try:
            return isinstance(key, str) and self._key(key) in self._values
        except NotationError:
            return False

    def __iter__(self) -> Iterator[K]:
        return iter(self._members)  # type: ignore[arg-type]

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.values()))

    def __repr__(self) -> str:
        return repr({str(key): value for key, value in self._values.items()})

    def replace(self, key: str, value: V) -> Self:
        """Give a copy with one value changed."""
        return type(self)((self._values | {self._key(key): value}).values())


class BySeat(_EnumMap[Seat, V]):
    """A value for each seat, given in the order North, East, South, West."""

    _members = SEATS

    @classmethod
    def of(cls, value: Callable[[Seat], V]) -> BySeat[V]:
        """Work out each seat's value."""
        return cls(map(value, SEATS))


class BySide(_EnumMap[Side, V]):
    """A value for each side, given in the order North–South, East–West."""

    _members = SIDES

    @classmethod
    def of(cls, value: Callable[[Side], V]) -> BySide[V]:
        """Work out each side's value."""
        return cls(map(value, SIDES))


NIL: BySide[int] = BySide((0, 0))
