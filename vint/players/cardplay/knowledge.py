"""What a player who remembers every card can work out, at the moment of playing one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vint.engine import SUITS, Bid, BySeat, Card, Seat, Suit, Trick, View, beats
from vint.players.cardplay.state import Holdings, PlayState, holdings

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Knowledge:
    """A view, sorted for card play. Cards are kept by suit, from high to low."""

    view: View
    state: PlayState
    holdings: Holdings
    seat: Seat
    table: Trick
    trump: Suit | None
    mine: tuple[Cards, ...]
    out: tuple[Cards, ...]  # what the other three hold between them
    voids: BySeat[frozenset[Suit]]
    named: BySeat[frozenset[Suit]]  # the suits that each player bid
    opened: dict[Suit, Seat]  # who first led each suit
    declaring: bool
    game_point: bool  # this trick would win the game, and the opponents are close behind

    @classmethod
    def of(cls, view: View) -> Knowledge:
        """Sort out the view of the player on turn."""
        assert view.table, "the play has begun"
        assert view.declarer
        bids = [(seat, call) for seat, call in view.auction.history if isinstance(call, Bid)]
        return cls(
            view=view,
            state=PlayState.of(view),
            holdings=holdings(view.hand),
            seat=view.seat,
            table=view.table,
            trump=view.table.trump.suit,
            mine=_by_suit(view.hand),
            out=_by_suit(view.unseen),
            voids=view.voids,
            named=BySeat.of(
                lambda player: frozenset(
                    bid.strain.suit for seat, bid in bids if seat is player and bid.strain.suit
                )
            ),
            opened={trick.cards[0].suit: trick.leader for trick in reversed(view.tricks)},
            declaring=view.declarer.side is view.seat.side,
            game_point=_is_game_point(view),
        )

    @property
    def legal(self) -> Cards:
        """The cards that may be played."""
        led = self.table.suit_led
        return (led and self.mine[led]) or tuple(card for suit in self.mine for card in suit)

    @property
    def tricks_left(self) -> int:
        """How many tricks are yet to be won, the one on the table included."""
        return sum(map(len, self.mine))

    @property
    def needed(self) -> int:
        """How many more tricks this side needs, to make the contract or to break it."""
        assert self.view.contract
        aim = self.view.contract.tricks if self.declaring else 14 - self.view.contract.tricks
        return aim - self.view.tricks_won[self.seat.side]

    @property
    def trumps(self) -> Cards:
        """This player's trumps."""
        return self.mine[self.trump] if self.trump else ()

    @property
    def trumps_out(self) -> Cards:
        """The trumps that the other three hold."""
        return self.out[self.trump] if self.trump else ()

    @property
    def trumps_are_drawn(self) -> bool:
        """Whether the opponents are known to have no trumps."""
        return not any(self.may_hold(seat, self.trump) for seat in self.opponents)

    @property
    def opponents(self) -> tuple[Seat, Seat]:
        """The two players of the other side."""
        return self.seat.side.other.seats

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The opponents who have yet to play to this trick."""
        played = len(self.table.cards)
        return self.opponents if played == 0 else () if played == 3 else (self.seat.left,)

    @property
    def partner_winning(self) -> bool:
        """Whether the best card on the table is Partner's."""
        return len(self.table.cards) > 1 and self.table.best is self.table.cards[-2]

    @property
    def partner_is_sure(self) -> bool:
        """Whether Partner's card must win the trick."""
        return self.partner_winning and self.is_sure(self.table.best)

    def cheapest(self, cards: Iterable[Card]) -> Card:
        """Give the lowest of some cards, counting any trump above the rest."""
        return min(cards, key=lambda card: (card.suit is self.trump, card.rank))

    def above(self, card: Card) -> int:
        """Count the unseen cards of its suit that outrank a card."""
        return sum(other.rank > card.rank for other in self.out[card.suit])

    def is_master(self, card: Card) -> bool:
        """Say whether no other player holds a higher card of this suit."""
        out = self.out[card.suit]
        return not out or out[0].rank < card.rank

    def equals(self, card: Card) -> Cards:
        """Give the cards in hand, this one among them, that no card still in play comes between."""
        others = [c.rank for c in (*self.out[card.suit], *self.table.cards) if c.suit is card.suit]
        ceiling = min((rank for rank in others if rank > card.rank), default=15)
        floor = max((rank for rank in others if rank < card.rank), default=0)
        return tuple(each for each in self.mine[card.suit] if floor < each.rank < ceiling)

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        """Say whether another player may still have a card of a suit."""
        return suit is not None and bool(self.out[suit]) and suit not in self.voids[seat]

    def may_trump(self, seat: Seat, suit: Suit) -> bool:
        """Say whether a player is known to be out of a suit, and may still have a trump."""
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    def ruffers(self, suit: Suit) -> list[Seat]:
        """List the opponents who are known to be out of a suit, and may still have a trump."""
        return [seat for seat in self.opponents if self.may_trump(seat, suit)]

    def winners(self, cards: Iterable[Card]) -> Cards:
        """Give those of the cards that beat the best on the table."""
        return tuple(card for card in cards if beats(card, self.table.best, self.table.trump))

    def is_sure(self, card: Card) -> bool:
        """Say whether a card that heads the trick must win it, however the unseen cards lie."""
        led = self.table.suit_led or card.suit
        return not any(
            beats(other, card, self.table.trump)
            for seat in self.waiting
            for suit in (led, self.trump)
            if suit and self.may_hold(seat, suit)
            for other in self.out[suit]
        )


def _is_game_point(view: View) -> bool:
    assert view.contract, "the play has begun"
    side, value = view.seat.side, view.rules.trick_value(view.contract)
    ours, theirs = (view.rules.game_points - view.below[each] for each in (side, side.other))
    return 0 < ours <= value and 0 < theirs <= 2 * value


def _by_suit(cards: Iterable[Card]) -> tuple[Cards, ...]:
    suits: Sequence[list[Card]] = [[] for _ in SUITS]
    for card in cards:
        suits[card.suit].append(card)
    return tuple(map(tuple, suits))
