"""The bidding system: counting a hand, reading the calls, and choosing one.

`system` says what each call promises, `club` bids by the card in `docs/bidding.md`, and `expert`
judges how high to go by bidding out the deals that the calls describe.
"""

from vint.players.bidding.caller import advise, broken_promise, choose_call, explain_call
from vint.players.bidding.expert import call_values
from vint.players.bidding.hand_constraints import HandConstraints, Span
from vint.players.bidding.levels import needed
from vint.players.bidding.messages import meanings
from vint.players.bidding.reasons import Advice, Rule
from vint.players.bidding.system import constraints
from vint.players.bidding.valuation import Profile, count, points

__all__ = [
    "Advice",
    "HandConstraints",
    "Profile",
    "Rule",
    "Span",
    "advise",
    "broken_promise",
    "call_values",
    "choose_call",
    "constraints",
    "count",
    "explain_call",
    "meanings",
    "needed",
    "points",
]
