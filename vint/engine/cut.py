"""The cut for partners and the first deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from vint.engine.cards import ACE, Card
from vint.engine.seats import BySeat, Seat


@dataclass(frozen=True)
class Cut:
    """Who sits where after the cut, the card that each drew, and who deals."""

    players: BySeat[int]  # each one's place in the order of drawing, from 0
    cards: BySeat[Card]
    dealer: Seat

    @classmethod
    def of(cls, drawn: Sequence[Card], *, high: bool) -> Cut:
        """Seat four players by the cards that they drew. The first to draw sits South.

        The two best cards are partners, and the best deals. In a low cut the ace is low.
        """

        def height(player: int) -> tuple[int, int]:
            card = drawn[player]
            return (1 if card.rank == ACE and not high else card.rank, card.suit)

        order = sorted(range(4), key=height, reverse=high)
        partner = order[order.index(0) ^ 1]
        west, east = (player for player in order if player not in (0, partner))
        seated = (partner, east, 0, west)
        return cls(
            players=BySeat(seated),
            cards=BySeat(drawn[player] for player in seated),
            dealer=Seat.NORTH.step(seated.index(order[0])),
        )
