"""What one player knows."""

from dataclasses import dataclass
from functools import cached_property

from vint.engine.cards import PACK, Card
from vint.engine.hands import Hand
from vint.engine.record import Action, Record
from vint.engine.seats import NIL, BySeat, BySide, Seat
from vint.engine.suits import Suit
from vint.html_repr import draw_grid, draw_lines


@dataclass(frozen=True, kw_only=True, repr=False)
class View(Record):
    """One seat's hand, the public record and the score. It holds no hidden card and no seed."""

    seat: Seat
    hand: Hand
    below: BySide[int] = NIL  # this game's counters, with this deal's tricks so far
    games: BySide[int] = NIL
    contract_given: bool = False  # nobody bid it, so the calls show nothing

    @property
    def legal(self) -> tuple[Action, ...]:
        """What this player may do now: nothing, out of turn."""
        if self.turn is not self.seat:
            return ()
        return self.table.legal(self.hand) if self.table else self.auction.legal

    @cached_property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Every card played so far, with who played it."""
        tricks = (*self.tricks, self.table) if self.table else ()
        return tuple(play for trick in tricks for play in trick.plays)

    @property
    def dealt(self) -> Hand:
        """The thirteen cards that this player began with."""
        return Hand((*self.hand, *(card for seat, card in self.plays if seat is self.seat)))

    @cached_property
    def unseen(self) -> Hand:
        """The cards that the other three still hold between them."""
        seen = {*self.hand, *self.played}
        return Hand(card for card in PACK if card not in seen)

    @cached_property
    def voids(self) -> BySeat[frozenset[Suit]]:
        """The suits in which each player has failed to follow."""
        shown = [
            (seat, self.played[index - index % 4].suit, card.suit)
            for index, (seat, card) in enumerate(self.plays)
        ]
        return BySeat.of(
            lambda player: frozenset(
                led for seat, led, suit in shown if seat is player and suit is not led
            )
        )

    def __repr__(self) -> str:
        return f"<View {self.seat} {self.hand} {self.phase}>"

    def _repr_html_(self) -> str:
        hand = f"<b>{self.seat.label}</b><br>{self.hand.to_html()}"
        return draw_grid([[hand, draw_lines(self._notes())]])
