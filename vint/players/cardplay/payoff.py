"""What the rest of a deal's tricks are worth in points, to one side."""

from vint.engine import ACE, SEATS, BySide, Holding, View, score_deal
from vint.players.bidding.stakes import game_worth, lead_worth
from vint.solver import Layout

SLIP = 0.07
"""The chance, for each side at each early trick, that real play gives away a trick."""

_ACES = sum(1 << 16 * suit + ACE for suit in range(4))


class Payoff:
    """The score, the race to game included, by the tricks that the viewer's side has yet to take.

    Honours do not depend on the play and are left out, but for aces that lie two and two.
    """

    def __init__(self, view: View) -> None:
        assert view.contract, "the play has begun"
        self.view, self.side = view, view.seat.side
        self.left, self.value = 13 - len(view.tricks), view.rules.trick_value(view.contract)
        self.sides = (self.side, self.side.other)
        self.to_go = [view.rules.game_points - view.below[side] for side in self.sides]
        self.game = [round(game_worth(view.rules, view.games[side])) for side in self.sides]
        self.racing = min(self.to_go) > 0 and self.value > 0
        # If both sides can reach game in this deal, the order of the tricks decides it.
        self.close = self.racing and sum(-(-each // self.value) for each in self.to_go) <= self.left
        self.aces_played = sum(
            card.rank == ACE for who, card in view.plays if who.side is self.side
        )
        self._tables = [self._blurred(self._table(split_aces=split)) for split in (False, True)]

    def exact(self, layout: Layout) -> list[int]:
        """Give the points for each number of tricks, in a layout, leaving out a close race."""
        return self._table(split_aces=self._aces_split(layout))

    def expected(self, layout: Layout) -> list[int]:
        """Give the same for a forecast of tricks, which real play may miss by one or two."""
        return self._tables[self._aces_split(layout)]

    def close_race(self, order: int) -> int:
        """Give the worth of a close race, from a bit for each trick to come, the last lowest."""
        to_go = self.to_go[:]
        for trick in reversed(range(self.left if self.close else 0)):
            winner = 0 if order >> trick & 1 else 1
            to_go[winner] -= self.value
            if to_go[winner] <= 0:
                return -self.game[1] if winner else self.game[0]
        return 0

    def _aces_split(self, layout: Layout) -> bool:
        ours = sum(layout[SEATS.index(seat)] for seat in self.side.seats)
        return self.aces_played + (ours & _ACES).bit_count() == 2

    def _table(self, *, split_aces: bool) -> list[int]:
        view = self.view
        assert view.contract
        assert view.declarer
        bidders, held = view.declarer.side, BySide([Holding(aces=2 if split_aces else 0)] * 2)
        table = []
        for more in range(self.left + 1):
            ours = view.tricks_won[self.side] + more
            taken = ours if bidders is self.side else 13 - ours
            score = score_deal(view.rules, view.contract, bidders, taken, held)
            table.append(score.balance(self.side) + self._race(more))
        return table

    def _race(self, more: int) -> int:
        if self.close or not self.racing:
            return 0
        ours = self.to_go[0] - more * self.value
        theirs = self.to_go[1] - (self.left - more) * self.value
        if min(ours, theirs) <= 0:
            return self.game[0] if ours <= 0 else -self.game[1]
        games = (self.view.games[self.side], self.view.games[self.side.other])
        return round(lead_worth(self.view.rules, games, theirs - ours))

    def _blurred(self, table: list[int]) -> list[int]:
        """Spread each forecast over its neighbours, by more the more tricks there are to play."""
        for _ in range(self.left - 3):
            below, above = [table[0], *table], [*table[1:], table[-1]]
            steps = zip(below, table, above, strict=False)
            table = [round(here + SLIP * (down + up - 2 * here)) for down, here, up in steps]
        return table
