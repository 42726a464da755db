"""Slams: showing aces, and staying out without them."""

from vint.engine import BIDS, Bid, Strain
from vint.players.bidding.levels import needed
from vint.players.bidding.outlook import Outlook
from vint.players.bidding.system import SLAM_TRY, back_to, read
from vint.players.bidding.talk import Purpose
from vint.players.bidding.valuation import PACK_POINTS

_AN_ACE = 4  # points
_AMPLE = 1  # count past what a slam needs, with which to trust Partner for an ace


def ace_to_show(outlook: Outlook) -> Bid | None:
    """With trumps agreed and a slam in sight, give the cheapest bid that shows a further ace."""
    talk, trumps = outlook.talk, outlook.talk.agreed
    if trumps is None or talk.ours is None:
        return None
    if outlook.aces >= 3 and _short_of_slam(outlook, trumps.strain) <= 0:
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
    """Give the highest level to think of in a strain, by the aces that the side may be missing."""
    if outlook.overpromised:
        return SLAM_TRY
    missing = min(4 - outlook.aces, (PACK_POINTS - outlook.total(Strain.NO_TRUMPS)) // _AN_ACE)
    if missing <= 0:
        return 7
    if missing == 1:
        return 6
    if _leaves_room(outlook, cheapest):
        return SLAM_TRY - 1
    return 6 if missing == 2 and _must_trust_partner(outlook, cheapest) else SLAM_TRY


def _leaves_room(outlook: Outlook, cheapest: Bid) -> bool:
    """Say whether to stay low for now, so that aces can be shown on the way up."""
    talk, strain = outlook.talk, cheapest.strain
    if not outlook.rules.raise_own_bid or not outlook.fit or cheapest.level >= SLAM_TRY:
        return False
    if talk.agreed and talk.ours and (talk.auction.bidder is talk.seat or not talk.astray):
        return False
    to_show = outlook.profile.aces - talk.mine.aces - {outlook.fit}
    asked = bool(talk.mine.aces or talk.partners.aces)
    return _short_of_slam(outlook, strain) <= 0 or (bool(to_show) and not asked)


def _must_trust_partner(outlook: Outlook, cheapest: Bid) -> bool:
    """Say whether Partner may well hold an ace that there has been no way to show."""
    talk, strain = outlook.talk, cheapest.strain
    if cheapest.level > SLAM_TRY and not (talk.mine.aces or talk.partners.aces):
        return True
    could_show = outlook.rules.raise_own_bid and outlook.fit in outlook.profile.aces
    return not could_show and _short_of_slam(outlook, strain) <= -_AMPLE


def _short_of_slam(outlook: Outlook, strain: Strain) -> int:
    return needed(outlook.rules, Bid(6, strain)) - outlook.total(strain)
