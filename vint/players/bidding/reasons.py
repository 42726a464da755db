"""Why a call was chosen, in words for the player who holds the hand."""

from vint.engine import BIDS, Bid, Call, Strain, Suit
from vint.engine.words import counted, number, spelled
from vint.players.bidding.choosing import best_call
from vint.players.bidding.levels import needed
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.race import for_the_race
from vint.players.bidding.slams import ceiling
from vint.players.bidding.stakes import punishes_failure
from vint.players.bidding.system import OPENING, read
from vint.players.bidding.talk import Message, Purpose


def reason(outlook: Outlook, call: Call) -> str:
    """Explain the system's call."""
    if any(outlook.standing.below) and (usual := best_call(outlook.unscored)) != call:
        return for_the_race(outlook, call, usual)
    message = read(outlook.talk, call)
    if isinstance(call, Bid):
        return _for_bid(outlook, message, call)
    return _for_pass(outlook, message)


def cards_in(outlook: Outlook, suit: Suit) -> str:
    """Say how many of a suit the hand holds: "five hearts"."""
    return spelled(outlook.profile.lengths[suit], suit.singular)


def points_in(outlook: Outlook) -> str:
    """Say what the hand's high cards come to: "13 points"."""
    return counted(outlook.profile.points, "point") if outlook.profile.points else "no points"


def adding_up(outlook: Outlook, strain: Strain) -> str:
    """Add the hand's count to Partner's, aloud."""
    talk, mine, partners = outlook.talk, outlook.profile.count(strain), outlook.partners(strain)
    if strain.suit and mine <= 0:
        return f"Your hand counts for nothing in {strain.label}"
    own = f"You count {mine} in {strain.label}" if strain.suit else f"You hold {points_in(outlook)}"
    if partners <= 0:
        return f"{own}, and cannot rely on Partner for more"
    if talk.has_bid(talk.seat.partner):
        return f"{own} and Partner has shown {partners}, which makes {mine + partners}"
    return f"{own} and may hope for {partners} from Partner, which makes {mine + partners}"


def _for_bid(outlook: Outlook, message: Message, bid: Bid) -> str:
    suit = bid.strain.suit
    if message.purpose is Purpose.BALANCED:
        return f"You hold {points_in(outlook)} and a balanced hand, which is just what 1NT shows."
    if suit is None:
        return f"You know of no fit in a suit. {_for_level(outlook, bid)}"
    cards = cards_in(outlook, suit)
    match message.purpose:
        case Purpose.ACE:
            return f"Trumps are agreed and a slam is in sight. Show your ace of {suit.label}."
        case Purpose.RETURN:
            return f"Your side has agreed on {suit.label} as trumps, so go back to them."
        case Purpose.PREFER:
            return f"You hold {cards}, so Partner's {suit.label} look the best trumps. Go back."
        case Purpose.SUPPORT:
            fit = f"You hold {cards}, so your side has at least {number(outlook.held(suit))}."
            return f"{fit} {_for_level(outlook, bid)}"
        case Purpose.RAISE | Purpose.COMPETE:
            return _for_level(outlook, bid)
    if message.count:
        return f"You hold {cards}. {_for_level(outlook, bid)}"
    return _for_describing(outlook, message.purpose, cards)


def _for_describing(outlook: Outlook, purpose: Purpose, cards: str) -> str:
    points = points_in(outlook)
    if purpose is Purpose.OPEN:
        enough = "enough to open for your side"
        if outlook.talk.mine.points.high < OPENING:
            enough = "enough to open now that you have passed once"
        return f"You hold {points}, {enough}. Offer your {cards} as trumps."
    if purpose is Purpose.REPEAT:
        return f"You hold {cards}, more than you have shown. Bid them again, to look for a fit."
    return f"You hold {points}, and know of no fit yet. Show your {cards}."


def _for_level(outlook: Outlook, bid: Bid) -> str:
    total, added = outlook.total(bid.strain), adding_up(outlook, bid.strain)
    if (short := needed(outlook.rules, bid) - total) > 0:
        gain = "the higher score is worth it"
        if theirs := outlook.talk.theirs:
            gain = f"worth it to outbid {theirs.label}"
        elif outlook.fit and not outlook.talk.agreed:
            gain = "Partner should hear of the fit"
        return f"{added}: {number(short)} short for {bid.label}, but {gain}."
    if 1 < bid.level < 7 and total >= needed(outlook.rules, Bid(bid.level + 1, bid.strain)):
        return f"{added}: plenty for {bid.label}. {_why_no_higher(outlook, bid)}"
    return f"{added}: enough for {bid.label}."


def _why_no_higher(outlook: Outlook, bid: Bid) -> str:
    if bid.level >= ceiling(outlook, outlook.talk.cheapest(bid.strain) or bid):
        if outlook.overpromised:
            return "But the bids claim more points than the pack holds."
        if bid.level < 5:
            return "Stay low, to leave room for showing aces."
        slam = "a grand slam" if bid.level == 6 else "a slam"
        return f"You know of {spelled(outlook.aces, 'ace')} on your side, too few for {slam}."
    if punishes_failure(outlook.rules):
        return "With this hand, going higher is not worth the risk."
    return "With this hand, going higher is not worth it."


def _for_pass(outlook: Outlook, message: Message) -> str:
    talk, standing = outlook.talk, outlook.talk.auction.bid
    if message.purpose is Purpose.BARRED:
        return talk.auction.why_not(BIDS[-1]) or "You must pass."
    if standing is None:
        bar = message.points.high + 1 if message.points else OPENING
        return f"You hold {points_in(outlook)}, and it takes {bar} to open."
    if talk.ours:
        return _for_staying(outlook, standing)
    if outlook.fit and (bid := talk.cheapest(outlook.fit.strain)):
        added = adding_up(outlook, bid.strain)
        if outlook.total(bid.strain) < needed(outlook.rules, bid):
            return f"{added}: too little for {bid.label}."
        return f"{added}, but with this hand it is better to defend {standing.label}."
    return f"You hold {points_in(outlook)}, and have no good bid over {standing.label}."


def _for_staying(outlook: Outlook, bid: Bid) -> str:
    talk, suit = outlook.talk, bid.strain.suit
    if talk.auction.bidder is talk.seat and talk.auction.passes > 3:
        return f"You have nothing to add to your {bid.label}."
    if suit is not outlook.fit or bid.level == 7:
        return f"You hold {points_in(outlook)}, and know of no better contract than {bid.label}."
    higher, added = Bid(bid.level + 1, bid.strain), adding_up(outlook, bid.strain)
    if outlook.total(bid.strain) < (bar := needed(outlook.rules, higher)):
        return f"{added}. {higher.label} needs {bar}, so stay in {bid.label}."
    return f"{added}. {_why_no_higher(outlook, bid)}"
