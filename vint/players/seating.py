"""Which computer player sits where, at a learner's table."""

from vint.engine import Seat, Side
from vint.players import Computer, Level


def computer_at(seat: Seat, level: Level) -> Computer:
    """Give a seat's player. The level sets the opponents; the learner's side is no novice."""
    return Computer(Level.CLUB if level is Level.NOVICE and seat.side is Side.NS else level)
