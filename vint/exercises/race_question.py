"""One deal's part of the race to game, and what to say of wrong guesses about it."""

from dataclasses import dataclass
from math import ceil

from vint.engine import BySide, Kind, Race, Side, run_race
from vint.engine.rules import MOSCOW
from vint.engine.words import pair
from vint.exercises.outcome import Outcome
from vint.exercises.tasks import Pick, UnsoundError, figures

GOAL = MOSCOW.game_points


@dataclass(frozen=True)
class Chase:
    """The counters before a deal, and its tricks, stretch by stretch."""

    deal: Outcome
    start: BySide[int]
    stretches: list[tuple[Side, int]]

    def after(self, tricks: int = 13) -> Race:
        """Give the race after so many tricks."""
        winners = [side for side, count in self.stretches for _ in range(count)]
        return run_race(self.start, winners[:tricks], value=self.deal.value, goal=GOAL)

    def crossing(self, side: Side) -> int | None:
        """Give the trick on which a side reaches the goal, if it does."""
        reached = (trick for trick in range(1, 14) if self.after(trick).counters[side] >= GOAL)
        return next(reached, None)

    def rows(self, *, counters: bool) -> list[list[str]]:
        """Tabulate the stretches, perhaps with their winner's points after each."""
        rows, done = [["Tricks", "Won by", *["Points by then"] * counters]], 0
        for side, count in self.stretches:
            span = f"{done + 1} to {done + count}" if count > 1 else f"{done + 1}"
            done += count
            rows.append([span, side.players, *[str(self.after(done).counters[side])] * counters])
        return rows

    @property
    def result(self) -> str:
        """Who wins the game, and when, in words."""
        race = self.after()
        if race.winner is None:
            ends = " and ".join(map(str, race.counters.values()))
            return f"The sides end on {ends}, so nobody has won the game yet."
        points = self.after(race.trick or 13).counters[race.winner]
        return f"{race.winner.players} win the game, reaching {points} on trick {race.trick}."

    def why_not(self, side: Side | None) -> str:
        """Say why the game does not go to this side, or to nobody."""
        deal, race = self.deal, self.after()
        if side is None:
            bidders = race.winner is deal.bidders
            reason = "Tricks count even if the contract fails. " * (bidders and deal.short > 0)
            reason += "The defenders' tricks count too. " * (not bidders)
            return f"Somebody does reach {GOAL}. {reason}Add {deal.value} for each trick, in order."
        if trick := self.crossing(side):
            return (
                f"{side.players} reach {GOAL} on trick {trick}, but that is too late: "
                f"{pair(side.other)} got there first. How the deal ends makes no difference."
            )
        sums = f"{self.start[side]} + {deal.tricks[side]} × {deal.value}"
        reply = f"{side.players} reach only {race.counters[side]} ({sums})."
        if any(entry.kind is Kind.HONOURS and entry.side is side for entry in deal.score):
            return f"{reply} Honours go above the line, so they do not count toward the {GOAL}."
        if side is deal.bidders and not deal.short:
            return f"{reply} Making the contract is not the same as winning the game."
        return reply

    def which_trick(self) -> Pick:
        """Ask on which trick the game is won."""
        race = self.after()
        side, right = race.winner, race.trick
        if side is None or right is None:
            raise UnsoundError("Nobody wins the game, so there is no trick to ask for.")

        def reply(trick: int) -> str:
            has = f"After trick {trick}, {pair(side)} have {self.after(trick).counters[side]}."
            if trick < right:
                return f"{has} That is not yet {GOAL}. Only their own tricks move them on."
            return f"{has} But they reached {GOAL} sooner, and the game is won at that moment."

        own = ceil((GOAL - self.start[side]) / self.deal.value)
        guesses = [trick for trick in (own, right - 1, right + 1, 13, 7) if 1 <= trick <= 13]
        return figures(right, ((trick, reply(trick)) for trick in guesses))
