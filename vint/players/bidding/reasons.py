"""Why a call was chosen, in words for the player who holds the hand."""

from dataclasses import replace

from vint.engine import PASS, Bid, Call, Strain, Suit
from vint.engine.words import counted, number, spelled
from vint.players.bidding.choosing import best_call
from vint.players.bidding.levels import needed
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.stakes import Standing, tricks_to_game
from vint.players.bidding.system import read
from vint.players.bidding.talk import Message, Purpose


def reason(outlook: Outlook, call: Call) -> str:
    """Explain the system's call."""
    if any(outlook.standing.below):
        usual = best_call(replace(outlook, standing=Standing()))
        if usual != call:
            return _for_the_race(outlook, call, usual)
    message = read(outlook.talk, call)
    return (
        _for_bid(outlook, message, call) if isinstance(call, Bid) else _for_pass(outlook, message)
    )


def cards_in(outlook: Outlook, suit: Suit) -> str:
    """Say how many of a suit the hand holds: "five hearts"."""
    return spelled(outlook.profile.lengths[suit], suit.singular)


def adding_up(outlook: Outlook, strain: Strain) -> str:
    """Add the hand's count to Partner's, aloud."""
    talk, mine, partners = outlook.talk, outlook.profile.count(strain), outlook.partners(strain)
    own = f"You count {mine} in {strain.label}" if strain.suit else f"You hold {_points(outlook)}"
    if partners <= 0:
        return f"{own}, and cannot count on Partner for any more"
    source = "Partner has shown" if talk.has_bid(talk.seat.partner) else "may hope that Partner has"
    return f"{own} and {source} {partners}, which makes {mine + partners}"


def _points(outlook: Outlook) -> str:
    return counted(outlook.profile.points, "point")


def _for_bid(outlook: Outlook, message: Message, bid: Bid) -> str:
    suit, points = bid.strain.suit, _points(outlook)
    if message.purpose is Purpose.BALANCED:
        return f"You hold {points} and a balanced hand, which is just what 1NT shows."
    if suit is None:
        return f"You know of no eight-card fit. {_for_level(outlook, bid)}"
    cards = cards_in(outlook, suit)
    match message.purpose:
        case Purpose.ACE:
            return f"Trumps are agreed and a slam is in sight. Show your ace of {suit.label}."
        case Purpose.RETURN:
            return f"Your side has agreed on {suit.label}, so go back to them."
        case Purpose.PREFER:
            return f"You hold {cards}, so Partner's {suit.label} look the best trumps. Go back."
        case Purpose.SUPPORT:
            together = number(outlook.held(suit))
            fit = f"You hold {cards}, so your side has at least {together}."
            return f"{fit} {_for_level(outlook, bid)}"
        case Purpose.RAISE | Purpose.COMPETE:
            return _for_level(outlook, bid)
    if message.count:
        return f"You hold {cards}. {_for_level(outlook, bid)}"
    if message.purpose is Purpose.OPEN:
        enough = "enough to open" if outlook.talk.mine.points.high > 11 else "and have passed once"
        return f"You hold {points}, {enough}. Offer your {cards} as trumps."
    if message.purpose is Purpose.REPEAT:
        return f"You hold {cards}, more than you have shown. Bid them again, to look for a fit."
    return f"You hold {points}, and know of no eight-card fit yet. Show your {cards}."


def _for_level(outlook: Outlook, bid: Bid) -> str:
    total, sum_ = outlook.total(bid.strain), adding_up(outlook, bid.strain)
    if total < needed(outlook.rules, bid):
        if theirs := outlook.talk.theirs:
            return f"{sum_}: a little short, but worth it to outbid {theirs.label}."
        return f"{sum_}: one short for {bid.label}, but the higher score is worth the risk."
    if bid.level < 7 and total >= needed(outlook.rules, Bid(bid.level + 1, bid.strain)):
        return f"{sum_}: plenty for {bid.label}. {_why_no_higher(outlook, bid)}"
    return f"{sum_}: enough for {bid.label}."


def _why_no_higher(outlook: Outlook, bid: Bid) -> str:
    slam = outlook.total(bid.strain) >= needed(outlook.rules, Bid(6, bid.strain))
    if slam and bid.level >= 4 and outlook.aces < (4 if bid.level == 6 else 3):
        known = f"You know of {spelled(outlook.aces, 'ace')} on your side"
        return f"{known}, too few for a {'grand ' if bid.level == 6 else ''}slam."
    return "With this hand, a higher bid would risk more than it gains."


def _for_pass(outlook: Outlook, message: Message) -> str:
    talk, points = outlook.talk, _points(outlook)
    if message.purpose is Purpose.BARRED:
        return talk.auction.why_not(Bid(7, Strain.NO_TRUMPS)) or "You must pass."
    if talk.auction.bid is None:
        bar = message.points.high + 1 if message.points else 0
        return f"You hold {points}, and it takes {bar} to open."
    if talk.ours:
        return _for_staying(outlook, talk.ours)
    over = talk.auction.bid.label
    if outlook.fit and (bid := talk.cheapest(outlook.fit.strain)):
        return f"{adding_up(outlook, bid.strain)}. Defending {over} should pay better than {bid.label}."
    return f"You hold {points}, and have no bid that is worth the risk over {over}."


def _for_staying(outlook: Outlook, bid: Bid) -> str:
    talk, suit = outlook.talk, bid.strain.suit
    if talk.auction.bidder is talk.seat and talk.auction.passes > 3:
        return f"You have nothing to add to your {bid.label}."
    if (suit and suit is not outlook.fit) or bid.level == 7:
        return f"You hold {_points(outlook)}, and know of no better contract than {bid.label}."
    higher, sum_ = Bid(bid.level + 1, bid.strain), adding_up(outlook, bid.strain)
    if outlook.total(bid.strain) < (bar := needed(outlook.rules, higher)):
        return f"{sum_}. {higher.label} needs {bar}, so stay in {bid.label}."
    return f"{sum_}. {_why_no_higher(outlook, bid)}"


def _for_the_race(outlook: Outlook, call: Call, usual: Call) -> str:
    """Explain a call that the score has changed, by the tricks that each side needs for game."""
    ours, theirs = outlook.standing.below
    score = f"The score is {ours} to {theirs}"
    instead = f"bid {usual.label}" if isinstance(usual, Bid) else "pass"
    contract = call if isinstance(call, Bid) else outlook.talk.auction.bid
    if contract is None:
        return f"{score}, and any contract would help the other side more than yours."
    we, they = (tricks_to_game(outlook.rules, contract, counter) for counter in (ours, theirs))
    if we <= 13 and we <= they:
        point = f"your side needs {spelled(we, 'trick')} for game"
    elif they <= 13:
        point = f"the other side needs {spelled(they, 'trick')} for game"
    else:
        point = "neither side can reach game"
    now = "pass" if call is PASS else f"bid {call.label}"
    return f"With no score you would {instead}. {score}, so {now}: in {contract.label}, {point}."
