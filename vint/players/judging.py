"""The one judge of a view, behind Hint, the coach, the review and the hidden-hand exercises."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from vint.engine import PASS, Action, Bid, Call, Card, View, parse_call
from vint.engine.words import number
from vint.players import bidding
from vint.players.cardplay import expert
from vint.players.cardplay.clues import from_play, tell_clue
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.reasons import Reason, explain
from vint.players.cardplay.slips import slip
from vint.players.choice import Choice, Level
from vint.players.computer import Computer, check_turn

SOUND_CALL, CLEAR_CALL = 60, 300
"""A call that costs fewer points than the first is sound; from the second, a clear mistake."""

MISLEADING_CALL = 3
"""A call that misstates the hand by this much strength, or by a card, is a clear mistake too."""

SOUND_CARD, CLEAR_SLIP, CLEAR_CARD = 0.05, 0.1, 0.25
"""The limits for a card, in tricks' worth of points. A slip in plain sight is clear sooner."""

_EXPERT = Computer(Level.EXPERT)


@dataclass(frozen=True)
class Cost:
    """What a call or card is expected to lose beside the best, over the likely layouts."""

    points: float
    error: float  # the standard error of `points`; a call's noise is already taken off
    tricks: float
    sound: bool  # as good as the best, for all that the player can tell
    clear: bool  # a clear mistake


@dataclass(frozen=True)
class Judgement:
    """The expert's choice, and the cost of each action beside it."""

    best: Choice
    costs: Mapping[Action, Cost]


def hint(view: View) -> Choice:
    """Give the expert's call or card, and why."""
    return _EXPERT.choose(view)


def judge(view: View, actions: Iterable[Action] | None = None, *, effort: int = 1) -> Judgement:
    """Cost some legal actions, or all. More ``effort`` tries the cards in more layouts."""
    best = hint(view)
    asked = view.legal if actions is None else tuple(actions)
    if view.table is None:
        values = bidding.call_values(view, [call for call in asked if not isinstance(call, Card)])
        most = max(values.values())
        costs: dict[Action, Cost] = {
            call: _call_cost(view, call, most - value, best.action)
            for call, value in values.items()
        }
        return Judgement(best, costs)
    search = expert.search(view, frozenset(), effort)
    cards = [card for card in asked if isinstance(card, Card)]
    return Judgement(best, {card: _card_cost(search, card) for card in cards})


def _call_cost(view: View, call: Call, points: float, best: Action) -> Cost:
    hand = bidding.Profile.of(view.hand)
    told, before = (
        bidding.constraints(each)[view.seat] for each in (view.auction.after(call), view.auction)
    )
    misleads = (
        told.misfit(hand) - before.misfit(hand) >= MISLEADING_CALL
        and call not in (best, bidding.advise(view).call)
        and bidding.broken_promise(view, call) is not None
    )
    clear = misleads or points >= CLEAR_CALL
    return Cost(points, 0, 0, sound=not clear and points < SOUND_CALL, clear=clear)


def _card_cost(search: expert.Search, card: Card) -> Cost:
    if search.stand_in[card] == search.best:
        return Cost(0, 0, 0, sound=True, clear=False)
    (points, error, tricks), trick = search.losses[card], search.trick_worth
    clear = points >= max(CLEAR_CARD * trick, 2.5 * error)
    if slip(search.known, card) and card != search.usual:
        clear = points >= max(CLEAR_SLIP * trick, error)
    sound = not clear and points <= max(SOUND_CARD * trick, error)
    return Cost(max(points, 0), error, tricks, sound, clear)


def warning(view: View, action: Action | str) -> str | None:
    """Say what is wrong with a call or card, if it is a clear mistake on what the player knows."""
    if isinstance(action, str):
        action = Card.parse(action) if view.contract and action != PASS else parse_call(action)
    if action not in view.legal or not judge(view, [action]).costs[action].clear:
        return None
    return objection(view, action)


def objection(view: View, action: Action) -> str:
    """Say what speaks against a call or card that is not the expert's."""
    if not isinstance(action, Card):
        return bidding.explain_call(view, action)
    search = expert.search(view, frozenset(), 1)
    if words := slip(search.known, action):
        return words
    tricks = search.losses[action].tricks
    if tricks < 0.1:
        harm = "risks the tricks that count most for the score"
    elif tricks < 0.85:
        times = round(10 * tricks)
        harm = f"loses a trick in about {number(times)} of every ten deals"
    else:
        harm = "usually loses a trick" if tricks < 1.5 else "usually loses two tricks or more"
    suits = [] if view.trick else [action.suit, search.best.suit]
    seen = [
        tell_clue(view, each) for suit in suits for each in from_play(view) if each.suit is suit
    ]
    return " ".join([*seen[:1], f"From what you can see, the {action.label} {harm}."])


def explain_card(view: View, card: Card | str) -> Reason:
    """Say what a legal card does, and by which maxim."""
    check_turn(view)
    return explain(Knowledge.of(view), Card.parse(card))


TOPICS = {
    "opening": "Opening the bidding",
    "answering": "Answering Partner",
    "second-bid": "Your second bid",
    "overcalls": "Bidding when they bid",
    "slam-bidding": "Slams",
    "first-lead": "The first lead",
    "second-hand": "Second hand",
    "third-hand": "Third and fourth hand",
    "declarer-trumps": "Declaring with trumps",
    "declarer-no-trumps": "Declaring at no trumps",
    "defending": "Defending",
    "discarding": "Discarding and trumping",
}
"""The kinds of decision, by their lasting ids, each of which is also the id of its exercises."""


def topic_of(view: View) -> str:
    """Say which of `TOPICS` the decision in a view belongs to."""
    if (table := view.table) is None:
        bids = [(seat, call) for seat, call in view.auction.history if isinstance(call, Bid)]
        bidders = {seat for seat, _ in bids}
        if any(seat.side is view.seat.side and bid.level >= 4 for seat, bid in bids):
            return "slam-bidding"
        if view.seat in bidders:
            return "second-bid"
        if view.seat.partner in bidders:
            return "answering"
        return "overcalls" if bids else "opening"
    if table.suit_led:
        if not view.hand.suit(table.suit_led):
            return "discarding"
        return "second-hand" if len(table.cards) == 1 else "third-hand"
    if not view.tricks:
        return "first-lead"
    if view.declarer not in view.seat.side.seats:
        return "defending"
    return "declarer-trumps" if table.trump.suit else "declarer-no-trumps"
