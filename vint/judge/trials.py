"""Trying a view's cards in rounds of likely layouts.

The value network forecasts how four people would play a layout out. Over the last tricks the solver
plays some of them with open hands. Their errors differ, so the two are pooled.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from math import fsum, sqrt
from typing import NamedTuple

from vint.book import play
from vint.engine import Card, Chance, Seat, View
from vint.judge.layouts import layouts
from vint.judge.payoff import Payoff
from vint.solver import Layout, solve_layouts
from vint.solver.batch import MAX_LAYOUTS
from vint.solver.network import Forecast, forecast

SOLVED = {10: 16, 9: 32, 8: 32}
"""By tricks left, how many of a round's layouts are solved. Later, all are; earlier, none."""

SOLVERS_SHARE = 0.7

FEW = 6
"""With only so many solved layouts, the solver gets half of its share."""


class CardGain(NamedTuple):
    """What a card is expected to gain on the book's."""

    points: float
    error: float  # the standard error of `points`
    tricks: float


class _Sums(NamedTuple):
    """A card's gain on the book's in one round, with the variance of its points."""

    points: float
    variance: float
    tricks: float


class _Round:
    """One batch of layouts, and the figures for the cards that have been tried in it."""

    def __init__(self, trials: "Trials", dealt: Sequence[Layout]) -> None:
        self.trials, self.layouts = trials, dealt
        size = 0 if trials.early else SOLVED.get(trials.payoff.left, MAX_LAYOUTS)
        self.to_solve = range(0, MAX_LAYOUTS, MAX_LAYOUTS // size) if size else range(0)
        self.worths = [trials.payoff.worth(layout) for layout in dealt]
        forecasts = forecast(trials.view, trials.cards, dealt, self.worths)
        self.forecasts: dict[Card, Forecast] = dict(zip(trials.cards, forecasts, strict=True))
        self.sums = {trials.book: _Sums(0, 0, 0)}

    def add(self, cards: Sequence[Card]) -> None:
        """Find the gains of some more cards."""
        if new := [card for card in cards if card not in self.sums]:
            self.trials.solve([self.layouts[at] for at in self.to_solve], [self.trials.book, *new])
            self.sums.update((card, self._compare(card)) for card in new)

    def trick_worth(self, card: Card) -> float:
        """Give what it would cost in points to take one trick fewer than a card does."""
        chances, total = self.forecasts[card].chances, 0.0
        for worth in dict.fromkeys(self.worths):
            table = [(losing + winning) / 2 for losing, winning in zip(*worth, strict=True)]
            steps = [table[n or 1] - table[(n or 1) - 1] for n in range(len(table))]
            expected = sum(a * b for a, b in zip(steps, chances, strict=False))
            total += expected * self.worths.count(worth) / MAX_LAYOUTS
        return total

    def _compare(self, card: Card) -> _Sums:
        ours, books = self.forecasts[card], self.forecasts[self.trials.book]
        gains = [a - b for a, b in zip(ours.points, books.points, strict=True)]
        points, tricks = _mean(gains), _mean(ours.tricks) - _mean(books.tricks)
        if not self.to_solve:
            return _Sums(points, _variance(gains), tricks)
        solved, both = self.trials.solved, (card, self.trials.book)
        pairs = [
            [self.correction(at, each, solved[self.layouts[at], each]) for each in both]
            for at in self.to_solve
        ]
        changes = [a[0] - b[0] for a, b in pairs]
        # Each solved layout's change stands for those beside it too.
        for at, change in zip(self.to_solve, changes, strict=True):
            gains[at] += change * self.to_solve.step
        tricks += _mean([a[1] - b[1] for a, b in pairs])
        return _Sums(_mean(gains), _variance(gains), tricks)

    def correction(self, at: int, card: Card, tricks: int) -> tuple[float, float]:
        """Give the solver's share of its difference from the network, in points and tricks."""
        found, (losing, winning) = self.forecasts[card], self.worths[at]
        wins = found.this_trick[at]
        points = (1 - wins) * losing[tricks] + wins * winning[tricks] - found.points[at]
        return SOLVERS_SHARE * points, SOLVERS_SHARE * (tricks - found.tricks[at])


class Trials:
    """The trials of one view. A card's figures never depend on which others were asked about.

    The layouts depend on nothing but what the player can see, and on the number of the ``draw``.
    """

    def __init__(self, view: View, people: Collection[Seat] = (), draw: int = 0) -> None:
        self.view, self.payoff = view, Payoff(view)
        self.early = self.payoff.left > max(SOLVED)  # the rounds have only the network's figures
        book = play.advise(view).action
        assert isinstance(book, Card)
        self.book, self.stand_in = book, _stand_ins(view, book)
        self.cards = list(dict.fromkeys([book, *self.stand_in.values()]))  # no two of them equal
        self.solved: dict[tuple[Layout, Card], int] = {}
        self._rounds: list[_Round] = []
        chance = Chance("play", draw, view.seat, str(view.hand), *map(str, view.actions))
        self._layouts = layouts(view, chance, people)

    def gains(self, cards: Sequence[Card], rounds: int) -> dict[Card, CardGain]:
        """Give the gains of some of `cards`, over the first so many rounds."""
        played = [self._round(number) for number in range(rounds)]
        for each in played:
            each.add(cards)
        # A swing may not have come up yet, least of all among a few solved layouts.
        unseen = self.trick_worth / ((len(played[0].to_solve) or MAX_LAYOUTS) * rounds)
        gains = {}
        for card in cards:
            points, variances, tricks = zip(*(each.sums[card] for each in played), strict=True)
            error = sqrt(sum(variances) / rounds**2 + unseen * unseen * (card != self.book))
            gains[card] = CardGain(_mean(points), error, _mean(tricks))
        return gains

    def corrected(self, gains: Mapping[Card, CardGain], max_nodes: int) -> dict[Card, CardGain]:
        """Correct early gains by as many solved layouts as the nodes allow.

        Only their differences mean anything, and they are too noisy for a verdict.
        """
        assert self.view.table
        places = [(self._round(n), at) for at in range(0, MAX_LAYOUTS, 2) for n in (0, 1)]
        some = [each.layouts[at] for each, at in places]
        rows = solve_layouts(some, self.view.table, list(gains), max_nodes=max_nodes)
        found = {}
        for column, (card, gain) in enumerate(gains.items()):
            changes = [
                each.correction(at, card, row[column])
                for (each, at), row in zip(places, rows, strict=False)
            ]
            points, tricks = (fsum(c[n] for c in changes) / (len(rows) + FEW) for n in (0, 1))
            found[card] = CardGain(gain.points + points, gain.error, gain.tricks + tricks)
        return found

    @property
    def forecasts(self) -> dict[Card, Forecast]:
        """The network's figures for each of `cards`, in the first round's layouts."""
        return self._round(0).forecasts

    @cached_property
    def trick_worth(self) -> float:
        """What it would cost in points to take one trick fewer than the book's card does."""
        return max(_mean([self._round(n).trick_worth(self.book) for n in (0, 1)]), 1)

    def expected(self, card: Card) -> float:
        """Give the deal's balance on the sheet after one of `cards`."""
        first = self._round(0)
        found, some = first.forecasts[card], [first.layouts[at] for at in first.to_solve]
        chances = list(found.chances)
        if some:
            self.solve(some, [card])
            chances = [chance * (1 - SOLVERS_SHARE) for chance in chances]
            for layout in some:
                chances[self.solved[layout, card]] += SOLVERS_SHARE / len(some)
        return self.payoff.on_the_sheet(first.layouts[::2], chances, _mean(found.this_trick))

    def solve(self, some: Sequence[Layout], cards: Sequence[Card]) -> None:
        """Fill in `solved`. Late in a deal, the same layouts come again and again."""
        assert self.view.table
        solved = self.solved
        new = [each for each in dict.fromkeys(some) if any((each, c) not in solved for c in cards)]
        for layout, row in zip(new, solve_layouts(new, self.view.table, cards), strict=True):
            solved.update(((layout, card), tricks) for card, tricks in zip(cards, row, strict=True))

    def _round(self, number: int) -> _Round:
        while number >= len(self._rounds):
            try:
                self._rounds.append(_Round(self, list(islice(self._layouts, MAX_LAYOUTS))))
            except BaseException:  # an interrupt ends the stream of layouts, so start afresh
                trials_of.cache_clear()
                raise
        return self._rounds[number]


@lru_cache(maxsize=3)
def trials_of(view: View, people: frozenset[Seat]) -> Trials:
    """Give a view's trials. Hint, the coach and the review may all ask about the same one."""
    return Trials(view, people)


def _stand_ins(view: View, book: Card) -> dict[Card, Card]:
    """Give each legal card the one that is tried for it, and for all that are equal to it."""
    others = [*view.unseen, *view.trick]
    legal = [book, *(card for card in view.legal if isinstance(card, Card))]
    places = {
        card: (card.suit, sum(card.suit is each.suit and card.rank < each.rank for each in others))
        for card in legal
    }
    firsts = {places[card]: card for card in reversed(legal)}
    return {card: firsts[places[card]] for card in legal}


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def _variance(values: Sequence[float]) -> float:
    """Give the variance of the mean."""
    mean = _mean(values)
    return fsum([(value - mean) * (value - mean) for value in values]) / len(values) ** 2
