"""What each card shows about its player's hand: the rules, read backwards.

A rule that chose a card says something of the hand, and so does each rule that was passed over.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vint.book.play.following import FINESSE_NEEDS
from vint.book.play.memory import LEFT, PARTNER, Cards, Memory, cards_in
from vint.book.promise import Bound, Promise
from vint.engine import ACE, JACK, QUEEN, SUITS, TEN, Card, Seat, Suit, View

ODDS = {
    "which-card: top": 0.08,
    "which-card: touching": 0.1,
    "which-card: touching again": 0.1,
    "which-card: top or bottom": 0.05,
    "which-card: not the winner": 0.1,
    "which-card: low from a high card": 0.08,
    "which-card: low from three": 0.09,
    "which-card: low denies touching": 0.14,
    "which-card: low denies the ace": 0.13,
    "give-a-ruff: none": 0.7,
    "draw-trumps: no winner": 0.8,
    "draw-trumps: none": 0.85,
    "cash-a-winner: none": 0.6,
    "partners-suit: none": 0.9,
    "touching-cards: none": 0.35,
    "long-suit: longest": 0.6,
    "long-suit: no other": 0.8,
    "signal: highest or lowest": 0.3,
    "signal: asks": 0.05,
    "signal: declines": 0.14,
    "signal: not two": 0.2,
    "trust-partner: forced": 0.15,
    "play-low: lowest": 0.02,
    "win-cheaply: cheapest": 0.06,
    "win-cheaply: cannot win": 0.05,
    "second-hand-wins: one at most": 0.25,
    "second-hand-wins: none": 0.4,
    "cover: cheapest": 0.55,
    "cover: cannot": 0.19,
    "cover: not with the rest": 0.45,
    "second-hand-low: lowest": 0.08,
    "third-hand-high: highest": 0.4,
    "third-hand-high: no gap": 0.35,
    "third-hand-high: lowest of touching": 0.03,
    "third-hand-high: trusted": 0.45,
    "ruff: lowest": 0.08,
    "ruff: cannot": 0.25,
    "discard: lowest": 0.05,
    "discard: no guard": 0.4,
    "discard: wins nothing": 0.9,
}
"""For each reading, named after its rule: how likely a hand is that breaks it, beside one that
keeps it. ``python -m benchmarks.promises`` measures these on the expert's play."""

FIRM = 0.2
"""Partner relies on a promise with these odds, or lower."""


class Count(NamedTuple):
    """The player held from ``least`` to ``most`` of these cards, less any of ``minus``."""

    cards: Cards
    least: int = 0
    most: int = 13
    minus: Cards = ()


CardClause = tuple[str, *tuple[Count, ...]]
"""A key of `ODDS`, and then the counts of which one at least is true."""


def promises(view: View) -> list[Promise]:
    """Give what the other players' cards show, as far as the cards seen since leave it open."""
    return [Promise(seat, bounds, ODDS[name]) for name, seat, bounds in readings(view)]


def readings(view: View) -> Iterator[tuple[str, Seat, tuple[Bound, ...]]]:
    """Give each open promise's name, its player and its bounds, which count only unseen cards."""
    memory = Memory.at_first_lead(view)
    holders: dict[Card, Seat] = dict.fromkeys(view.hand, view.seat)
    holders.update((card, seat) for seat, card in view.plays)
    for card in view.played:
        if (seat := memory.turn) is not view.seat:
            for name, *counts in _Turn(memory, card).readings():
                if bounds := _left_open(counts, seat, holders):
                    yield name, seat, bounds
        memory.note(card)


def false_promises(view: View) -> dict[Card, int]:
    """Count the firm promises that each legal card would make, and that this hand would break."""
    memory, hand = Memory.of(view), set(view.hand)

    def holds(count: Count) -> bool:
        held = len(hand.intersection(count.cards)) - len(hand.intersection(count.minus))
        return count.least <= held <= count.most

    return {
        card: sum(
            ODDS[name] <= FIRM and not any(map(holds, counts))
            for name, *counts in _Turn(memory, card).readings()
        )
        for card in view.legal
        if isinstance(card, Card)
    }


def _left_open(counts: list[Count], seat: Seat, holders: dict[Card, Seat]) -> tuple[Bound, ...]:
    """Take out the cards that have been seen. Give nothing if they settle it, either way."""
    bounds = []
    for cards, least, most, minus in counts:
        signed = [*((card, 1) for card in cards), *((card, -1) for card in minus)]
        values = tuple((card, value) for card, value in signed if card not in holders)
        seen = sum(value for card, value in signed if holders.get(card) is seat)
        lowest = seen - sum(value < 0 for _, value in values)
        highest = seen + sum(value > 0 for _, value in values)
        if least <= lowest and highest <= most:
            return ()
        if least <= highest and lowest <= most:
            bounds.append(Bound(values, least - seen, most - seen))
    return tuple(bounds)


def _reading(name: str, *counts: Count) -> CardClause:
    return name, *counts


def _none(cards: Iterable[Card]) -> Count:
    return Count(tuple(cards), most=0)


def _some(cards: Iterable[Card]) -> Count:
    return Count(tuple(cards), least=1)


class _Turn:
    """One card, and what the table knew before it was played."""

    def __init__(self, memory: Memory, card: Card) -> None:
        self.memory, self.card, self.suit, self.trump = memory, card, card.suit, memory.trump
        self.seat, self.partner = memory.turn, PARTNER[memory.turn]
        self.left = LEFT[self.seat]
        self.opponents = self.left, PARTNER[self.left]
        unplayed = self.unplayed(card.suit)
        place = unplayed.index(card)
        self.higher, self.lower = unplayed[:place], unplayed[place + 1 :]
        self.rest = self.higher + self.lower

    def unplayed(self, suit: Suit) -> Cards:
        return cards_in(suit, self.memory.unplayed[suit])

    def has_run_out(self, seat: Seat, suit: Suit | None) -> bool:
        return suit is None or (seat, suit) in self.memory.shown_out

    def ruffs(self, seat: Seat, suit: Suit) -> bool:
        return self.has_run_out(seat, suit) and not self.has_run_out(seat, self.trump)

    def readings(self) -> Iterator[CardClause]:
        best = self.memory.best
        if best is None:
            new = self.suit is not self.trump and self.suit not in self.memory.first_led
            yield from self._first_lead_of_a_suit() if new else self._later_lead()
            yield from self._choice_of_suit()
        elif self.suit is not self.memory.table[0].suit:
            yield from self._ruff_or_discard(best)
        elif best.suit is self.suit and self.card > best:
            yield from self._high_card(best)
        else:
            yield from self._low_card(best)

    # Leading

    def _first_lead_of_a_suit(self) -> Iterator[CardClause]:
        highest = _none(self.higher)
        if self.card.rank >= JACK:
            yield "which-card: top", highest
            if self.card.rank < ACE or not self.trump:
                yield "which-card: touching", _some(self.lower[:1]), Count(self.rest, most=1)
            return
        high = tuple(card for card in self.higher if card.rank >= JACK)
        yield "which-card: top or bottom", highest, _none(self.lower)
        yield "which-card: low from a high card", highest, _some(high)
        yield "which-card: low from three", highest, Count(self.rest, least=2)
        yield "which-card: low denies touching", Count(high[:2], most=1)
        yield "which-card: low denies touching", Count(high[1:3], most=1), _some(high[:1])
        if self.trump and high and high[0].rank == ACE:
            yield "which-card: low denies the ace", _none(high[:1])

    def _later_lead(self) -> Iterator[CardClause]:
        higher, lower = self.higher, self.lower
        yield "which-card: top or bottom", _none(higher), _none(lower)
        yield "which-card: not the winner", _none(higher[:1])
        if higher:
            short = Count(lower, most=len(higher) > 1)
            yield "which-card: touching again", _some(lower[:1]), short
            yield "which-card: low denies touching", Count(higher[1:3], most=1)

    def _choice_of_suit(self) -> Iterator[CardClause]:
        """Read the rules that come before the first which could have chosen this suit."""
        memory, trump = self.memory, self.trump
        others = [
            suit
            for suit in SUITS
            if suit not in (self.suit, trump)
            and not self.has_run_out(self.seat, suit)
            and not any(self.ruffs(seat, suit) for seat in self.opponents)
        ]
        if self.ruffs(self.partner, self.suit):
            return
        for cards in (self.unplayed(suit) for suit in others if self.ruffs(self.partner, suit)):
            yield "give-a-ruff: none", _none(cards), _some(cards[:1])
        if self.suit is trump:
            return
        if trump and not all(self.has_run_out(seat, trump) for seat in self.opponents):
            yield from self._no_trump_led(self.unplayed(trump))
        if not self.higher and (self.suit in memory.first_led or not trump):
            return
        for suit in (suit for suit in others if trump and suit in memory.first_led):
            yield "cash-a-winner: none", _none(self.unplayed(suit)[:1])
        if self._is_partners(self.suit):
            return
        for suit in filter(self._is_partners, others):
            yield "partners-suit: none", _none(self.unplayed(suit))
        touching = [_some(self.lower[:1])] if len(self.higher) == 1 else []
        for name, *counts in self._long_or_lone(others) if self.higher else ():
            yield _reading(name, *counts, *touching)

    def _no_trump_led(self, trumps: Cards) -> Iterator[CardClause]:
        if self.memory.bidders is self.seat.side:
            yield "draw-trumps: no winner", _none(trumps[:1])
            if not any(self.has_run_out(seat, self.trump) for seat in LEFT):
                yield "draw-trumps: none", _none(trumps), Count(trumps, least=len(trumps) - 2)

    def _is_partners(self, suit: Suit) -> bool:
        memory, partner = self.memory, self.partner
        signal, first = memory.signals.get((partner, suit)), memory.first_led.get(suit)
        led, asked = first and first[0] is partner, signal and signal.asks
        shown = (partner, suit) in memory.bids or led or asked
        return bool(shown) and not self.has_run_out(partner, suit)

    def _is_theirs(self, suit: Suit) -> bool:
        first = self.memory.first_led.get(suit)
        bid = any((seat, suit) in self.memory.bids for seat in self.opponents)
        return bid or (first is not None and first[0] in self.opponents)

    def _long_or_lone(self, others: list[Suit]) -> Iterator[CardClause]:
        may_be_lone = self.trump and self.suit not in self.memory.first_led
        lone = (_none(self.rest),) if may_be_lone else ()
        for suit in others:
            cards = self.unplayed(suit)
            yield "touching-cards: none", Count(cards[:2], most=1)
            yield "touching-cards: none", Count(cards[1:3], most=1), _some(cards[:1])
            ace = (_some(cards[:1]),) if self.trump and cards and cards[0].rank == ACE else ()
            if self._is_theirs(self.suit) and not self._is_theirs(suit):
                yield _reading("long-suit: no other", _none(cards), *lone)
            elif self._is_theirs(self.suit) or not self._is_theirs(suit):
                yield _reading(
                    "long-suit: longest", Count(self.rest, least=-1, minus=cards), *lone, *ace
                )

    # Following suit

    @property
    def _fights_alone(self) -> bool:
        """Whether no opponent can follow suit after this card."""
        led = self.memory.table[0].suit
        return len(self.memory.table) == 3 or self.has_run_out(self.left, led)

    def _high_card(self, best: Card) -> Iterator[CardClause]:
        higher, lower = self.higher, self.lower
        cheaper = tuple(card for card in lower if card > best)
        if self._fights_alone:
            if self.memory.winner is self.partner:
                yield "trust-partner: forced", _none(lower), Count(self.rest[:2], least=2)
            else:
                yield "win-cheaply: cheapest", _none(cheaper)
        elif len(self.memory.table) == 1:
            if len(higher) > 3:
                yield "second-hand-low: lowest", _none(lower)
            else:
                yield "cover: cheapest", _none(cheaper), _some(higher[:1])
                yield "third-hand-high: lowest of touching", _none(cheaper[:1])
        else:
            yield "third-hand-high: lowest of touching", _none(cheaper[:1])
            finesse = len(higher) in (2, 3) and len(self.rest) > FINESSE_NEEDS
            beyond = higher[1:] if finesse else higher
            yield "third-hand-high: highest", _none(beyond), _some(higher[-1:])
            for above, below in zip(higher[finesse:], higher[finesse + 1 :], strict=False):
                if above.rank >= JACK:
                    yield "third-hand-high: no gap", _none([above]), _some([below])

    def _low_card(self, best: Card) -> Iterator[CardClause]:
        memory = self.memory
        yield from (
            self._signal(best) if memory.signalling else [("play-low: lowest", _none(self.lower))]
        )
        beating = tuple(card for card in self.higher if best.suit is self.suit and card > best)
        if memory.winner is self.partner:
            if not self._fights_alone and best.rank < TEN:
                yield "third-hand-high: trusted", _none(beating[:-1])
        elif self._fights_alone or len(memory.table) == 2:
            yield "win-cheaply: cannot win", _none(beating)
        elif len(beating) <= 2:
            yield "cover: cannot", _none(beating)
        else:
            yield "second-hand-wins: one at most", Count(beating[:2], most=1)
            yield "cover: not with the rest", Count(beating, most=len(beating) - 2)
            if self.trump and self.suit is not self.trump and not memory.first_round:
                yield "second-hand-wins: none", _none(beating[:1])

    def _signal(self, best: Card) -> Iterator[CardClause]:
        limit = min(best.rank, TEN) if best.suit is self.suit else TEN
        small = _none(card for card in self.higher if card.rank < limit)
        high = tuple(card for card in self.higher if card.rank >= QUEEN)
        lowest, two = _none(self.lower), (Count(self.rest, most=1),) if self.trump else ()
        if self.card.rank >= TEN:
            yield "play-low: lowest", lowest
            return
        yield "signal: highest or lowest", lowest, small
        yield _reading("signal: asks", lowest, _some(high), *two)
        yield "signal: declines", small, _none(high)
        if self.trump:
            yield "signal: not two", small, Count(self.rest, least=2)

    # With none of the suit led

    def _ruff_or_discard(self, best: Card) -> Iterator[CardClause]:
        trump, card = self.trump, self.card
        trumps = self.unplayed(trump) if trump else ()
        beating = tuple(each for each in trumps if best.suit is not trump or each > best)
        if card in beating:
            yield "ruff: lowest", _none(each for each in beating if each < card)
            return
        yield "discard: lowest", _none(self.lower)
        if self.memory.winner is not self.partner:
            yield "ruff: cannot", _none(beating)
        if len(self.higher) >= 2:
            guard, spare = self.higher[1:2], Count(self.rest, least=2)
            yield "discard: no guard", _none(guard), spare, _some(self.higher[:1])
            yield "discard: wins nothing", _none(self.higher[:2])
