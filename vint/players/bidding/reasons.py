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
    OPENING,
    SEARCH,
    SECOND_CHANCE,
    SLAM_TRY,
    Ease,
    ease,
    meaning,
    required,
    searches,
)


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


_EASED = {
    Ease.SUPPORT: "{bid} needs {figure} as a first support, which is {ease} less than usual.",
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
    if hand.points < meant.points.low:
        if meant.with_trumps.low > meant.points.low:
            return f"{name} needs a strength of {meant.points.low} in high cards. You have {hand.points}."
        return f"{says} Your strength is {hand.points}."
    if meant.with_trumps.misses(hand.count(meant.trumps)):
        return f"{says} {_own(context, meant.trumps)}."
    return None


def judged(context: BidContext, call: Call, bid: Bid, tricks: float, chance: float) -> str:
    """Explain an expert's departure from the card, by the outlook for the bid in question."""
    usual, suit = club.club_call(context), bid.strain.suit
    odds = (
        f"With the hands that the calls describe, your side takes about {number(round(tricks))} "
        f"tricks, and makes {bid.label} about {min(max(round(10 * chance), 1), 9)} times in 10."
    )
    held = spelled(len(context.hand.aces), "ace")
    if suit:
        held += f" and {spelled(context.hand.honours[suit], 'trump honour')}"
    card = f"By the card you would {_deed(usual)}."
    if call != bid:
        return f"{card} {odds} With {held} in your hand, that is not worth the risk: {_deed(call)}."
    if theirs := context.reading.theirs:
        return f"{card} {odds} That scores better than letting them play {theirs.label}."
    return f"{card} {odds} With {held} in your hand, the higher trick value is worth the risk."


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
    if not strain.suit or counted >= plain:
        return f"{own}, and {partners} {counted}: {total} in all."
    trumps = spelled(reading.partners_length(strain.suit), "trump")
    return f"{own}, and {partners} {plain}. Take off {plain - counted}, as Partner may have only {trumps}: {total} in all."


def _needs(context: BidContext, bid: Bid) -> str:
    why, figure = ease(context.reading, bid), required(context.reading, bid)
    if why and context.total(bid.strain) < figure + EASE:
        return _EASED[why].format(bid=bid.label, figure=figure, ease=EASE)
    return f"{bid.label} needs {needed(context.reading.rules, bid)}."


def _reckoning(context: BidContext, bid: Bid) -> str:
    """Set the hand beside the strength that a bid needs, whether or not it has enough."""
    reading, hand, meant = context.reading, context.hand, meaning(context.reading, bid)
    if meant.with_trumps is ANY_COUNT or hand.points < meant.points.low:
        if bid.strain.suit or (bid.level == 1 and not reading.me.has_bid):
            return f"Your strength is {hand.points}, and {bid.label} needs {meant.points.low}."
    elif meant.purpose in (Purpose.NEW_SUIT, Purpose.REPEAT) and searches(reading, bid):
        total = hand.count(bid.strain) + reading.partners_points
        return (
            f"{_own(context, bid.strain)}, and Partner has shown {reading.partners_points}: "
            f"{total} in all. To offer a suit at this level takes {SEARCH}."
        )
    return f"{_sum(context, bid.strain)} {_needs(context, bid)}"


def _for_bid(context: BidContext, bid: Bid) -> tuple[Rule, str]:
    reading, meant, suit = context.reading, meaning(context.reading, bid), bid.strain.suit
    if meant.ace:
        how = f"Show your ace of {meant.ace.label}" + (
            "." if suit else ": no trumps stands for the ace of trumps."
        )
        if reading.partner.shown.aces:
            return Rule.SHOW_ACE, f"Partner has shown an ace, and is looking for a slam. {how}"
        return Rule.SHOW_ACE, f"{_sum(context, meant.trumps)} A slam is in sight. {how}"
    if suit is None:
        guarded = reading.their_suits and reading.their_suits <= context.hand.guards
        start = (
            "You know of no fit, and you guard what they have bid."
            if guarded
            else "You know of no fit."
        )
        return Rule.NO_TRUMPS, f"{start} {_reckoning(context, bid)}{_for_aces(context, bid)}"
    if meant.purpose is Purpose.RETURN:
        return Rule.BACK_TO_TRUMPS, (
            f"Your side has agreed on {suit.label}, so go back to them. Do not leave "
            f"{reading.ours.label if reading.ours else 'that bid'} as the contract."
        )
    if meant.purpose is Purpose.OPEN:
        return _for_opening(context, bid, suit)
    if meant.purpose in (Purpose.SUPPORT, Purpose.RAISE):
        return _for_fit(context, bid, suit)
    cards = _cards(context, suit)
    if meant.purpose is Purpose.PREFER:
        if meant.with_trumps is ANY_COUNT:
            return Rule.THREE_CARDS, (
                f"You hold {cards}, one short of a fit. Say so: Partner may hold one more. "
                "It shows no more strength."
            )
        return (
            Rule.THREE_CARDS,
            f"Your {cards} make seven with Partner's. {_reckoning(context, bid)}",
        )
    if meant.purpose is Purpose.REPEAT:
        return (
            Rule.REPEAT,
            f"You hold {cards}, so bid them again. {_reckoning(context, bid)}{_for_aces(context, bid)}",
        )
    if reading.me.has_bid:
        return (
            Rule.SECOND_SUIT,
            f"You know of no fit yet, so show your {cards}. {_reckoning(context, bid)}",
        )
    if context.hand.points < ANSWER or (
        reading.me.waited and meant.with_trumps is ANY_COUNT and reading.ours
    ):
        return (
            Rule.DELAYED,
            f"Your pass has warned Partner that you are weak, so now you may show your {cards}.",
        )
    return (
        Rule.ANSWER,
        f"You have no fit for Partner, so show your {cards}. {_reckoning(context, bid)}",
    )


def _for_opening(context: BidContext, bid: Bid, suit: Suit) -> tuple[Rule, str]:
    reading, hand, cards = context.reading, context.hand, _cards(context, suit)
    equals = [
        each for each in SUITS if hand.lengths[each] >= hand.lengths[suit] and each is not suit
    ]
    if not equals:
        which = f"Your longest suit is your {cards}."
    elif reading.bid:
        which = f"Your {cards} are the longest suit that you can bid this cheaply."
    else:
        which = f"Of your longest suits, bid the cheapest: your {cards}."
    rule = Rule.OVERCALL if reading.theirs else Rule.OPEN
    if bid.level > 1:
        return rule, f"You hold {cards}. {_reckoning(context, bid)}"
    if hand.points < OPENING:
        return (
            Rule.DELAYED,
            f"Your strength is {hand.points}, and after a pass {SECOND_CHANCE} is enough to open. {which}",
        )
    return rule, f"Your strength is {hand.points}, and {OPENING} is enough to open. {which}"


def _for_fit(context: BidContext, bid: Bid, suit: Suit) -> tuple[Rule, str]:
    reading = context.reading
    words = f"{_reckoning(context, bid)}{_for_aces(context, bid)}"
    if not reading.me.agreed:
        words = f"Your {_cards(context, suit)} and Partner's {number(reading.partners_length(suit))} are a fit. {words}"
    if bid.level > SLAM_TRY:
        return Rule.SLAM, words
    if ease(reading, bid) is Ease.DELAYED:
        return Rule.DELAYED, words
    if not reading.me.agreed:
        return Rule.SUPPORT, words
    return Rule.COMPETE if reading.theirs else Rule.RAISE, words


def _for_aces(context: BidContext, bid: Bid) -> str:
    """Add a word on the aces, where they allow a slam or hold a bid down."""
    aces = spelled(context.aces, "ace")
    if (
        bid.level < 7
        and context.can_promise(Bid(bid.level + 1, bid.strain))
        and bid.level >= SLAM_TRY - 1
    ):
        if bid.level < SLAM_TRY:
            return " Go no higher yet, to leave room for showing aces."
        return f" You know of {aces} on your side, too few to go higher."
    return f" You know of {aces} on your side." if bid.level > SLAM_TRY else ""


def _for_pass(context: BidContext) -> tuple[Rule, str]:
    reading, strength = context.reading, context.hand.points
    if reading.bid is None:
        bar = SECOND_CHANCE if reading.me.waited else OPENING
        words = f"Your strength is {strength}, and it takes {bar} to open"
        if reading.me.waited:
            return Rule.TOO_WEAK_TO_OPEN, f"{words}, even after a pass."
        return Rule.TOO_WEAK_TO_OPEN, f"{words}."
    if reading.bid == BIDS[-1]:
        return Rule.BARRED, f"Nothing outranks {reading.bid.label}."
    if reading.barred:
        return (
            Rule.BARRED,
            f"Your {reading.bid.label} stands, and these rules do not let you raise it.",
        )
    if (fit := context.fit) and (bid := reading.cheapest[fit]):
        if context.can_promise(bid):
            aces = spelled(context.aces, "ace")
            wanted = "all four" if bid.level == 7 else "three"
            return (
                Rule.TOO_FEW_ACES,
                f"You know of {aces} on your side, and {bid.label} needs {wanted}.",
            )
        if not reading.me.agreed:
            start = f"Your {_cards(context, fit)} fit Partner's, but you are too weak to say so."
            return Rule.HIGH_ENOUGH, f"{start} {_reckoning(context, bid)}"
        return Rule.HIGH_ENOUGH, _reckoning(context, bid)
    if meaning(reading, PASS).purpose is Purpose.CANNOT_ANSWER and strength < ANSWER:
        return (
            Rule.TOO_WEAK_TO_ANSWER,
            f"Your strength is {strength}, and it takes {ANSWER} to answer Partner.",
        )
    return Rule.STAY_OUT if reading.theirs else Rule.NO_FIT, _nearest_miss(context)


def _nearest_miss(context: BidContext) -> str:
    """With no fit, name the bid that the hand comes nearest to, and what it lacks."""
    reading, lengths = context.reading, context.hand.lengths
    if not reading.opened and context.hand.points < SECOND_CHANCE:
        return f"Your strength is {context.hand.points}, and it takes at least {SECOND_CHANCE} to bid against them."
    no_trumps, bare = reading.cheapest[Strain.NO_TRUMPS], club.unguarded(context)
    if no_trumps and bare and context.can_promise(no_trumps):
        return f"You have no suit to bid at this level, and {no_trumps.label} needs a guard in their {min(bare).label}."
    strains = {*club.playable(context), *(bid.strain for bid in club.offers(context))}
    bids = [bid for strain in sorted(strains) if (bid := reading.cheapest[strain])]
    near = [bid for bid in bids if not context.cards_short(bid) and not context.can_promise(bid)]
    if near:
        bid = min(near, key=context.strength_short)
        suit = bid.strain.suit
        start = (
            f"You hold {_cards(context, suit)}, but are too weak to bid them now."
            if suit
            else "You know of no fit."
        )
        return f"{start} {_reckoning(context, bid)}"
    longest = max(SUITS, key=lambda suit: (suit not in reading.their_suits, lengths[suit]))
    if (bid := reading.cheapest[longest]) is None:
        return f"You hold {_cards(context, longest)}, and no bid in them is left."
    if context.cards_short(bid):
        wanted = number(meaning(reading, bid).length)
        return f"You hold {_cards(context, longest)}, and {bid.label} would show {wanted}."
    if context.can_promise(bid) and reading.ours:
        return f"You know of no fit, and {bid.label} would be no better than your side's {reading.ours.label}."
    return _reckoning(context, bid)


def _for_the_race(context: BidContext, call: Call, usual: Call) -> tuple[Rule, str] | None:
    """Explain a call that the score has changed, by the tricks that each side needs for game."""
    ours, theirs = context.standing.below
    if isinstance(call, Bid) and context.for_the_race(call) > 0:
        tricks = spelled(context.tricks_to_game(call)[0], "trick")
        return Rule.STRETCH, (
            f"Your total of {context.total(call.strain)} is one short for {call.label}, but stretch: "
            f"your side has {ours}, so {tricks} in {call.label} bring game."
        )
    if isinstance(usual, Bid) and context.for_the_race(usual) < 0:
        tricks = spelled(context.tricks_to_game(usual)[1], "trick")
        return Rule.HOLD_BACK, (
            f"You are just strong enough for {usual.label}, but {_deed(call)}. They have {theirs}, "
            f"so in {usual.label} they would need only {tricks} for game."
        )
    return None
