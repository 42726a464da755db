"""What a player could have noticed about the hidden hands, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from vint.engine import JACK, TEN, Bid, Card, Seat, Suit, Trick, View, beats
from vint.engine.words import number
from vint.players.bidding import constraints
from vint.players.cardplay.state import HIGH_DISCARD, HIGH_SIGNAL
from vint.viewer import Viewer

SENTENCES = {
    "void": "{name} has no {suit} left.",
    "echo": "{name} played high and then low in {suit}, which asks for more of them.",
    "come-on": "{name}'s {card} was a high small card, which asks for more {suit}.",
    "request": "{name}'s first discard, the {card}, was a high one, which asks for {suit}.",
    "sequence": "{name} led the {card}, which suggests the {other}.",
    "third-hand": "{name} played the {card} third in hand, so is unlikely to hold the {other}.",
    "let-by": "{name} played last and did not beat the {card}, so is unlikely to hold the {other}.",
    "low-lead": "{name} led a low {singular}, which suggests an honour in {suit}.",
    "high-lead": "{name} led the {card}, a high small card, which denies an honour in {suit}.",
    "no-come-on": "{name}'s {card} was a low card, which does not ask for more {suit}.",
    "discard": "{name} discarded a low {singular}, so probably does not want {suit} led.",
}
"""Each kind of clue from the play, the most telling first."""

_WEAK, _STRONG = 11, 15


class Clue(NamedTuple):
    """Something that another player's card showed about a suit."""

    kind: str
    seat: Seat
    suit: Suit
    card: Card
    other: Card | None = None


def clues(view: View, suit: Suit | None = None) -> list[str]:
    """Say what the calls and cards have shown, the most telling first; or only about one suit."""
    told = [tell_clue(view, each) for each in from_play(view) if suit in (None, each.suit)]
    return list(dict.fromkeys([*told, *_from_auction(view, suit)]))


def tell_clue(view: View, clue: Clue) -> str:
    """Put a clue in words, for the player whose view this is."""
    return SENTENCES[clue.kind].format(
        name=Viewer(view.seat).name(clue.seat),
        suit=clue.suit.label,
        singular=clue.suit.singular,
        card=clue.card.label,
        other=clue.other.label if clue.other else "",
    )


def from_play(view: View) -> list[Clue]:
    """List the others' clues, the most telling first. A void outdates the rest in its suit."""
    found: list[Clue] = []
    tricks = (*view.tricks, view.table) if view.table else ()
    for index, trick in enumerate(tricks):
        new = all(each.suit_led is not trick.suit_led for each in tricks[:index])
        for place, (seat, card) in enumerate(trick.plays):
            own = [each for each in found if each.seat is seat]
            if card.suit is not trick.suit_led:
                found += _from_discard(trick, place, own)
            elif place:
                found += _from_following(view, trick, place, new, own)
            elif new:
                found += _from_lead(trick)
    return [
        each
        for each in sorted(found, key=lambda each: list(SENTENCES).index(each.kind))
        if each.seat is not view.seat
        and view.unseen.suit(each.suit)
        and (each.kind == "void" or each.suit not in view.voids[each.seat])
        and (each.kind not in ("request", "high-lead") or _looks_high(view, each.seat, each.card))
        and (each.other is None or each.other in view.unseen)
    ]


def _from_lead(trick: Trick) -> Iterator[Clue]:
    """Read the first lead of a suit."""
    seat, card = trick.plays[0]
    if card.rank >= JACK:
        yield Clue("sequence", seat, card.suit, card, Card(card.suit, card.rank - 1))
    elif card.suit is not trick.trump.suit and card.rank < TEN and card.rank != HIGH_SIGNAL:
        yield Clue("high-lead" if card.rank > HIGH_SIGNAL else "low-lead", seat, card.suit, card)


def _from_discard(trick: Trick, place: int, own: list[Clue]) -> Iterator[Clue]:
    seat, card = trick.plays[place]
    first = not any(each.kind == "void" and each.card.suit is not trick.trump.suit for each in own)
    yield Clue("void", seat, trick.cards[0].suit, card)
    if card.suit is not trick.trump.suit and card.rank < HIGH_DISCARD:
        yield Clue("discard", seat, card.suit, card)
    elif card.suit is not trick.trump.suit and card.rank < TEN and first:
        yield Clue("request", seat, card.suit, card)


def _from_following(
    view: View, trick: Trick, place: int, new: bool, own: list[Clue]
) -> Iterator[Clue]:
    (seat, card), before = trick.plays[place], Trick(trick.leader, trick.trump, trick.cards[:place])
    suit, best = card.suit, before.best
    if beats(card, best, trick.trump):
        if place == 2 and card.rank > JACK:
            yield Clue("third-hand", seat, suit, card, Card(suit, card.rank - 1))
    elif place == 3 and before.winner is not seat.partner and best.suit is suit:
        if higher := [each for each in view.unseen.suit(suit) if each > best]:
            yield Clue("let-by", seat, suit, best, higher[0])
    elif place == 2 and new and suit is not trick.trump.suit and card.rank < TEN:
        yield Clue("come-on" if _looks_high(view, seat, card) else "no-come-on", seat, suit, card)
    elif any("come-on" in each.kind and each.suit is suit and each.card > card for each in own):
        yield Clue("echo", seat, suit, card)


def _looks_high(view: View, seat: Seat, card: Card) -> bool:
    """Say whether a small card is high, and its player may have had a lower one."""
    theirs = (*view.unseen, *(each for who, each in view.plays if who is seat))
    return card.rank >= HIGH_SIGNAL and any(
        each.suit is card.suit and each < card for each in theirs
    )


def _from_auction(view: View, only: Suit | None) -> Iterator[str]:
    shown, name = constraints(view.auction), Viewer(view.seat).name
    for seat in (view.seat.partner, view.seat.left, view.seat.right):
        bids = [call for who, call in view.auction.history if who is seat and isinstance(call, Bid)]
        for suit in dict.fromkeys(bid.strain.suit for bid in bids):
            if suit and only in (None, suit) and (fewest := shown[seat].lengths[suit].low) > 2:
                yield f"{name(seat)} bid {suit.label}, which shows {number(fewest)} or more."
        strength = shown[seat].points
        if not bids and strength.high <= _WEAK:
            yield f"{name(seat)} never bid, so is weak: a strength of {strength.high} at most."
        elif strength.low >= _STRONG:
            yield f"{name(seat)}'s bidding shows a strength of {strength.low} or more."
