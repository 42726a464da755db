"""Who is looking at a table, and what they call its players."""

from dataclasses import dataclass

from vint import messages
from vint.engine import Action, Bid, BySeat, Card, Seat, Side, Trick


@dataclass(frozen=True)
class Viewer:
    """The person for whom a scene is drawn, or a sentence written. A spectator has no seat.

    Players with no ``names`` of their own are "Partner", or else go by the compass.

    >>> Viewer(Seat.EAST).side(Side.EW), Viewer(Seat.EAST).side(Side.NS)
    ('You and Partner', 'South and North')
    """

    seat: Seat | None
    names: BySeat[str] | None = None

    @property
    def bottom(self) -> Seat:
        """The seat at the near edge of the table."""
        return self.seat or Seat.SOUTH

    @property
    def sides(self) -> tuple[Side, Side]:
        """The two sides, with the near one first."""
        return self.bottom.side, self.bottom.side.other

    def name(self, seat: Seat) -> str:
        """Name a player on a name plate, or at the start of a sentence: "You", "West"."""
        if seat is self.seat:
            return messages.YOU
        if self.names:
            return self.names[seat]
        return messages.PARTNER if seat.partner is self.seat else seat.label

    def who(self, seat: Seat) -> str:
        """Name a player inside a sentence: "you", "Partner"."""
        return messages.YOU_IN_SENTENCE if seat is self.seat else self.name(seat)

    def whose(self, seat: Seat) -> str:
        """Name an owner inside a sentence: "your", "West's"."""
        return messages.YOUR if seat is self.seat else messages.THEIR.format(name=self.name(seat))

    def side(self, side: Side) -> str:
        """Name a side in a heading, or at the start of a sentence: "You and Partner"."""
        first = self._first_of(side)
        return messages.PAIR.format(first=self.name(first), second=self.name(first.partner))

    def pair(self, side: Side) -> str:
        """Name a side inside a sentence: "you and Partner"."""
        first = self._first_of(side)
        return messages.PAIR.format(first=self.who(first), second=self.name(first.partner))

    def tell(self, seat: Seat, if_you: str, if_other: str, **blanks: object) -> str:
        """Fill in whichever sentence suits the player: "You lead." or "{name} leads."."""
        sentence = if_you if seat is self.seat else if_other
        return sentence.format(name=self.name(seat), **blanks)

    def tell_action(self, seat: Seat, action: Action) -> str:
        """Say what a player did, in words that read well aloud."""
        if isinstance(action, Card):
            return self.tell(seat, messages.YOU_PLAY, messages.THEY_PLAY, card=action.name)
        if isinstance(action, Bid):
            return self.tell(seat, messages.YOU_BID, messages.THEY_BID, bid=action.name)
        return self.tell(seat, messages.YOU_PASS, messages.THEY_PASS)

    def tell_trick(self, trick: Trick) -> str:
        """Say who won a trick."""
        return self.tell(
            trick.winner,
            messages.YOU_WIN,
            messages.THEY_WIN,
            card=trick.best.name,
        )

    def _first_of(self, side: Side) -> Seat:
        return self.bottom if side is self.bottom.side else self.bottom.left


LEARNER = Viewer(Seat.SOUTH)
"""Someone who plays alone against the computer."""
