"""The review of a deal for one seat, worked out a step at a time so that progress can be shown."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from vint.engine import Card, Page, Seat, Side
from vint.players import judge
from vint.review.analysis import Decision, Finding, Verdict, decide, findings_in, turns
from vint.review.experts import Par, experts_auction, par

FLUKE = 0.04
"""Play is praised only if random cards would do as well less often than this."""


@dataclass(frozen=True)
class Review:
    """The work so far. The seat's own decisions come first, then the auction, then the rest."""

    page: Page
    seat: Seat
    with_auction: bool = True
    decisions: Mapping[int, Decision] = field(default_factory=dict)
    pars: tuple[Par | None, Par | None] | None = None  # of the real contract, and the experts'
    # For each own card, until the first fault: its cost, and the cost of every legal card.
    choices: tuple[tuple[int, tuple[int, ...]], ...] = ()

    @property
    def own(self) -> list[int]:
        """The places in the deal's actions of the seat's calls and cards."""
        return turns(self.page.deal, self.seat, with_auction=self.with_auction)

    @property
    def steps(self) -> list[int]:
        """The actions to weigh, in the order in which they are weighed."""
        deal = self.page.deal
        return list(dict.fromkeys([*self.own, *range(len(deal.auction.calls), len(deal.actions))]))

    @property
    def judged(self) -> bool:
        """Whether all of the seat's own decisions have been weighed."""
        return len(self.decisions) >= len(self.own)

    @property
    def complete(self) -> bool:
        """Whether there is nothing left to do."""
        return len(self.decisions) == len(self.steps) and not self._wants_pars

    @property
    def findings(self) -> list[Finding]:
        """Every finding so far, for all four players."""
        return findings_in(self.decisions.values())

    @property
    def own_findings(self) -> list[Finding]:
        """The seat's own findings."""
        return [each for each in self.findings if each.view.seat is self.seat]

    @property
    def faults(self) -> list[Finding]:
        """The seat's findings that were more than bad luck."""
        own = self.own_findings
        return [each for each in own if each.clear or each.kind is not Verdict.HINDSIGHT]

    @property
    def praised(self) -> bool:
        """Whether the seat made no mistake, with cards that gave real chances to make one."""
        totals = {0: 1.0}  # the chance of each total cost, for random cards
        for _, costs in self.choices:
            earlier, totals = totals, defaultdict(float)
            for total, chance in earlier.items():
                for cost in costs:
                    totals[total + cost] += chance / len(costs)
        spent = sum(cost for cost, _ in self.choices)
        as_good = sum(chance for total, chance in totals.items() if total <= spent)
        solved = all(each.tricks for each in self.decisions.values() if each.view.table)
        return self.judged and solved and not self.faults and as_good < FLUKE

    def reach(self, side: Side) -> list[int | None]:
        """Give a side's tricks in reach, before the first card and after each. None is unknown."""
        deal = self.page.deal
        values: list[int | None] = [None] * (len(deal.played) + 1)
        for each in self.decisions.values():
            if each.tricks:
                place, after = each.index - len(deal.auction.calls), each.tricks[each.action]
                for at, tricks in enumerate((after + each.lost, after), start=place):
                    values[at] = tricks if each.view.seat.side is side else 13 - tricks
        return values

    def advanced(self) -> Review:
        """Do the next step."""
        if self.judged and self._wants_pars:
            deals = (self.page.deal, experts_auction(self.page))
            real, experts = (par(deal, self.seat.side) for deal in deals)
            return replace(self, pars=(real, experts))
        if self.complete:
            return self
        index = self.steps[len(self.decisions)]
        decision = decide(self.page, index, only_losses=self.judged)
        review = replace(self, decisions={**self.decisions, index: decision})
        if self.judged or review.faults or not isinstance(decision.action, Card):
            return review
        costs = {
            card: 0 if cost.sound else round(cost.points)
            for card, cost in judge(decision.view).costs.items()
        }
        choice = (costs[decision.action], tuple(costs.values()))
        return replace(review, choices=(*self.choices, choice))

    @property
    def _wants_pars(self) -> bool:
        return self.with_auction and self.page.deal.auction.closed and self.pars is None
