"""A card, and the pack."""

from __future__ import annotations

from dataclasses import dataclass
from numbers import Integral

from vint.engine import messages
from vint.engine.errors import NotationError
from vint.engine.notation import Parsed, quote, without_spaces
from vint.engine.suits import PBN_SUITS, Suit
from vint.html_repr import draw_text
from vint.words import number

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = {letter: rank for rank, letter in enumerate("23456789TJQKA", start=2)}
_LETTERS = {rank: letter for letter, rank in RANKS.items()}


@dataclass(frozen=True, order=True, slots=True)
class Card(Parsed):
    """A card. Ranks run from 2 to 14, the ace."""

    suit: Suit
    rank: int

    def __post_init__(self) -> None:
        if type(self.suit) is not Suit:
            object.__setattr__(self, "suit", Suit.parse(self.suit))
        if not (isinstance(self.rank, int | Integral) and self.rank in _LETTERS):
            raise NotationError(messages.BAD_RANK.format(given=quote(self.rank)))
        object.__setattr__(self, "rank", int(self.rank))

    @classmethod
    def _meant_for_parse(cls, values: tuple[object, ...], named: dict[str, object]) -> bool:
        return len(values) + len(named) == 1  # a suit may be text, when a rank follows it

    @classmethod
    def parse(cls, text: Card | str) -> Card:
        """Read ``DT``, ``td``, ``10♦`` or ``♦10``."""
        if isinstance(text, Card):
            return text
        word = without_spaces(text, messages.A_CARD).replace("10", "T")
        card = _BY_TEXT.get(word) or _BY_TEXT.get(word[::-1])
        if card is None:
            raise NotationError(messages.NOT_A_CARD.format(given=quote(text)))
        return card

    @property
    def letter(self) -> str:
        """The rank as it is written: "T", "Q"."""
        return _LETTERS[self.rank]

    @property
    def index(self) -> str:
        """The rank as a card's corner shows it: "10", "Q"."""
        return "10" if self.rank == TEN else self.letter

    @property
    def rank_name(self) -> str:
        """The rank in words: "ten", "queen"."""
        return messages.RANKS.get(self.rank) or number(self.rank)

    @property
    def label(self) -> str:
        """The short form for people: "10♦"."""
        return self.index + self.suit.sign

    @property
    def name(self) -> str:
        """The card in words: "queen of hearts"."""
        return messages.CARD_NAME.format(rank=self.rank_name, suit=self.suit.label)

    def __str__(self) -> str:
        return f"{self.suit}{self.letter}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def _repr_html_(self) -> str:
        return draw_text(self.label)


PACK = tuple(Card(suit, rank) for suit in PBN_SUITS for rank in range(ACE, 1, -1))
"""The 52 cards. Seeded shuffles start from this order, so it never changes."""

_BY_TEXT = {str(card): card for card in PACK}
