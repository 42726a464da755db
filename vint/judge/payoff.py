"""What the rest of a deal's tricks are worth in points, to the side on turn."""

from collections.abc import Sequence
from functools import lru_cache

from vint.engine import (
    ACE,
    PACK,
    SEATS,
    Bid,
    BySeat,
    BySide,
    Hand,
    Holding,
    Rules,
    Side,
    View,
    score_deal,
    score_game,
)
from vint.engine.holdings import holdings_in
from vint.engine.race import run_race
from vint.judge.stakes import first_across, game_worth, honours_worth, lead_worth
from vint.solver import Layout, mask
from vint.solver.network import Worth

_ACES = mask(card for card in PACK if card.rank == ACE)


class Payoff:
    """The score by the tricks that the viewer's side has yet to take, with the race to game."""

    def __init__(self, view: View) -> None:
        assert view.contract, "the play has begun"
        assert view.declarer
        self.view, self.contract, self.bidders = view, view.contract, view.declarer.side
        self.side = view.seat.side
        self.sides = self.side, self.side.other
        self.left, self.value = 13 - len(view.tricks), view.rules.trick_value(view.contract)
        self.to_go = [view.rules.game_points - view.below[side] for side in self.sides]
        self.played = [mask(card for who, card in view.plays if who is seat) for seat in SEATS]
        self._ours = [SEATS.index(seat) for seat in self.side.seats]
        self._worths = [self._worth(split) for split in (False, True)]

    def worth(self, layout: Layout) -> Worth:
        """Give what a choice can change. Of the honours, that is aces which lie two and two."""
        ours = sum(layout[place] | self.played[place] for place in self._ours)
        return self._worths[(ours & _ACES).bit_count() == 2]

    def on_the_sheet(
        self, layouts: Sequence[Layout], chances: Sequence[float], this_trick: float
    ) -> float:
        """Give the balance that the sheet should show for the deal, with a game won in it."""
        view, won = self.view, self.view.tricks_won[self.side]
        tricks = self._scores(split_aces=False)
        bonuses = [
            score_game(view.rules, side, view.games[side] + 1).balance(self.side)
            for side in self.sides
        ]
        total, ahead = self._game_already_won(), 0.0
        for more, chance in enumerate(chances[: self.left + 1]):
            total += chance * tricks[more]
            ahead += chance * (won + more >= 7)
            for wins, likely in enumerate((1 - this_trick, this_trick)):
                ours, theirs = self._first_to_game(wins, more)
                total += chance * likely * (ours * bonuses[0] + theirs * bonuses[1])
        honours = {layout: self._honours(layout, ahead) for layout in layouts}
        return total + sum(honours[layout] for layout in layouts) / len(layouts)

    def _game_already_won(self) -> float:
        view, value = self.view, self.value
        start = BySide.of(lambda side: view.below[side] - value * view.tricks_won[side])
        winners = (trick.winner.side for trick in view.tricks)
        side = run_race(start, winners, value=value, goal=view.rules.game_points).winner
        # The view of a deal that belongs to no rubber has no score.
        if side is None or not view.games[side]:
            return 0
        return score_game(view.rules, side, view.games[side]).balance(self.side)

    def _honours(self, layout: Layout, ahead: float) -> float:
        """Give the honours' balance, from the chance of taking more tricks than the other side."""
        dealt = BySeat(map(_hand, (a | b for a, b in zip(layout, self.played, strict=True))))
        rules, held = self.view.rules, holdings_in(dealt, self.contract.strain)
        more, fewer = honours_worth(rules, self.contract, *(held[side] for side in self.sides))
        return ahead * more + (1 - ahead) * fewer

    def _worth(self, split_aces: bool) -> Worth:
        scores = self._scores(split_aces=split_aces)
        losing, winning = (
            tuple(score + self._race(wins, more) for more, score in enumerate(scores))
            for wins in (0, 1)
        )
        return losing, winning

    def _scores(self, *, split_aces: bool) -> Sequence[int]:
        won = self.view.tricks_won[self.side]
        scores = _scores(self.view.rules, self.contract, self.bidders, self.side, split_aces)
        return scores[won : won + self.left + 1]

    def _race(self, wins: int, more: int) -> float:
        """Give the worth of the game that is won or lost in this deal, or else of the lead."""
        rules, (us, them) = self.view.rules, (self.view.games[side] for side in self.sides)
        ours, theirs = self._first_to_game(wins, more)
        if ours or theirs or min(self.to_go) <= 0:
            return ours * game_worth(rules, us) - theirs * game_worth(rules, them)
        lead = self.to_go[1] - self.to_go[0] + self.value * (2 * more - self.left)
        return lead_worth(rules, (us, them), lead)

    def _first_to_game(self, wins: int, more: int) -> tuple[float, float]:
        """Give each side's chance of the game, if ``wins`` of ``more`` tricks is this one.

        The later tricks may come in any order.
        """
        if min(self.to_go) <= 0 or not self.value:
            return 0, 0
        we_need, they_need = (-(-points // self.value) for points in self.to_go)
        if more < we_need or self.left - more < they_need:
            return more >= we_need, self.left - more >= they_need
        we_need, they_need = we_need - wins, they_need - (1 - wins)
        if not we_need or not they_need:
            return not we_need, not they_need
        first = first_across(self.left - 1, more - wins, we_need, they_need)
        return first, 1 - first


@lru_cache(maxsize=64)
def _scores(
    rules: Rules, contract: Bid, bidders: Side, side: Side, split_aces: bool
) -> tuple[int, ...]:
    """Give a side's balance for each number of tricks that it takes, with no honours but these."""
    held = BySide([Holding(aces=2 if split_aces else 0)] * 2)
    taken = range(14) if side is bidders else range(13, -1, -1)
    return tuple(score_deal(rules, contract, bidders, n, held).balance(side) for n in taken)


def _hand(cards: int) -> Hand:
    return Hand(card for card in PACK if cards >> 16 * card.suit + card.rank & 1)
