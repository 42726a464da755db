"""Dealing the unseen cards in ways that fit the auction, the voids shown and the play so far.

One layout is dealt that respects the voids. Cards then change hands at random, and a change is
kept as often as it is likely (the Metropolis rule).
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations

from vint.engine import SEATS, SUITS, Card, Chance, Seat, View
from vint.players.cardplay.inference import Likelihood
from vint.solver import Layout, mask

_SETTLING, _BETWEEN = 12, 2  # changes tried for each unseen card: at first, and between layouts


def layouts(view: View, chance: Chance, people: Collection[Seat] = ()) -> Iterator[Layout]:
    """Give one likely layout after another, for ever. ``people`` are read loosely."""
    dealt = _deal_around_voids(view, chance)
    others = {seat: _Hidden(view, seat, cards, seat in people) for seat, cards in dealt.items()}
    holding = [each for each in others.values() if each.cards]
    rings: list[tuple[_Hidden, ...]] = [*combinations(holding, 2)]
    if len(holding) == 3 and all(each.barred for each in holding):
        # Voids can rule out every swap between two hands, and still allow one round all three.
        rings += [tuple(holding), tuple(reversed(holding))]
    own, changes = mask(view.hand), _SETTLING * len(view.unseen)
    while True:
        for _ in range(changes if rings else 0):
            _pass_round(chance.pick(rings), chance)
        north, east, south, west = (others[seat].hand if seat in others else own for seat in SEATS)
        yield north, east, south, west
        changes = _BETWEEN * len(view.unseen)


class _Hidden:
    """The cards that another player is supposed to hold, each as its bit."""

    def __init__(self, view: View, seat: Seat, cards: list[Card], person: bool) -> None:
        self.cards, self.hand = [mask([card]) for card in cards], mask(cards)
        self.barred = mask(card for card in view.unseen if card.suit in view.voids[seat])
        self.weigh = cache(Likelihood(view, seat, person=person))
        self.odds = self.weigh(self.hand)


def _pass_round(ring: tuple[_Hidden, ...], chance: Chance) -> None:
    """Have each of two or three players hand a card to the next, if that is likely enough."""
    random, trades, ratio = chance.random, [], 1.0
    last_place = int(random() * len(ring[-1].cards))
    new = ring[-1].cards[last_place]
    for each in ring:
        if new & each.barred:
            return
        place = last_place if each is ring[-1] else int(random() * len(each.cards))
        old = each.cards[place]
        hand = each.hand ^ old ^ new
        odds = each.weigh(hand)
        ratio *= odds / each.odds
        trades.append((each, place, new, hand, odds))
        new = old
    if random() < ratio:
        for each, place, new, hand, odds in trades:
            each.cards[place], each.hand, each.odds = new, hand, odds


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
