"""Suits and strains, which rank as they do in the auction: ♠ ♣ ♦ ♥, then no trumps."""

from __future__ import annotations

from enum import IntEnum

from vint.engine import messages
from vint.engine.errors import NotationError
from vint.engine.notation import quote, without_spaces


class _Ranked(IntEnum):
    """What suits and strains share. A suit equals the strain that makes it trumps."""

    def __str__(self) -> str:
        return ("S", "C", "D", "H", "NT")[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        return True

    @property
    def sign(self) -> str:
        """The sign to show: "♥", or "NT"."""
        return messages.STRAIN_SIGNS[self]

    @property
    def label(self) -> str:
        """The name: "hearts", or "no trumps"."""
        return messages.STRAINS[self]

    @property
    def singular(self) -> str:
        """The name of one card: "heart"."""
        return messages.SINGULAR_STRAINS[self]


class Suit(_Ranked):
    """One of the four suits."""

    SPADES = 0
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3

    @classmethod
    def parse(cls, text: Suit | str) -> Suit:
        """Read ``H``, ``♥`` or ``hearts``."""
        if isinstance(text, Suit):
            return text
        strain = STRAIN_WORDS.get(without_spaces(text, messages.A_SUIT))
        if strain is None or strain.suit is None:
            raise NotationError(messages.NOT_A_SUIT.format(given=quote(text)))
        return strain.suit

    @property
    def strain(self) -> Strain:
        """The strain that makes this suit trumps."""
        return STRAINS[self]


class Strain(_Ranked):
    """What a bid names: a trump suit, or no trumps."""

    SPADES = 0
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3
    NO_TRUMPS = 4

    @classmethod
    def parse(cls, text: Strain | Suit | str) -> Strain:
        """Read ``H``, ``♥``, ``hearts``, ``NT``, ``n`` or ``no trumps``."""
        if isinstance(text, _Ranked):
            return STRAINS[text]
        strain = STRAIN_WORDS.get(without_spaces(text, messages.A_STRAIN).replace("-", ""))
        if strain is None:
            raise NotationError(messages.NOT_A_STRAIN.format(given=quote(text)))
        return strain

    @property
    def suit(self) -> Suit | None:
        """The trump suit, if there is one."""
        return None if self is Strain.NO_TRUMPS else SUITS[self]

    @property
    def caption(self) -> str:
        """The trumps as a note beside the cards: "Trumps: hearts", or "No trumps"."""
        return messages.TRUMPS.format(suit=self.label) if self.suit else messages.NO_TRUMPS


SUITS = tuple(Suit)
STRAINS = tuple(Strain)
PBN_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
"""The order in which a hand is written."""

STRAIN_WORDS = {"N": Strain.NO_TRUMPS} | {
    word.upper().replace(" ", ""): strain
    for strain in Strain
    for word in (str(strain), strain.label, strain.singular)
}
