"""The verdict on each call and card of a deal, and apart from it, what came of each card.

A verdict comes from the judge, and so from the player's view alone. The open hands only say what a
card gave away as the cards lay.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from vint.engine import (
    Action,
    Card,
    Deal,
    IllegalActionError,
    NotationError,
    Page,
    Rubber,
    Seat,
    View,
    score_deal,
)
from vint.engine.holdings import holdings_in
from vint.engine.notation import quote
from vint.judge import appraise, explain, objection
from vint.review import messages
from vint.review.finding import Finding, Verdict
from vint.solver import layout_of, solve_layouts

Reviewable = Deal | Page | Rubber
"""A deal. A page or a rubber also gives the score at which it was played."""

NODE_LIMITS = (2_000_000, 1_000_000, 500_000, *[250_000] * 10)
"""How far to search with open hands at each trick. Only a freak deal needs more."""


@dataclass(frozen=True)
class JudgedAction:
    """The judge's answer on one call or card."""

    index: int
    view: View
    action: Action
    points: int  # its expected cost
    expected: int  # the deal's balance for the player's side, after the best action
    beat_the_book: bool  # the hand was an exception, and the player saw it
    finding: Finding | None  # a mistake or an exception


def analyse(deal: Reviewable, seat: str = "S") -> list[Finding]:
    """List a seat's mistakes, exceptions and unlucky cards, in a deal or a rubber's last."""
    page, player = page_of(deal), Seat.parse(seat)
    if page.deal.turn is not None:
        raise IllegalActionError(messages.NOT_OVER)
    indexes = decisions(page.deal, player)
    judged = [judge_action(page, index) for index in indexes]
    return findings_in(judged, {index: open_hand_tricks(page.deal, index) for index in indexes})


def page_of(game: Reviewable) -> Page:
    """Give a deal with its score: a rubber's last deal, or a deal by itself at love all."""
    match game:
        case Page():
            return game
        case Rubber():
            return game.pages[-1]
        case Deal():
            return Page(game)
    raise NotationError(messages.NO_DEAL.format(given=quote(game)))


def view_of(page: Page, deal: Deal) -> View:
    """Give the view of the player on turn in some state of a page's deal, with the score."""
    assert deal.turn, "the deal is not over"
    return replace(page, deal=deal).view(deal.turn)


def choices(deal: Deal, seat: Seat, *, with_auction: bool = True) -> list[int]:
    """List the places in `deal.actions` at which a seat chose, and had a choice."""
    actors = [who for who, _ in (*deal.auction.history, *deal.view(seat).plays)]
    first = 0 if with_auction and not deal.contract_given else len(deal.auction.calls)
    own = (
        index
        for index, who in enumerate(actors[: deal.claimed_at])
        if who is seat and index >= first
    )
    return [index for index in own if _had_choice(deal, seat, index)]


def decisions(deal: Deal, seat: Seat, *, with_auction: bool = True) -> list[int]:
    """List the `choices` that are judged.

    A pass is not final, so of a seat's calls over one standing bid only the last counts.
    """
    calls = deal.auction.calls
    last = {
        index if index >= len(calls) else replace(deal.auction, calls=calls[:index]).bid: index
        for index in choices(deal, seat, with_auction=with_auction)
    }
    return list(last.values())


def _had_choice(deal: Deal, seat: Seat, index: int) -> bool:
    calls = deal.auction.calls
    if index < len(calls):
        return len(replace(deal.auction, calls=calls[:index]).legal) > 1
    place = index - len(calls)
    hand = deal.dealt[seat].without(*deal.played[:place])
    return len((place % 4 and hand.suit(deal.played[place - place % 4].suit)) or hand) > 1


def judge_action(page: Page, index: int) -> JudgedAction:
    """Judge one call or card, on its player's view."""
    view, action = view_of(page, page.deal.rewound(index)), page.deal.actions[index]
    found = appraise(view, [action])
    cost, better = found.costs[action], found.best if found.exception else found.book
    points, finding = round(cost.points), None
    if not cost.sound:
        merit, by_the_book = explain(view, better), action == found.book
        finding = Finding(
            index=index,
            action=action,
            better=better,
            kind=Verdict.MISTAKE if cost.mistake else Verdict.EXCEPTION,
            points=points,
            tricks_lost=0,
            reason=merit if by_the_book else objection(view, action),
            merit="" if by_the_book else merit,
            clear=cost.clear,
            view=view,
        )
    beat_the_book = found.exception and cost.sound
    return JudgedAction(index, view, action, points, round(found.expected), beat_the_book, finding)


def open_hand_tricks(deal: Deal, index: int) -> dict[Action, int]:
    """Give the tricks that a side takes in all, with open hands, after each card legal at a place.

    There are none for a call, or for a position that is too hard to solve.
    """
    before = deal.rewound(index)
    if (position := before.position) is None or before.turn is None:
        return {}
    won, limit = before.tricks_won[before.turn.side], NODE_LIMITS[len(before.tricks)]
    rows = solve_layouts([layout_of(position)], position.table, position.legal, max_nodes=limit)
    return {card: won + n for row in rows for card, n in zip(position.legal, row, strict=True)}


def tricks_lost(tricks: Mapping[Action, int], action: Action) -> int | None:
    """Give what an action gave away, from its `open_hand_tricks`. None is unknown."""
    if not isinstance(action, Card):
        return 0
    return max(tricks.values()) - tricks[action] if tricks else None


def points_lost(deal: Deal, seat: Seat, tricks: Mapping[Action, int], card: Action) -> int:
    """Give what the tricks that a card gave away come to on the sheet, game bonuses aside."""
    contract, declarer = deal.contract, deal.declarer
    assert contract, "a card was played"
    assert declarer
    holdings = holdings_in(deal.dealt, contract.strain)

    def balance(ours: int) -> int:
        taken = ours if declarer.side is seat.side else 13 - ours
        return score_deal(deal.rules, contract, declarer.side, taken, holdings).balance(seat.side)

    return balance(max(tricks.values())) - balance(tricks[card])


def findings_in(
    judged: Iterable[JudgedAction], tricks: Mapping[int, Mapping[Action, int]]
) -> list[Finding]:
    """Join the verdicts with what each card gave away, by its `open_hand_tricks`."""
    found = (_finding(each, tricks.get(each.index, {})) for each in judged)
    return [each for each in found if each]


def _finding(judged: JudgedAction, tricks: Mapping[Action, int]) -> Finding | None:
    lost = tricks_lost(tricks, judged.action)
    if judged.finding:
        return replace(judged.finding, tricks_lost=lost)
    if not lost:
        return None
    return Finding(
        index=judged.index,
        action=judged.action,
        better=max(reversed(judged.view.legal), key=tricks.__getitem__),
        kind=Verdict.HINDSIGHT,
        points=judged.points,
        tricks_lost=lost,
        reason=messages.HINDSIGHT,
        merit="",
        clear=False,
        view=judged.view,
    )
