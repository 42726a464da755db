"""The rules of the bidding card in their order, and the advice of the first that applies."""

from vint.book.bidding import messages
from vint.book.bidding.chart import SECOND_CHANCE, SLAM, TO_COMPETE
from vint.book.bidding.explaining import Working
from vint.book.bidding.reading import Meaning, Purpose
from vint.book.bidding.situation import Situation
from vint.book.rule import Advice, RuleMatch, first_advice, rule
from vint.engine import PASS, IllegalActionError, View
from vint.engine.messages import AUCTION_OVER


def _bid(now: Situation, meant: Meaning | None) -> RuleMatch | None:
    return RuleMatch(meant.bid, Working(now, meant)) if meant else None


# The total


@rule(
    lesson="bidding",
    name="a pass is not final",
    sentence=f"If you have passed, and your side has not bid, Partner counts as {SECOND_CHANCE}.",
    reason="You have passed once, so you may hope for more from Partner. {sum} {bid} needs "
    "{figure}, and you hold {cards}.",
)
def second_chance(now: Situation) -> RuleMatch | None:
    """A player who has only passed can offer a suit now."""
    return _bid(now, now.longest_offer()) if now.reading.second_chance else None


@rule(
    lesson="slams",
    name="a slam needs two aces",
    sentence="Any bid of six or seven needs two aces in your own hand.",
    reason="{sum} That is enough for a slam, which also needs two aces. {aces}",
)
def slam(now: Situation) -> RuleMatch | None:
    """The total reaches a slam in the fit, so the aces decide."""
    six = next((meant for meant in now.supports if meant.bid.level >= SLAM), None)
    if not six or six.strength_of(now.hand) < six.strength:
        return None
    meant = now.highest(now.supports)
    return RuleMatch(meant.bid if meant else PASS, Working(now, six))


# With a fit


@rule(
    lesson="bidding",
    name="support Partner",
    sentence="Bid that suit, as high as the total allows. This shows enough cards to make eight.",
    reason="Your {cards} and Partner's {partners_cards} make a fit. {sum} {bid} needs {figure}.",
)
def support(now: Situation) -> RuleMatch | None:
    """The total allows a bid in the fit."""
    meant = now.highest(now.supports)
    return _bid(now, meant) if meant and not meant.competing else None


@rule(
    lesson="competing",
    name="compete with a fit",
    sentence="If an opponent's bid stands, your cheapest bid in that suit needs, and shows, "
    f"{TO_COMPETE} less.",
    reason="You have a fit in {suit}. {sum} Over their bid, {bid} needs only {figure}.",
)
def compete(now: Situation) -> RuleMatch | None:
    """The total allows the cheapest bid over the opponents', and no more."""
    return _bid(now, now.highest(now.supports))


@rule(
    lesson="second-bid",
    name="stop at the chart's level",
    sentence="If the total is too low, pass.",
    reason="You have a fit in {suit}. {sum} {bid} would need {figure}, so pass.",
)
def high_enough(now: Situation) -> RuleMatch | None:
    """There is a fit, and no bid in it that the total allows."""
    return RuleMatch(PASS, Working(now, now.supports[0])) if now.supports else None


# With no fit


@rule(
    lesson="bidding",
    name="offer your longest suit",
    sentence="Unless your own bid stands, bid your longest suit that the total allows and nobody "
    "else has bid, as cheaply as you can. Of equal suits, take the cheapest. A new suit needs four "
    "cards; above level one, five if Partner has not bid.",
    reason="Offer your {cards}, as cheaply as you can. {sum} {bid} needs {figure}.{longer}",
)
def offer_a_suit(now: Situation) -> RuleMatch | None:
    """The longest suit that can be shown is a new one."""
    meant = None if now.fit else now.longest_offer()
    return _bid(now, meant) if meant and meant.kind is Purpose.NEW_SUIT else None


@rule(
    lesson="second-bid",
    name="bid a long suit again",
    sentence="Your own suit counts too, with one card more than you have shown.",
    reason="Partner knows of only {shown_cards} of your {cards}, so bid them again. {sum} {bid} "
    "needs {figure}.",
)
def repeat_a_suit(now: Situation) -> RuleMatch | None:
    """The longest suit that can be shown has been bid before."""
    return None if now.fit else _bid(now, now.longest_offer())


@rule(
    lesson="second-bid",
    name="raise your own bid with six",
    sentence="If your own bid stands, and you hold six of that suit, raise it as high as the total "
    "allows.",
    reason="With {cards} you may raise your own bid. {sum} {bid} needs {figure}.",
)
def raise_your_own(now: Situation) -> RuleMatch | None:
    """The player's own bid stands, in a long suit."""
    return None if now.fit else _bid(now, now.highest(now.reading.own_raises))


@rule(
    lesson="second-bid",
    name="no fit, no trumps",
    sentence="If your side's bid stands, bid no trumps, as high as the total allows.",
    reason="You know of no fit, and have no suit to offer now. {sum} {bid} needs {figure}.",
)
def no_trumps(now: Situation) -> RuleMatch | None:
    """The side's bid stands, and the total allows no trumps."""
    return None if now.fit else _bid(now, now.highest(now.reading.no_trumps))


@rule(lesson="bidding", name="pass without the total", sentence="Otherwise pass.", reason="{lack}")
def nothing_to_bid(now: Situation) -> RuleMatch:
    """No other rule applies."""
    return RuleMatch(PASS, Working(now, None))


SECTIONS = {
    messages.TOTAL: (second_chance, slam),
    messages.FIT: (support, compete, high_enough),
    messages.NO_FIT: (offer_a_suit, repeat_a_suit, raise_your_own, no_trumps, nothing_to_bid),
}
"""The rules under their headings. Use the first that applies."""

RULES = {each.id: each for rules in SECTIONS.values() for each in rules}


def advise(view: View) -> Advice:
    """Give the card's call for the player on turn."""
    if view.auction.closed:
        raise IllegalActionError(AUCTION_OVER)
    if view.turn is not view.seat:
        raise IllegalActionError(messages.OUT_OF_TURN.format(seat=view.seat.label))
    return advise_from(Situation.of(view))


def advise_from(now: Situation) -> Advice:
    """Give the card's call for a player in this situation."""
    return first_advice(RULES.values(), now)
