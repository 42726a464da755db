"""One player's hand and the score, set beside what the calls have shown."""

from __future__ import annotations

from typing import NamedTuple

from vint.engine import Bid, Strain, Suit, View
from vint.players.bidding.hand_constraints import ANY_COUNT
from vint.players.bidding.reading import AuctionReading
from vint.players.bidding.stakes import Standing, tricks_to_game
from vint.players.bidding.system import SLAM_TRY, meaning, read_auction
from vint.players.bidding.valuation import FIT, PACK_POINTS, Profile

FOR_GAME = 1
"""How much less a bid needs if it brings game, where the level below does not."""

AGAINST_GAME = 2
"""How much more a raise needs if its trick value would give the other side game."""


class BidContext(NamedTuple):
    """What the player on turn can work out."""

    reading: AuctionReading
    hand: Profile
    standing: Standing = Standing()

    @classmethod
    def of(cls, view: View) -> BidContext:
        """Take stock from the view of the player on turn."""
        us, them = view.seat.side, view.seat.side.other
        standing = Standing((view.below[us], view.below[them]), (view.games[us], view.games[them]))
        return cls(read_auction(view.auction), Profile.of(view.hand), standing)

    @property
    def fit(self) -> Suit | None:
        """The agreed trumps, or else the best of Partner's suits in which the side holds eight."""
        if agreed := self.reading.me.agreed:
            return agreed
        best, most = None, FIT
        for suit in self.reading.partners_suits:
            if (held := self.held(suit)) >= most:
                best, most = suit, held
        return best

    @property
    def aces(self) -> int:
        """How many aces the side is known to hold."""
        return len(self.hand.aces | self.reading.partner.shown.aces)

    @property
    def overpromised(self) -> bool:
        """Whether the calls have promised more high cards than the pack holds."""
        reading = self.reading
        theirs = reading.left.shown.points.low + reading.right.shown.points.low
        return self.hand.points + reading.partners_points + theirs > PACK_POINTS

    def held(self, suit: Suit) -> int:
        """Give the cards of a suit that the side may reckon on."""
        return self.hand.lengths[suit] + self.reading.partners_length(suit)

    def total(self, strain: Strain) -> int:
        """Give the side's strength in a strain."""
        return self.hand.count(strain) + self.reading.partners_count(strain)

    def cards_short(self, bid: Bid) -> int:
        """Say by how many cards the suit is shorter than a bid would promise."""
        length = meaning(self.reading, bid).length
        return max(length - self.hand.lengths[bid.strain], 0) if length else 0

    def strength_short(self, bid: Bid) -> int:
        """Say by how much the hand is weaker than a bid would promise, or below 0 stronger."""
        meant = meaning(self.reading, bid)
        short = meant.points.low - self.hand.points
        if meant.with_trumps is ANY_COUNT:
            return short
        return max(short, meant.with_trumps.low - self.hand.count(meant.trumps))

    def can_promise(self, bid: Bid) -> bool:
        """Say whether the hand is what a bid would show, allowing for the score."""
        return not self.cards_short(bid) and self.strength_short(bid) <= self.for_the_race(bid)

    def for_the_race(self, bid: Bid) -> int:
        """Give what the score takes off the total that a bid needs, or below 0 adds to it."""
        if not any(self.standing.below) or not 2 < bid.level <= SLAM_TRY or self.reading.astray:
            return 0
        if not (suit := bid.strain.suit) or self.held(suit) < FIT:
            return 0
        lower = Bid(bid.level - 1, bid.strain)
        (we, they), (we_would, they_would) = self.tricks_to_game(bid), self.tricks_to_game(lower)
        if self.reading.ours and they <= 13 - bid.tricks < they_would and they < we:
            return -AGAINST_GAME
        brings_game = we <= bid.tricks and we_would > lower.tricks
        return FOR_GAME if brings_game and they > 13 - bid.tricks else 0

    def tricks_to_game(self, bid: Bid) -> tuple[int, ...]:
        """Give the tricks that each side would need for game under a contract, this side first."""
        return tuple(tricks_to_game(self.reading.rules, bid, n) for n in self.standing.below)
