"""The public facts of the play, as bit masks, so that thousands of deals can be played out.

Seats are numbered clockwise from North, and suits as `Suit` numbers them. A holding is one suit's
cards, with bit ``rank`` set for each, and a hand is a list of four holdings.
"""

from __future__ import annotations

from collections.abc import Iterable

from vint.engine import SEATS, SUITS, TEN, Bid, Card, Strain, View

Holdings = list[int]
Play = tuple[int, int]
"""A card, as its suit and rank."""

NO_TRUMPS = int(Strain.NO_TRUMPS)
WHOLE_SUIT = 0x7FFC
SMALL_CARDS = (1 << TEN) - 1

HIGH_SIGNAL = 6
"""From this rank up, a small card that follows to Partner's lead looks like a come-on."""

HIGH_DISCARD = 7
"""From this rank up, a small first discard looks like a request for its suit."""

# What a player has shown about a suit. `PlayState.marks_from` packs these for all four.
VOID, BID, OPENED, LIKES, DISLIKES = 1, 2, 4, 8, 16
LEFT, PARTNER, RIGHT = 5, 10, 15  # how far each player's marks are shifted
_FOUR_SEATS = (1 << 20) - 1
_AT_SEAT = tuple(1 << 5 * seat | 1 << 5 * seat + 20 for seat in range(4))  # twice, to rotate
_OPENED_BY_ANYONE = OPENED * sum(_AT_SEAT)


def holdings(cards: Iterable[Card]) -> Holdings:
    """Give cards as four holdings."""
    held = [0, 0, 0, 0]
    for card in cards:
        held[card.suit] |= 1 << card.rank
    return held


def unpacked(hand: int) -> Holdings:
    """Split a hand, as the solver packs it, into four holdings."""
    return [hand & 0xFFFF, hand >> 16 & 0xFFFF, hand >> 32 & 0xFFFF, hand >> 48]


def card_of(play: Play) -> Card:
    """Give a play as a card."""
    return Card(SUITS[play[0]], play[1])


def lowest(held: int) -> int:
    """Give the lowest rank of a holding."""
    return (held & -held).bit_length() - 1


class PlayState:
    """What everyone at the table knows. Unlike the engine's states, it is changed in place."""

    __slots__ = (
        "best_rank",
        "best_suit",
        "bidders",
        "discarded",
        "first_round",
        "led",
        "live",
        "marks",
        "place",
        "tricks_left",
        "trump",
        "turn",
        "winner",
    )

    def __init__(self, trump: int, declarer: int, marks: list[int]) -> None:
        self.trump, self.bidders, self.marks = trump, declarer % 2, marks
        self.live = [WHOLE_SUIT] * 4  # the cards not yet played
        self.turn = self.winner = (declarer + 1) % 4
        self.tricks_left = 13
        self.discarded = 0  # a bit for each seat that has made its first discard
        self.place = 0  # how many cards are on the table
        self.led = self.best_suit = self.best_rank = 0
        self.first_round = True  # whether the suit on the table has been led for the first time

    @classmethod
    def at_first_lead(cls, trump: int, declarer: int, bids: Iterable[tuple[int, int]]) -> PlayState:
        """Begin the play, after these seats have bid these strains."""
        marks = [0, 0, 0, 0]
        for seat, strain in bids:
            if strain != NO_TRUMPS:
                marks[strain] |= BID * _AT_SEAT[seat]
        return cls(trump, declarer, marks)

    @classmethod
    def of(cls, view: View, cards: int | None = None) -> PlayState:
        """Give the state of a view, or the state after its first so many cards."""
        assert view.contract, "the play has begun"
        assert view.declarer
        bids = [
            (SEATS.index(seat), int(call.strain))
            for seat, call in view.auction.history
            if isinstance(call, Bid)
        ]
        state = cls.at_first_lead(int(view.contract.strain), SEATS.index(view.declarer), bids)
        for card in view.played[:cards]:
            state.play(int(card.suit), card.rank)
        return state

    def copy(self) -> PlayState:
        """Give a state that can be played on without changing this one."""
        other = object.__new__(PlayState)
        for name in self.__slots__:
            setattr(other, name, getattr(self, name))
        other.live, other.marks = self.live[:], self.marks[:]
        return other

    def marks_from(self, suit: int) -> int:
        """Give the marks on a suit: those of the player on turn, then of the others clockwise."""
        return self.marks[suit] >> 5 * self.turn & _FOUR_SEATS

    def play(self, suit: int, rank: int) -> None:
        """Play a card for the player on turn, and note what it shows."""
        seat, place = self.turn, self.place
        self.live[suit] ^= 1 << rank
        if not place:
            self.led, self.best_suit, self.best_rank, self.winner = suit, suit, rank, seat
            self.first_round = not self.marks[suit] & _OPENED_BY_ANYONE
            if self.first_round:
                shown = DISLIKES if HIGH_DISCARD <= rank < TEN else LIKES
                self.marks[suit] |= (OPENED | shown) * _AT_SEAT[seat]
        else:
            if rank > self.best_rank if suit == self.best_suit else suit == self.trump:
                self.best_suit, self.best_rank, self.winner = suit, rank, seat
            elif suit != self.led:
                asks = HIGH_DISCARD <= rank < TEN and not self.discarded >> seat & 1
                self.marks[suit] |= (LIKES if asks else DISLIKES) * _AT_SEAT[seat]
                self.discarded |= 1 << seat
            elif place == 2 and self.first_round:
                self.marks[suit] |= (LIKES if rank >= HIGH_SIGNAL else DISLIKES) * _AT_SEAT[seat]
            if suit != self.led:
                self.marks[self.led] |= VOID * _AT_SEAT[seat]
            if place == 3:
                self.turn, self.place = self.winner, 0
                self.tricks_left -= 1
                return
        self.turn, self.place = seat + 1 & 3, place + 1
