"""The auction as a conversation: what everyone at the table has been told so far."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from vint.engine import Auction, Bid, BySeat, BySide, Call, Seat, Strain, Suit
from vint.players.bidding.picture import Picture, Span
from vint.players.bidding.valuation import PER_SHORT_SUIT, for_length

HOPED_FOR = 6
"""The points to count on from a partner who has not bid."""


class Purpose(Enum):
    """What a call is for."""

    OPEN = auto()  # a side's first bid, in a suit
    BALANCED = auto()  # a side's first bid, of 1NT
    NAME = auto()  # a further suit
    REPEAT = auto()
    NO_TRUMPS = auto()
    SUPPORT = auto()
    PREFER = auto()  # back to the partner's other suit, promising nothing more
    RAISE = auto()
    COMPETE = auto()
    ACE = auto()
    RETURN = auto()  # back to the agreed trumps, promising nothing more
    CANNOT_OPEN = auto()
    CANNOT_REPLY = auto()
    CONTENT = auto()
    SILENT = auto()
    BARRED = auto()


@dataclass(frozen=True)
class Message:
    """One call, and what it promises."""

    seat: Seat
    call: Call
    purpose: Purpose
    length: int = 0  # in the suit bid
    points: Span | None = None
    count: Span | None = None  # in the strain bid, or in the agreed trumps


@dataclass(frozen=True)
class Talk:
    """An auction, with each call read. It holds nothing that is not public."""

    auction: Auction
    messages: tuple[Message, ...]
    pictures: BySeat[Picture]
    trumps: BySide[Suit | None]  # what each side has agreed

    @property
    def seat(self) -> Seat:
        """Who calls next."""
        return self.auction.dealer.step(len(self.messages))

    @property
    def mine(self) -> Picture:
        """What the player on turn has shown."""
        return self.pictures[self.seat]

    @property
    def partners(self) -> Picture:
        """What the partner of the player on turn has shown."""
        return self.pictures[self.seat.partner]

    @property
    def agreed(self) -> Suit | None:
        """The trumps that the side on turn has agreed."""
        return self.trumps[self.seat.side]

    @property
    def ours(self) -> Bid | None:
        """The highest bid, if the side on turn made it."""
        bidder = self.auction.bidder
        return self.auction.bid if bidder and bidder.side is self.seat.side else None

    @property
    def theirs(self) -> Bid | None:
        """The highest bid, if the other side made it."""
        return None if self.ours else self.auction.bid

    @property
    def astray(self) -> bool:
        """Whether the side's standing bid was only a message, and not in its agreed trumps."""
        return bool(self.agreed and self.ours and self.ours.strain is not self.agreed.strain)

    @property
    def opened(self) -> bool:
        """Whether the side on turn has bid."""
        return self.has_bid(self.seat) or self.has_bid(self.seat.partner)

    def has_bid(self, seat: Seat) -> bool:
        """Say whether a player has made any bid."""
        return any(each.seat is seat and isinstance(each.call, Bid) for each in self.messages)

    def has_named(self, seat: Seat, suit: Suit) -> bool:
        """Say whether a player has offered a suit as trumps."""
        return self.pictures[seat].lengths[suit].low >= 4

    def is_theirs(self, suit: Suit) -> bool:
        """Say whether the other side has offered a suit as trumps."""
        return any(self.has_named(seat, suit) for seat in self.seat.side.other.seats)

    def cheapest(self, strain: Strain) -> Bid | None:
        """Give the lowest bid in a strain that outranks the highest so far."""
        last = self.auction.bid
        level = last.level + (strain <= last.strain) if last else 1
        return Bid(level, strain) if level <= 7 else None

    def points_of(self, seat: Seat) -> int:
        """Give the points that a player's partner may count on."""
        shown = self.pictures[seat]
        if not self.has_bid(seat):
            return min(HOPED_FOR, shown.points.high // 2)
        if shown.strain.suit is None:
            return shown.points.low
        shape = for_length(shown.lengths[shown.strain].low + 1) + PER_SHORT_SUIT
        return max(shown.points.low, shown.count.low - max(shape, PER_SHORT_SUIT))

    def length_of(self, seat: Seat, suit: Suit) -> int:
        """Give the cards in a suit that a player's partner may count on."""
        return max(self.pictures[seat].lengths[suit].low, 2 if self.has_bid(seat) else 3)

    def count_of(self, seat: Seat, strain: Strain) -> int:
        """Give the count in a strain that a player's partner may count on."""
        if strain.suit is None:
            return self.points_of(seat)
        plain = self.points_of(seat) + for_length(self.length_of(seat, strain.suit))
        return max(plain, self.pictures[seat].counted_in(strain).low)
