"""The review of a deal: what every card was worth with open hands, and which losses were errors."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from vint.engine import Action, Card, Deal, Seat, Side
from vint.players import Choice, foreseeable
from vint.solver import can_solve, solve


@dataclass(frozen=True)
class Finding:
    """One card of the play, beside the others that its player could have chosen."""

    index: int  # how many cards had gone before it
    seat: Seat
    card: Card
    tricks: Mapping[Card, int]  # each legal card's tricks for that side, in the whole deal
    judged: bool = False
    better: Choice | None = None  # a card that saves a trick, and could be found without peeking

    @property
    def most(self) -> int:
        """The tricks that the player's side could still reach."""
        return max(self.tricks.values())

    @property
    def lost(self) -> int:
        """How many of those this card gave away."""
        return self.most - self.tricks[self.card]

    @property
    def best(self) -> tuple[Card, ...]:
        """The cards that would have given nothing away."""
        return tuple(card for card, tricks in self.tricks.items() if tricks == self.most)

    @property
    def instead(self) -> Action:
        """The one card to show in its place."""
        return self.better.action if self.better else self.best[-1]

    @property
    def mistake(self) -> bool:
        """Whether it was a mistake on what the player could know. Other losses are hindsight."""
        return self.better is not None


@dataclass(frozen=True)
class Review:
    """A deal's analysis so far. `advanced` does a little more, so that progress can be shown."""

    deal: Deal
    findings: tuple[Finding, ...] = ()

    @cached_property
    def cards(self) -> range:
        """The indexes of the cards that this machine can solve: without DDS, the later ones."""
        played = len(self.deal.played)
        first = next(index for index in range(0, 52, 4) if can_solve(13 - index // 4))
        return range(min(first, played), played)

    @property
    def complete(self) -> bool:
        """Whether every card has been solved, and every loss judged."""
        return len(self.findings) == len(self.cards) and not self._unjudged

    @property
    def losses(self) -> tuple[Finding, ...]:
        """The cards that gave a trick away, and have been judged."""
        return tuple(each for each in self.findings if each.lost and each.judged)

    def finding(self, index: int) -> Finding | None:
        """Give what is known so far about one card."""
        place = index - self.cards.start
        return self.findings[place] if 0 <= place < len(self.findings) else None

    def reach(self, side: Side) -> list[int | None]:
        """Give a side's tricks in reach, before the first card and after each. None is unknown."""
        values: list[int | None] = [None] * (len(self.deal.played) + 1)
        for each in self.findings:
            for index, tricks in enumerate((each.most, each.most - each.lost), start=each.index):
                values[index] = tricks if each.seat.side is side else 13 - tricks
        return values

    def advanced(self) -> Review:
        """Solve one more card, or judge the loss that the last one made."""
        if last := self._unjudged:
            return replace(self, findings=(*self.findings[:-1], self._judge(last)))
        if self.complete:
            return self
        finding = self._solve(self.cards[len(self.findings)])
        return replace(self, findings=(*self.findings, finding))

    def completed(self) -> Review:
        """Do all that is left."""
        review = self
        while not review.complete:
            review = review.advanced()
        return review

    @property
    def _unjudged(self) -> Finding | None:
        return next((each for each in self.findings[-1:] if each.lost and not each.judged), None)

    def _before(self, index: int) -> Deal:
        return self.deal.rewound(len(self.deal.auction.calls) + index)

    def _solve(self, index: int) -> Finding:
        deal = self._before(index)
        assert deal.position, "a card was played here"
        assert deal.turn
        won = deal.tricks_won[deal.turn.side]
        tricks = {card: won + more for card, more in solve(deal.position).items()}
        return Finding(index, deal.turn, self.deal.played[index], tricks)

    def _judge(self, finding: Finding) -> Finding:
        view = self._before(finding.index).view(finding.seat)
        saves = [card for card, n in finding.tricks.items() if n > finding.tricks[finding.card]]
        return replace(finding, judged=True, better=foreseeable(view, finding.card, saves))
