"""What each card played suggests about the cards that its player still holds.

Players follow with their lowest card, win as cheaply as they can, and trump when it helps. So
someone who let a queen win is unlikely to hold the king. No clue is taken as proof, since a
learner may play anything.
"""

from collections.abc import Iterator

from vint.engine import PACK, SUITS, TEN, Card, Seat, Trick, View, beats

Clue = tuple[str, str]
"""What a player did, and how an unseen card stands to the one that they played."""

ODDS: dict[str, dict[str, float]] = {
    "fourth over": {
        "higher winner": 1.3,
        "lower": 1.3,
        "lower winner": 0.22,
        "master": 3.1,
        "next below": 0.21,
    },
    "fourth under": {
        "higher": 1.4,
        "higher winner": 0.7,
        "lower": 0.06,
        "master": 0.6,
        "next below": 0.09,
    },
    "led honour new": {"higher winner": 0.5, "master": 0.4, "next above": 0.3, "next below": 18.6},
    "led honour old": {
        "higher winner": 0.5,
        "master": 0.4,
        "next above": 0.4,
        "next below": 8.9,
        "trump": 0.8,
    },
    "led honour trump": {
        "higher winner": 0.7,
        "lower winner": 1.3,
        "master": 0.8,
        "next above": 0.5,
        "next below": 8.1,
    },
    "led low new": {
        "higher winner": 1.2,
        "lower winner": 0.2,
        "next above": 1.4,
        "next below": 0.5,
    },
    "led low old": {"lower winner": 0.7, "master": 0.4, "next above": 0.8, "next below": 1.7},
    "led low trump": {"higher winner": 1.5, "master": 0.6, "next above": 0.8, "next below": 2.1},
    "led master old": {"next below": 0.6},
    "led master trump": {"lower winner": 1.8},
    "low to partner": {
        "higher": 1.2,
        "higher winner": 1.9,
        "lower": 0.05,
        "master": 3.1,
        "next below": 0.06,
    },
    "second over": {"higher winner": 1.5, "master": 1.6, "next above": 1.5, "next below": 0.07},
    "second under": {
        "higher": 1.3,
        "higher winner": 1.8,
        "lower": 0.05,
        "master": 0.3,
        "next below": 0.07,
    },
    "third over": {
        "higher winner": 0.6,
        "lower": 1.6,
        "lower winner": 1.3,
        "master": 1.3,
        "next above": 2.2,
        "next below": 0.09,
    },
    "third under": {
        "higher": 1.4,
        "higher winner": 0.3,
        "lower": 0.08,
        "master": 0.4,
        "next below": 0.11,
    },
    "threw": {"higher": 0.8, "lower": 0.05, "next below": 0.06, "trump": 0.3},
    "threw to partner": {"higher": 0.8, "lower": 0.1, "next below": 0.11},
    "trumped": {"lower": 1.6, "lower winner": 0.13, "master": 0.8, "next below": 0.16},
}
"""How much likelier a clue makes it that the player holds the card. Any other clue counts 1.

`scripts/fit_card_play.py` finds these in the club player's deals. None is let fall under 0.05.
"""


def odds(view: View) -> dict[Seat, dict[Card, float]]:
    """Weigh each unseen card for each other player: 0 in a suit that they are out of."""
    weights = {
        seat: {card: float(card.suit not in view.voids[seat]) for card in view.unseen}
        for seat in Seat
        if seat is not view.seat
    }
    for seat, card, (deed, standing) in clues(view):
        weights[seat][card] *= ODDS.get(deed, {}).get(standing, 1)
    return weights


def clues(view: View) -> Iterator[tuple[Seat, Card, Clue]]:
    """Go through the play, giving each clue with the player and the unseen card that it links."""
    assert view.table, "the play has begun"
    trump = view.table.trump.suit
    unseen = {suit: view.unseen.suit(suit) for suit in SUITS}
    live = {suit: [card.rank for card in PACK if card.suit is suit] for suit in unseen}
    for trick in (*view.tricks, view.table):
        for place, (seat, card) in enumerate(trick.plays):
            if seat is view.seat:
                continue
            before = Trick(trick.leader, trick.trump, trick.cards[:place])
            deed = _deed(before, card, live[card.suit])
            for other in unseen[card.suit]:
                yield seat, other, (deed, _standing(before, card, other, live[card.suit]))
            if trump and card.suit is not trump and card.suit is not before.suit_led:
                for other in unseen[trump]:
                    if not place or beats(other, before.best, trick.trump):
                        yield seat, other, (deed, "trump")
        for card in trick.cards:
            live[card.suit].remove(card.rank)


def _deed(before: Trick, card: Card, live: list[int]) -> str:
    """Name what a card did. ``live`` is its suit's ranks as the trick began, from the top."""
    place = len(before.cards)
    if not place:
        height = "master" if card.rank == live[0] else "honour" if card.rank >= TEN else "low"
        suit = "trump" if card.suit is before.trump.suit else "new" if len(live) > 10 else "old"
        return f"led {height} {suit}"
    heads = beats(card, before.best, before.trump)
    to_partner = place > 1 and before.best is before.cards[-2]
    if card.suit is not before.suit_led:
        if heads:
            return "trumped"
        return "threw to partner" if to_partner else "threw"
    if to_partner and not heads:
        return "low to partner"
    return f"{('second', 'third', 'fourth')[place - 1]} {'over' if heads else 'under'}"


def _standing(before: Trick, card: Card, other: Card, live: list[int]) -> str:
    """Name how another card of the same suit stands to the one played."""
    gap = live.index(card.rank) - live.index(other.rank)
    wins = not before.cards or beats(other, before.best, before.trump)
    if gap < 0:
        return "next below" if gap == -1 else "lower winner" if wins else "lower"
    if not wins:
        return "higher"
    return "master" if other.rank == live[0] else "next above" if gap == 1 else "higher winner"
