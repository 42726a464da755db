"""The expert's calls, and what any call is worth: deal likely hands, and bid each deal out.

A call's value is the mean score of the contracts that follow, with the club player calling on for
all four. The expert keeps to the card while it describes its hand, and judges only how high to go.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import sqrt
from statistics import fmean

from vint.engine import PASS, STRAINS, Bid, Call, Chance, Rules, View
from vint.engine.holdings import runs_in
from vint.players.bidding import club
from vint.players.bidding.context import BidContext
from vint.players.bidding.reading import AuctionReading
from vint.players.bidding.sampling import Layout, layouts
from vint.players.bidding.stakes import (
    Prospects,
    Standing,
    expected_points,
    for_one_hand,
    punishes_failure,
    shared_out,
)
from vint.players.bidding.system import after, meaning
from vint.players.bidding.valuation import FIT, chances_around, expected_tricks, model_for

BATCH, BATCHES = 16, 4
"""Layouts are dealt so many at a time. After each batch, calls that are out of the race drop out."""

HEAD_START = 40
"""The points by which a call must beat the card's."""

REACH = 3
"""How far a hand may fall short of a bid's promise, in strength, for the expert to weigh it."""

_QUIET = 8  # after two rounds of passes, the club player has nothing new to say


def expert_call(view: View) -> Call:
    """Give the card's call, unless one close to it does better in the likely layouts."""
    context = BidContext.of(view)
    usual = club.club_call(context)
    rivals = list(dict.fromkeys(call for call in _rivals(context, usual) if call != usual))
    gains: dict[Call, list[float]] = {call: [] for call in rivals}
    trials = _trials(view, context)
    for _ in range(BATCHES):
        if not gains:
            return usual
        for trial in islice(trials, BATCH):
            par = trial.value(usual) + HEAD_START
            for call, seen in gains.items():
                seen.append(trial.value(call) - par)
        gains = {call: seen for call, seen in gains.items() if fmean(seen) + _error(seen) > 0}
    best = max(gains, key=lambda call: fmean(gains[call]), default=usual)
    return best if gains and fmean(gains[best]) > 0 else usual


def call_values(view: View, calls: Iterable[Call] | None = None) -> dict[Call, float]:
    """Give what calls are worth to the caller's side, in points: all that are legal, or some.

    The expert's call comes first, and no other is valued higher. A call is valued lower only by
    what is beyond the chance of the layouts dealt.
    """
    best = expert_call(view)
    trials = list(islice(_trials(view, BidContext.of(view)), BATCH * BATCHES))
    pars = [trial.value(best) for trial in trials]
    values = {best: fmean(pars)}
    for call in view.auction.legal if calls is None else calls:
        if call != best:
            costs = [par - trial.value(call) for par, trial in zip(pars, trials, strict=True)]
            values[call] = values[best] - max(fmean(costs) - 2 * _error(costs), 0)
    return values


def outlook(view: View, bid: Bid) -> tuple[float, float]:
    """Give the tricks that the caller's side may expect in a contract, and its chance of making."""
    trials = islice(_trials(view, BidContext.of(view)), BATCH * BATCHES)
    means = [expected_tricks(each.hands[0], each.hands[2], bid.strain) for each in trials]
    spread = model_for(bid.strain).spread
    return fmean(means), fmean(sum(chances_around(mean, spread)[bid.tricks :]) for mean in means)


def _error(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sqrt(fmean((value - mean) ** 2 for value in values) / len(values))


def _rivals(context: BidContext, usual: Call) -> Iterator[Call]:
    """Give the calls worth setting against the card's, where the question is how high to go."""
    reading = context.reading
    if reading.barred or reading.bid is None or not punishes_failure(reading.rules):
        return
    if isinstance(usual, Bid):
        meant = meaning(reading, usual)
        describes = usual in club.offers(context) and not context.fit and usual.level == 1
        if meant.ace or describes:
            return
        if not reading.astray and context.strength_short(usual) >= -REACH:
            yield PASS
        for level in {usual.level - 1, min(usual.level + 1, 7)} - {0}:
            bid = Bid(level, usual.strain)
            if bid > reading.bid and (level < usual.level or (context.fit and _near(context, bid))):
                yield bid
    elif reading.passes < _QUIET and (reading.passes >= 4 or not _comes_round_again(reading)):
        for strain in STRAINS:
            bid, suit = reading.cheapest[strain], strain.suit
            if not bid or meaning(reading, bid).ace or not _near(context, bid):
                continue
            if (
                (context.held(suit) >= FIT - 1 and suit not in reading.their_suits)
                if suit
                else not context.fit and not club.unguarded(context)
            ):
                yield bid


def _comes_round_again(reading: AuctionReading) -> bool:
    return reading.passes + 4 < reading.rules.closing_passes


def _near(context: BidContext, bid: Bid) -> bool:
    return context.cards_short(bid) <= CARDS and context.strength_short(bid) <= REACH


CARDS = 0


class _Trial:
    """One likely layout, in which calls can be tried."""

    def __init__(self, view: View, context: BidContext, hands: Layout) -> None:
        self.view, self.reading, self.hands = view, context.reading, hands
        self.standings = (context.standing, context.standing.turned)

    def value(self, call: Call) -> float:
        """Bid the deal out after a call, and give what the caller's side expects to score."""
        reading, place, rules = after(self.reading, call), 1, self.reading.rules
        while reading.passes < min(
            _QUIET, rules.closing_passes if reading.bid else rules.opening_passes
        ):
            if place % 4 == 0 and reading.bid and reading.passes >= place - 1:
                made: Call = PASS  # the caller has judged this very question
            else:
                made = club.club_call(
                    BidContext(reading, self.hands[place % 4], self.standings[place % 2])
                )
            reading, place = after(reading, made), place + 1
        return self._score(reading.bid, (place - reading.passes - 1) % 2) if reading.bid else 0.0

    def _score(self, bid: Bid, side: int) -> float:
        rules, (one, other) = self.reading.rules, self.hands[side::2]
        tricks = round(expected_tricks(one, other, bid.strain), 1)
        honours = one.honours[bid.strain] + other.honours[bid.strain] if bid.strain.suit else 0
        aces = len(one.aces) + len(other.aces)
        worth = _worth(rules, bid, self.standings[side], (tricks, honours, aces))
        if not rules.coronet:  # nothing else in one hand depends on the contract
            return -worth if side else worth
        runs = tuple(runs_in(self.view.hand))
        return (-worth if side else worth) + for_one_hand(rules, bid, len(self.hands[0].aces), runs)


def _trials(view: View, context: BidContext) -> Iterator[_Trial]:
    chance = Chance("call", str(view.hand), *map(str, view.auction.calls))
    return (_Trial(view, context, hands) for hands in layouts(context.reading, view.hand, chance))


@lru_cache(maxsize=16384)
def _worth(rules: Rules, bid: Bid, standing: Standing, held: tuple[float, int, int]) -> float:
    """Give the bidders' expected gain, from their mean tricks, their honours and their aces."""
    tricks, honours, aces = held
    prospects = Prospects(
        tricks=chances_around(tricks, model_for(bid.strain).spread),
        honours=shared_out(honours, 0, 0, of=5),
        aces=shared_out(aces, 0, 0, of=4),
    )
    return expected_points(rules, bid, prospects, standing)
