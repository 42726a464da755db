"""The bidding system: counting a hand, reading the calls, and choosing one.

`system` says what each call promises, `reading` builds pictures of the hands from that, and
`choosing` picks among the promises that a hand can keep, by the expected points in `stakes`.
"""

from vint.players.bidding.caller import choose_call
from vint.players.bidding.coach import call_values, call_warning, explain_call
from vint.players.bidding.levels import needed
from vint.players.bidding.picture import Picture, Span
from vint.players.bidding.reading import pictures
from vint.players.bidding.valuation import Profile, count, points
from vint.players.bidding.wording import meanings

constraints = pictures
HandConstraints = Picture

__all__ = [
    "HandConstraints",
    "Picture",
    "Profile",
    "Span",
    "call_values",
    "call_warning",
    "choose_call",
    "constraints",
    "count",
    "explain_call",
    "meanings",
    "needed",
    "pictures",
    "points",
]
