"""The expert's calls, and what any call is worth: deal likely hands, and bid each deal out.

A call's value is the mean score of the contracts that follow, with the club player calling on for
all four. The expert keeps to the card while it describes its hand, and judges only how high to go.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import sqrt
from statistics import fmean

from vint.engine import PASS, Bid, Call, Chance, Rules, Strain, View
from vint.engine.holdings import runs_in
from vint.players.bidding import club
from vint.players.bidding.context import BidContext
from vint.players.bidding.reading import AuctionReading, Purpose
from vint.players.bidding.sampling import Layout, layouts
from vint.players.bidding.stakes import (
    Prospects,
    Standing,
    expected_points,
    for_one_hand,
    punishes_failure,
    shared_out,
)
from vint.players.bidding.system import SECOND_CHANCE, after, meaning
from vint.players.bidding.valuation import FIT, chances_around, expected_tricks, model_for

BATCH, BATCHES = 16, 8
"""Layouts are dealt so many at a time. After each batch, calls that trail are dropped."""

LAYOUTS = 64
"""The layouts in which any other call is valued."""

HEAD_START = 40
"""The points by which a call must beat the card's."""

REACH = 3
"""How far a hand may fall short of a bid's promise, in strength, for the expert to weigh it."""

LONG_SHOT = 0.4
"""The expert goes above the card only with a bid that has this chance of making.

A worse one gains only if the others are pushed higher, as the club player is and a person is not.
"""

_THE_BALANCE = 24  # with this much of the pack's 40, the deal belongs to the caller's side
_QUIET = 8  # after two rounds of passes, the club player has nothing new to say


def expert_call(view: View) -> Call:
    """Give the card's call, unless one close to it does better in the likely layouts."""
    return _judge(_first_asked(view), club.club_call(BidContext.of(view)))


@lru_cache(maxsize=64)  # Hint, the coach and later rounds of passes all ask the same question
def _judge(view: View, usual: Call) -> Call:
    context = BidContext.of(view)
    if _declined(view, usual):
        return PASS
    rivals = list(dict.fromkeys(call for call in _rivals(context, usual) if call != usual))
    gains: dict[Call, list[float]] = {call: [] for call in rivals}
    trials = _trials(view, context)
    for _ in range(BATCHES):
        if not gains or (len(gains) == 1 and _is_clear(*gains.values())):
            break
        for trial in islice(trials, BATCH):
            par = trial.value(usual) + HEAD_START
            for call, seen in gains.items():
                seen.append(trial.value(call) - par)
        gains = {call: seen for call, seen in gains.items() if fmean(seen) > -1.5 * _error(seen)}
    better = (call for call, seen in gains.items() if fmean(seen) > 0)
    sound = (call for call in better if not _is_long_shot(view, call, usual))
    return max(sound, key=lambda call: fmean(gains[call]), default=usual)


def _is_long_shot(view: View, call: Call, usual: Call) -> bool:
    if not isinstance(call, Bid) or (isinstance(usual, Bid) and call < usual):
        return False
    return chance_of(view, call) < LONG_SHOT


def call_values(view: View, calls: Iterable[Call] | None = None) -> dict[Call, float]:
    """Give what calls are worth to the caller's side, in points: all that are legal, or some.

    The expert's call comes first, and no other is valued higher. A call is valued lower only by
    what is beyond the chance of the layouts dealt.
    """
    best = expert_call(view)
    trials = _all_trials(view)
    pars = [trial.value(best) for trial in trials]
    values = {best: fmean(pars)}
    for call in view.auction.legal if calls is None else calls:
        if call != best:
            costs = [par - trial.value(call) for par, trial in zip(pars, trials, strict=True)]
            values[call] = values[best] - max(fmean(costs) - 2 * _error(costs), 0)
    return values


def chance_of(view: View, bid: Bid, *, theirs: bool = False) -> float:
    """Give the chance that the caller's side, or the other, would make a contract."""
    pairs = (trial.hands[theirs::2] for trial in _all_trials(view))
    means = (expected_tricks(one, other, bid.strain) for one, other in pairs)
    spread = model_for(bid.strain).spread
    return fmean(sum(chances_around(mean, spread)[bid.tricks :]) for mean in means)


def _first_asked(view: View) -> View:
    """Take back the third round of passes, so that the same question gets the same answer."""
    passes = view.auction.passes
    return view if passes < _QUIET else _rewound(view, 4 * (passes // 4 - 1))


def _declined(view: View, usual: Call) -> bool:
    """Say whether the expert would have passed up this very bid, one round of passes ago."""
    if usual is PASS or view.auction.passes < 4:
        return False
    before = _rewound(view, 4)
    then, now = BidContext.of(before), BidContext.of(view)
    same = meaning(then.reading, usual) == meaning(now.reading, usual)
    return same and club.club_call(then) == usual and expert_call(before) is PASS


def _rewound(view: View, calls: int) -> View:
    return replace(view, auction=replace(view.auction, calls=view.auction.calls[:-calls]))


def _is_clear(gains: Sequence[float]) -> bool:
    return len(gains) > BATCH and fmean(gains) > 3 * _error(gains)


def _error(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sqrt(fmean((value - mean) ** 2 for value in values) / len(values))


def _rivals(context: BidContext, usual: Call) -> Iterator[Call]:
    """Give the calls worth setting against the card's, where the question is how high to go."""
    reading = context.reading
    if reading.barred or reading.bid is None or not punishes_failure(reading.rules):
        return
    last_word = reading.passes >= 4 or reading.passes + 4 >= reading.rules.closing_passes
    if not isinstance(usual, Bid):
        # Over its own side's bid, the expert first hears Partner out.
        yield from _near_bids(context) if last_word or reading.theirs else ()
    elif usual.level > 1 or usual.strain is Strain.NO_TRUMPS:
        yield from () if meaning(reading, usual).ace else _other_heights(context, usual)


def _other_heights(context: BidContext, usual: Bid) -> Iterator[Call]:
    """Give the pass and the neighbouring levels, and with no fit the other strains."""
    reading = context.reading
    if _may_pass(context) and context.strength_short(usual) >= -REACH:
        yield PASS
    if usual != reading.cheapest[usual.strain]:
        yield Bid(usual.level - 1, usual.strain)
    if not context.fit:
        yield from (bid for bid in _near_bids(context) if bid.strain.suit)
    elif usual.level < 7:
        higher = Bid(usual.level + 1, usual.strain)
        yield from [higher] if context.strength_short(higher) <= REACH else []


def _may_pass(context: BidContext) -> bool:
    """Never leave a message as the contract, deny the hand's strength, or sell out cheaply."""
    reading = context.reading
    low = reading.theirs is not None and reading.theirs.level < 3
    if reading.astray or (low and context.total(Strain.NO_TRUMPS) >= _THE_BALANCE):
        return False
    return context.hand.points <= meaning(reading, PASS).points.high


def _near_bids(context: BidContext) -> Iterator[Bid]:
    """Give the cheapest bids that the hand nearly has, and that would not badly mislead Partner."""
    reading, hand = context.reading, context.hand
    for bid in filter(None, reading.cheapest):
        meant = meaning(reading, bid)
        if suit := bid.strain.suit:
            long = hand.lengths[suit] >= 5
            least = SECOND_CHANCE if long and meant.purpose is Purpose.OPEN else meant.points.low
            cards = context.held(suit) >= FIT - 1 and context.cards_short(bid) <= (
                long and bid.level <= 2
            )
            sound = cards and hand.points >= least and suit not in reading.their_suits
        else:
            close = reading.passes >= 4 and context.strength_short(bid) <= 1
            sound = close and not context.fit and not club.unguarded(context)
        if sound and context.strength_short(bid) <= REACH and not meant.ace:
            yield bid


class _Trial:
    """One likely layout, in which calls can be tried."""

    def __init__(self, view: View, context: BidContext, hands: Layout) -> None:
        self.view, self.reading, self.hands = view, context.reading, hands
        self.standings = (context.standing, context.standing.turned)

    def value(self, call: Call) -> float:
        """Bid the deal out after a call, and give what the caller's side expects to score."""
        reading, place = after(self.reading, call), 1
        while reading.passes < _enough_passes(reading):
            if place % 4 == 0 and reading.bid and reading.passes >= place:
                made: Call = PASS  # the caller has just declined to bid over this very bid
            else:
                context = BidContext(reading, self.hands[place % 4], self.standings[place % 2])
                made = club.club_call(context)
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


def _enough_passes(reading: AuctionReading) -> int:
    rules = reading.rules
    return min(_QUIET, rules.closing_passes if reading.bid else rules.opening_passes)


def _all_trials(view: View) -> list[_Trial]:
    view = _first_asked(view)
    return list(islice(_trials(view, BidContext.of(view)), LAYOUTS))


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
