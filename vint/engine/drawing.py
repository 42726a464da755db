"""How engine objects draw themselves in a notebook: plain HTML text, in the page's own colours."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from vint.engine.seats import Side
from vint.engine.suits import PBN_SUITS, Suit
from vint.engine.words import name_trumps

if TYPE_CHECKING:
    from vint.engine.cards import Card
    from vint.engine.deal import Deal
    from vint.engine.hands import Hand, Hands
    from vint.engine.position import Position
    from vint.engine.record import Record
    from vint.engine.score import Score
    from vint.engine.view import View

_CELL = "text-align:left;vertical-align:top;padding:.3em .8em"


def draw_text(text: str) -> str:
    """Escape text, and colour its red suit signs."""
    return re.sub("[♦♥]", r'<span style="color:#d8403a">\g<0></span>', escape(text))


def draw_card(card: Card) -> str:
    """Draw one card."""
    return draw_text(card.label)


def draw_hand(hand: Hand) -> str:
    """Draw a hand, a suit to a line."""
    return _lines(f"{suit.sign} {ranks_in(hand, suit)}" for suit in PBN_SUITS)


def ranks_in(hand: Hand, suit: Suit) -> str:
    """Write a hand's cards of one suit: "A 10 3", or a dash."""
    return " ".join(card.index for card in hand.suit(suit)) or "–"


def draw_position(position: Position) -> str:
    """Draw the four hands around the trick."""
    notes = [name_trumps(position.trump)]
    if position.trick:
        notes.append(" ".join(card.label for card in position.trick))
    if position.turn:
        notes.append(f"{position.turn.label} to play")
    return _compass(position.hands, notes)


def draw_deal(deal: Deal) -> str:
    """Draw the hands as they stand, or as dealt once the deal has ended."""
    return _compass(deal.hands if deal.turn else deal.dealt, _notes(deal))


def draw_view(view: View) -> str:
    """Draw one hand beside the state of the deal."""
    return _grid([[f"<b>{view.seat.label}</b><br>{draw_hand(view.hand)}", _lines(_notes(view))]])


def draw_score(score: Score) -> str:
    """Draw a two-line score sheet."""

    def row(line: str) -> list[str]:
        entries = [entry for entry in score if entry.line == line]
        return [
            _lines(f"{e.points:,} {e.kind.label} ({e.sum})" for e in entries if e.side is side)
            for side in Side
        ]

    return _grid(
        [
            ["", *(f"<b>{side.label}</b>" for side in Side)],
            ["Above", *row("above")],
            ["Below", *row("below")],
            ["In all", *(f"<b>{points:,}</b>" for points in score.totals.values())],
        ]
    )


def _notes(record: Record) -> list[str]:
    notes = [f"Dealer: {record.dealer.label}"]
    if record.contract and record.declarer:
        notes.append(f"{record.contract.label} by {record.declarer.label}")
        notes.append("Tricks: {} to {}".format(*record.tricks_won.values()))
    elif record.auction.bid and record.auction.bidder:
        notes.append(f"{record.auction.bidder.label} has bid {record.auction.bid.label}")
    if record.trick:
        notes.append(" ".join(card.label for card in record.trick))
    notes.append(f"{record.turn.label}'s turn" if record.turn else record.phase.capitalize())
    return notes


def _compass(hands: Hands, notes: list[str]) -> str:
    north, east, south, west = (
        f"<b>{seat.label}</b><br>{draw_hand(hand)}" for seat, hand in hands.items()
    )
    return _grid([["", north, ""], [west, f"<i>{_lines(notes)}</i>", east], ["", south, ""]])


def _lines(texts: Iterable[str]) -> str:
    return "<br>".join(map(draw_text, texts))


def _grid(rows: list[list[str]]) -> str:
    cells = ("".join(f'<td style="{_CELL}">{cell}</td>' for cell in row) for row in rows)
    return "<table>" + "".join(f'<tr style="background:none">{c}</tr>' for c in cells) + "</table>"
