"""The public record of a deal: what all four players have seen and heard."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from vint.engine import messages
from vint.engine.auction import Auction
from vint.engine.calls import Bid, Call
from vint.engine.cards import Card
from vint.engine.rules import Rules
from vint.engine.seats import BySide, Seat
from vint.engine.tricks import Trick, tally

Action = Call | Card


class Phase(StrEnum):
    """How far a deal has come."""

    AUCTION = "auction"
    PLAY = "play"
    FINISHED = "finished"
    THROWN_IN = "thrown in"


@dataclass(frozen=True, kw_only=True)
class Record:
    """The auction, the finished tricks, and the cards on the table."""

    auction: Auction
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Card, ...] = ()

    @property
    def rules(self) -> Rules:
        """The rule set in force."""
        return self.auction.rules

    @property
    def dealer(self) -> Seat:
        """Who dealt, and called first."""
        return self.auction.dealer

    @property
    def contract(self) -> Bid | None:
        """The last bid, once the auction has closed."""
        return self.auction.bid if self.auction.closed else None

    @property
    def declarer(self) -> Seat | None:
        """Who made the last bid, once the auction has closed."""
        return self.auction.bidder if self.auction.closed else None

    @property
    def phase(self) -> Phase:
        """How far the deal has come."""
        if not self.auction.closed:
            return Phase.AUCTION
        if self.contract is None:
            return Phase.THROWN_IN
        return Phase.FINISHED if len(self.tricks) == 13 else Phase.PLAY

    @cached_property
    def table(self) -> Trick | None:
        """The trick being played, once there is a contract."""
        if self.contract is None or self.declarer is None:
            return None
        leader = self.tricks[-1].winner if self.tricks else self.declarer.left
        return Trick(leader, self.contract.strain, self.trick)

    @property
    def turn(self) -> Seat | None:
        """Who acts next, or None at the end."""
        if self.table and self.phase is Phase.PLAY:
            return self.table.turn
        return self.auction.turn

    @property
    def played(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return (*(card for trick in self.tricks for card in trick.cards), *self.trick)

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every call and card so far, in order."""
        return (*self.auction.calls, *self.played)

    @property
    def tricks_won(self) -> BySide[int]:
        """How many tricks each side has taken."""
        return tally(self.tricks)

    def _notes(self) -> list[str]:
        """Say how the deal stands, in short lines to draw beside the cards."""
        notes = [messages.DEALER.format(dealer=self.dealer.label)]
        if self.contract and self.declarer:
            notes.append(
                messages.CONTRACT_BY.format(
                    contract=self.contract.label, declarer=self.declarer.label
                )
            )
            ours, theirs = self.tricks_won.values()
            notes.append(messages.TRICKS_WON.format(ours=ours, theirs=theirs))
        elif self.auction.bid and self.auction.bidder:
            notes.append(
                messages.HAS_BID.format(
                    bidder=self.auction.bidder.label, bid=self.auction.bid.label
                )
            )
        if self.trick:
            notes.append(" ".join(card.label for card in self.trick))
        if self.turn:
            notes.append(messages.TURN.format(player=self.turn.label))
        else:
            notes.append(messages.LAST_PHASES[self.phase])
        return notes
