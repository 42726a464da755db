"""Choosing a call: describe the hand while trumps are in doubt, then weigh the contracts."""

from collections.abc import Iterator

from vint.engine import PASS, SUITS, Bid, Call, Strain
from vint.players.bidding.levels import LIKELY
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.reading import STRETCH
from vint.players.bidding.searching import description
from vint.players.bidding.slams import ace_to_show, ceiling
from vint.players.bidding.stakes import punishes_failure
from vint.players.bidding.system import LONG_SUIT, read
from vint.players.bidding.talk import Purpose
from vint.players.bidding.valuation import FIT

_WORTH_A_CHANGE = 60  # points that a new strain must gain over the side's own standing bid
_RACE_MATTERS = 200  # points that the score must cost before it silences a descriptive bid


def best_call(outlook: Outlook) -> Call:
    """Give the system's call."""
    if outlook.talk.auction.legal == (PASS,):
        return PASS
    if ace := ace_to_show(outlook):
        return ace
    weighed, described = _best_contract(outlook), description(outlook)
    if described is None or _loses_the_race(outlook, described):
        return weighed or PASS
    return weighed if weighed and _search_is_over(outlook, weighed, described) else described


def _search_is_over(outlook: Outlook, weighed: Bid, described: Bid) -> bool:
    """With trumps found, no room left, or no second turn to rely on, bid the hand's worth."""
    if described.level >= 3 and weighed.strain is Strain.NO_TRUMPS and outlook.talk.opened:
        return True
    if weighed.level <= described.level:
        return False
    if outlook.fit or read(outlook.talk, weighed).length >= LONG_SUIT:
        return True
    return not outlook.rules.raise_own_bid and weighed.level > 2


def _loses_the_race(outlook: Outlook, bid: Bid) -> bool:
    if not any(outlook.standing.below) or outlook.talk.auction.bid is None:
        return False
    gain, usual = (each.worth(bid) - each.worth_of_passing for each in (outlook, outlook.unscored))
    return gain < min(0, usual) - _RACE_MATTERS


def _best_contract(outlook: Outlook) -> Bid | None:
    """Give the bid with the most expected points, unless passing is as good."""
    talk = outlook.talk
    bids = [bid for strain in _playable(outlook) for bid in _affordable(outlook, strain)]
    if not bids:
        return None
    best = max(bids, key=outlook.worth)
    if talk.astray:
        return best
    change = talk.ours and talk.ours.strain is not best.strain
    gain = outlook.worth(best) - outlook.worth_of_passing
    return best if gain > (_WORTH_A_CHANGE if change else 0) else None


def _playable(outlook: Outlook) -> Iterator[Strain]:
    if outlook.fit:
        yield outlook.fit.strain
        return
    talk = outlook.talk
    for suit in SUITS:
        shortest = 4 if talk.theirs and not talk.has_named(talk.seat, suit) else 5
        own = outlook.profile.lengths[suit] >= shortest and not talk.is_theirs(suit)
        if own or (talk.has_named(talk.seat.partner, suit) and outlook.held(suit) >= FIT - 1):
            yield suit.strain
    if outlook.suits_no_trumps or (talk.ours and talk.ours.strain is Strain.NO_TRUMPS):
        yield Strain.NO_TRUMPS


def _affordable(outlook: Outlook, strain: Strain) -> Iterator[Bid]:
    """Find the bids in a strain whose promises the hand can keep."""
    talk, cheapest = outlook.talk, outlook.talk.cheapest(strain)
    if cheapest is None:
        return
    if read(talk, cheapest).purpose is Purpose.RETURN:
        yield cheapest
    in_reserve = outlook.profile.count(strain) > talk.count_of(talk.seat, strain)
    for level in range(cheapest.level, ceiling(outlook, cheapest) + 1):
        bid = Bid(level, strain)
        stretch = STRETCH if in_reserve and (level < 6 or outlook.aces >= 3) else 0
        if outlook.can_promise(bid, stretch=stretch) and (
            punishes_failure(outlook.rules) or outlook.prospects(strain).chance(bid) >= LIKELY
        ):
            yield bid
