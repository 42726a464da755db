"""Showing what is wrong with an answer: how often it loses, and a layout in which it does.

The layouts are dealt afresh from what the solver of the puzzle could see. How the puzzle's own
hidden cards happened to lie proves nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from statistics import median_low

from vint import book
from vint.engine import (
    PACK,
    PASS,
    SEATS,
    Action,
    BySeat,
    Card,
    Chance,
    Deal,
    Hand,
    Page,
    Seat,
    Side,
)
from vint.judge.auctions import call_trials
from vint.judge.layouts import layouts
from vint.puzzles.puzzle import Puzzle
from vint.solver import Layout, layout_of, mask, solve_layouts

BID_OUT, SOLVED, PLAYED = 128, 40, 24
"""How many layouts are bid out for a call; and for a card, solved or else played by the book."""

NODE_LIMIT = 4_000_000
"""Solving stops here, so that a learner is not kept waiting. Only a first lead gets so far."""


@dataclass(frozen=True)
class Refutation:
    """A layout whose loss is typical of those in which the wrong action loses."""

    page: Page  # just before the action
    wrong: Action
    right: Action
    open_hands: bool  # the loss is in tricks, with best play; or else in points, by the book
    loss: int
    share: float  # of the layouts tried, those in which it loses

    @cached_property
    def lines(self) -> tuple[Page, Page]:
        """The layout played to its end, after the wrong action and after the right one."""
        play_on = _with_open_hands if self.open_hands else _by_the_book
        return play_on(self.page, self.wrong), play_on(self.page, self.right)


@lru_cache(maxsize=2)
def refute(puzzle: Puzzle, wrong: Action) -> Refutation | None:
    """Refute an answer, unless its loss is too rare to show in so few layouts.

    A call, or a card in the race, is measured in points. Any other card is first tried in tricks.
    """
    page, right = puzzle.page, puzzle.answers[0]
    if not (isinstance(wrong, Card) and isinstance(right, Card)):
        return _of_a_call(puzzle, wrong, right)
    dealt = list(islice(layouts(puzzle.view, Chance("refutation", puzzle.id)), SOLVED))
    racing = puzzle.theme == "win-the-race"
    for open_hands in (not racing, racing):
        if open_hands:
            assert page.deal.table
            rows = solve_layouts(dealt, page.deal.table, [wrong, right], max_nodes=NODE_LIMIT)
            losses = [better - worse for worse, better in rows]
        else:
            losses = [_points_lost(_laid_out(page, each), wrong, right) for each in dealt[:PLAYED]]
        if sum(losses) > 0:
            losing = _losing(losses)
            typical, share = _laid_out(page, dealt[losing[0]]), len(losing) / len(losses)
            return Refutation(typical, wrong, right, open_hands, losses[losing[0]], share)
    return None


def _of_a_call(puzzle: Puzzle, wrong: Action, right: Action) -> Refutation | None:
    """Take the judge's figure for each layout, and show one in which the play bears it out."""
    assert not isinstance(wrong, Card)
    assert not isinstance(right, Card)
    trials = call_trials(puzzle.view)
    pairs = zip(trials.outcomes(wrong, BID_OUT), trials.outcomes(right, BID_OUT), strict=True)
    losing = _losing([better.worth - worse.worth for worse, better in pairs])
    for place in losing[:PLAYED]:
        page = _laid_out(puzzle.page, trials.dealt(BID_OUT)[place].layout)
        if (loss := _points_lost(page, wrong, right)) > 0:
            share = len(losing) / BID_OUT
            return Refutation(page, wrong, right, open_hands=False, loss=loss, share=share)
    return None


def _losing(losses: Sequence[float]) -> list[int]:
    """List the places of the losses, with those nearest to the median loss first."""
    places = [place for place, loss in enumerate(losses) if loss > 0]
    middle = median_low(losses[place] for place in places) if places else 0
    return sorted(places, key=lambda place: abs(losses[place] - middle))


def _points_lost(page: Page, wrong: Action, right: Action) -> int:
    worse, better = (_by_the_book(page, each).score.balance(Side.NS) for each in (wrong, right))
    return better - worse


def _laid_out(page: Page, layout: Layout) -> Page:
    """Give the same calls and cards, with other hidden hands."""
    plays = page.view(Seat.SOUTH).plays
    hands = BySeat(Hand(card for card in PACK if mask([card]) & held) for held in layout)
    dealt = BySeat(Hand((*hands[s], *(card for who, card in plays if who is s))) for s in SEATS)
    return replace(page, deal=replace(page.deal, dealt=dealt, hands=hands))


def _by_the_book(page: Page, first: Action) -> Page:
    """Go on by the book; but South, having passed a bid, stays content with it."""
    passed = page.deal.auction.bid if first is PASS else None
    page = replace(page, deal=page.deal.after(first))
    while seat := page.deal.turn:
        auction = page.deal.auction
        content = passed and seat is auction.turn is Seat.SOUTH and auction.bid == passed
        action = PASS if content else book.advise(page.view(seat)).action
        page = replace(page, deal=page.deal.after(action))
    return page


def _with_open_hands(page: Page, first: Action) -> Page:
    """Play the book's cards, but where one would give a trick away, the lowest that does not."""
    page = replace(page, deal=page.deal.after(first))
    while seat := page.deal.turn:
        card, best = book.advise(page.view(seat)).action, _best_cards(page.deal)
        lowest = min(best, key=lambda each: each.rank)
        page = replace(page, deal=page.deal.after(card if card in best else lowest))
    return page


def _best_cards(deal: Deal) -> list[Card]:
    position = deal.position
    assert position, "the play has begun"
    [tricks] = solve_layouts([layout_of(position)], position.table, position.legal)
    return [
        card for card, taken in zip(position.legal, tricks, strict=True) if taken == max(tricks)
    ]
