"""Questions on a hand's strength, and on what to call with it."""

from collections.abc import Iterator
from dataclasses import replace

from vint.engine import (
    ACE,
    PASS,
    SUITS,
    TEN,
    Auction,
    Bid,
    Call,
    Chance,
    Deal,
    Hand,
    Seat,
    Strain,
    Suit,
    View,
)
from vint.engine.words import counted, listed, number, spelled
from vint.exercises.problem import Layout, Problem
from vint.exercises.questions.auction import auction_layout, read_auction
from vint.exercises.specs import Spec, read_hand
from vint.exercises.tasks import UnsoundError, figures, options
from vint.players.bidding import Profile, Span, choose_call, count, needed, points
from vint.players.bidding.reading import follow
from vint.players.bidding.system import read
from vint.players.bidding.talk import Message, Purpose
from vint.players.bidding.valuation import PER_SHORT_SUIT, PER_TRUMP, TO_SPARE, for_length

_SCALE = "An ace is 4 points, a king 3, a queen 2 and a jack 1."
_LENGTH = f"Add {PER_TRUMP} for each trump more than four, and take off {PER_TRUMP} for each fewer."
_SHORT = (
    f"With {number(TO_SPARE)} or more trumps, "
    f"add {PER_SHORT_SUIT} for each suit of one card or none."
)


def count_points(*, hand: str) -> Problem:
    """Ask for a hand's high-card points."""
    held = read_hand(hand)
    suits = (f"{suit.sign} {points(held.suit(suit))}" for suit in SUITS)
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}),
        prompt="How many points are your high cards worth?",
        task=figures(points(held), _point_slips(held)),
        hint=f"{_SCALE} Add them up suit by suit.",
        answer=f"The hand has {points(held)} points: {listed(suits)}.",
    )


def count_with_trumps(*, hand: str, trump: str) -> Problem:
    """Ask for a hand's count in a suit: its points, its trumps and its short suits."""
    held, suit = read_hand(hand), Suit.parse(trump)
    high, total, trumps = points(held), count(held, suit), len(held.suit(suit))
    length = for_length(trumps)
    short = total - high - length
    holding = f"You hold {spelled(trumps, suit.singular)}."
    shortness = PER_SHORT_SUIT * sum(
        len(held.suit(each)) <= 1 for each in SUITS if each is not suit
    )
    slips = [
        (high, f"That is for the high cards alone. {_LENGTH if length else _SHORT}"),
        (high + length, f"That leaves out your short suit. {_SHORT}"),
        (high + short, f"That leaves out the number of trumps. {holding} {_LENGTH}"),
        (high + length + shortness, f"You have too few trumps to count a short suit. {_SHORT}"),
        (total - length // PER_TRUMP, f"That allows only 1 a trump. {holding} {_LENGTH}"),
        (total + PER_TRUMP, f"That is the count with one more trump. {holding} {_LENGTH}"),
    ]
    parts = [f"{high} for high cards"]
    if length:
        parts.append(
            f"{abs(length)} {'more' if length > 0 else 'off'} for {spelled(trumps, 'trump')}"
        )
    if short:
        parts.append(f"{short} more for being short of a suit")
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}, trump=Strain.parse(suit)),
        prompt=f"What does your hand count, with {suit.label} as trumps?",
        task=figures(total, slips),
        hint=f"Start from the high cards. {_LENGTH} {_SHORT}",
        answer=f"It counts {total}: {listed(parts)}.",
    )


def _point_slips(hand: Hand) -> Iterator[tuple[int, str]]:
    total = points(hand)
    if tens := sum(card.rank == TEN for card in hand):
        yield total + tens, f"That gives a point for a ten, which is worth nothing. {_SCALE}"
    high = [card for card in hand if card.rank > TEN]
    yield len(high), f"That is how many high cards you hold, not what they are worth. {_SCALE}"
    for card in sorted(high, key=lambda card: card.rank != ACE):
        yield total - points([card]), f"That is too few: did you miss the {card.label}? {_SCALE}"


_LEEWAY = 3  # by how much a new hand's strength may differ from its model's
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
    replies = {each.call: _reply(each, best, profile) for each in offered}
    right = [call.label for call, reply in replies.items() if reply is None]
    partners = any(seat is Seat.NORTH and call is not PASS for seat, call in auction.history)
    then = "How many cards do you hold in Partner's suit?" if partners else "Which suit is longest?"
    return Problem(
        layout=replace(auction_layout(auction), hands={Seat.SOUTH: held}, story=_levels(auction)),
        prompt="It is your turn. What is your call?",
        task=options(replies, lambda call: call.label),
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


def new_hand(chance: Chance, spec: Spec) -> Spec:
    """Deal another hand, to count or to call with after the same calls."""
    hand = Deal.shuffled(chance.below(10**9)).dealt[Seat.SOUTH]
    while abs(points(hand) - points(Hand.parse(str(spec["hand"])))) > _LEEWAY:
        hand = Deal.shuffled(chance.below(10**9)).dealt[Seat.SOUTH]
    return {**spec, "hand": str(hand)}
