"""What each call and card of a deal cost, and whether its player could have known better."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from vint.engine import (
    PASS,
    Action,
    Card,
    Deal,
    IllegalActionError,
    NotationError,
    Page,
    Rubber,
    Seat,
    View,
)
from vint.engine.notation import quote
from vint.players import hint, judge, objection, topic_of
from vint.players.bidding import broken_promise
from vint.players.cardplay.payoff import Payoff
from vint.solver import PATIENCE, layout_of, solve_layouts

Game = Deal | Page | Rubber
"""A deal. A page or a rubber also gives the score at which it was played."""


class Verdict(StrEnum):
    """How a call or card went wrong."""

    MISTAKE = "mistake"  # the expert's choice would have done better
    HINDSIGHT = "hindsight"  # it lost a trick, but so would the expert's choice
    LUCKY = "lucky"  # a clear mistake that cost nothing


@dataclass(frozen=True)
class Finding:
    """A call or card that cost something.

    A card's ``points`` are what it gave away as the cards lay. A call's are what it was expected
    to cost, on what its player could see.
    """

    index: int  # in `deal.actions`
    action: Action
    better: Action
    kind: Verdict
    points: int
    reason: str
    clear: bool  # whether the coach warns of it
    view: View = field(repr=False)  # what the player saw

    @property
    def topic(self) -> str:
        """The kind of decision, by its id in `vint.players.TOPICS`."""
        return topic_of(self.view)


@dataclass(frozen=True)
class Decision:
    """One call or card.

    ``tricks`` has each legal card's tricks for that side, with open hands. It is empty for a call,
    and for a freak position that would take too long to solve.
    """

    index: int
    view: View
    action: Action
    tricks: Mapping[Action, int]
    finding: Finding | None = None

    @property
    def lost(self) -> int:
        """How many tricks it gave away."""
        return max(self.tricks.values()) - self.tricks[self.action] if self.tricks else 0


def analyse(deal: Game, seat: str = "S") -> list[Finding]:
    """List a seat's calls and cards that cost something, in a finished deal or a rubber's last."""
    page, player = page_of(deal), Seat.parse(seat)
    if page.deal.turn is not None:
        raise IllegalActionError("This deal is not over. Finish it, and then it can be analysed.")
    decisions = (decide(page, index) for index in turns(page.deal, player))
    return [each for each in findings_in(decisions) if each.kind is not Verdict.LUCKY]


def page_of(game: Game) -> Page:
    """Give a deal with its score: a rubber's last deal, or a deal by itself at love all."""
    match game:
        case Page():
            return game
        case Rubber():
            return game.pages[-1]
        case Deal():
            return Page(game)
    raise NotationError(f"{quote(game)} is not a deal or a rubber.")


def view_of(page: Page, deal: Deal) -> View:
    """Give the view of the player on turn in some state of a page's deal, with the score."""
    assert deal.turn, "the deal is not over"
    return replace(page, deal=deal).view(deal.turn)


def turns(deal: Deal, seat: Seat, *, with_auction: bool = True) -> list[int]:
    """List the places in `deal.actions` of a seat's calls and cards."""
    actors = [who for who, _ in (*deal.auction.history, *deal.view(seat).plays)]
    first = 0 if with_auction else len(deal.auction.calls)
    return [index for index, who in enumerate(actors) if who is seat and index >= first]


def decide(page: Page, index: int, *, only_losses: bool = False) -> Decision:
    """Weigh one action. With ``only_losses``, a card that gave no trick away is not judged."""
    deal = page.deal.rewound(index)
    view, action = view_of(page, deal), page.deal.actions[index]
    if deal.position is None:
        return Decision(index, view, action, {}, _judge_call(index, view, action))
    won, position = view.tricks_won[view.seat.side], deal.position
    rows = solve_layouts([layout_of(position)], position.table, position.legal, max_nodes=PATIENCE)
    tricks = [(card, won + n) for row in rows for card, n in zip(position.legal, row, strict=True)]
    decision = Decision(index, view, action, dict(tricks))
    if not tricks or (only_losses and not decision.lost):
        return decision
    return replace(decision, finding=_judge_card(decision, Payoff(view).exact(layout_of(position))))


def findings_in(decisions: Iterable[Decision]) -> list[Finding]:
    """List some decisions' findings in order.

    A player's calls over one standing bid have one finding at most, and a bid makes a pass good.
    """
    found: dict[object, Finding] = {}
    for each in sorted(decisions, key=lambda each: each.index):
        key = each.index if each.view.table else (each.view.seat, each.view.auction.bid)
        if each.finding:
            found[key] = each.finding
        elif each.action is not PASS:
            found.pop(key, None)
    return sorted(found.values(), key=lambda finding: finding.index)


def _judge_call(index: int, view: View, call: Action) -> Finding | None:
    if isinstance(call, Card) or call == hint(view).action:
        return None
    judgement = judge(view, [call])
    cost, best = judgement.costs[call], judgement.best
    if cost.sound:
        return None
    reason = f"{broken_promise(view, call) or ''} {best.reason}".strip()
    points = round(cost.points)
    kind = Verdict.MISTAKE if points else Verdict.LUCKY
    return Finding(index, call, best.action, kind, points, reason, cost.clear, view)


def _judge_card(decision: Decision, worth: list[int]) -> Finding | None:
    """Give the verdict on a card. ``worth`` is the score for each number of tricks to come."""
    view, card, tricks = decision.view, decision.action, decision.tricks
    judgement = judge(view, [card])
    cost, better = judgement.costs[card], judgement.best.action
    reason = judgement.best.reason
    if cost.clear:
        reason = f"{objection(view, card)} Play the {better.label} instead. {reason}"
    if tricks[better] > tricks[card]:
        kind = Verdict.MISTAKE
    elif decision.lost:
        better = max(reversed(view.legal), key=tricks.__getitem__)
        kind = Verdict.HINDSIGHT
        reason = _hindsight(view, card, judgement.best.action, clear=cost.clear)
    elif cost.clear:
        kind = Verdict.LUCKY
    else:
        return None
    won = view.tricks_won[view.seat.side]
    points = max(worth[tricks[better] - won] - worth[tricks[card] - won], 0)
    return Finding(decision.index, card, better, kind, points, reason, cost.clear, view)


def _hindsight(view: View, card: Action, hinted: Action, *, clear: bool) -> str:
    if card == hinted:
        return "The expert would have played the same card."
    also = f"The expert's card, the {hinted.label}, would have done no better this time."
    return f"{objection(view, card)} {also}" if clear else also
