"""One player's judgement: their own hand, set beside what the calls have shown."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from vint.engine import ACE, SUITS, TEN, Bid, Hand, Rules, Strain, Suit, View
from vint.engine.holdings import Run, runs_in
from vint.players.bidding.levels import UNSHOWN
from vint.players.bidding.reading import follow
from vint.players.bidding.stakes import (
    Prospects,
    Standing,
    expected_points,
    for_one_hand,
    shared_out,
)
from vint.players.bidding.system import BALANCED, read
from vint.players.bidding.talk import Message, Purpose, Talk
from vint.players.bidding.valuation import FIT, PACK_POINTS, Profile

_EVERY_ACE = 1.5  # the fit gives an ace a little over 4 points, and it tells with all four
_USUAL_SHAPE = 3  # what length and short suits add to the points of a side that has chosen trumps


@dataclass(frozen=True)
class Outlook:
    """What the player on turn can work out."""

    talk: Talk
    hand: Hand
    standing: Standing

    @classmethod
    def of(cls, view: View) -> Outlook:
        """Take stock from the view of the player on turn."""
        us, them = view.seat.side, view.seat.side.other
        standing = Standing((view.below[us], view.below[them]), (view.games[us], view.games[them]))
        return cls(follow(view.auction), view.hand, standing)

    @property
    def rules(self) -> Rules:
        """The rule set in force."""
        return self.talk.auction.rules

    @cached_property
    def unscored(self) -> Outlook:
        """The same hand and auction, at the start of a rubber."""
        return replace(self, standing=Standing())

    @cached_property
    def profile(self) -> Profile:
        """The hand, sized up."""
        return Profile.of(self.hand)

    @cached_property
    def fit(self) -> Suit | None:
        """The agreed trumps, or else the best of Partner's suits in which the side holds eight."""
        talk = self.talk
        suits = [s for s in SUITS if talk.has_named(talk.seat.partner, s) and self.held(s) >= FIT]
        return talk.agreed or max(suits, key=lambda suit: (self.held(suit), suit), default=None)

    @property
    def aces(self) -> int:
        """How many aces the side is known to hold."""
        return len(self.profile.aces | self.talk.partners.aces)

    @property
    def overpromised(self) -> bool:
        """Whether the bids have promised more points than the pack holds."""
        others = (self.talk.pictures[self.talk.seat.step(n)].points.low for n in (1, 2, 3))
        return self.profile.points + sum(others) > PACK_POINTS

    def held(self, suit: Suit) -> int:
        """Give the cards of a suit that the side is known to hold."""
        return self.profile.lengths[suit] + self.talk.partners.lengths[suit].low

    def honours(self, suit: Suit) -> int:
        """Give how many of a suit's five honours are in this hand."""
        return sum(card.rank >= TEN for card in self.hand.suit(suit))

    @property
    def suits_no_trumps(self) -> bool:
        """Whether the hand guards the other side's suits, and is short only in Partner's."""
        return all(
            self.held(suit) >= 2 and (self._guards(suit) or not self.talk.is_theirs(suit))
            for suit in SUITS
        )

    def _guards(self, suit: Suit) -> bool:
        """Say whether the hand should win a trick in a suit: A, K x, Q x x or J x x x."""
        cards = self.hand.suit(suit)
        return any(card.rank + len(cards) > ACE for card in cards)

    def partners(self, strain: Strain) -> int:
        """Give what Partner may be counted on for."""
        return self.talk.count_of(self.talk.seat.partner, strain)

    def total(self, strain: Strain) -> int:
        """Give the side's count in a strain."""
        return self.profile.count(strain) + self.partners(strain)

    def can_promise(self, bid: Bid, *, stretch: int = 0) -> bool:
        """Say whether the hand is what a bid would show. A count may be ``stretch`` short."""
        message = read(self.talk, bid)
        if message.purpose is Purpose.BALANCED:
            return self.profile.balanced and not BALANCED.misses(self.profile.points)
        allowed = 0 if message.points else stretch
        return not self.cards_short(message) and self.strength_short(message) <= allowed

    def strength_short(self, message: Message) -> int:
        """Say by how much the hand is weaker than a bid would promise."""
        assert isinstance(message.call, Bid)
        agreed = self.talk.agreed
        ace = agreed and message.purpose is Purpose.ACE
        count = self.profile.count(agreed.strain if agreed and ace else message.call.strain)
        spans = ((message.points, self.profile.points), (message.count, count))
        return max([0, *(span.low - held for span, held in spans if span)])

    def cards_short(self, message: Message) -> int:
        """Say by how many cards the suit is shorter than a bid would promise."""
        suit = message.call.strain.suit if isinstance(message.call, Bid) else None
        return max(message.length - self.profile.lengths[suit], 0) if suit else 0

    def prospects(self, strain: Strain) -> Prospects:
        """Give what the side may expect as bidders."""
        partner, suit = self.talk.seat.partner, strain.suit
        unseen = PACK_POINTS - self.profile.points
        points = max(self.talk.points_of(partner), self.partners(strain) - 2) + UNSHOWN
        share = min(points / unseen, 1.0)
        mine, in_suit = 0, 0.0
        if suit and (out := 13 - self.profile.lengths[suit]):
            mine = self.honours(suit)
            in_suit = min((self.talk.length_of(partner, suit) + 0.3) / out * (0.6 + share), 1.0)
        return Prospects(
            count=self.total(strain) + UNSHOWN + (_EVERY_ACE if self.aces == 4 else 0),
            honours=shared_out(mine, 5 - mine, in_suit, of=5),
            aces=shared_out(self.aces, 4 - self.aces, share, of=4),
        )

    def worth(self, bid: Bid) -> float:
        """Give the points that the side expects to gain by playing a contract."""
        gain = expected_points(self.rules, bid, self.prospects(bid.strain), self.standing)
        return gain + self._in_hand(bid)

    @cached_property
    def worth_of_passing(self) -> float:
        """The points that the side expects to gain if the highest bid becomes the contract."""
        if self.talk.ours:
            return self.worth(self.talk.ours)
        if (bid := self.talk.theirs) is None:
            return 0.0
        turned = Standing(self.standing.below[::-1], self.standing.games[::-1])
        loss = expected_points(self.rules, bid, self._their_prospects(bid.strain), turned)
        return self._in_hand(bid) - loss

    def _their_prospects(self, strain: Strain) -> Prospects:
        talk, suit = self.talk, strain.suit
        unseen = PACK_POINTS - self.profile.points
        theirs = max(unseen - talk.points_of(talk.seat.partner) - 2 * UNSHOWN, 0)
        shown = sum(talk.count_of(seat, strain) for seat in talk.seat.side.other.seats) + UNSHOWN
        return Prospects(
            count=(shown + theirs + (_USUAL_SHAPE if suit else 0)) / 2,
            honours=shared_out(0, 5 - (self.honours(suit) if suit else 0), 0.85, of=5),
            aces=shared_out(0, 4 - self.aces, theirs / unseen, of=4),
        )

    @cached_property
    def _runs(self) -> tuple[Run, ...]:
        return tuple(runs_in(self.hand))

    def _in_hand(self, bid: Bid) -> int:
        if not self.rules.coronet:  # nothing else in one hand depends on the contract
            return 0
        return for_one_hand(self.rules, bid, len(self.profile.aces), self._runs)
