"""Dealing the unseen cards in ways that fit the auction, the voids shown and the play so far.

One layout is dealt that respects the voids. Cards then change hands at random, and a change is
kept as often as it is plausible (the Metropolis rule). The auction is a strong pull and never a
demand, so a bidder whose calls fit no hand is given the hands that come nearest.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from vint.engine import ACE, PACK, SUITS, BySeat, Card, Chance, Hand, Position, Seat, View
from vint.players.bidding import Profile, pictures, points
from vint.players.cardplay import clues

PER_MISFIT = 0.15
"""A hand is this much less likely for each point by which it contradicts its player's calls."""

_SETTLING, _BETWEEN = 8, 2  # changes tried for each unseen card: at first, and between layouts
_POINTS = {card.rank: points([card]) for card in PACK}


def layouts(view: View, chance: Chance) -> Iterator[Position]:
    """Give one likely position after another, for ever."""
    assert view.table, "the play has begun"
    table, shuffler = view.table, _Shuffler(view, chance)
    shuffler.stir(_SETTLING * len(view.unseen))
    while True:
        shuffler.stir(_BETWEEN * len(view.unseen))
        hands = {view.seat: view.hand} | {each.seat: Hand(each.cards) for each in shuffler.others}
        yield Position(BySeat.of(hands.__getitem__), table.trump, table.leader, table.cards)


class _Other:
    """Another player, and the cards that they are supposed to hold."""

    def __init__(self, view: View, seat: Seat, cards: list[Card], odds: dict[Card, float]) -> None:
        self.seat, self.cards = seat, cards
        self.odds = [[0.0] * (ACE + 1) for _ in SUITS]  # lists are quicker than hashing a card
        for card, weight in odds.items():
            self.odds[card.suit][card.rank] = weight
        picture = pictures(view.auction)[seat]
        self.fit = cache(lambda profile: PER_MISFIT ** picture.misfit(profile))
        self.profile = Profile.of([*cards, *(card for who, card in view.plays if who is seat)])
        self.fits: float = self.fit(self.profile)


class _Shuffler:
    """A layout of the unseen cards, which wanders among the likely ones."""

    def __init__(self, view: View, chance: Chance) -> None:
        self.random = chance.random
        odds = clues.odds(view)
        dealt = _deal_around_voids(view, chance)
        self.others = [_Other(view, seat, dealt[seat], odds[seat]) for seat in dealt]
        holding = [each for each in self.others if each.cards]
        self.rings: list[tuple[_Other, ...]] = [*combinations(holding, 2)]
        if len(holding) == 3 and all(view.voids[each.seat] for each in holding):
            # Voids can rule out every swap between two hands, and still allow one round all three.
            self.rings += [tuple(holding), tuple(reversed(holding))]

    def stir(self, changes: int) -> None:
        """Try so many changes."""
        rings, random = self.rings, self.random
        for _ in range(changes if rings else 0):
            self._pass_round(rings[int(random() * len(rings))])

    def _pass_round(self, ring: tuple[_Other, ...]) -> None:
        """Have each of two or three players hand a card to the next, if that is plausible."""
        random, trades, odds = self.random, [], 1.0
        last_place = int(random() * len(ring[-1].cards))
        new = ring[-1].cards[last_place]
        for each in ring:
            place = last_place if each is ring[-1] else int(random() * len(each.cards))
            old = each.cards[place]
            odds *= each.odds[new.suit][new.rank] / each.odds[old.suit][old.rank] / each.fits
            trades.append((each, place, old, new))
            new = old
        needed, changes = random(), []
        for each, place, old, new in trades:
            if odds <= needed:  # a fit is at most 1, so the odds can only fall from here
                return
            profile = _traded(each.profile, old, new)
            odds *= (fits := each.fit(profile))
            changes.append((each, place, new, profile, fits))
        if odds > needed:
            for each, place, new, profile, fits in changes:
                each.cards[place], each.profile, each.fits = new, profile, fits


def _traded(profile: Profile, old: Card, new: Card) -> Profile:
    """Size up a hand again after one card has changed, without going through the other twelve."""
    lengths, aces = list(profile.lengths), profile.aces
    lengths[old.suit] -= 1
    lengths[new.suit] += 1
    if old.rank == ACE:
        aces -= {old.suit}
    if new.rank == ACE:
        aces |= {new.suit}
    return Profile(tuple(lengths), profile.points + _POINTS[new.rank] - _POINTS[old.rank], aces)


def _deal_around_voids(view: View, chance: Chance) -> dict[Seat, list[Card]]:
    """Deal the unseen cards so that nobody gets a suit in which they have failed to follow."""
    others = [seat for seat in Seat if seat is not view.seat]
    room = {seat: 13 - sum(who is seat for who, _ in view.plays) for seat in others}
    takers = {suit: [seat for seat in others if suit not in view.voids[seat]] for suit in SUITS}
    left = Counter(card.suit for card in view.unseen)
    groups = [
        (group, [suit for suit in SUITS if set(takers[suit]) <= set(group)])
        for size in (1, 2)
        for group in combinations(others, size)
    ]

    def can_take(seat: Seat) -> bool:
        """Would every group still have room for the cards that only it can hold?"""
        return all(
            sum(left[suit] for suit in suits) <= sum(room[each] for each in group) - 1
            for group, suits in groups
            if seat in group
        )

    hands: dict[Seat, list[Card]] = {seat: [] for seat in others}
    for card in chance.shuffled(view.unseen):
        left[card.suit] -= 1
        seat = next(each for each in chance.shuffled(takers[card.suit]) if can_take(each))
        room[seat] -= 1
        hands[seat].append(card)
    return hands
