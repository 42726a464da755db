"""A computer player's call, with its reason."""

from vint.engine import IllegalActionError, View
from vint.players.bidding.choosing import best_call
from vint.players.bidding.novice import novice_call
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.reasons import reason
from vint.players.choice import Choice, Level


def choose_call(view: View, level: Level | str = Level.CLUB) -> Choice:
    """Choose a call for the player on turn. `club` and `expert` bid alike."""
    if view.auction.closed:
        raise IllegalActionError("The auction is over, so there are no more calls.")
    if view.turn is not view.seat:
        raise IllegalActionError(f"It is not {view.seat.label}'s turn to call.")
    outlook = Outlook.of(view)
    if Level.parse(level) is Level.NOVICE:
        return novice_call(outlook)
    call = best_call(outlook)
    return Choice(call, reason(outlook, call))
