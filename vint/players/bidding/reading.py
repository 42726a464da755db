"""An auction with each call read: what everyone at the table has been told so far."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from vint.engine import BIDS, STRAINS, SUITS, Bid, Call, Rules, Strain, Suit
from vint.players.bidding.hand_constraints import ANY_COUNT, ANY_POINTS, HandConstraints, Span
from vint.players.bidding.valuation import PER_SHORT_SUIT, for_length

HOPED_FOR = 6
"""The strength to reckon on from a partner who has not bid."""

HOPED_FOR_IF_WEAK = 3
"""The same, once that partner has been too weak to answer."""


class Purpose(Enum):
    """What a call is for."""

    OPEN = auto()  # a side's first bid, in a suit
    NEW_SUIT = auto()
    REPEAT = auto()
    PREFER = auto()  # the partner's suit, with one card too few for a fit
    NO_TRUMPS = auto()
    SUPPORT = auto()
    RAISE = auto()
    ACE = auto()
    RETURN = auto()  # back to the agreed trumps, promising nothing more
    CANNOT_OPEN = auto()
    CANNOT_ANSWER = auto()
    CONTENT = auto()
    SILENT = auto()
    BARRED = auto()


class Meaning(NamedTuple):
    """One call, and what it promises."""

    call: Call
    purpose: Purpose
    length: int = 0  # in the suit bid
    points: Span = ANY_POINTS
    with_trumps: Span = ANY_COUNT  # in `trumps`
    ace: Suit | None = None
    agreed: Suit | None = None  # the side's trumps, where the call itself does not name them

    @property
    def trumps(self) -> Strain:
        """The strain that the call speaks of."""
        if self.agreed:
            return self.agreed.strain
        return self.call.strain if isinstance(self.call, Bid) else Strain.NO_TRUMPS


class Caller(NamedTuple):
    """What is known of one player."""

    shown: HandConstraints = HandConstraints()
    has_bid: bool = False
    waited: bool = False  # their last call was a pass, and their partner has not bid since
    agreed: Suit | None = None  # their side's trumps


_UNKNOWN = Caller()


@dataclass(frozen=True, eq=False)
class AuctionReading:
    """An auction as the player on turn reads it. It holds nothing that is not public."""

    rules: Rules
    meanings: tuple[Meaning, ...] = ()
    me: Caller = _UNKNOWN
    left: Caller = _UNKNOWN
    partner: Caller = _UNKNOWN
    right: Caller = _UNKNOWN
    bid: Bid | None = None
    passes: int = 0  # since that bid

    @cached_property
    def ours(self) -> Bid | None:
        """The highest bid, if the side on turn made it."""
        return self.bid if self.passes % 2 else None

    @cached_property
    def theirs(self) -> Bid | None:
        """The highest bid, if the other side made it."""
        return None if self.passes % 2 else self.bid

    @property
    def is_mine(self) -> bool:
        """Whether the player on turn made the highest bid."""
        return self.bid is not None and self.passes % 4 == 3

    @cached_property
    def barred(self) -> bool:
        """Whether the player on turn may only pass."""
        return self.bid == BIDS[-1] or (self.is_mine and not self.rules.raise_own_bid)

    @cached_property
    def astray(self) -> bool:
        """Whether the side's standing bid was only a message, and not in its agreed trumps."""
        agreed = self.me.agreed
        return bool(agreed and self.ours and self.ours.strain is not agreed.strain)

    @property
    def opened(self) -> bool:
        """Whether the side on turn has bid."""
        return self.me.has_bid or self.partner.has_bid

    @cached_property
    def their_suits(self) -> frozenset[Suit]:
        """The suits that the other side has offered as trumps."""
        hands = (self.left.shown, self.right.shown)
        return frozenset(s for s in SUITS for hand in hands if hand.lengths[s].low >= 4)

    @cached_property
    def partners_suits(self) -> tuple[Suit, ...]:
        """The suits in which the partner has shown three cards or more."""
        return tuple(suit for suit in SUITS if self.partner.shown.lengths[suit].low >= 3)

    @cached_property
    def cheapest(self) -> tuple[Bid | None, ...]:
        """By strain, the lowest bid that outranks the highest so far."""
        first = 5 * (self.bid.level - 1) + self.bid.strain + 1 if self.bid else 0
        found = {bid.strain: bid for bid in BIDS[first : first + 5]}
        return tuple(map(found.get, STRAINS))

    @cached_property
    def partners_points(self) -> int:
        """The strength to reckon on from the partner, in high cards alone."""
        shown = self.partner.shown
        if not self.partner.has_bid:
            return HOPED_FOR if shown.points.high >= HOPED_FOR else HOPED_FOR_IF_WEAK
        if shown.with_trumps is ANY_COUNT:
            return shown.points.low
        shape = max(for_length(shown.lengths[shown.strain].low), 0) + PER_SHORT_SUIT
        return max(shown.points.low, shown.with_trumps.low - shape)

    def partners_length(self, suit: Suit) -> int:
        """Give the cards in a suit to reckon on from the partner."""
        return max(self.partner.shown.lengths[suit].low, 2 if self.partner.has_bid else 3)

    def partners_count(self, strain: Strain) -> int:
        """Give the strength in a strain to reckon on from the partner."""
        if strain is Strain.NO_TRUMPS:
            return self.partners_points
        plain = self.partners_points + for_length(self.partners_length(SUITS[strain]))
        return max(plain, self.partner.shown.counted_in(strain).low)
