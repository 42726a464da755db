"""Why a call is right or wrong, in words for the player who holds the hand.

Each reason names the fact that decided the call, in the terms of the system's card.
"""

from enum import StrEnum
from typing import NamedTuple

from vint.engine import BIDS, PASS, SUITS, Bid, Call, Strain, Suit
from vint.engine.words import number, spelled
from vint.players.bidding import club
from vint.players.bidding.context import BidContext
from vint.players.bidding.hand_constraints import ANY_COUNT
from vint.players.bidding.levels import needed
from vint.players.bidding.messages import promise
from vint.players.bidding.reading import Purpose
from vint.players.bidding.stakes import Standing
from vint.players.bidding.system import (
    ANSWER,
    EASE,
    LATE_ANSWER,
    LONG_SUIT,
    OPENING,
    SECOND_CHANCE,
    SLAM_TRY,
    Ease,
    ease,
    meaning,
    required,
)
from vint.players.bidding.valuation import for_length


class Rule(StrEnum):
    """The part of the card that decided a call. The values are stable ids."""

    OPEN = "open"
    OVERCALL = "overcall"
    ANSWER = "answer"
    SECOND_SUIT = "second-suit"
    REPEAT = "repeat"
    THREE_CARDS = "three-cards"
    NO_TRUMPS = "no-trumps"
    SUPPORT = "support"
    RAISE = "raise"
    COMPETE = "compete"
    DELAYED = "delayed"
    SHOW_ACE = "show-ace"
    BACK_TO_TRUMPS = "back-to-trumps"
    SLAM = "slam"
    STRETCH = "stretch-for-game"
    HOLD_BACK = "hold-back"
    TOO_WEAK_TO_OPEN = "too-weak-to-open"
    TOO_WEAK_TO_ANSWER = "too-weak-to-answer"
    HIGH_ENOUGH = "high-enough"
    TOO_FEW_ACES = "too-few-aces"
    NO_FIT = "no-fit"
    STAY_OUT = "stay-out"
    BARRED = "barred"


class Advice(NamedTuple):
    """The card's call, the rule that decided it, and why."""

    call: Call
    rule: Rule
    reason: str


_LIKELY = "But with the hands that the calls describe,"
_DOUBTFUL = 0.75  # a chance of making, below which the risk is the reason to name
_NEAR = 4  # a bid that needs more extra strength than this is not worth naming

_EASED = {
    Ease.SUPPORT: "{bid} needs {figure} as a first support, which is {ease} less than usual.",
    Ease.REPEAT: "{bid} needs {figure} over Partner's bid, which is {ease} less than usual.",
    Ease.OUTBID: "{bid} needs {figure} to outbid them, which is {ease} less than usual.",
    Ease.DELAYED: "After your pass {bid} needs {figure}, which is {ease} less than usual.",
}


def advice(context: BidContext) -> Advice:
    """Give the card's call, explained."""
    call = club.club_call(context)
    usual = club.club_call(context._replace(standing=Standing()))
    if call != usual and (found := _for_the_race(context, call, usual)):
        return Advice(call, *found)
    return Advice(call, *(_for_bid(context, call) if isinstance(call, Bid) else _for_pass(context)))


def broken_promise(context: BidContext, call: Call) -> str | None:
    """Say how a call would mislead Partner about this hand, if it would."""
    meant, hand = meaning(context.reading, call), context.hand
    name = call.label if isinstance(call, Bid) else "A pass"
    says = f"{name} would show {promise(meant)}."
    if meant.ace and meant.ace not in hand.aces:
        return f"{says} You do not hold that ace."
    if not isinstance(call, Bid):
        limited = meant.purpose in (Purpose.CANNOT_OPEN, Purpose.CANNOT_ANSWER)
        too_good = limited and hand.points > meant.points.high
        return f"{says} Your strength is {hand.points}." if too_good else None
    if (suit := call.strain.suit) and context.cards_short(call):
        return f"{says} You hold {_cards(context, suit)}."
    if meant.with_trumps.low > meant.points.low and meant.with_trumps.misses(
        hand.count(meant.trumps)
    ):
        return f"{says} {_own(context, meant.trumps)}."
    if hand.points < meant.points.low:
        plain = meant._replace(with_trumps=ANY_COUNT)
        return f"{name} would show {promise(plain)}. Your strength is {hand.points}."
    return None


def bolder(context: BidContext, bid: Bid, usual: Call, chance: float) -> str:
    """Explain an expert's bid that is higher than the card's, by its chance of making."""
    start = f"As a rule you would {_deed(usual)}. {_LIKELY} {bid.label} makes {_times(chance)}"
    suit, hand = bid.strain.suit, context.hand
    if usual is PASS and (theirs := context.reading.theirs):
        return f"{start}, and scores better than letting them play {theirs.label}."
    ours = context.reading.ours
    other = usual if isinstance(usual, Bid) else ours
    if suit and other and other.strain is not bid.strain:
        value, less = map(context.reading.rules.trick_value, (bid, other))
        no_longer = other.strain.suit and hand.lengths[suit] <= hand.lengths[other.strain]
        if no_longer and value > less:
            return f"{start}, and its trick value is {value}, against {less} in {other.label}."
        return f"{start}: with your {_cards(context, suit)} it scores more than {other.label}."
    if suit and hand.honours[suit] >= 2:
        honours = spelled(hand.honours[suit], "trump honour")
        return f"{start}, and your {honours} pay more at a higher level."
    if len(hand.aces) >= 2:
        return f"{start}, and your {spelled(len(hand.aces), 'ace')} pay more at a higher level."
    return f"{start}, which is enough to pay for the higher trick value."


def safer(context: BidContext, call: Call, usual: Bid, chance: float, theirs: float) -> str:
    """Explain an expert's call that is lower than the card's, by each side's chance of making."""
    reading, rules = context.reading, context.reading.rules
    start, end = f"As a rule you would bid {usual.label}.", f"So {_deed(call)}."
    if call is PASS and reading.passes < min(4, rules.closing_passes - 4):
        end = "So pass for now."
    if call is PASS and reading.theirs and theirs < min(chance, _DOUBTFUL):
        return f"{start} {_LIKELY} their {reading.theirs.label} fails {_times(1 - theirs)}. {end}"
    if chance < _DOUBTFUL:
        cost = rules.undertrick_per_level * usual.level
        cost += rules.undertrick_per_value * rules.trick_value(usual)
        risk = f"it fails {_times(1 - chance)}, and each trick short costs {cost:,} points"
        return f"{start} {_LIKELY} {risk}. {end}"
    if isinstance(call, Bid) and call.strain is not usual.strain and call.strain.suit:
        cards = _cards(context, call.strain.suit)
        return f"{start} But {call.label} is lower, and shows your {cards}."
    if usual.strain is Strain.NO_TRUMPS and rules.trump_honours[0]:
        gain = "a higher level gains little" if call is not PASS else "there is little to gain"
        return f"{start} But no trumps scores no honours, so {gain}. {end}"
    suit, hand = usual.strain.suit, context.hand
    if suit and len(hand.aces) + hand.honours[suit] <= 2:
        held = f"{spelled(len(hand.aces), 'ace')} and {spelled(hand.honours[suit], 'trump honour')}"
        return f"{start} But with {held}, a higher trick value gains you little. {end}"
    return f"{start} But that may push Partner too high, and Partner can still bid on. {end}"


def _times(chance: float) -> str:
    tenths = min(max(round(10 * chance), 1), 9)
    return "about once in 10" if tenths == 1 else f"about {tenths} times in 10"


def _deed(call: Call) -> str:
    return f"bid {call.label}" if isinstance(call, Bid) else "pass"


def _cards(context: BidContext, suit: Suit) -> str:
    return spelled(context.hand.lengths[suit], suit.singular)


def _own(context: BidContext, strain: Strain) -> str:
    if not strain.suit:
        return f"Your strength is {context.hand.points}"
    return f"Your strength in {strain.label} is {max(context.hand.count(strain), 0)}"


def _sum(context: BidContext, strain: Strain) -> str:
    """Add the hand's strength to Partner's, aloud."""
    reading, own = context.reading, _own(context, strain)
    plain, counted = reading.partners_points, reading.partners_count(strain)
    if context.hand.count(strain) < 0 or context.total(strain) <= 0:
        return f"Your hand is worth next to nothing in {strain.label}."
    partners = "Partner has shown" if reading.partner.has_bid else "you may hope that Partner has"
    total = context.total(strain)
    if not strain.suit or counted == plain:
        return f"{own}, and {partners} {counted}: {total} in all."
    if counted > plain or counted != plain + for_length(reading.partners_length(strain.suit)):
        return f"{own}, and Partner has shown {counted} in that suit: {total} in all."
    trumps = spelled(reading.partners_length(strain.suit), "trump")
    return (
        f"{own}, and {partners} {plain}. Take off {plain - counted}, "
        f"as Partner may have only {trumps}: {total} in all."
    )


def _needs(context: BidContext, bid: Bid) -> str:
    why, figure = ease(context.reading, bid), required(context.reading, bid)
    if why and context.total(bid.strain) < figure + EASE:
        return _EASED[why].format(bid=bid.label, figure=figure, ease=EASE)
    return f"{bid.label} needs {needed(context.reading.rules, bid)}."


def _reckoning(context: BidContext, bid: Bid) -> str:
    """Set the hand beside the strength that a bid needs, whether or not it has enough."""
    reading, hand, meant = context.reading, context.hand, meaning(context.reading, bid)
    if bid.strain.suit:
        enough = hand.count(bid.strain) >= meant.with_trumps.low
        alone = meant.with_trumps is ANY_COUNT or (enough and hand.points < meant.points.low)
    else:
        alone = bid.level == 1 and not reading.me.has_bid
    if alone:
        return f"Your strength is {hand.points}, and {bid.label} needs {meant.points.low}."
    return f"{_sum(context, bid.strain)} {_needs(context, bid)}"


def _for_bid(context: BidContext, bid: Bid) -> tuple[Rule, str]:
    reading, meant, suit = context.reading, meaning(context.reading, bid), bid.strain.suit
    if meant.ace:
        return Rule.SHOW_ACE, _for_ace(context, bid, meant.ace)
    if suit is None:
        start = "You know of no fit."
        if reading.their_suits and reading.their_suits <= context.hand.guards:
            start = "You know of no fit, and you guard what they have bid."
        return Rule.NO_TRUMPS, f"{start} {_reckoning(context, bid)}{_for_aces(context, bid)}"
    if meant.purpose is Purpose.RETURN and reading.ours:
        return Rule.BACK_TO_TRUMPS, (
            f"Your side has agreed on {suit.label}, so go back to them. "
            f"Do not leave {reading.ours.label} as the contract."
        )
    if meant.purpose is Purpose.OPEN:
        return _for_opening(context, bid, suit)
    if meant.purpose in (Purpose.SUPPORT, Purpose.RAISE) or suit is context.fit:
        return _for_fit(context, bid, suit)
    return _for_search(context, bid, suit)


def _for_ace(context: BidContext, bid: Bid, ace: Suit) -> str:
    how = f"Show your ace of {ace.label}."
    if bid.strain is Strain.NO_TRUMPS:
        how = f"Show your ace of {ace.label}: no trumps stands for the ace of trumps."
    if context.reading.partner.shown.aces:
        return f"Partner has shown an ace, and is looking for a slam. {how}"
    return f"{_sum(context, meaning(context.reading, bid).trumps)} A slam is in sight. {how}"


def _for_search(context: BidContext, bid: Bid, suit: Suit) -> tuple[Rule, str]:
    reading, meant = context.reading, meaning(context.reading, bid)
    cards, figures = _cards(context, suit), _reckoning(context, bid) + _for_aces(context, bid)
    if meant.purpose is Purpose.PREFER and meant.with_trumps is ANY_COUNT:
        return Rule.THREE_CARDS, (
            f"With your {cards}, your side is one short of a fit. "
            "Show them, since Partner may hold one more."
        )
    if meant.purpose is Purpose.PREFER:
        return Rule.THREE_CARDS, f"With your {cards}, your side holds at least seven. {figures}"
    if meant.purpose is Purpose.REPEAT:
        return Rule.REPEAT, f"You hold {cards}, so bid them again. {figures}"
    if reading.me.has_bid:
        return Rule.SECOND_SUIT, f"You know of no fit yet, so show your {cards}. {figures}"
    if meant.points.low == LATE_ANSWER:
        return Rule.DELAYED, (
            f"Your pass has warned Partner not to expect much, so now you may show your {cards}."
        )
    return Rule.ANSWER, f"You know of no fit yet, so show your {cards}. {figures}"


def _for_opening(context: BidContext, bid: Bid, suit: Suit) -> tuple[Rule, str]:
    hand, cards = context.hand, _cards(context, suit)
    rule = Rule.OVERCALL if context.reading.theirs else Rule.OPEN
    if bid.level > 1:
        return rule, f"You hold {cards}. {_reckoning(context, bid)}"
    if hand.lengths[suit] < max(hand.lengths):
        which = f"{_why_not_longest(context)}, so show your {cards}."
    elif hand.lengths.count(hand.lengths[suit]) > 1:
        which = f"Of your longest suits, the cheapest that you can bid is your {cards}."
    else:
        which = f"Bid your longest suit: your {cards}."
    if hand.points < OPENING:
        enough = f"after a pass {SECOND_CHANCE} is enough to open"
        return Rule.DELAYED, f"Your strength is {hand.points}, and {enough}. {which}"
    return rule, f"Your strength is {hand.points}, and {OPENING} is enough to open. {which}"


def _why_not_longest(context: BidContext) -> str:
    longest = max(SUITS, key=context.hand.lengths.__getitem__)
    if longest in context.reading.their_suits:
        return f"They have bid {longest.label}"
    return f"You are too weak to bid your {_cards(context, longest)} at level two"


def _for_fit(context: BidContext, bid: Bid, suit: Suit) -> tuple[Rule, str]:
    reading = context.reading
    words = _reckoning(context, bid) + _for_aces(context, bid)
    if not reading.me.agreed:
        words = f"{_fit(context, suit)} {words}"
    if bid.level > SLAM_TRY:
        return Rule.SLAM, words
    if ease(reading, bid) is Ease.DELAYED:
        return Rule.DELAYED, words
    if not reading.me.agreed:
        return Rule.SUPPORT, words
    return Rule.COMPETE if reading.theirs else Rule.RAISE, words


def _fit(context: BidContext, suit: Suit) -> str:
    partners = number(context.reading.partners_length(suit))
    return f"Your {_cards(context, suit)} and Partner's {partners} are a fit."


def _for_aces(context: BidContext, bid: Bid) -> str:
    """Add a word on the aces, where they allow a slam or hold a bid down."""
    aces = spelled(context.aces, "ace")
    higher = Bid(min(bid.level + 1, 7), bid.strain)
    if not SLAM_TRY - 1 <= bid.level < 7 or context.strength_short(higher) > 0:
        return f" You know of {aces} on your side." if bid.level > SLAM_TRY else ""
    if context.overpromised:
        return " Go no higher: the calls have promised more than the pack holds."
    if bid.level < SLAM_TRY:
        return " Go no higher yet, to leave room for showing aces."
    return f" You know of {aces} on your side, too few to go higher."


def _for_pass(context: BidContext) -> tuple[Rule, str]:
    reading, strength = context.reading, f"Your strength is {context.hand.points}"
    if reading.bid is None:
        bar = (
            f"{SECOND_CHANCE} to open, even after a pass"
            if reading.me.waited
            else f"{OPENING} to open"
        )
        return Rule.TOO_WEAK_TO_OPEN, f"{strength}, and it takes {bar}."
    if reading.bid == BIDS[-1]:
        return Rule.BARRED, f"Nothing outranks {reading.bid.label}."
    if reading.barred:
        return Rule.BARRED, f"These rules do not let you raise your own {reading.bid.label}."
    if (fit := context.fit) and (bid := reading.cheapest[fit]):
        return _for_pass_in_fit(context, bid, fit)
    if meaning(reading, PASS).purpose is Purpose.CANNOT_ANSWER and context.hand.points < ANSWER:
        return Rule.TOO_WEAK_TO_ANSWER, f"{strength}, and it takes {ANSWER} to answer Partner."
    if not reading.opened and context.hand.points < SECOND_CHANCE:
        return (
            Rule.STAY_OUT,
            f"{strength}, and it takes at least {SECOND_CHANCE} to bid first for your side.",
        )
    return Rule.STAY_OUT if reading.theirs else Rule.NO_FIT, _nearest_miss(context)


def _for_pass_in_fit(context: BidContext, bid: Bid, fit: Suit) -> tuple[Rule, str]:
    if not context.can_promise(bid):
        start = "" if context.reading.me.agreed else f"{_fit(context, fit)} "
        return Rule.HIGH_ENOUGH, start + _reckoning(context, bid)
    if context.overpromised:
        return (
            Rule.HIGH_ENOUGH,
            "The calls have promised more than the pack holds, so go no higher.",
        )
    aces, wanted = spelled(context.aces, "ace"), "all four" if bid.level == 7 else "three"
    return Rule.TOO_FEW_ACES, f"You know of {aces} on your side, and {bid.label} needs {wanted}."


def _nearest_miss(context: BidContext) -> str:
    """With no fit, name the bid that the hand comes nearest to, and what it lacks."""
    reading, lengths = context.reading, context.hand.lengths
    longest = max(SUITS, key=lambda suit: (suit not in reading.their_suits, lengths[suit]))
    strains = {*club.playable(context), *(bid.strain for bid in club.offers(context))}
    bids = [bid for strain in sorted(strains) if (bid := reading.cheapest[strain])]
    near = [
        b for b in bids if not context.cards_short(b) and 0 < context.strength_short(b) <= _NEAR
    ]
    own, too_short = reading.cheapest[longest], None
    if own and lengths[longest] >= 4 and context.cards_short(own):
        wanted = number(meaning(reading, own).length)
        too_short = f"You hold {_cards(context, longest)}, and {own.label} would show {wanted}."
    if near:
        bid = min(near, key=context.strength_short)
        if suit := bid.strain.suit:
            return f"You hold {_cards(context, suit)}. {_reckoning(context, bid)}"
        alone = too_short or "You have no suit to bid at this level."
        start = "You know of no fit." if reading.partner.has_bid else alone
        return f"{start} {_reckoning(context, bid)}"
    no_trumps, bare = reading.cheapest[Strain.NO_TRUMPS], club.unguarded(context)
    if no_trumps and bare and context.can_promise(no_trumps):
        guard = f"for {no_trumps.label} you must guard their {min(bare).label}"
        return f"You have no suit to bid at this level, and {guard}."
    if own and too_short and context.strength_short(own) <= 0:
        return too_short
    if reading.ours and any(map(context.can_promise, bids)):
        return f"You know of no fit, and of nothing better than your side's {reading.ours.label}."
    if own and lengths[longest] >= LONG_SUIT and context.strength_short(own) > 0:
        return f"You hold {_cards(context, longest)}. {_reckoning(context, own)}"
    return _too_little(context, own.level if own else 7)


def _too_little(context: BidContext, level: int) -> str:
    reading = context.reading
    little = f"a strength of {context.hand.points} is too little for level {number(level)}"
    if not reading.partner.has_bid:
        return f"Partner has not bid, and {little} on your own."
    if not reading.partners_suits:
        return f"You know of no fit, and {little} without one."
    suit = max(reading.partners_suits, key=context.held)
    return f"With {_cards(context, suit)} you know of no fit, and {little} without one."


def _for_the_race(context: BidContext, call: Call, usual: Call) -> tuple[Rule, str] | None:
    """Explain a call that the score has changed, by the tricks that each side needs for game."""
    ours, theirs = context.standing.below
    lowered = isinstance(usual, Bid) and not (isinstance(call, Bid) and call > usual)
    if isinstance(call, Bid) and not lowered and context.for_the_race(call) > 0:
        tricks = spelled(context.tricks_to_game(call)[0], "trick")
        return Rule.STRETCH, (
            f"Your total of {context.total(call.strain)} is one short for {call.label}, but bid "
            f"it. Your side has {ours} points, so {tricks} in {call.label} would win the game."
        )
    if isinstance(usual, Bid) and context.for_the_race(usual) < 0:
        tricks = spelled(context.tricks_to_game(usual)[1], "trick")
        return Rule.HOLD_BACK, (
            f"You are just strong enough for {usual.label}, but {_deed(call)}. They have "
            f"{theirs} points, so in {usual.label} they would need only {tricks} for game."
        )
    return None
