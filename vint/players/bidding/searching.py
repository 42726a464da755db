"""The cheap bids that describe a hand while trumps are in doubt."""

from collections.abc import Iterator

from vint.engine import BIDS, PASS, SUITS, Bid, Strain, Suit
from vint.players.bidding.levels import needed
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.stakes import punishes_failure
from vint.players.bidding.system import LONG_SUIT
from vint.players.bidding.valuation import FIT


def description(outlook: Outlook) -> Bid | None:
    """Give the cheap bid that best tells Partner something new, if the hand can afford one."""
    in_a_suit = 3 if punishes_failure(outlook.rules) else 2
    for strain in _to_mention(outlook):
        bid = outlook.talk.cheapest(strain)
        if bid and bid.level <= (in_a_suit if strain.suit else 1) and outlook.can_promise(bid):
            return bid
    return None


def _to_mention(outlook: Outlook) -> Iterator[Strain]:
    """Give the strains worth a mention, the most pressing first."""
    talk = outlook.talk
    if outlook.fit:
        if not talk.agreed:
            yield outlook.fit.strain
    elif not talk.opened:
        if outlook.suits_no_trumps:
            yield Strain.NO_TRUMPS
        yield from _untold_suits(outlook)
    elif _worth_searching(outlook):
        yield from _untold_suits(outlook)
        if not talk.has_bid(talk.seat) and (talk.ours or outlook.suits_no_trumps):
            yield Strain.NO_TRUMPS


def _untold_suits(outlook: Outlook) -> Iterator[Strain]:
    """Give the suits that may yet hold a fit: long before short, new before old, cheap first."""
    talk, lengths = outlook.talk, outlook.profile.lengths

    def order(suit: Suit) -> tuple[int, bool, Bid]:
        named = talk.has_named(talk.seat, suit)
        return named - lengths[suit], named, talk.cheapest(suit.strain) or BIDS[-1]

    for suit in sorted(SUITS, key=order):
        untold = talk.mine.lengths[suit].low < min(lengths[suit], LONG_SUIT)
        may_fit = lengths[suit] + talk.partners.lengths[suit].high >= FIT
        taken = talk.is_theirs(suit) or talk.has_named(talk.seat.partner, suit)
        if untold and may_fit and not taken:
            yield suit.strain


def _worth_searching(outlook: Outlook) -> bool:
    """Search while Partner is still talking, or with the points for a high contract."""
    talk = outlook.talk
    if not talk.has_bid(talk.seat.partner):
        return False
    if not talk.has_bid(talk.seat):
        return True
    if talk.ours and talk.ours.strain is Strain.NO_TRUMPS and outlook.profile.balanced:
        return False
    strong = outlook.total(Strain.NO_TRUMPS) >= needed(outlook.rules, Bid(3, Strain.SPADES))
    partners = [each.call for each in talk.messages[-2::-4]]
    return partners[0] is not PASS or (strong and partners[1] is not PASS)
