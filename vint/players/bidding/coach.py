"""The coach's word before a call that is clearly wrong."""

from collections.abc import Iterable

from vint.engine import Bid, Call, View
from vint.players.bidding.choosing import best_call
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.reasons import adding_up, cards_in, points_in, reason
from vint.players.bidding.system import read
from vint.players.bidding.talk import Purpose
from vint.players.bidding.wording import promise

_CLEARLY = 3  # points, or about a trick


def call_warning(view: View, call: Call) -> str | None:
    """Warn of a bid that promises far too much, or a pass that wastes a good hand."""
    if call not in view.legal:
        return None
    outlook = Outlook.of(view)
    best = best_call(outlook)
    if call == best:
        return None
    if isinstance(call, Bid):
        return _overbid(outlook, call)
    if isinstance(best, Bid) and _too_good_to_pass(outlook, best):
        return f"Think again before you pass. {reason(outlook, best)}"
    return None


def _overbid(outlook: Outlook, bid: Bid) -> str | None:
    message, suit = read(outlook.talk, bid), bid.strain.suit
    says = f"Partner will take {bid.label} to show {promise(message)}."
    if suit and message.purpose is Purpose.ACE and suit not in outlook.profile.aces:
        return f"{says} You do not hold that ace."
    if suit and outlook.cards_short(message) and outlook.profile.lengths[suit] < 4:
        return f"{says} You hold {cards_in(outlook, suit)}."
    if outlook.strength_short(message) < _CLEARLY:
        return None
    if message.points or message.purpose is Purpose.ACE:
        return f"{says} You hold {points_in(outlook)}."
    return f"{adding_up(outlook, bid.strain)}. That is well short of what {bid.label} needs."


def _too_good_to_pass(outlook: Outlook, best: Bid) -> bool:
    talk = outlook.talk
    if talk.astray:
        return True
    message = read(talk, best)
    if message.count:
        spare = outlook.profile.count(best.strain) - message.count.low
        return spare >= _CLEARLY or best != talk.cheapest(best.strain)
    return bool(message.points and outlook.profile.points - message.points.low >= _CLEARLY - 1)


def call_values(view: View, calls: Iterable[Call] | None = None) -> dict[Call, float]:
    """Give what calls are worth to the caller's side, in points, with the expert's first."""
    outlook = Outlook.of(view)
    best = best_call(outlook)

    def worth(call: Call) -> float:
        return outlook.worth(call) if isinstance(call, Bid) else outlook.worth_of_passing

    asked = view.auction.legal if calls is None else calls
    return {call: min(worth(call), worth(best)) for call in (best, *asked)}


def explain_call(view: View, call: Call) -> str:
    """Say why a call is right, or what is wrong with it."""
    outlook = Outlook.of(view)
    return call_warning(view, call) or reason(outlook, best_call(outlook))
