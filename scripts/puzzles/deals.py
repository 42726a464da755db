"""Numbered deals that are bid and played by the book, and the decisions in them."""

from dataclasses import replace
from typing import Any, NamedTuple

from vint import book
from vint.book import play
from vint.book.play.memory import rank_masks
from vint.engine import SEATS, Action, BySide, Card, Chance, Deal, Page, Seat
from vint.puzzles.puzzle import Setup

FEWEST_CARDS, LONGEST_AUCTION = 4, 24
"""With fewer cards in the hand there is little to choose, and with more calls too much to read."""


class Decision(NamedTuple):
    """A turn, by its place in the deal's actions, and the rule that applied."""

    place: int
    seat: Seat
    rule: book.Rule[Any]
    alike: float = 0  # the share of the legal cards that are equal to the book's


class BookDeal(NamedTuple):
    """A deal's start, and what the book did in it."""

    start: Page
    actions: list[Action]
    decisions: dict[str, list[Decision]]  # the "calls", the "leads" and the other "plays"

    def before(self, decision: Decision) -> Page:
        """Give the deal as it stood at a decision, with the player on turn as South."""
        first_call = self.start.deal.after(*self.actions[: SEATS.index(decision.seat)])
        turned = Setup.of(replace(self.start, deal=first_call)).replay()
        rest = self.actions[len(first_call.actions) : decision.place]
        return replace(turned, deal=turned.deal.after(*rest))


def book_deal(seed: int, number: int, *, played: bool) -> BookDeal:
    """Bid a deal, and perhaps play it. Every other one begins with points below the line."""
    chance = Chance("puzzle score", seed, number)
    below = BySide([20 * (10 + chance.below(14)) * (number % 2) for _ in range(2)])
    page = start = Page(Deal.shuffled(f"puzzles/{seed}/{number}", dealer=SEATS[0]), below)
    calls: list[Decision] = []
    while seat := page.deal.auction.turn:
        advice = book.advise(page.view(seat))
        calls.append(Decision(len(calls), seat, advice.rule))
        page = replace(page, deal=page.deal.after(advice.action))
    decisions = {"calls": calls[:LONGEST_AUCTION], "leads": [], "plays": []}
    deal = BookDeal(start, list(page.deal.actions), decisions)
    if played and page.deal.turn:
        _play_out(play.Knowledge.of(page.view(page.deal.turn)), deal)
    return deal


def kind_of_card(theme: str, *, leading: bool) -> str:
    """Say where a theme is mined. The race is one rule for leads and plays, and counts as leads."""
    return "leads" if leading or "win-the-race" in theme else "plays"


def _play_out(first: play.Knowledge, deal: BookDeal) -> None:
    """Add the cards. Working on the book's own memory is ten times as quick as through views."""
    memory = first.memory
    hands = {seat: rank_masks(hand) for seat, hand in deal.start.deal.dealt.items()}
    sides = first.seat.side, first.seat.side.other
    to_game = dict(zip(sides, first.to_game or (0, 0), strict=True))
    while sum(map(int.bit_count, hands[seat := memory.turn])) >= FEWEST_CARDS:
        race = to_game[seat.side], to_game[seat.side.other]
        known = play.Knowledge(memory, hands[seat], race if min(race) > 0 else None)
        advice = play.advise_from(known)
        card = advice.action
        assert isinstance(card, Card)
        alike = _alike(known, card) / len(known.legal)
        kind = kind_of_card(advice.rule.id, leading=not known.table)
        deal.decisions[kind].append(Decision(len(deal.actions), seat, advice.rule, alike))
        deal.actions.append(card)
        hands[seat][card.suit] ^= 1 << card.rank
        memory.note(card)
        if not memory.table:
            to_game[memory.turn.side] -= 1


def _alike(known: play.Knowledge, card: Card) -> int:
    """Count the cards that touch this one, and do the same to the trick."""
    beating = known.beating if known.table else ()
    touching = known.suits[card.suit].touching(card)
    return sum((each in beating) == (card in beating) for each in touching)
