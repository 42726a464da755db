"""The kinds of decision, by which mistakes are counted."""

from vint.engine import Bid, View


def topic_of(view: View) -> str:
    """Say which of `messages.TOPICS` the decision in a view belongs to."""
    if (table := view.table) is None:
        bids = [(seat, call) for seat, call in view.auction.history if isinstance(call, Bid)]
        bidders = {seat for seat, _ in bids}
        if any(seat.side is view.seat.side and bid.level >= 4 for seat, bid in bids):
            return "slam-bidding"
        if view.seat in bidders:
            return "second-bid"
        if view.seat.partner in bidders:
            return "answering"
        return "overcalls" if bids else "opening"
    if table.suit_led:
        if not view.hand.suit(table.suit_led):
            return "discarding"
        return "second-hand" if len(table.cards) == 1 else "third-hand"
    if not view.tricks:
        return "first-lead"
    if view.declarer not in view.seat.side.seats:
        return "defending"
    return "declarer-trumps" if table.trump.suit else "declarer-no-trumps"
