"""A fact that decides a card, as an id with arguments."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from vint.book.play import messages
from vint.book.play.messages import FACTS
from vint.engine import Card, NotationError, Seat, Suit
from vint.messages import nouns
from vint.words import capital, number, spelled


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that the player on turn can see or count. Its words are in `messages.FACTS`.

    >>> fact = Fact("shown-out", seat=Seat.WEST, suit=Suit.HEARTS, count=3)
    >>> print(Fact.from_data(fact.to_data()))
    West did not follow suit on trick 3, so has no hearts left.
    """

    id: str
    card: Card | None = None
    other: Card | None = None
    suit: Suit | None = None
    seat: Seat | None = None  # always an opponent: a fact about Partner has an id of its own
    count: int | None = None

    def to_data(self) -> dict[str, str | int]:
        """Give the id and the arguments, to be stored."""
        values = ((each.name, getattr(self, each.name)) for each in fields(self))
        return {
            name: value if name == "count" else str(value)
            for name, value in values
            if value is not None
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Fact:
        """Read what `to_data` gave."""
        if data.get("id") not in FACTS:
            raise NotationError(messages.NO_SUCH_FACT.format(given=data.get("id")))
        readers: dict[str, Any] = {
            "card": Card.parse,
            "other": Card.parse,
            "suit": Suit.parse,
            "seat": Seat.parse,
            "count": int,
        }
        return cls(data["id"], **{key: readers[key](data[key]) for key in readers if key in data})

    def __str__(self) -> str:
        suit, count = self.suit or (self.card and self.card.suit), self.count or 0
        return capital(
            FACTS[self.id].format(
                card=self.card and self.card.label,
                other=self.other and self.other.label,
                suit=suit and suit.label,
                singular=suit and suit.singular,
                seat=self.seat and self.seat.label,
                count=number(count),
                cards=suit and spelled(count, suit.singular),
                tricks=spelled(count, nouns.TRICK),
                winners=spelled(count, nouns.WINNER),
                trick=self.count,
            )
        )
