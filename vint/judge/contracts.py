"""What a contract is worth in one layout: its tricks, its honours, and the race to game."""

from __future__ import annotations

from functools import cache, cached_property, lru_cache
from math import erf, sqrt
from typing import NamedTuple

from vint.book.bidding import Profile
from vint.engine import (
    ACE,
    JACK,
    PACK,
    SUITS,
    TEN,
    Bid,
    BySide,
    Hand,
    Holding,
    Rules,
    Side,
    Strain,
    View,
    score_deal,
    score_game,
)
from vint.engine.holdings import CardSequence, runs_in
from vint.judge.stakes import first_across, game_worth, honours_worth, lead_worth
from vint.solver import Layout


class TrickModel(NamedTuple):
    """The tricks that bidders take: a weight for each of `features`, and the standard deviation."""

    weights: tuple[float, ...]
    spread: float


WITH_TRUMPS = TrickModel((7.66, 0.25, 0.15, 0.59, 0.23, 0.14, 0.57, 0.32), 1.01)
AT_NO_TRUMPS = TrickModel((6.09, 0.4, 0.03), 1.36)
"""``python -m scripts.fit_tricks`` fits both to the club player's deals."""

_BIDDERS = Side.NS  # in the tables below, whoever they are at the table
_NOTHING = BySide((Holding(), Holding()))
_POINTS = [sum(n + 1 for n in range(4) if courts >> n & 1) for courts in range(16)]


def features(one: Profile, other: Profile, strain: Strain) -> tuple[int, ...]:
    """Give what wins tricks in two hands, each beside a usual figure, after a constant 1.

    These are the points and aces; and with trumps, their number, the longer holding, the honours,
    and the suits of no card and of one in hands with three trumps or more.
    """
    high = (1, one.points + other.points - 20, one.aces + other.aces - 2)
    if strain is Strain.NO_TRUMPS:
        return high
    trumps = (one.lengths[strain], other.lengths[strain])
    honours = one.honours[strain] + other.honours[strain]
    ruffing = [n for each in (one, other) if each.lengths[strain] >= 3 for n in each.lengths]
    return (*high, sum(trumps) - 8, max(trumps) - 5, honours - 3, *map(ruffing.count, (0, 1)))


class Outcome(NamedTuple):
    """What a contract is expected to bring one side, in points."""

    tricks: float = 0  # with the slams and penalties
    honours: float = 0  # with the aces
    race: float = 0  # what the game, or a lead in the race to it, is worth
    game: float = 0  # the bonus that the sheet shows for a game

    @property
    def worth(self) -> float:
        """What a player chooses by."""
        return self.tricks + self.honours + self.race

    @property
    def on_the_sheet(self) -> float:
        """The deal's balance."""
        return self.tricks + self.honours + self.game


class SideScore(NamedTuple):
    """The rules, the counters and the games won, with one side's first in each pair."""

    rules: Rules
    below: tuple[int, int]
    games: tuple[int, int]

    @classmethod
    def of(cls, view: View, side: Side) -> SideScore:
        """Take a side's score from a view."""
        below, games = ((each[side], each[side.other]) for each in (view.below, view.games))
        return cls(view.rules, below, games)

    def tricks_to_game(self, bid: Bid) -> tuple[int, int]:
        """Give the tricks that each side would need for game, which is 14 if too many."""
        value, goal = self.rules.trick_value(bid), self.rules.game_points
        ours, theirs = (
            next((n for n in range(1, 14) if counter + n * value >= goal), 14)
            for counter in self.below
        )
        return ours, theirs


class DealtHands:
    """One layout, in which any contract can be valued. Its hands go from North, as 0 to 3."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.profiles = layout, tuple(map(_profile, layout))

    def outcome(self, side_score: SideScore, bid: Bid, declarer: int) -> Outcome:
        """Give what a contract brings the bidders, whose score this is."""
        ahead, tricks, race, game = _for_tricks(side_score, bid, self._tricks(bid.strain, declarer))
        held = (self._holding(side_score.rules, bid.strain, declarer + side) for side in (0, 1))
        more, fewer = honours_worth(side_score.rules, bid, *held)
        return Outcome(tricks, fewer + ahead * (more - fewer), race, game)

    def chance(self, bid: Bid, declarer: int) -> float:
        """Give the chance that a contract is made."""
        return sum(_chances(self._tricks(bid.strain, declarer), bid.strain)[bid.tricks :])

    def _tricks(self, strain: Strain, declarer: int) -> float:
        one, other = self.profiles[declarer % 2 :: 2]
        terms = zip(_model(strain).weights, features(one, other, strain), strict=True)
        return round(sum(weight * feature for weight, feature in terms), 1)

    def _holding(self, rules: Rules, strain: Strain, side: int) -> Holding:
        one, other = self.profiles[side % 2 :: 2]
        return Holding(
            honours=one.honours[strain] + other.honours[strain] if strain.suit else 0,
            aces=one.aces + other.aces,
            aces_in_one_hand=max(one.aces, other.aces),
            runs=self._runs[side % 2] if rules.coronet or rules.ace_king_queen else (),
        )

    @cached_property
    def _runs(self) -> list[tuple[CardSequence, ...]]:
        hands = [
            Hand(card for card in PACK if cards >> 16 * card.suit + card.rank & 1)
            for cards in self.layout
        ]
        return [tuple(run for hand in hands[side::2] for run in runs_in(hand)) for side in (0, 1)]


def _profile(cards: int) -> Profile:
    suits = [cards >> 16 * suit & 0xFFFF for suit in SUITS]
    return Profile(
        points=sum(_POINTS[held >> JACK] for held in suits),
        aces=sum(held >> ACE for held in suits),
        lengths=tuple(held.bit_count() for held in suits),
        honours=tuple((held >> TEN).bit_count() for held in suits),
    )


def _model(strain: Strain) -> TrickModel:
    return WITH_TRUMPS if strain.suit else AT_NO_TRUMPS


@cache
def _chances(mean: float, strain: Strain) -> tuple[float, ...]:
    """Give the chance of each number of tricks, under a normal curve.

    They are rounded, since systems differ in the last digits of `erf`.
    """
    scale = _model(strain).spread * sqrt(2)
    up_to = [0.0, *(round((1 + erf((n + 0.5 - mean) / scale)) / 2, 6) for n in range(13)), 1.0]
    return tuple(up_to[n + 1] - up_to[n] for n in range(14))


@lru_cache(maxsize=8192)
def _for_tricks(side_score: SideScore, bid: Bid, mean: float) -> tuple[float, ...]:
    """Give the chance of seven tricks or more, then the mean of each column of `_by_tricks`."""
    chances = _chances(mean, bid.strain)
    columns = zip(*_by_tricks(side_score, bid), strict=True)
    means = (sum(a * b for a, b in zip(chances, column, strict=True)) for column in columns)
    return sum(chances[7:]), *means


@lru_cache(maxsize=256)
def _by_tricks(side_score: SideScore, bid: Bid) -> list[tuple[float, float, float]]:
    """For each number of tricks, give their balance, the race's worth, and the game's bonus."""
    rules, (ours, theirs), games = side_score
    we_need, they_need = side_score.tricks_to_game(bid)
    worth = [game_worth(rules, won) for won in games]
    bonus = [score_game(rules, _BIDDERS, won + 1).balance(_BIDDERS) for won in games]
    rows: list[tuple[float, float, float]] = []
    for taken in range(14):
        if taken < we_need and 13 - taken < they_need:
            lead = ours - theirs + rules.trick_value(bid) * (2 * taken - 13)
            race, game = lead_worth(rules, games, lead), 0.0
        else:
            first = first_across(13, taken, we_need, they_need)
            race, game = (first * win - (1 - first) * loss for win, loss in (worth, bonus))
        rows.append(
            (score_deal(rules, bid, _BIDDERS, taken, _NOTHING).balance(_BIDDERS), race, game)
        )
    return rows
