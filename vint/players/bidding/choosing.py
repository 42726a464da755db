"""Choosing a call: describe the hand while trumps are in doubt, then weigh the contracts."""

from collections.abc import Iterator
from dataclasses import replace

from vint.engine import BIDS, PASS, SUITS, Bid, Call, Strain, Suit
from vint.players.bidding.levels import LIKELY, needed
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.reading import STRETCH
from vint.players.bidding.stakes import Standing, punishes_failure
from vint.players.bidding.system import BALANCED, SLAM_TRY, back_to, read
from vint.players.bidding.talk import Purpose
from vint.players.bidding.valuation import FIT, PACK_POINTS

_WORTH_A_CHANGE = 60  # points that a new strain must gain over the side's own standing bid
_RACE_MATTERS = 200  # points that the score must cost before it silences a descriptive bid
_TWO_ACES = 8


def best_call(outlook: Outlook) -> Call:
    """Give the system's call."""
    if outlook.talk.auction.legal == (PASS,):
        return PASS
    if ace := _ace_to_show(outlook):
        return ace
    weighed, described = _best_contract(outlook), _description(outlook)
    if described is None or _loses_the_race(outlook, described):
        return weighed or PASS
    higher = weighed and weighed.level > described.level
    return weighed if weighed and higher and _search_is_over(outlook, weighed) else described


def _search_is_over(outlook: Outlook, weighed: Bid) -> bool:
    """With trumps found, or with no second turn to rely on, bid the hand's worth at once."""
    long_suit = read(outlook.talk, weighed).length >= 6
    return bool(outlook.fit) or long_suit or (not outlook.rules.raise_own_bid and weighed.level > 2)


def _can_promise(outlook: Outlook, bid: Bid, *, stretch: int = 0) -> bool:
    message = read(outlook.talk, bid)
    if message.purpose is Purpose.BALANCED:
        return outlook.profile.balanced and not BALANCED.misses(outlook.profile.points)
    if message.points:
        stretch = 0
    return not outlook.cards_short(message) and outlook.strength_short(message) <= stretch


def _description(outlook: Outlook) -> Bid | None:
    """Give the cheap bid that best tells Partner something new, if the hand can afford one."""
    talk = outlook.talk
    for strain in _to_mention(outlook):
        bid = talk.cheapest(strain)
        top = 2 if outlook.fit else 3 if strain.suit else 1
        if bid and bid.level <= top and _can_promise(outlook, bid):
            return bid
    return None


def _to_mention(outlook: Outlook) -> Iterator[Strain]:
    talk, lengths = outlook.talk, outlook.profile.lengths
    if outlook.fit:
        if not talk.agreed:
            yield outlook.fit.strain
        return
    if not talk.opened and _suits_no_trumps(outlook):
        yield Strain.NO_TRUMPS
    if talk.opened and not _worth_searching(outlook):
        return

    def order(suit: Suit) -> tuple[int, bool, Bid]:
        named = talk.has_named(talk.seat, suit)
        return named - lengths[suit], named, talk.cheapest(suit.strain) or BIDS[-1]

    for suit in sorted(SUITS, key=order):
        untold = lengths[suit] > talk.mine.lengths[suit].low and talk.mine.lengths[suit].low < 6
        may_fit = lengths[suit] + talk.partners.lengths[suit].high >= FIT
        if untold and may_fit and not _is_theirs(outlook, suit):
            if not talk.has_named(talk.seat.partner, suit):
                yield suit.strain
    if talk.opened and talk.ours and not talk.has_bid(talk.seat):
        yield Strain.NO_TRUMPS


def _worth_searching(outlook: Outlook) -> bool:
    """Search for trumps while Partner is still talking, or with the points for a high contract."""
    talk = outlook.talk
    if not talk.has_bid(talk.seat.partner):
        return False
    if talk.ours and talk.ours.strain is Strain.NO_TRUMPS and outlook.profile.balanced:
        return not talk.has_bid(talk.seat)
    strong = outlook.total(Strain.NO_TRUMPS) >= needed(outlook.rules, Bid(3, Strain.SPADES))
    return strong or talk.messages[-2].call is not PASS or not talk.has_bid(talk.seat)


def _is_theirs(outlook: Outlook, suit: Suit) -> bool:
    talk = outlook.talk
    return any(talk.has_named(seat, suit) for seat in talk.seat.side.other.seats)


def _suits_no_trumps(outlook: Outlook) -> bool:
    """Say whether the hand guards the other side's suits, and is very short only in Partner's."""
    talk = outlook.talk
    return all(
        (outlook.guards(suit) or not _is_theirs(outlook, suit)) and outlook.held(suit) >= 2
        for suit in SUITS
    ) or bool(talk.ours and talk.ours.strain is Strain.NO_TRUMPS)


def _loses_the_race(outlook: Outlook, bid: Bid) -> bool:
    if not any(outlook.standing.below) or outlook.talk.auction.bid is None:
        return False
    level = replace(outlook, standing=Standing())
    gain, usual = (each.worth(bid) - each.worth_of_passing for each in (outlook, level))
    return gain < min(0, usual) - _RACE_MATTERS


def _best_contract(outlook: Outlook) -> Bid | None:
    """Give the bid with the most expected points, unless passing is as good."""
    talk = outlook.talk
    bids = [bid for strain in _playable(outlook) for bid in _affordable(outlook, strain)]
    if not bids:
        return None
    best = max(bids, key=outlook.worth)
    if talk.agreed and talk.ours and talk.ours.strain is not talk.agreed.strain:
        return best  # the standing bid was a message, and was never meant to be played
    change = talk.ours and talk.ours.strain is not best.strain
    gain = outlook.worth(best) - outlook.worth_of_passing
    return best if gain > (_WORTH_A_CHANGE if change else 0) else None


def _playable(outlook: Outlook) -> Iterator[Strain]:
    if outlook.fit:
        yield outlook.fit.strain
        return
    talk = outlook.talk
    for suit in SUITS:
        own = outlook.profile.lengths[suit] >= 5 and not _is_theirs(outlook, suit)
        if own or (talk.has_named(talk.seat.partner, suit) and outlook.held(suit) >= FIT - 1):
            yield suit.strain
    if _suits_no_trumps(outlook):
        yield Strain.NO_TRUMPS


def _affordable(outlook: Outlook, strain: Strain) -> Iterator[Bid]:
    """Find the bids in a strain whose promises the hand can keep."""
    talk, cheapest = outlook.talk, outlook.talk.cheapest(strain)
    if cheapest is None:
        return
    if read(talk, cheapest).purpose is Purpose.RETURN:
        yield cheapest
    in_reserve = outlook.profile.count(strain) > talk.count_of(talk.seat, strain)
    for level in range(cheapest.level, _ceiling(outlook, strain) + 1):
        bid = Bid(level, strain)
        if not _can_promise(outlook, bid, stretch=STRETCH if in_reserve and level < 6 else 0):
            continue
        if punishes_failure(outlook.rules) or outlook.prospects(strain).chance(bid) >= LIKELY:
            yield bid


def _ceiling(outlook: Outlook, strain: Strain) -> int:
    """Give the highest level to think of. A slam needs aces, and room is left to show them."""
    talk = outlook.talk
    out = PACK_POINTS - outlook.total(Strain.NO_TRUMPS)
    if outlook.aces == 4 or out < _TWO_ACES // 2:
        return 7
    if outlook.aces == 3 or out < _TWO_ACES or not strain.suit:
        return 6
    unasked = not (talk.mine.aces or talk.partners.aces)
    no_room = talk.auction.bid is not None and talk.auction.bid.level >= SLAM_TRY and unasked
    if no_room or not outlook.rules.raise_own_bid or not outlook.fit:
        return 6 if outlook.aces == 2 else SLAM_TRY
    hopeful = outlook.total(strain) >= needed(outlook.rules, Bid(6, strain))
    waiting = talk.ours is None or talk.ours.strain is not strain or not talk.agreed
    return SLAM_TRY - 1 if hopeful and waiting and not talk.theirs else SLAM_TRY


def _ace_to_show(outlook: Outlook) -> Bid | None:
    """With trumps agreed and a slam in sight, give the cheapest bid that shows a further ace."""
    talk, trumps = outlook.talk, outlook.talk.agreed
    if trumps is None or talk.ours is None:
        return None
    total, slam = outlook.total(trumps.strain), Bid(6, trumps.strain)
    if outlook.aces >= 3 and total >= needed(outlook.rules, slam):
        return None
    floor = max(talk.ours, Bid(3, trumps.strain))
    for bid in BIDS[BIDS.index(floor) + 1 :][:4]:
        if bid.strain.suit in outlook.profile.aces and read(talk, bid).purpose is Purpose.ACE:
            if back_to(trumps, bid).level <= SLAM_TRY and _can_promise(outlook, bid):
                return bid
    return None
