"""Questions on an auction under way: what may be bid, and when it ends."""

from vint.engine import BIDS, PASS, RULE_SETS, Auction, Bid, Rules, Seat, Strain
from vint.engine.words import capital, number, spelled
from vint.exercises.asks.bids import why_higher
from vint.exercises.layout import Layout
from vint.exercises.messages import rules_fact, rules_name
from vint.exercises.problem import Problem
from vint.exercises.tasks import Pick, UnsoundError, figures, options

_GOES_ON, _PLAY, _THROWN_IN = "The auction goes on", "The play begins", "The deal is thrown in"


def read_auction(dealer: str, calls: str, passes: int = 0, rules: str = "1886") -> Auction:
    """Read some calls, and so many passes after them."""
    return Auction(Seat.parse(dealer), Rules.parse(rules)).after(*calls.split(), *[PASS] * passes)


def auction_layout(auction: Auction) -> Layout:
    """Lay out the calls so far."""
    return Layout(auction=auction, tags={auction.dealer: "Dealer"}, facts=rules_fact(auction.rules))


def lowest_bid(
    *, dealer: str, calls: str, strain: str, passes: int = 0, rules: str = "1886"
) -> Problem:
    """Ask for the lowest bid in a strain that the learner may make."""
    auction, wanted = read_auction(dealer, calls, passes, rules), Strain.parse(strain)
    last = auction.bid
    if auction.turn is not Seat.SOUTH or last is None:
        raise UnsoundError("There must have been a bid, and it must be South's turn to call.")
    allowed = [bid for bid in BIDS if bid.strain is wanted and not auction.why_not(bid)]
    refusal = auction.why_not(Bid(7, wanted))

    def reply(bid: Bid) -> str | None:
        if bid.strain is not wanted:
            return f"{bid.label} names {bid.strain.label}. Look for {wanted.sign}."
        if bid == last:
            return f"{bid.label} has been bid already. A new bid must be higher, not equal."
        if bid < last:
            return f"{bid.label} is too low. {why_higher(last, bid)}"
        if not allowed or bid == allowed[0]:
            return auction.why_not(bid)
        return (
            f"{bid.label} is allowed, but a lower bid in {wanted.label} outranks {last.label} too."
        )

    replies = {str(bid): reply(bid) for bid in BIDS}
    replies[PASS] = f"You need not pass. {_right_to_bid(auction)}" if allowed else None
    return Problem(
        layout=auction_layout(auction),
        prompt=f"Make the lowest bid in {wanted.label} that you may. If you may not bid, pass.",
        task=Pick("call", replies),
        hint=f"The bid to beat is {last.label}. Press Higher bid to climb the ladder from there.",
        answer=why_higher(allowed[0], last) if allowed else f"{refusal}",
    )


def passes_left(*, dealer: str, calls: str = "", passes: int = 0, rules: str = "1886") -> Problem:
    """Ask how many more passes end the auction."""
    auction = read_auction(dealer, calls, passes, rules)
    if auction.closed:
        raise UnsoundError("The auction is already over.")
    needed, so_far = auction.passes_needed, auction.passes
    left, rule, every = needed - so_far, _rule(auction), auction.calls.count(PASS)
    slips = [(needed - every, f"You counted every pass, but each bid restarts the count. {rule}")]
    if auction.bid and so_far >= 4:
        slips.append((left + so_far // 4, f"The bidder's own passes count too. {rule}"))
    slips.append((needed, f"That is the whole number, but some have been made already. {rule}"))
    slips += [
        (count - so_far, f"That would make {number(count)} in a row. {rule}")
        for count in (*(each.closing_passes for each in RULE_SETS.values()), 4)
    ]
    return Problem(
        layout=auction_layout(auction),
        prompt="If nobody bids from now on, how many more passes will end this auction?",
        task=figures(left, (slip for slip in slips if slip[0] > 0)),
        hint="Count backwards from the last call, and stop if you meet a bid.",
        answer=f"{rule} {_so_far(auction)} That leaves {number(left)}.",
    )


def what_next(*, dealer: str, calls: str = "", passes: int = 0, rules: str = "1886") -> Problem:
    """Ask whether the auction has ended, and how."""
    auction = read_auction(dealer, calls, passes, rules)
    state = f"{_rule(auction)} {_so_far(auction)}"
    right = _GOES_ON if not auction.closed else _PLAY if auction.bid else _THROWN_IN
    replies = {_GOES_ON: f"It cannot go on. {state}"}
    if auction.bid:
        replies[_PLAY] = f"Not yet. {state}"
        replies[_THROWN_IN] = (
            f"A deal is thrown in only if nobody bids, and {auction.bid.label} has been bid."
        )
    else:
        replies[_PLAY] = "Nobody has bid, so there is no contract to play."
        replies[_THROWN_IN] = f"Not yet. {state}"
    return Problem(
        layout=auction_layout(auction),
        prompt="What happens now?",
        task=options({**replies, right: None}),
        hint="Has anyone bid? Count the passes in a row at the end. A full round is four.",
        answer=f"{right}. {state}",
    )


def _rule(auction: Auction) -> str:
    passes = f"{spelled(auction.passes_needed, 'pass')} in a row"
    rule = f"with no bid, {passes} throw the deal in."
    if auction.bid:
        rule = f"after a bid, {passes} close the auction."
    if rules_fact(auction.rules):
        return f"Under {rules_name(auction.rules)}, {rule}"
    return capital(rule)


def _so_far(auction: Auction) -> str:
    since = f"since {auction.bid.label}" if auction.bid else "so far"
    verb = "has" if auction.passes == 1 else "have"
    return f"There {verb} been {spelled(auction.passes, 'pass')} {since}."


def _right_to_bid(auction: Auction) -> str:
    if auction.bidder is Seat.SOUTH:
        return "The auction is still open, and you may raise your own bid."
    if (Seat.SOUTH, PASS) in auction.history:
        return "A player who has passed may still bid at a later turn."
    return "You may make any bid that outranks the last one."
