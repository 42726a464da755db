"""Questions from real deals, in which only South's hand is shown: which card, or which call.

Judging a position takes too long to do while a lesson opens, so an exercise stores its answers. A
variation is one of the easier puzzles on the same theme.
"""

from collections.abc import Sequence
from dataclasses import replace

from vint.book.bidding import meanings
from vint.engine import (
    PASS,
    BySide,
    Card,
    Chance,
    Deal,
    Page,
    Seat,
    parse_call,
)
from vint.exercises import messages
from vint.exercises.messages import faults
from vint.exercises.problem import Diagram, Problem
from vint.exercises.questions.bidding import call_problem
from vint.exercises.specs import Spec, Value, build, read_pair
from vint.exercises.tasks import UnsoundError
from vint.puzzles import Puzzle
from vint.puzzles.themes import THEMES, theme_of

_EASIEST = 100  # how many of a theme's puzzles a variation is drawn from


def position_spec(page: Page) -> dict[str, Value]:
    """Write down a deal in which it is South's turn."""
    deal, calls = page.deal, page.deal.auction.calls
    spec: dict[str, Value] = {
        "deal": str(deal),
        "dealer": str(deal.dealer),
        "calls": " ".join(map(str, calls[: -deal.auction.passes] if deal.table else calls)),
        "below": list(page.below_before.values()),
    }
    if deal.table:
        spec["played"] = " ".join(map(str, deal.played))
    return spec


def read_position(spec: Spec) -> Page:
    """Replay what `position_spec` wrote. Bids that are not shown promise nothing."""
    keys = ("deal", "dealer", "calls", "played", "below")
    page = build(_replayed, {key: spec[key] for key in keys if key in spec})
    return replace(page, deal=replace(page.deal, contract_given=not spec.get("show_bids", True)))


def _replayed(
    *, deal: str, dealer: str, calls: str, played: str | None = None, below: Sequence[int] = (0, 0)
) -> Page:
    state = Deal.parse(deal, dealer=dealer).after(*map(parse_call, calls.split()))
    if played is not None:
        closing = [PASS] * (state.auction.passes_needed - state.auction.passes)
        state = state.after(*closing, *map(Card.parse, played.split()))
    if state.turn is not Seat.SOUTH:
        raise UnsoundError(faults.NOT_SOUTHS_TURN)
    return Page(state, BySide(read_pair(below, what="below")))


def choose_call(
    *,
    deal: str,
    dealer: str,
    calls: str,
    among: str,
    right: str,
    below: Sequence[int] = (0, 0),
) -> Problem:
    """Ask for a call. ``right`` lists those accepted: the card's, or first of all an exception."""
    page = _replayed(deal=deal, dealer=dealer, calls=calls, below=below)
    diagram = replace(hidden_diagram(page), tags={page.deal.dealer: messages.DEALER})
    offered, accepted = ([*map(parse_call, row.split())] for row in (among, right))
    problem = call_problem(page.view(Seat.SOUTH), diagram, offered, accepted)
    return replace(problem, solved=turned_over(diagram, page.deal))


def hidden_diagram(page: Page) -> Diagram:
    """Show South's hand and the auction, with the other hands face down."""
    deal = page.deal
    return Diagram(
        hands={Seat.SOUTH: deal.hands[Seat.SOUTH]},
        hidden={seat: len(hand) for seat, hand in deal.hands.items() if seat is not Seat.SOUTH},
        auction=deal.auction,
        meanings=meanings(deal.auction),
        race=page.race if any(page.below_before.values()) else None,
    )


def turned_over(diagram: Diagram, deal: Deal) -> Diagram:
    """Turn the hidden hands face up."""
    return replace(diagram, hands=dict(deal.hands.items()), hidden={}, story=messages.NOW_FACE_UP)


def another_position(chance: Chance, spec: Spec) -> Spec:
    """Draw a puzzle on an exercise's theme; or if there is none, on another from its lesson."""
    page = read_position(spec)
    answers = [page.deal.after(each).actions[-1] for each in str(spec["right"]).split()]
    theme = theme_of(page.view(Seat.SOUTH), answers)
    kind = "among" in spec, any(page.below_before.values())
    alike = [each for each in Puzzle.all() if (bool(each.among), any(each.setup.below)) == kind]
    puzzles = (
        [each for each in alike if each.theme == theme.id]
        or [each for each in alike if THEMES[each.theme].lesson == theme.lesson]
        or alike
    )
    drawn = chance.pick(sorted(puzzles, key=lambda each: each.rating)[:_EASIEST])
    offered = {"among": drawn.among} if drawn.among else {}
    return {**position_spec(drawn.page), "right": drawn.right, **offered}
