"""Calls: the 35 bids, and the pass."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from vint.engine import messages
from vint.engine.errors import NotationError
from vint.engine.notation import Parsed, quote, whole_number, without_spaces
from vint.engine.suits import STRAIN_WORDS, Strain
from vint.html_repr import draw_text
from vint.words import number

BOOK = 6
"""The tricks that every bid promises on top of its level."""


@dataclass(frozen=True, order=True, slots=True)
class Bid(Parsed):
    """A level and a strain. Bids compare as they rank in the auction."""

    level: int
    strain: Strain

    def __post_init__(self) -> None:
        if type(self.level) is not int or type(self.strain) is not Strain:
            object.__setattr__(self, "level", whole_number(self.level, messages.BID_LEVEL))
            object.__setattr__(self, "strain", Strain.parse(self.strain))
        if not 1 <= self.level <= 7:
            raise NotationError(messages.NO_SUCH_LEVEL.format(level=self.level))

    @classmethod
    def parse(cls, text: Bid | str) -> Bid:
        """Read ``4D``, ``4♦``, ``4 nt`` or ``4N``."""
        if isinstance(text, Bid):
            return text
        match = re.fullmatch(
            r"([0-9]{1,3})(.+)", without_spaces(text, messages.A_BID).replace("-", "")
        )
        if match is None or match[2] not in STRAIN_WORDS:
            raise NotationError(messages.NOT_A_BID.format(given=quote(text)))
        return cls(int(match[1]), STRAIN_WORDS[match[2]])

    @property
    def tricks(self) -> int:
        """How many tricks the bid promises."""
        return BOOK + self.level

    @property
    def label(self) -> str:
        """The short form for people: "4♦"."""
        return f"{self.level}{self.strain.sign}"

    @property
    def name(self) -> str:
        """The bid in words: "four diamonds"."""
        strain = self.strain.singular if self.level == 1 else self.strain.label
        return f"{number(self.level)} {strain}"

    def __str__(self) -> str:
        return f"{self.level}{self.strain}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Bid.parse('{self}')"

    def _repr_html_(self) -> str:
        return draw_text(self.label)


class Pass(StrEnum):
    """The call that bids nothing."""

    PASS = "pass"

    @property
    def label(self) -> str:
        """The short form for people."""
        return messages.PASS

    def __repr__(self) -> str:
        return "PASS"


PASS: Final = Pass.PASS
Call = Bid | Pass
BIDS = tuple(Bid(level, strain) for level in range(1, 8) for strain in Strain)
"""The ladder, from 1♠ to 7NT."""


def parse_call(text: Call | str) -> Call:
    """Read a bid, or ``pass``."""
    if isinstance(text, Bid | Pass):
        return text
    return PASS if without_spaces(text, messages.A_CALL) in ("PASS", "P") else Bid.parse(text)
