"""Questions on what to call, under the computer players' own system."""

from dataclasses import replace

from vint.engine import PASS, SUITS, Auction, Bid, Call, Seat, Strain, View
from vint.engine.words import counted, listed, number, spelled
from vint.exercises.asks.auctions import auction_layout, read_auction
from vint.exercises.problem import Problem
from vint.exercises.specs import read_hand
from vint.exercises.tasks import UnsoundError, options
from vint.players.bidding import Profile, Span, choose_call, needed
from vint.players.bidding.reading import follow
from vint.players.bidding.system import read
from vint.players.bidding.talk import Message, Purpose

_HIGHEST = 4  # the level up to which raises of Partner's suit are offered


def system_call(*, hand: str, dealer: str = "S", calls: str = "") -> Problem:
    """Ask for the system's call, with a hand that leaves no room for doubt."""
    held, auction = read_hand(hand), read_auction(dealer, calls)
    if auction.turn is not Seat.SOUTH:
        raise UnsoundError("It must be South's turn to call.")
    choice = choose_call(View(auction=auction, seat=Seat.SOUTH, hand=held), "club")
    assert isinstance(choice.action, Call)
    talk, profile = follow(auction), Profile.of(held)
    best = read(talk, choice.action)
    if _broken_promise(best, profile):
        raise UnsoundError(f"The system's {best.call.label} is a close decision with this hand.")
    offered = [read(talk, call) for call in _worth_offering(auction, best.call)]
    replies = {each.call.label: _reply(each, best, profile) for each in offered}
    right = [label for label, reply in replies.items() if reply is None]
    partners = any(seat is Seat.NORTH and call is not PASS for seat, call in auction.history)
    then = "How many cards do you hold in Partner's suit?" if partners else "Which suit is longest?"
    return Problem(
        layout=replace(auction_layout(auction), hands={Seat.SOUTH: held}, story=_levels(auction)),
        prompt="It is your turn. What is your call?",
        task=options(replies),
        hint=f"Your high cards come to {counted(profile.points, 'point')}. {then}",
        answer=f"{' or '.join(right)}. {choice.reason}",
    )


def _levels(auction: Auction) -> str:
    """Say what each level in Partner's suit needs, since nobody should learn that by heart."""
    if auction.bid is None or auction.bidder is not Seat.NORTH:
        return ""
    raises = [
        Bid(level, auction.bid.strain) for level in range(auction.bid.level + 1, _HIGHEST + 1)
    ]
    shown = follow(auction).count_of(Seat.NORTH, auction.bid.strain)
    needs = listed(f"{needed(auction.rules, bid)} for {bid.label}" for bid in raises)
    return f"Partner has shown {shown}. Your two counts must add up to {needs}."


def _worth_offering(auction: Auction, best: Call) -> list[Call]:
    """Give the pass, the lowest bid in each strain, and a choice of levels in Partner's suit."""
    legal = [bid for bid in auction.legal if isinstance(bid, Bid)]
    bids = {*legal[: len(Strain)]}
    if isinstance(best, Bid) and auction.bidder is Seat.NORTH and auction.bid:
        bids |= {bid for bid in legal if bid.strain is auction.bid.strain and bid.level <= _HIGHEST}
    return [PASS, *sorted(bids | ({best} if isinstance(best, Bid) else set()))]


def _reply(made: Message, best: Message, hand: Profile) -> str | None:
    if made.call == best.call:
        return None
    if broken := _broken_promise(made, hand):
        return broken
    if isinstance(made.call, Bid) and isinstance(best.call, Bid):
        named, wanted = made.call.strain.suit, best.call.strain.suit
        if best.purpose is Purpose.BALANCED:
            return (
                f"There is a bid that says more: your hand is balanced, with {hand.points} points."
            )
        if wanted and best.purpose is Purpose.SUPPORT and named is not wanted:
            held = spelled(hand.lengths[wanted], wanted.singular)
            return f"That hides the best news: you hold {held}, which is support for Partner."
        if wanted and named is None:
            return "Look for trumps first: you have a suit that is long enough to name."
        if named and wanted and hand.lengths[named] < hand.lengths[wanted]:
            held = spelled(hand.lengths[named], named.singular)
            return f"You hold {held}, but another suit is longer. Name the longest first."
        if named and wanted and named is not wanted and hand.lengths[named] == hand.lengths[wanted]:
            return None
    raise UnsoundError(f"With this hand {made.call.label} is nearly as good as {best.call.label}.")


def _broken_promise(message: Message, hand: Profile) -> str | None:
    """Say how a call would mislead Partner about this hand, if it would."""
    call = message.call
    says = f"{call.label if isinstance(call, Bid) else 'A pass'} would show"
    if isinstance(call, Bid) and (suit := call.strain.suit) and hand.lengths[suit] < message.length:
        held = spelled(hand.lengths[suit], suit.singular)
        return f"{says} {number(message.length)} or more {suit.label}, and you hold {held}."
    if message.points and (bound := _missed(message.points, hand.points)):
        return f"{says} {bound} points, and you hold {hand.points}."
    if isinstance(call, Bid) and message.count:
        yours = hand.count(call.strain)
        if bound := _missed(message.count, yours):
            return f"{says} a count of {bound} in {call.strain.label}, and yours is {yours}."
    if message.purpose is Purpose.BALANCED and not hand.balanced:
        short = min(SUITS, key=hand.lengths.__getitem__)
        held = spelled(hand.lengths[short], short.singular)
        return f"{says} a balanced hand. Yours is too uneven, with {held}."
    return None


def _missed(span: Span, value: int) -> str | None:
    if value < span.low:
        return f"at least {span.low}"
    return f"at most {span.high}" if value > span.high else None
