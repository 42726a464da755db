"""Questions on the different wins: the contract, the game, the rubber and the points."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from vint.engine import BySide, Score, Side, score_game
from vint.engine.rules import MOSCOW
from vint.engine.words import pair, spelled
from vint.exercises.asks.entries import written
from vint.exercises.layout import Layout
from vint.exercises.messages import how_many
from vint.exercises.outcome import Outcome
from vint.exercises.problem import Problem
from vint.exercises.specs import Spec, build, read_pair
from vint.exercises.tasks import Fill, Pick, UnsoundError, options


def winner_of(winner: Side | None, why_not: Callable[[Side | None], str]) -> Pick:
    """Offer the two sides, and neither."""
    names = {**{side.players: side for side in Side}, "Nobody yet": None}
    return options(
        {name: None if side is winner else why_not(side) for name, side in names.items()}
    )


def contract_made(deal: Outcome) -> Pick:
    """Ask whether the contract was made."""
    made = f"{deal.verdict} That is {spelled(deal.short, 'trick')} short." if deal.short else None
    failed = f"{deal.verdict} That is enough, and more would do no harm."
    return options({"Made": made, "Failed": None if deal.short else failed})


def rubber_winner(games: BySide[int]) -> Pick:
    """Ask who has won the rubber, when the sides have these games."""

    def why_not(side: Side | None) -> str:
        if side is None:
            return "Count this deal's game too. A side's second game wins the rubber."
        won = f"{side.players} now have {spelled(games[side], 'game')}"
        return f"{won}. A rubber takes two games, and points do not come into it."

    return winner_of(_with_two(games), why_not)


def rubber_result(games: BySide[int]) -> str:
    """Say how the rubber stands, when the sides have these games."""
    if winner := _with_two(games):
        return f"With two games, {pair(winner)} win the rubber."
    return "Neither side has two games, so the rubber goes on."


def made_or_failed(*, deal: Spec) -> Problem:
    """Ask whether a contract was made, given the defenders' tricks."""
    outcome = build(Outcome.read, deal)
    defenders = outcome.bidders.other
    story = (
        f"{outcome.bidders.players} bid {outcome.contract.label}. "
        f"{defenders.players} took {spelled(outcome.tricks[defenders], 'trick')}."
    )
    return Problem(
        layout=Layout(story=story),
        prompt="Was the contract made, or did it fail?",
        task=contract_made(outcome),
        hint="There are thirteen tricks. How many did the bidders take, and promise?",
        answer=f"It {'failed' if outcome.short else 'was made'}. {outcome.verdict}",
    )


def end_of_rubber(*, deal: Spec, games: Sequence[int], totals: Sequence[int]) -> Problem:
    """Ask for a rubber's two results. ``games`` are the final ones; ``totals`` precede the deal."""
    outcome, won = build(Outcome.read, deal), BySide(read_pair(games, what="games"))
    before, winner = BySide(read_pair(totals, what="totals")), _with_two(won)
    if winner is None:
        raise UnsoundError("A rubber ends when one side has two games.")
    score = Score((*outcome.score, *score_game(MOSCOW, winner, won[winner])))
    final = BySide.of(lambda side: before[side] + score.totals[side])
    ahead = max(Side, key=final.__getitem__)
    if final[ahead] == final[ahead.other]:
        raise UnsoundError("The points are level.")
    sums = BySide.of(lambda side: f"{before[side]:,} + {score.totals[side]:,} = {final[side]:,}")
    behind = (
        f"{ahead.other.players} end with {sums[ahead.other]}, which is fewer. "
        "Every entry counts, above the line and below, whoever wins the rubber."
    )
    rubber = {side.players: rubber_winner(won).replies[side.players] for side in Side}
    points = {side.players: None if side is ahead else behind for side in Side}
    story = (
        f"This sheet is for the last deal. With it, {pair(winner)} have two games, and "
        f"{pair(winner.other)} {how_many(won[winner.other])}."
    )
    rows = [
        ["Side", "Total before this deal"],
        *([side.players, f"{before[side]:,}"] for side in Side),
    ]
    layout = Layout(story=story, rows=rows, sheet=written(score))
    return Problem(
        layout=layout,
        prompt="Who wins the rubber, and who has more points in all?",
        task=Fill({"The rubber goes to": options(rubber), "More points in all": options(points)}),
        hint="Games decide the rubber. For the points, add each column to its total so far.",
        answer=(
            f"{winner.players} win the rubber. {ahead.players} have more points: "
            f"{final[ahead]:,} against {final[ahead.other]:,}."
        ),
        solved=replace(
            layout, rows=[["Side", "Total"], *([side.players, sums[side]] for side in Side)]
        ),
    )


def _with_two(games: BySide[int]) -> Side | None:
    return next((side for side in Side if games[side] >= MOSCOW.games_to_win), None)
