"""New cards for a question on the pack, the seats or the play."""

from collections.abc import Iterator
from operator import eq

from vint.engine import ACE, PACK, SEATS, SUITS, TEN, Card, Chance, Seat, Strain, Suit
from vint.exercises.asks.play import read_position
from vint.exercises.messages import labels
from vint.exercises.specs import Spec, read_cards
from vint.studies.best_play import losing_cards, natural
from vint.studies.themes import theme_of

_ROWS = ("cards", "trick", "south", "west", "north", "east")
_WALK = 20  # changes tried on an ending


def redrawn(chance: Chance, spec: Spec) -> Spec:
    """Keep the pattern of suits, which is the point of the question, and draw new ranks."""
    rows = _rows(spec)
    top = ACE if any(card.rank > TEN for row in rows.values() for card in row) else TEN
    ranks = {suit: chance.shuffled(range(2, top + 1)) for suit in SUITS}
    fresh = {key: [Card(c.suit, ranks[c.suit].pop()) for c in row] for key, row in rows.items()}
    new = _resuited(chance, spec, fresh)
    if "leader" in spec:
        new["leader"] = chance.pick(SEATS)
    if "card" in spec:
        new["card"] = chance.pick(new["cards"].split())
    return new


def reseated(chance: Chance, spec: Spec) -> Spec:
    """Ask the same of any seat."""
    return {**spec, "of": chance.pick(SEATS)}


def new_ending(chance: Chance, spec: Spec) -> Spec:
    """Walk away from an ending card by card, keeping each change that leaves its plot alone."""
    plot = list(_plot(spec))
    for _ in range(_WALK):
        rows = _rows(spec)
        one, other = chance.pick([card for row in rows.values() for card in row]), chance.pick(PACK)
        swap = {one: other, other: one}
        changed = {key: labels(swap.get(card, card) for card in row) for key, row in rows.items()}
        if _is_plausible(spec | changed) and all(map(eq, plot, _plot(spec | changed))):
            spec = spec | changed
    return _resuited(chance, spec, _rows(spec))


def _plot(spec: Spec) -> Iterator[object]:
    """Tell how best play goes: who wins each trick and how, and the idea at each choice."""
    position = read_position(**{key: spec.get(key, "") for key in (*_ROWS[1:], "trump")})
    while position.turn:
        if position.turn is Seat.SOUTH:
            yield bool(losing_cards(position)) and theme_of(position, natural)
        card = natural(position)
        if (trick := position.table.after(card)).complete:
            yield trick.winner, trick.best.suit, trick.suit_led
        position = position.after(card)


def _is_plausible(spec: Spec) -> bool:
    """Say whether those who have already played to the trick followed suit when they could."""
    rows = _rows(spec)
    trick = rows.get("trick", [])
    earlier = ("west", "north", "east")[3 - len(trick) :]
    return all(
        card.suit is trick[0].suit or all(each.suit is not trick[0].suit for each in rows[seat])
        for seat, card in zip(earlier, trick, strict=True)
    )


def _rows(spec: Spec) -> dict[str, list[Card]]:
    return {key: list(read_cards(spec[key])[0]) for key in _ROWS if key in spec}


def _resuited(chance: Chance, spec: Spec, rows: dict[str, list[Card]]) -> Spec:
    suits = dict(zip(SUITS, chance.shuffled(SUITS), strict=True))
    new = {key: labels(Card(suits[c.suit], c.rank) for c in row) for key, row in rows.items()}
    if "suit" in spec:
        new["suit"] = suits[Suit.parse(spec["suit"])].sign
    if "trump" in spec and (trump := Strain.parse(spec["trump"]).suit):
        new["trump"] = suits[trump].sign
    return spec | new
