"""Questions on the race to game, and on who wins the contract, the game and the rubber."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from operator import sub

from vint.engine import (
    Bid,
    BySide,
    Chance,
    Kind,
    NotationError,
    Race,
    Score,
    Side,
    run_race,
    score_game,
)
from vint.engine.notation import quote
from vint.engine.rules import MOSCOW
from vint.exercises.messages import faults, how_many
from vint.exercises.messages import winning as messages
from vint.exercises.problem import Diagram, Problem
from vint.exercises.questions.scored_deal import ScoredDeal
from vint.exercises.questions.scoring import similar_contract, which_side, written
from vint.exercises.specs import Spec, build, one_of, read_pair
from vint.exercises.tasks import Blank, Fill, Pick, UnsoundError, figures, form, options
from vint.messages import nouns
from vint.viewer import LEARNER
from vint.words import joined, spelled

GOAL = MOSCOW.game_points


@dataclass(frozen=True)
class DealRace:
    """The counters before a deal, and its tricks, stretch by stretch."""

    deal: ScoredDeal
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
        rows, done = [[messages.TRICKS, messages.WON_BY, *[messages.POINTS_BY_THEN] * counters]], 0
        for side, count in self.stretches:
            span = (
                messages.SPAN.format(first=done + 1, last=done + count)
                if count > 1
                else f"{done + 1}"
            )
            done += count
            rows.append(
                [span, LEARNER.side(side), *[str(self.after(done).counters[side])] * counters]
            )
        return rows

    @property
    def result(self) -> str:
        """Who wins the game, and when, in words."""
        race = self.after()
        if race.winner is None:
            ours, theirs = race.counters.values()
            return messages.NO_GAME_YET.format(ours=ours, theirs=theirs)
        points = self.after(race.trick or 13).counters[race.winner]
        return messages.GAME_WON.format(
            side=LEARNER.side(race.winner), points=points, trick=race.trick
        )

    def why_not(self, side: Side | None) -> str:
        """Say why the game does not go to this side, or to nobody."""
        deal, race = self.deal, self.after()
        if side is None:
            reason = messages.DEFENDERS_TRICKS_COUNT
            if race.winner is deal.bidders:
                reason = messages.FAILED_TRICKS_COUNT if deal.short else ""
            return joined(
                messages.SOMEBODY_DOES.format(goal=GOAL),
                reason,
                messages.ADD_IN_ORDER.format(value=deal.value),
            )
        if trick := self.crossing(side):
            return messages.TOO_LATE.format(
                side=LEARNER.side(side), goal=GOAL, trick=trick, other=LEARNER.pair(side.other)
            )
        sums = f"{self.start[side]} + {deal.tricks[side]} × {deal.value}"
        reply = messages.REACH_ONLY.format(
            side=LEARNER.side(side), points=race.counters[side], sums=sums
        )
        if any(entry.kind is Kind.HONOURS and entry.side is side for entry in deal.score):
            return messages.HONOURS_DO_NOT_COUNT.format(reply=reply, goal=GOAL)
        if side is deal.bidders and not deal.short:
            return messages.CONTRACT_IS_NOT_GAME.format(reply=reply)
        return reply

    def which_trick(self) -> Pick:
        """Ask on which trick the game is won."""
        race = self.after()
        side, right = race.winner, race.trick
        if side is None or right is None:
            raise UnsoundError(faults.NO_GAME_WON)

        def reply(trick: int) -> str:
            points = self.after(trick).counters[side]
            has = messages.AFTER_TRICK.format(trick=trick, side=LEARNER.pair(side), points=points)
            if trick < right:
                return messages.NOT_YET_GAME.format(standing=has, goal=GOAL)
            return messages.GAME_CAME_SOONER.format(standing=has, goal=GOAL)

        own = ceil((GOAL - self.start[side]) / self.deal.value)
        guesses = [trick for trick in (own, right - 1, right + 1, 13, 7) if 1 <= trick <= 13]
        return figures(right, ((trick, reply(trick)) for trick in guesses))


def contract_made(deal: ScoredDeal) -> Pick:
    """Ask whether the contract was made."""
    made = (
        messages.SHORT.format(verdict=deal.verdict, tricks=spelled(deal.short, nouns.TRICK))
        if deal.short
        else None
    )
    failed = messages.ENOUGH.format(verdict=deal.verdict)
    return options(
        {"made": made, "failed": None if deal.short else failed},
        {"made": messages.MADE, "failed": messages.FAILED}.__getitem__,
    )


def rubber_winner(games: BySide[int]) -> Pick:
    """Ask who has won the rubber, when the sides have these games."""

    def why_not(side: Side | None) -> str:
        if side is None:
            return messages.COUNT_THIS_GAME
        return messages.TOO_FEW_GAMES.format(
            side=LEARNER.side(side), games=spelled(games[side], nouns.GAME)
        )

    return which_side(_with_two(games), why_not, messages.NOBODY_YET)


def rubber_result(games: BySide[int]) -> str:
    """Say how the rubber stands, when the sides have these games."""
    if winner := _with_two(games):
        return messages.RUBBER_WON.format(side=LEARNER.pair(winner))
    return messages.RUBBER_GOES_ON


def made_or_failed(*, deal: Spec) -> Problem:
    """Ask whether a contract was made, given the defenders' tricks."""
    scored = build(ScoredDeal.read, deal)
    defenders = scored.bidders.other
    story = messages.DEFENDERS_TOOK.format(
        bidders=LEARNER.side(scored.bidders),
        contract=scored.contract.label,
        defenders=LEARNER.side(defenders),
        tricks=spelled(scored.tricks[defenders], nouns.TRICK),
    )
    return Problem(
        diagram=Diagram(story=story),
        prompt=messages.ASK_MADE,
        task=contract_made(scored),
        hint=messages.MADE_HINT,
        answer=joined(messages.IT_FAILED if scored.short else messages.IT_WAS_MADE, scored.verdict),
    )


def end_of_rubber(*, deal: Spec, games: Sequence[int], totals: Sequence[int]) -> Problem:
    """Ask for a rubber's two results. ``games`` are the final ones; ``totals`` precede the deal."""
    scored, won = build(ScoredDeal.read, deal), BySide(read_pair(games, what="games"))
    before, winner = BySide(read_pair(totals, what="totals")), _with_two(won)
    if winner is None:
        raise UnsoundError(faults.RUBBER_NOT_WON)
    score = Score((*scored.score, *score_game(MOSCOW, winner, won[winner])))
    final = BySide.of(lambda side: before[side] + score.totals[side])
    ahead = max(Side, key=final.__getitem__)
    if final[ahead] == final[ahead.other]:
        raise UnsoundError(faults.POINTS_LEVEL)
    sums = BySide.of(lambda side: f"{before[side]:,} + {score.totals[side]:,} = {final[side]:,}")
    behind = messages.FEWER_POINTS.format(side=LEARNER.side(ahead.other), sums=sums[ahead.other])
    rubber = {side: rubber_winner(won).replies[side] for side in Side}
    points = {side: None if side is ahead else behind for side in Side}
    story = messages.LAST_DEAL.format(
        winners=LEARNER.pair(winner),
        losers=LEARNER.pair(winner.other),
        games=how_many(won[winner.other]),
    )
    rows = [
        [messages.SIDE, messages.POINTS_BEFORE],
        *([LEARNER.side(side), f"{before[side]:,}"] for side in Side),
    ]
    diagram = Diagram(story=story, rows=rows, sheet=written(score))
    return Problem(
        diagram=diagram,
        prompt=messages.ASK_TWO_RESULTS,
        task=Fill(
            {
                "rubber": Blank(
                    messages.RUBBER_BLANK, options(rubber, lambda side: LEARNER.side(side))
                ),
                "total": Blank(
                    messages.TOTAL_BLANK, options(points, lambda side: LEARNER.side(side))
                ),
            }
        ),
        hint=messages.TWO_RESULTS_HINT,
        answer=(
            messages.TWO_RESULTS_ANSWER.format(
                winners=LEARNER.side(winner),
                ahead=LEARNER.side(ahead),
                more=final[ahead],
                fewer=final[ahead.other],
            )
        ),
        solved=replace(
            diagram,
            rows=[
                [messages.SIDE, messages.POINTS],
                *([LEARNER.side(side), sums[side]] for side in Side),
            ],
        ),
    )


def _with_two(games: BySide[int]) -> Side | None:
    return next((side for side in Side if games[side] >= MOSCOW.games_to_win), None)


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
    deal = ScoredDeal.read(contract=contract, declarer=declarer, taken=0, honours=honours)
    deal = replace(deal, taken=sum(count for side, count in stretches if side is deal.bidders))
    deal_race = DealRace(deal, _read_counters(below), stretches)
    winner, before = deal_race.after().winner, BySide(read_pair(games or [0, 0], what="games"))
    after = BySide.of(lambda side: before[side] + (side is winner))
    known: dict[str, tuple[str, Callable[[], Pick]]] = {
        "contract": (messages.CONTRACT_BLANK, lambda: contract_made(deal)),
        "game": (
            messages.GAME_BLANK,
            lambda: which_side(winner, deal_race.why_not, messages.NOBODY_YET),
        ),
        "trick": (messages.TRICK_BLANK, deal_race.which_trick),
        "rubber": (messages.RUBBER_BLANK, lambda: rubber_winner(after)),
    }
    chosen = {key: one_of(key, known, what="blank") for key in blanks.split()}
    results = {"contract": deal.verdict, "game": deal_race.result, "rubber": rubber_result(after)}
    story = messages.SIDE_BID.format(side=LEARNER.side(deal.bidders), contract=deal.contract.label)
    if games:
        ours, theirs = before.values()
        so_far = messages.GAMES_SO_FAR.format(
            games=spelled(ours, nouns.GAME), theirs=how_many(theirs)
        )
        story = joined(story, so_far)
    for entry in deal.score:
        if entry.kind is Kind.HONOURS:
            held = messages.HONOURS_HELD.format(side=LEARNER.side(entry.side), points=entry.points)
            story = joined(story, held)
    diagram = Diagram(
        story=joined(story, messages.SCORES_BEFORE),
        facts=deal.facts,
        race=Race(deal_race.start),
        rows=deal_race.rows(counters=False),
    )
    return Problem(
        diagram=diagram,
        prompt=messages.ASK_GAME if blanks == "game" else messages.ASK_RESULT,
        task=form({key: Blank(label, pick()) for key, (label, pick) in chosen.items()}),
        hint=messages.RACE_HINT.format(goal=GOAL),
        answer=" ".join(filter(None, map(results.get, blanks.split()))),
        solved=replace(
            diagram,
            story=joined(story, messages.SCORES_AFTER),
            race=deal_race.after(),
            rows=deal_race.rows(counters=True),
        ),
    )


def tricks_needed(*, contract: str, below: Sequence[int]) -> Problem:
    """Ask how many tricks take the learner's side to game."""
    deal, start = ScoredDeal.read(contract=contract, declarer="S", taken=0), _read_counters(below)
    ours, value = start[Side.NS], deal.value
    needed = run_race(start, [Side.NS] * 13, value=value, goal=GOAL).trick
    if needed is None:
        raise UnsoundError(faults.GAME_OUT_OF_REACH)

    def reaches(count: int) -> str:
        return f"{ours} + {count} × {value} = {ours + count * value}"

    def reply(count: int) -> str:
        if count < needed:
            verdict = messages.STILL_SHORT.format(sum=reaches(count), goal=GOAL)
        else:
            verdict = messages.FEWER_WOULD_DO.format(sum=reaches(count))
        aside = messages.PROMISE_IRRELEVANT
        return joined(verdict, aside * (count == deal.contract.tricks))

    guesses = [count for count in (needed - 1, needed + 1, deal.contract.tricks) if 0 < count < 14]
    return Problem(
        diagram=Diagram(
            story=messages.SCORES,
            facts=deal.facts,
            race=Race(start),
        ),
        prompt=messages.ASK_NEEDED.format(goal=GOAL),
        task=figures(needed, ((count, reply(count)) for count in guesses)),
        hint=messages.NEEDED_HINT.format(gap=GOAL - ours, goal=GOAL),
        answer=messages.NEEDED_ANSWER.format(
            tricks=spelled(needed, nouns.TRICK), sum=reaches(needed)
        ),
    )


def _read_counters(below: Sequence[int]) -> BySide[int]:
    counters = read_pair(below, what="below")
    if max(counters) >= GOAL:
        raise UnsoundError(faults.GAME_ALREADY_WON.format(goal=GOAL))
    return BySide(counters)


def _read_stretches(text: str) -> list[tuple[Side, int]]:
    stretches = [(Side(side), int(count)) for side, count in re.findall(r"(NS|EW) (\d+)", text)]
    if sum(count for _, count in stretches) != 13:
        raise NotationError(faults.NOT_THIRTEEN_TRICKS.format(given=quote(text)))
    return stretches


def new_race(chance: Chance, spec: Spec) -> Spec:
    """Start both sides a few tricks short of game, with the tricks in a new order."""
    contract = similar_contract(chance, Bid.parse(str(spec["contract"])))
    value = MOSCOW.trick_value(contract)
    gaps = [10 * (1 + chance.below(value * 8 // 10)) for _ in Side]
    new = {**spec, "contract": str(contract)}
    new["below"] = [max(MOSCOW.game_points - gap, 0) for gap in gaps]
    if "tricks" in spec:
        ends = [*sorted(chance.shuffled(range(2, 12))[: str(spec["tricks"]).count(",")]), 13]
        sides = chance.shuffled(Side) * len(ends)
        stretches = list(zip(sides, map(sub, ends, [0, *ends]), strict=False))
        new["tricks"] = ", ".join(f"{side} {count}" for side, count in stretches)
        ours = sum(count for side, count in stretches if side is Side.NS)
        new["declarer"] = chance.pick((Side.NS if ours > 6 else Side.EW).seats)
    return new
