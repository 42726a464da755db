"""A score pad: a rubber kept from results alone, as when it is played with real cards."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from vint.engine import messages
from vint.engine.calls import Bid
from vint.engine.errors import IllegalActionError
from vint.engine.holdings import Holding
from vint.engine.race import Standing, run_race
from vint.engine.rules import Rules
from vint.engine.score import Score
from vint.engine.scoring import score_deal
from vint.engine.seats import BySide, Side


@dataclass(frozen=True)
class DealResult:
    """What a scorer must know of one deal. ``first`` matters only if both sides reach game."""

    contract: Bid
    bidders: Side
    taken: int
    holdings: BySide[Holding]
    first: Side = Side.NS

    @property
    def tricks(self) -> BySide[int]:
        """How many tricks each side took."""
        return BySide.of(lambda side: self.taken if side is self.bidders else 13 - self.taken)


@dataclass(frozen=True)
class PadRow(Standing):
    """A result in its place in the rubber, with its entries and any bonus for a game."""

    result: DealResult = field(kw_only=True)

    @cached_property
    def score(self) -> Score:
        """The deal's entries, and any game bonus."""
        result = self.result
        deal = score_deal(
            self.rules, result.contract, result.bidders, result.taken, result.holdings
        )
        return Score((*deal, *self.bonus))


@dataclass(frozen=True)
class ScorePad:
    """The deals written down so far."""

    rules: Rules
    deals: tuple[PadRow, ...] = ()

    @property
    def below(self) -> BySide[int]:
        """The counters with which the next deal starts."""
        return self._standing.carried

    @property
    def games(self) -> BySide[int]:
        """The games that each side has won."""
        return self._standing.games

    @property
    def winner(self) -> Side | None:
        """Who has won the rubber, or the single game."""
        return self._standing.winner

    @property
    def score(self) -> Score:
        """Every entry so far."""
        return Score(tuple(entry for deal in self.deals for entry in deal.score))

    def scored(self, result: DealResult) -> PadRow:
        """Work out what a result would score, as the next deal."""
        rules, first, tricks = self.rules, result.first, result.tricks
        order = [first] * tricks[first] + [first.other] * tricks[first.other]
        value = rules.trick_value(result.contract)
        race = run_race(self.below, order, value=value, goal=rules.game_points)
        return PadRow(rules, race, self.games, result=result)

    def after(self, result: DealResult) -> ScorePad:
        """Give the pad with one more deal written down."""
        if self.winner:
            raise IllegalActionError(messages.SHEET_FULL.format(winner=self.winner.label))
        return ScorePad(self.rules, (*self.deals, self.scored(result)))

    def until(self, deals: int) -> ScorePad:
        """Give the pad as it stood after so many deals."""
        return ScorePad(self.rules, self.deals[:deals])

    @property
    def _standing(self) -> Standing:
        return self.deals[-1] if self.deals else Standing(self.rules)
