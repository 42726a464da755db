from dataclasses import replace

import pytest

from vint.engine import Auction, BySide, Hand, Rules, Seat, View


@pytest.fixture
def south():
    """Build South's view, with South on turn after some calls. A dash is a pass."""

    def view(hand, calls="", *, rules="1886", below=(0, 0)):
        made = calls.replace("-", "pass").split()
        auction = Auction(Seat.SOUTH.step(-len(made)), Rules.parse(rules)).after(*made)
        cards = Hand.parse(hand)
        assert len(cards) == 13
        return replace(View(auction=auction, seat=Seat.SOUTH, hand=cards), below=BySide(below))

    return view
