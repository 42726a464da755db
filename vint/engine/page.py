"""A page of the ledger: one deal, in its place in a rubber."""

from dataclasses import dataclass
from functools import cached_property

from vint.engine.deal import Deal
from vint.engine.race import Race, run_race
from vint.engine.score import Score
from vint.engine.scoring import score_game
from vint.engine.seats import NIL, BySide


@dataclass(frozen=True)
class Page:
    """A deal, with the counters and games that stood when it began."""

    deal: Deal
    below_before: BySide[int] = NIL
    games_before: BySide[int] = NIL

    @cached_property
    def race(self) -> Race:
        """The race to game, as far as the tricks have gone."""
        deal, rules = self.deal, self.deal.rules
        value = rules.trick_value(deal.contract) if deal.contract else 0
        winners = (trick.winner.side for trick in deal.tricks)
        return run_race(self.below_before, winners, value=value, goal=rules.game_points)

    @property
    def games(self) -> BySide[int]:
        """Each side's games, counting one won in this deal."""
        return BySide.of(lambda side: self.games_before[side] + (side is self.race.winner))

    @cached_property
    def score(self) -> Score:
        """The deal's entries and any game bonus. Nothing is written until the deal ends."""
        if self.deal.turn is not None:
            return Score()
        winner = self.race.winner
        bonus = score_game(self.deal.rules, winner, self.games[winner]) if winner else Score()
        return Score((*self.deal.score, *bonus))

    def turned(self, deal: Deal) -> "Page":
        """Give the next page. After a game, both counters restart."""
        return Page(deal, NIL if self.race.winner else self.race.counters, self.games)
