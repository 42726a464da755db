"""Why the race to game has changed a call, in words."""

from vint.engine import Bid, Call
from vint.engine.words import number, spelled
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.stakes import OUT_OF_REACH, tricks_to_game


def for_the_race(outlook: Outlook, call: Call, usual: Call) -> str:
    """Set a call beside the usual one, by the tricks that each side would need for game."""
    ours, theirs = outlook.standing.below
    advice = (
        f"At the start of a game you would {_deed(usual)}, but your side has {ours} "
        f"and theirs {theirs}, so {_deed(call)}."
    )
    chosen, other = (c if isinstance(c, Bid) else outlook.talk.auction.bid for c in (call, usual))
    return f"{advice} {_difference(outlook, chosen, other)}".strip()


def _deed(call: Call) -> str:
    return f"bid {call.label}" if isinstance(call, Bid) else "pass"


def _difference(outlook: Outlook, chosen: Bid | None, other: Bid | None) -> str:
    (we, they), (we_would, they_would) = (_needs(outlook, bid) for bid in (chosen, other))
    if other and they_would < they and they_would <= we_would:
        return f"In {other.label} they would need only {spelled(they_would, 'trick')} for game."
    if chosen and we < OUT_OF_REACH:
        against = ""
        if other and we < we_would:
            slower = f"you need {number(we_would)}" if we_would < OUT_OF_REACH else "you cannot"
            against = f"; in {other.label} {slower}"
        return f"In {chosen.label} you can reach game with {spelled(we, 'trick')}{against}."
    if chosen and they < OUT_OF_REACH:
        return f"In {chosen.label} they need {spelled(they, 'trick')} for game."
    return ""


def _needs(outlook: Outlook, bid: Bid | None) -> tuple[int, ...]:
    return tuple(
        tricks_to_game(outlook.rules, bid, counter) if bid else OUT_OF_REACH
        for counter in outlook.standing.below
    )
