"""Questions on the race to game, and on telling the contract, the game and the rubber apart."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from vint.engine import BySide, Kind, NotationError, Race, Side, run_race
from vint.engine.notation import quote
from vint.engine.words import spelled
from vint.exercises.asks.wins import contract_made, rubber_result, rubber_winner, winner_of
from vint.exercises.layout import Layout
from vint.exercises.messages import how_many
from vint.exercises.outcome import Outcome
from vint.exercises.problem import Problem
from vint.exercises.race_question import GOAL, Chase
from vint.exercises.specs import one_of, read_pair
from vint.exercises.tasks import Pick, UnsoundError, figures, form


def race(
    *,
    contract: str,
    declarer: str,
    below: Sequence[int],
    tricks: str,
    blanks: str = "game",
    games: Sequence[int] = (),
    honours: int | None = None,
) -> Problem:
    """Ask what a deal wins. ``tricks`` gives their order, as in "EW 2, NS 11"."""
    stretches = _read_stretches(tricks)
    deal = Outcome.read(contract=contract, declarer=declarer, taken=0, honours=honours)
    deal = replace(deal, taken=sum(count for side, count in stretches if side is deal.bidders))
    chase = Chase(deal, _read_counters(below), stretches)
    winner, before = chase.after().winner, BySide(read_pair(games or [0, 0], what="games"))
    after = BySide.of(lambda side: before[side] + (side is winner))
    known: dict[str, tuple[str, Callable[[], Pick]]] = {
        "contract": ("The contract is", lambda: contract_made(deal)),
        "game": ("The game goes to", lambda: winner_of(winner, chase.why_not)),
        "trick": ("On trick", chase.which_trick),
        "rubber": ("The rubber goes to", lambda: rubber_winner(after)),
    }
    chosen = [one_of(blank, known, what="blank") for blank in blanks.split()]
    results = {"contract": deal.verdict, "game": chase.result, "rubber": rubber_result(after)}
    story = f"{deal.bidders.players} bid {deal.contract.label}."
    if games:
        ours, theirs = before.values()
        story += f" So far your side has {spelled(ours, 'game')}, and theirs {how_many(theirs)}."
    for entry in deal.score:
        if entry.kind is Kind.HONOURS:
            story += f" {entry.side.players} hold honours worth {entry.points:,}."
    story += " The bars show the points below the line"
    layout = Layout(
        story=f"{story} before this deal.",
        facts=deal.facts,
        race=Race(chase.start),
        rows=chase.rows(counters=False),
    )
    return Problem(
        layout=layout,
        prompt="Who wins the game?" if blanks == "game" else "What comes of this deal?",
        task=form({label: blank() for label, blank in chosen}),
        hint=f"How many tricks does each side need for {GOAL}? Follow the tricks in order.",
        answer=" ".join(filter(None, map(results.get, blanks.split()))),
        solved=replace(
            layout,
            story=f"{story} after this deal.",
            race=chase.after(),
            rows=chase.rows(counters=True),
        ),
    )


def tricks_needed(*, contract: str, below: Sequence[int]) -> Problem:
    """Ask how many tricks take the learner's side to game."""
    deal, start = Outcome.read(contract=contract, declarer="S", taken=0), _read_counters(below)
    ours, value = start[Side.NS], deal.value
    needed = run_race(start, [Side.NS] * 13, value=value, goal=GOAL).trick
    if needed is None:
        raise UnsoundError("Even thirteen tricks would not win the game.")

    def reaches(count: int) -> str:
        return f"{ours} + {count} × {value} = {ours + count * value}"

    def reply(count: int) -> str:
        verdict = f"still short of {GOAL}" if count < needed else "but fewer tricks would do"
        aside = " The tricks that the contract promises do not come into it."
        return f"{reaches(count)}, {verdict}.{aside * (count == deal.contract.tricks)}"

    guesses = [count for count in (needed - 1, needed + 1, deal.contract.tricks) if 0 < count < 14]
    return Problem(
        layout=Layout(
            story="The bars show each side's points below the line.",
            facts=deal.facts,
            race=Race(start),
        ),
        prompt=f"How many tricks does your side need, to reach {GOAL}?",
        task=figures(needed, ((count, reply(count)) for count in guesses)),
        hint=f"You are {GOAL - ours} points away. Exactly {GOAL} is enough.",
        answer=f"It needs {spelled(needed, 'trick')}: {reaches(needed)}.",
    )


def _read_counters(below: Sequence[int]) -> BySide[int]:
    counters = read_pair(below, what="below")
    if max(counters) >= GOAL:
        raise UnsoundError(f"A side with {GOAL} points has already won the game.")
    return BySide(counters)


def _read_stretches(text: str) -> list[tuple[Side, int]]:
    stretches = [(Side(side), int(count)) for side, count in re.findall(r"(NS|EW) (\d+)", text)]
    if sum(count for _, count in stretches) != 13:
        raise NotationError(f'{quote(text)} is not thirteen tricks, such as "EW 2, NS 11".')
    return stretches
