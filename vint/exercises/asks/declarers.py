"""Questions on the end of an auction: who declares, and who leads."""

from dataclasses import replace

from vint.engine import SEATS, Auction, Bid, Seat
from vint.engine.words import capital, who, whose
from vint.exercises.asks.auctions import auction_layout, read_auction
from vint.exercises.problem import Problem
from vint.exercises.specs import one_of
from vint.exercises.tasks import Fill, Pick, Task, UnsoundError, options

_PROMPTS = {
    "declarer": "Tap the name of the declarer.",
    "leader": "Tap the name of the player who leads to the first trick.",
    "both": "Who is the declarer, and who leads to the first trick?",
}


def declarer_and_leader(*, dealer: str, calls: str, find: str = "both") -> Problem:
    """Ask who declares, who leads, or both, once the closing passes have followed these calls."""
    prompt, auction = one_of(find, _PROMPTS, what="find"), read_auction(dealer, calls)
    contract, declarer = auction.bid, auction.bidder
    if contract is None or declarer is None:
        raise UnsoundError("Nobody has bid, so nobody declares.")
    declares = {seat: _not_declarer(seat, auction, contract) for seat in SEATS}
    leads = {seat: _not_leader(seat, declarer, auction.dealer) for seat in SEATS}
    task: Task = Pick("seat", dict((leads if find == "leader" else declares).items()))
    if find == "both":
        blanks = {"Declarer": declares, "First to lead": leads}
        task = Fill({label: _by_name(replies) for label, replies in blanks.items()})
    story = "After these calls everyone passes, until the auction closes."
    layout = replace(auction_layout(auction), story=story)
    return Problem(
        layout=layout,
        prompt=prompt,
        task=task,
        hint="Find the very last bid, and see who made it.",
        answer=(
            f"{declarer.player} made the last bid, {contract.label}, and so will declare. "
            f"{capital(who(declarer.left))}, on {whose(declarer)} left, will lead."
        ),
        solved=replace(layout, tags={declarer: "Declarer", declarer.left: "Leads"}),
    )


def _by_name(replies: dict[Seat, str | None]) -> Pick:
    return options({seat.player: reply for seat, reply in replies.items()})


def _not_declarer(seat: Seat, auction: Auction, contract: Bid) -> str | None:
    if seat is auction.bidder:
        return None
    rule = "The declarer is whoever made the last bid."
    bids = [(caller, call) for caller, call in auction.history if isinstance(call, Bid)]
    own = [bid for caller, bid in bids if caller is seat]
    if seat is next(caller for caller, bid in bids if bid.strain is contract.strain):
        return f"{seat.player} named {contract.strain.label} first, but that does not count. {rule}"
    if own:
        return f"{seat.player} bid {own[-1].label}, but a higher bid came later. {rule}"
    dealt = "dealt, but " if seat is auction.dealer else ""
    return f"{seat.player} {dealt}only passed. {rule}"


def _not_leader(seat: Seat, declarer: Seat, dealer: Seat) -> str | None:
    if seat is declarer.left:
        return None
    rule = "The player on the declarer's left leads: the next one clockwise."
    if seat is declarer:
        return f"{seat.player} made the last bid, and the declarer does not lead. {rule}"
    place = "opposite the declarer" if seat is declarer.partner else "on the declarer's right"
    dealing = " Who dealt makes no difference." if dealer in (seat, seat.right) else ""
    return f"{capital(whose(seat))} seat is {place}. {rule}{dealing}"
