"""Slams: showing aces, and staying out without them."""

from vint.engine import BIDS, Bid, Strain
from vint.players.bidding.levels import needed
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.system import SLAM_TRY, back_to, read
from vint.players.bidding.talk import Purpose
from vint.players.bidding.valuation import PACK_POINTS

_AN_ACE = 4  # points


def ace_to_show(outlook: Outlook) -> Bid | None:
    """With trumps agreed and a slam in sight, give the cheapest bid that shows a further ace."""
    talk, trumps = outlook.talk, outlook.talk.agreed
    if trumps is None or talk.ours is None:
        return None
    if outlook.aces >= 3 and _has_slam_count(outlook, trumps.strain):
        return None
    floor = max(talk.ours, Bid(3, trumps.strain))
    for bid in BIDS[BIDS.index(floor) + 1 :][:4]:
        if (
            bid.strain.suit in outlook.profile.aces
            and read(talk, bid).purpose is Purpose.ACE
            and back_to(trumps, bid).level <= SLAM_TRY
            and outlook.can_promise(bid)
        ):
            return bid
    return None


def ceiling(outlook: Outlook, cheapest: Bid) -> int:
    """Give the highest level to think of in a strain, by the aces that the side is known to hold.

    A hand with the count for a slam, but not yet the aces, stays low so that there is room to
    show them.
    """
    talk, strain = outlook.talk, cheapest.strain
    missing = min(4 - outlook.aces, (PACK_POINTS - outlook.total(Strain.NO_TRUMPS)) // _AN_ACE)
    if missing <= 0:
        return 7
    if missing == 1 or strain.suit is None:
        return 6
    too_late = cheapest.level > SLAM_TRY and not (talk.mine.aces or talk.partners.aces)
    if too_late or not outlook.rules.raise_own_bid or not outlook.fit:
        return 6 if missing == 2 else SLAM_TRY
    in_trumps = talk.agreed and talk.ours and talk.ours.strain is strain
    room = not in_trumps and cheapest.level < SLAM_TRY
    return SLAM_TRY - 1 if room and _has_slam_count(outlook, strain) else SLAM_TRY


def _has_slam_count(outlook: Outlook, strain: Strain) -> bool:
    return outlook.total(strain) >= needed(outlook.rules, Bid(6, strain))
