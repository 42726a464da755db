"""A rubber kept from results alone, as at a real table, where nobody writes down the cards."""

from __future__ import annotations

from dataclasses import dataclass

from vint.engine.calls import Bid
from vint.engine.errors import IllegalActionError
from vint.engine.holdings import Holding
from vint.engine.race import Race, run_race
from vint.engine.rules import Rules
from vint.engine.score import Score
from vint.engine.scoring import score_deal, score_game
from vint.engine.seats import NIL, BySide, Side


@dataclass(frozen=True)
class Result:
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
class Scored:
    """A result in its place in the rubber, with any bonus for a game."""

    result: Result
    race: Race
    games: BySide[int]
    score: Score


@dataclass(frozen=True)
class Tally:
    """The deals written down so far."""

    rules: Rules
    deals: tuple[Scored, ...] = ()

    @property
    def below(self) -> BySide[int]:
        """The counters with which the next deal starts."""
        last = self.deals[-1].race if self.deals else None
        return last.counters if last and not last.winner else NIL

    @property
    def games(self) -> BySide[int]:
        """The games that each side has won."""
        return self.deals[-1].games if self.deals else NIL

    @property
    def winner(self) -> Side | None:
        """Who has won the rubber, or the single game."""
        return next((side for side in Side if self.games[side] >= self.rules.games_to_win), None)

    @property
    def score(self) -> Score:
        """Every entry so far."""
        return Score(tuple(entry for deal in self.deals for entry in deal.score))

    def scored(self, result: Result) -> Scored:
        """Work out what a result would score, as the next deal."""
        rules, first, tricks = self.rules, result.first, result.tricks
        order = [first] * tricks[first] + [first.other] * tricks[first.other]
        value = rules.trick_value(result.contract)
        race = run_race(self.below, order, value=value, goal=rules.game_points)
        games = BySide.of(lambda side: self.games[side] + (side is race.winner))
        deal = score_deal(rules, result.contract, result.bidders, result.taken, result.holdings)
        bonus = score_game(rules, race.winner, games[race.winner]) if race.winner else Score()
        return Scored(result, race, games, Score((*deal, *bonus)))

    def after(self, result: Result) -> Tally:
        """Give the tally with one more deal written down."""
        if self.winner:
            raise IllegalActionError(
                f"{self.winner.label} have won, so this sheet is full. Start a new sheet."
            )
        return Tally(self.rules, (*self.deals, self.scored(result)))

    def until(self, deals: int) -> Tally:
        """Give the tally as it stood after so many deals."""
        return Tally(self.rules, self.deals[:deals])
