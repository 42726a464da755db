"""What each call shows about its player's hand: the rules, read backwards.

A bid promises what it needs, and denies each bid that the card would have made before it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from vint.book.bidding.reading import Meaning, Purpose, Reading, read_each
from vint.book.bidding.strength import EXTRA, FOR_HONOURS, GOOD_SUIT, for_length
from vint.book.promise import Bound, Promise
from vint.engine import ACE, PACK, SUITS, TEN, Auction, Bid, Call, Suit

CARDS, STRENGTH, DENIAL = 0.002, 0.04, 0.08
"""How likely a hand is, for each unit by which it misses what a call promised or denied."""

_RARE = 24  # so few hands are this strong that denying it says nothing
_ACES = tuple(card for card in PACK if card.rank == ACE)

Clause = tuple[tuple[Bound, ...], float]
"""Bounds of which one holds, and the odds."""


@lru_cache(maxsize=64)
def promises(auction: Auction) -> tuple[Promise, ...]:
    """Give all that the calls so far show. A hand that is bid by the card keeps every promise."""
    found = (
        Promise(auction.dealer.step(index), *clause)
        for index, (reading, call) in enumerate(read_each(auction))
        for clause in _clauses(reading, call)
    )
    return tuple(dict.fromkeys(found))


def _clauses(reading: Reading, call: Call) -> Iterator[Clause]:
    meant = reading.meaning(call) if isinstance(call, Bid) else None
    if meant:
        yield from _needs(meant)
    fits: list[Bound] = []  # each is a fit that would have come first
    for suit, ladder in reading.supports.items():
        if meant and meant.suit is suit:
            yield from _denies(_above(meant, ladder))
            return
        if meant:
            yield (_length(suit, 0, reading.for_a_fit(suit) - 1),), DENIAL
        else:
            yield from _denies(ladder, *fits)
            fits.append(_length(suit, reading.for_a_fit(suit), 13))
    offered = meant if meant and meant.kind in (Purpose.NEW_SUIT, Purpose.REPEAT) else None
    for offer in reading.offers:
        if not offered:
            yield from _denies((offer,), *fits)
        elif offered.suit and offer.suit and offer.suit is not offered.suit:
            yield from _denies((offer,), _longer(offered.suit, offer.suit, offer < offered))
    if not offered:
        yield from _denies(_above(meant, reading.own_raises), *fits)
    if not (meant and meant.suit):
        yield from _denies(_above(meant, reading.no_trumps), *fits)


def _above(meant: Meaning | None, ladder: tuple[Meaning, ...]) -> tuple[Meaning, ...]:
    return ladder[ladder.index(meant) + 1 :] if meant in ladder else ladder


def _needs(meant: Meaning) -> Iterator[Clause]:
    least = meant.strength
    if meant.aces:
        yield (Bound.cards(_ACES, meant.aces),), CARDS
    if not (suit := meant.suit):
        yield (Bound.strength(least),), STRENGTH
        return
    by_length = _by_length(suit, meant.partners_cards)
    honours = (card for card in PACK if card.suit is suit and card.rank >= TEN)
    yield (_length(suit, meant.length, 13),), CARDS
    yield (Bound.strength(least - FOR_HONOURS, by_length=by_length),), STRENGTH
    yield (Bound.strength(least, by_length=by_length), Bound.cards(honours, GOOD_SUIT)), STRENGTH


def _denies(ladder: tuple[Meaning, ...], *unless: Bound) -> Iterator[Clause]:
    """Say that the hand lacks something for the cheapest of these bids, if there is one."""
    if not ladder or ladder[0].strength > _RARE:
        return
    meant, lacks = ladder[0], list(unless)
    if meant.strength > 0:
        by_length = _by_length(meant.suit, meant.partners_cards) if meant.suit else ()
        lacks.append(Bound.strength(0, meant.strength - 1, by_length))
    if meant.suit and meant.length:
        lacks.append(_length(meant.suit, 0, meant.length - 1))
    if meant.aces:
        lacks.append(Bound.cards(_ACES, 0, meant.aces - 1))
    if lacks:
        yield tuple(lacks), DENIAL


@cache
def _length(suit: Suit, least: int, most: int) -> Bound:
    return Bound.length(suit, least, max(most, 0))


@cache
def _by_length(trumps: Suit, partners: int | None) -> tuple[tuple[int, ...], ...]:
    """Tabulate what each suit's length adds to the strength."""
    own = tuple(for_length(length, partners) for length in range(14))
    other = tuple(EXTRA * (partners is not None and length <= 1) for length in range(14))
    return tuple(own if suit is trumps else other for suit in SUITS)


@cache
def _longer(suit: Suit, other: Suit, strictly: bool) -> Bound:
    """Say that one suit is as long as another: its cards, and those not held of the other."""
    rising, nothing = tuple(range(14)), (0,) * 14
    rows = {suit: rising, other: rising[::-1]}
    return Bound((), 13 + strictly, by_length=tuple(rows.get(each, nothing) for each in SUITS))
