"""Dealing the unseen cards in ways that fit the auction, the voids shown and the play so far.

One layout is dealt that respects the voids. Cards then change hands at random, and a change is
kept as often as it is plausible (the Metropolis rule). The auction is a strong pull and never a
demand, so a bidder whose calls fit no hand is given the hands that come nearest.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from vint.engine import ACE, SUITS, TEN, BySeat, Card, Chance, Hand, Position, Seat, View
from vint.players import bidding
from vint.players.bidding.valuation import Profile, points
from vint.players.cardplay import clues

PER_MISFIT = 0.15
"""A hand is this much less likely for each point by which it contradicts its player's calls."""

_SETTLING, _BETWEEN = 12, 2  # changes tried for each unseen card: at first, and between layouts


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
        self.odds = {card.suit * 16 + card.rank: weight for card, weight in odds.items()}
        self.profile = Profile.of([*cards, *(card for who, card in view.plays if who is seat)])
        self.misfit = cache(bidding.pictures(view.auction)[seat].misfit)

    def gain(self, old: Card, new: Card) -> float:
        """Say how much better the play so far fits, with one card in place of another."""
        return self.odds[new.suit * 16 + new.rank] / self.odds[old.suit * 16 + old.rank]


class _Shuffler:
    """A layout of the unseen cards, which wanders among the likely ones."""

    def __init__(self, view: View, chance: Chance) -> None:
        self.chance = chance
        odds = clues.odds(view)
        dealt = _deal_around_voids(view, chance)
        self.others = [_Other(view, seat, dealt[seat], odds[seat]) for seat in dealt]
        holding = [each for each in self.others if each.cards]
        # Voids can rule out every swap between two hands, and still allow one round all three.
        self.rings = [*combinations(holding, 2), *combinations(holding, 2)]
        self.rings += [ring for ring in permutations(holding, 3) if ring[0] is holding[0]]

    def stir(self, changes: int) -> None:
        """Try so many changes."""
        for _ in range(changes if self.rings else 0):
            self._pass_round(self.chance.pick(self.rings))

    def _pass_round(self, ring: tuple[_Other, ...]) -> None:
        """Have each of two or three players hand a card to the next, if that is plausible."""
        places = [self.chance.below(len(each.cards)) for each in ring]
        cards = [each.cards[place] for each, place in zip(ring, places, strict=True)]
        trades = [(each, cards[index], cards[index - 1]) for index, each in enumerate(ring)]
        odds = 1.0
        for each, old, new in trades:
            odds *= each.gain(old, new)
        if not odds:
            return
        profiles = [_traded(each.profile, old, new) for each, old, new in trades]
        for each, profile in zip(ring, profiles, strict=True):
            odds *= PER_MISFIT ** (each.misfit(profile) - each.misfit(each.profile))
        if self.chance.random() < odds:
            for (each, _, new), place, profile in zip(trades, places, profiles, strict=True):
                each.cards[place], each.profile = new, profile


def _traded(profile: Profile, old: Card, new: Card) -> Profile:
    """Size up a hand again after one card has changed, without going through the other twelve."""
    lengths, total, aces = list(profile.lengths), profile.points, profile.aces
    lengths[old.suit] -= 1
    lengths[new.suit] += 1
    if old.rank > TEN or new.rank > TEN:
        total += points([new]) - points([old])
    if old.rank == ACE:
        aces -= {old.suit}
    if new.rank == ACE:
        aces |= {new.suit}
    return Profile(tuple(lengths), total, aces)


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
