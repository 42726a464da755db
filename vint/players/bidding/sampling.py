"""Dealing the three unseen hands in ways that fit the calls.

Two players swap a card at random, and the swap is kept as often as it is plausible (the Metropolis
rule). The calls are a pull and never a demand, so wild ones get the hands that come nearest.
"""

from collections.abc import Iterator

from vint.engine import ACE, PACK, TEN, Card, Chance, Hand
from vint.players.bidding.reading import AuctionReading
from vint.players.bidding.system import loosened
from vint.players.bidding.valuation import Profile

PER_MISFIT = 0.15
"""A hand is this much less likely for each unit by which it contradicts its player's calls."""

_SETTLING, _BETWEEN = 200, 24  # swaps tried: at first, and between layouts

Layout = tuple[Profile, ...]
"""The four hands, clockwise from the player on turn."""


def layouts(reading: AuctionReading, hand: Hand, chance: Chance) -> Iterator[Layout]:
    """Give one likely layout after another, for ever."""
    own, held, random = Profile.of(hand), set(hand), chance.random
    unseen = chance.shuffled(card for card in PACK if card not in held)
    hands = [unseen[first::3] for first in range(3)]
    shown = [loosened(each.shown) for each in (reading.left, reading.partner, reading.right)]
    profiles = [Profile.of(cards) for cards in hands]
    misfits = [each.misfit(profile) for each, profile in zip(shown, profiles, strict=True)]
    swaps = _SETTLING
    while True:
        for _ in range(swaps):
            one, first, second = int(random() * 3), int(random() * 13), int(random() * 13)
            two = (one + 1) % 3
            given, taken = hands[one][first], hands[two][second]
            new = traded(profiles[one], given, taken), traded(profiles[two], taken, given)
            misses = shown[one].misfit(new[0]), shown[two].misfit(new[1])
            worse = misses[0] + misses[1] - misfits[one] - misfits[two]
            if worse <= 0 or random() < PER_MISFIT**worse:
                hands[one][first], hands[two][second] = taken, given
                profiles[one], profiles[two] = new
                misfits[one], misfits[two] = misses
        yield (own, *map(Profile.of, hands))
        swaps = _BETWEEN


def traded(profile: Profile, old: Card, new: Card) -> Profile:
    """Give a hand's lengths, points and aces after one card has changed: all that a misfit asks."""
    lengths, points, aces = list(profile.lengths), profile.points, profile.aces
    lengths[old.suit] -= 1
    lengths[new.suit] += 1
    if old.rank > TEN:
        points -= old.rank - TEN
        aces = aces - {old.suit} if old.rank == ACE else aces
    if new.rank > TEN:
        points += new.rank - TEN
        aces = aces | {new.suit} if new.rank == ACE else aces
    return Profile(tuple(lengths), points, aces)
