"""A beginner's bidding: the system, with the score forgotten and a mood that colours the count."""

from vint.engine import PASS, Bid, Chance
from vint.players.bidding.choosing import best_call
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.reasons import cards_in, reason
from vint.players.bidding.stakes import punishes_failure
from vint.players.bidding.system import read
from vint.players.bidding.talk import Purpose
from vint.players.choice import Choice

_BOLD, _TIMID = 0.25, 0.3  # the shares of hands


def novice_call(outlook: Outlook) -> Choice:
    """Choose a call as a beginner might. The mood goes with the hand, so it lasts the auction."""
    outlook = outlook.unscored
    call, mood = best_call(outlook), Chance("mood", str(outlook.hand)).random()
    if isinstance(call, Bid) and (suit := call.strain.suit):
        purpose = read(outlook.talk, call).purpose
        bold = mood < _BOLD and punishes_failure(outlook.rules)
        if bold and purpose is Purpose.SUPPORT and call.level < 4:
            eager = Bid(call.level + 1, call.strain)
            return Choice(eager, f"You hold {cards_in(outlook, suit)}, and like them. Aim high!")
        if mood > 1 - _TIMID and purpose in (Purpose.RAISE, Purpose.COMPETE):
            return Choice(PASS, f"{call.tricks} tricks sound like a lot, so you leave it there.")
    return Choice(call, reason(outlook, call))
