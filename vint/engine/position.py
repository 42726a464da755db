"""A position: four open hands, in the middle of the play."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from vint.engine import messages
from vint.engine.cards import Card
from vint.engine.errors import IllegalActionError, NotationError
from vint.engine.hands import Hands, check_no_duplicates, draw_hands, format_hands, parse_hands
from vint.engine.notation import Parsed
from vint.engine.seats import Seat
from vint.engine.suits import Strain
from vint.engine.tricks import Trick, gather


@dataclass(frozen=True)
class Position(Parsed):
    """Open hands of any equal length, the trumps, and the trick on the table."""

    hands: Hands
    trump: Strain
    leader: Seat
    trick: tuple[Card, ...] = ()

    @classmethod
    def parse(cls, hands: str, *, trump: Strain | str = "NT", leader: str = "S") -> Position:
        """Read four hands in PBN, at the start of a trick."""
        position = cls(parse_hands(hands), Strain.parse(trump), Seat.parse(leader))
        position.check()
        return position

    def check(self) -> None:
        """Refuse a position that no play could reach. `parse` and `after` give none such."""
        check_no_duplicates(self.hands)
        played = {seat for seat, _ in self.table.plays}
        sizes = {seat: len(hand) + (seat in played) for seat, hand in self.hands.items()}
        if len(set(sizes.values())) > 1:
            counts = ", ".join(f"{seat.label} {size}" for seat, size in sizes.items())
            raise NotationError(messages.UNEVEN_HANDS.format(counts=counts))
        held = {card for hand in self.hands.values() for card in hand}
        if len(self.trick) > 3 or len(set(self.trick) - held) < len(self.trick):
            raise NotationError(messages.BAD_TRICK)

    @property
    def table(self) -> Trick:
        """The trick being played."""
        return Trick(self.leader, self.trump, self.trick)

    @property
    def tricks_left(self) -> int:
        """How many tricks are yet to be won, the one on the table included."""
        return len(self.hands[self.table.turn])

    @property
    def turn(self) -> Seat | None:
        """Who plays next, or None when the cards have run out."""
        return self.table.turn if self.tricks_left else None

    @property
    def legal(self) -> tuple[Card, ...]:
        """The cards that may be played next."""
        table = self.table
        return table.legal(self.hands[table.turn])

    def why_not(self, card: Card | str) -> str | None:
        """Say why a card may not be played now, or give None if it may."""
        if not self.tricks_left:
            return messages.PLAY_OVER
        table = self.table
        return table.why_not(Card.parse(card), self.hands[table.turn])

    def after(self, *cards: Card | str) -> Position:
        """Give the position that follows these cards."""
        position = self
        for card in cards:
            position = position._play(Card.parse(card))
        return position

    def _play(self, card: Card) -> Position:
        if reason := self.why_not(card):
            raise IllegalActionError(reason)
        table = self.table
        hands = self.hands.replace(table.turn, self.hands[table.turn].without(card))
        table = table.after(card)
        if table.complete:
            return Position(hands, self.trump, table.winner)
        return Position(hands, self.trump, self.leader, table.cards)

    def __str__(self) -> str:
        return format_hands(self.hands)

    def __repr__(self) -> str:
        trick = f" trick {' '.join(map(str, self.trick))}" if self.trick else ""
        return f"<Position {self} trump {self.trump} leader {self.leader}{trick}>"

    def to_html(self) -> str:
        """Draw the four hands around the trick."""
        notes = [self.trump.caption]
        if self.trick:
            notes.append(" ".join(card.label for card in self.trick))
        if self.turn:
            notes.append(messages.TO_PLAY.format(player=self.turn.label))
        return draw_hands(self.hands, notes)

    _repr_html_ = to_html


@dataclass(frozen=True)
class Playout:
    """A position and the cards played from it. Like a `Deal`, it remembers its tricks."""

    start: Position
    played: tuple[Card, ...] = ()

    @cached_property
    def position(self) -> Position:
        """The position as it stands."""
        return self.start.after(*self.played)

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks finished since the start."""
        return gather(self.played, self.start.table)

    @property
    def hands(self) -> Hands:
        """The cards still held."""
        return self.position.hands

    @property
    def table(self) -> Trick:
        """The trick being played."""
        return self.position.table

    @property
    def turn(self) -> Seat | None:
        """Who plays next, or None when the cards have run out."""
        return self.position.turn

    @property
    def legal(self) -> tuple[Card, ...]:
        """The cards that may be played next."""
        return self.position.legal

    def after(self, *cards: Card | str) -> Playout:
        """Give the playout with these cards added."""
        self.position.after(*cards)  # refuses an illegal card
        return Playout(self.start, (*self.played, *map(Card.parse, cards)))
