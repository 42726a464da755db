"""A hand, and the one-line notation for four of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from vint.engine import messages
from vint.engine.cards import PACK, RANKS, Card
from vint.engine.errors import NotationError
from vint.engine.notation import Parsed, quote, tidy
from vint.engine.seats import SEATS, BySeat, Seat
from vint.engine.suits import PBN_SUITS, Suit
from vint.html_repr import draw_grid, draw_lines
from vint.messages import nouns
from vint.words import counted, joined

_PLACE = tuple(PBN_SUITS.index(suit) for suit in Suit)


@dataclass(frozen=True, init=False)
class Hand(Parsed):
    """Some cards, kept suit by suit (♠ ♥ ♦ ♣, as PBN has them) from high to low."""

    cards: tuple[Card, ...]

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        ordered = sorted(cards, key=lambda card: (_PLACE[card.suit], -card.rank))
        object.__setattr__(self, "cards", tuple(ordered))

    @classmethod
    def parse(cls, text: Hand | str) -> Hand:
        """Read ``K72.A84.-.109642``: spades, hearts, diamonds and clubs."""
        if isinstance(text, Hand):
            return text
        holdings = tidy(text, messages.A_HAND).replace(" ", "").replace("10", "T").split(".")
        if len(holdings) != 4:
            raise NotationError(messages.NOT_A_HAND.format(given=quote(text)))
        cards = []
        for suit, holding in zip(PBN_SUITS, holdings, strict=True):
            for letter in "" if holding == "-" else holding:
                if letter not in RANKS:
                    raise NotationError(
                        messages.NOT_A_RANK.format(letter=quote(letter), hand=quote(text))
                    )
                if (card := Card(suit, RANKS[letter])) in cards:
                    raise NotationError(
                        messages.TWICE_IN_HAND.format(card=card.name, hand=quote(text))
                    )
                cards.append(card)
        return cls(cards)

    def suit(self, suit: Suit | str) -> tuple[Card, ...]:
        """Give the cards of one suit, from high to low."""
        wanted = Suit.parse(suit)
        return tuple(card for card in self.cards if card.suit is wanted)

    def ranks(self, suit: Suit | str) -> str:
        """Write the cards of one suit: "A 10 3", or a dash."""
        return " ".join(card.index for card in self.suit(suit)) or "–"

    def without(self, *cards: Card | str) -> Hand:
        """Give the hand that is left."""
        gone = tuple(map(Card.parse, cards))
        return Hand(card for card in self.cards if card not in gone)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __contains__(self, card: Card | str) -> bool:
        return Card.parse(card) in self.cards

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return ".".join("".join(card.letter for card in self.suit(suit)) for suit in PBN_SUITS)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"

    def to_html(self) -> str:
        """Draw the hand, a suit to a line."""
        return draw_lines(f"{suit.sign} {self.ranks(suit)}" for suit in PBN_SUITS)

    _repr_html_ = to_html


Hands = BySeat[Hand]


def parse_hands(text: str) -> Hands:
    """Read PBN's ``N:hand hand hand hand``, which runs clockwise from the seat it names."""
    named, _, rest = tidy(text, messages.FOUR_HANDS).rpartition(":")
    first = Seat.parse(named) if named else Seat.NORTH
    parts = rest.split()
    if len(parts) != 4:
        raise NotationError(
            messages.WRONG_NUMBER_OF_HANDS.format(
                given=quote(text), hands=counted(len(parts), nouns.HAND)
            )
        )
    found = {first.step(places): Hand.parse(part) for places, part in enumerate(parts)}
    hands = BySeat.of(found.__getitem__)
    check_no_duplicates(hands)
    return hands


def format_hands(hands: Mapping[Seat, Hand]) -> str:
    """Write four hands as `parse_hands` reads them."""
    return "N:" + " ".join(str(hands[seat]) for seat in SEATS)


def draw_hands(hands: Hands, notes: Iterable[str]) -> str:
    """Draw four hands at the points of the compass, around some notes."""
    north, east, south, west = (
        f"<b>{seat.label}</b><br>{hand.to_html()}" for seat, hand in hands.items()
    )
    middle = f"<i>{draw_lines(notes)}</i>"
    return draw_grid([["", north, ""], [west, middle, east], ["", south, ""]])


def check_no_duplicates(hands: Hands) -> None:
    """Refuse hands that share a card."""
    holders: dict[Card, Seat] = {}
    for seat, hand in hands.items():
        for card in hand:
            if card in holders:
                raise NotationError(
                    messages.DEALT_TWICE.format(
                        name=card.name, card=card, first=holders[card].label, second=seat.label
                    )
                )
            holders[card] = seat


def check_whole_pack(hands: Hands) -> None:
    """Refuse hands that are not the pack, dealt thirteen each."""
    if not isinstance(hands, BySeat):
        raise NotationError(messages.NOT_FOUR_HANDS.format(given=quote(hands)))
    check_no_duplicates(hands)
    held = {card for hand in hands.values() for card in hand}
    missing = [str(card) for card in PACK if card not in held]
    advice = messages.NOBODY_HOLDS.format(cards=" ".join(missing)) if 0 < len(missing) <= 4 else ""
    for seat, hand in hands.items():
        if len(hand) != 13:
            fault = messages.NOT_THIRTEEN.format(seat=seat.label, hand=hand, count=len(hand))
            raise NotationError(joined(fault, advice))
