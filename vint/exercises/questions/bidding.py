"""Questions on a hand's strength, and on the call that the bidding system gives for it."""

from collections.abc import Iterator
from dataclasses import replace

from vint.engine import (
    ACE,
    PASS,
    SUITS,
    TEN,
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
from vint.engine.words import listed, number, spelled
from vint.exercises.problem import Layout, Problem
from vint.exercises.questions.auction import auction_layout, read_auction
from vint.exercises.specs import Spec, read_hand
from vint.exercises.tasks import UnsoundError, figures, options
from vint.players.bidding import Advice, Rule, advise, broken_promise, count, needed, points
from vint.players.bidding.system import read_auction as read_calls
from vint.players.bidding.valuation import PER_SHORT_SUIT, PER_TRUMP, TO_SPARE, for_length

_SCALE = "Count 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack."
_LENGTH = (
    f"With more than four trumps, add {PER_TRUMP} for each extra one. "
    f"With fewer, take off {PER_TRUMP} for each one missing."
)
_SHORT = (
    f"With {number(TO_SPARE)} or more trumps, "
    f"add {PER_SHORT_SUIT} for each suit in which you have one card or none."
)
_LEEWAY = 3  # by how much a new hand's strength may differ from its model's
_HIGHEST = 4  # the level up to which raises of Partner's suit are offered

_FIT = "Count your cards in Partner's suit, and those that Partner has shown. Are there eight?"
_TOTAL = "Add your strength to the least that Partner has shown. Which level does that allow?"
_SUITS = "Do you know of a fit? If not, what has Partner yet to learn about your long suits?"
_OPEN = "Add up your strength, and find your longest suit."
_ACES = "Trumps are agreed. What is your side's total, and how many aces do you know it holds?"
_RACE = "Look at the score. At each level, how many tricks would win each side the game?"
_CALL_HINTS = {
    Rule.OPEN: _OPEN,
    Rule.TOO_WEAK_TO_OPEN: _OPEN,
    Rule.OVERCALL: _OPEN,
    Rule.STAY_OUT: _OPEN,
    Rule.DELAYED: "You have passed already, so Partner knows that you are not strong.",
    Rule.ANSWER: _FIT,
    Rule.TOO_WEAK_TO_ANSWER: _FIT,
    Rule.SUPPORT: f"{_FIT} If so, add up your side's strength.",
    Rule.SECOND_SUIT: _SUITS,
    Rule.REPEAT: _SUITS,
    Rule.THREE_CARDS: _SUITS,
    Rule.NO_TRUMPS: f"Is there any fit? {_TOTAL}",
    Rule.NO_FIT: f"Is there any fit? {_TOTAL}",
    Rule.SHOW_ACE: _ACES,
    Rule.BACK_TO_TRUMPS: "Did Partner's last bid suggest trumps, or only show an ace?",
    Rule.SLAM: _ACES,
    Rule.TOO_FEW_ACES: _ACES,
    Rule.STRETCH: _RACE,
    Rule.HOLD_BACK: _RACE,
}


def call_hint(rule: Rule) -> str:
    """Say what to ask oneself, when this rule of the system decides the call."""
    return _CALL_HINTS.get(rule, _TOTAL)


def count_points(*, hand: str) -> Problem:
    """Ask for a hand's strength in high cards."""
    held = read_hand(hand)
    suits = (f"{points(held.suit(suit))} in {suit.label}" for suit in SUITS)
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}),
        prompt="What is the strength of your hand?",
        task=figures(points(held), _counting_slips(held)),
        hint=f"{_SCALE} Add them up suit by suit.",
        answer=f"Its strength is {points(held)}: {listed(suits)}.",
    )


def count_with_trumps(*, hand: str, trump: str) -> Problem:
    """Ask for a hand's strength in a suit: its high cards, its trumps and its short suits."""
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
        (total - length // PER_TRUMP, f"That allows only 1 for each trump. {holding} {_LENGTH}"),
        (total + PER_TRUMP, f"That would be right with one more trump. {holding} {_LENGTH}"),
    ]
    steps = [f"Your high cards give {high}."]
    if length > 0:
        steps.append(f"{holding} Each trump more than four adds {PER_TRUMP}, so add {length}.")
    elif length:
        steps.append(
            f"{holding} Each trump fewer than four costs {PER_TRUMP}, so take off {-length}."
        )
    if short:
        steps.append(f"Add {short} for {spelled(short // PER_SHORT_SUIT, 'short suit')}.")
    if total < 0:
        raise UnsoundError("A strength below nothing would puzzle a learner.")
    return Problem(
        layout=Layout(hands={Seat.SOUTH: held}, trump=suit.strain),
        prompt=f"What is your strength, with {suit.label} as trumps?",
        task=figures(total, slips),
        hint=f"Start from the high cards. {_LENGTH} {_SHORT}",
        answer=f"{' '.join(steps)} So your strength is {total}.",
    )


def _counting_slips(hand: Hand) -> Iterator[tuple[int, str]]:
    total = points(hand)
    if tens := sum(card.rank == TEN for card in hand):
        yield total + tens, f"That adds 1 for a ten, but a ten counts nothing. {_SCALE}"
    high = [card for card in hand if card.rank > TEN]
    yield len(high), f"That is how many high cards you hold, not what they are worth. {_SCALE}"
    for card in sorted(high, key=lambda card: card.rank != ACE):
        yield total - points([card]), f"That is too little: did you miss the {card.label}? {_SCALE}"


def system_call(*, hand: str, dealer: str = "S", calls: str = "") -> Problem:
    """Ask for the system's first call with a hand, among the cheap bids and Partner's suit."""
    held, auction = read_hand(hand), read_auction(dealer, calls)
    if auction.turn is not Seat.SOUTH:
        raise UnsoundError("It must be South's turn to call.")
    view = View(auction=auction, seat=Seat.SOUTH, hand=held)
    advice = advise(view)
    bids = [bid for bid in auction.legal if isinstance(bid, Bid)]
    raises = [
        bid
        for bid in bids
        if auction.bid and bid.strain is auction.bid.strain and bid.level <= _HIGHEST
    ]
    offered = {*(bid for bid in bids[: len(Strain)] if bid.strain.suit or auction.bid)}
    if isinstance(advice.call, Bid):
        offered |= {advice.call, *raises}
    choices: list[Call] = [PASS, *sorted(offered)]
    replies = {
        call: None if _is_as_good(view, call, advice) else why_not_call(view, call, advice)
        for call in choices
    }
    story = ""
    if raises:
        shown = read_calls(auction).partners_count(raises[0].strain)
        needs = listed(f"{bid.label} needs {needed(auction.rules, bid)}" for bid in raises)
        story = f"Partner has shown a strength of {shown}. Add yours to find the total. {needs}."
    return Problem(
        layout=replace(auction_layout(auction), hands={Seat.SOUTH: held}, story=story),
        prompt="It is your turn. What is your call?",
        task=options(replies, lambda call: call.label),
        hint=f"Your high cards give a strength of {points(held)}. "
        + ("How many cards do you hold in Partner's suit?" if raises else "Which suit is longest?"),
        answer=f"{advice.call.label}. {advice.reason}",
        crux=(advice.rule, advice.call.level if isinstance(advice.call, Bid) else 0),
    )


def _is_as_good(view: View, call: Call, advice: Advice) -> bool:
    """Accept the system's call, or another new suit of the same length at the same level."""
    best = advice.call
    if not (isinstance(call, Bid) and isinstance(best, Bid)) or advice.rule is Rule.SUPPORT:
        return call == best
    lengths = [len(view.hand.suit(suit)) for bid in (call, best) if (suit := bid.strain.suit)]
    alike = call.level == best.level and len(lengths) == 2 and lengths[0] == lengths[1]
    return call == best or (alike and not broken_promise(view, call))


def why_not_call(view: View, call: Call, advice: Advice) -> str:
    """Say what is wrong with a call, without naming the right one."""
    if broken := broken_promise(view, call):
        return broken
    best, standing, hint = advice.call, view.auction.bid, call_hint(advice.rule)
    if not isinstance(call, Bid):
        if standing is None:
            return f"Your hand is worth a bid. {hint}"
        return f"A pass may leave {standing.label} as the contract. You can do better. {hint}"
    if not isinstance(best, Bid) or (call.strain is best.strain and call > best):
        return f"{call.label} goes too high. {hint}"
    if call.strain is best.strain:
        return f"{call.label} is too low for this hand. {hint}"
    named, wanted = call.strain.suit, best.strain.suit
    if wanted and advice.rule in (Rule.SUPPORT, Rule.RAISE, Rule.COMPETE):
        held = spelled(len(view.hand.suit(wanted)), wanted.singular)
        return f"There is no need to look for other trumps. With your {held}, your side has a fit."
    if wanted and advice.rule in (Rule.OPEN, Rule.OVERCALL, Rule.ANSWER):
        if named is None:
            return "Look for trumps first: you have a suit that is long enough to bid."
        if (length := len(view.hand.suit(named))) < len(view.hand.suit(wanted)):
            held = spelled(length, named.singular)
            return f"You hold {held}, but another suit is longer. Bid the longest first."
    return f"Another call tells Partner more than {call.label} does. {hint}"


def new_hand(chance: Chance, spec: Spec) -> Spec:
    """Deal another hand of about the same strength, to count or to call with."""
    strength = points(read_hand(str(spec["hand"])))
    while True:
        hand = Deal.shuffled(chance.below(10**9)).dealt[Seat.SOUTH]
        if abs(points(hand) - strength) <= _LEEWAY:
            return {**spec, "hand": str(hand)}
