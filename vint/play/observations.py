"""What the coach points out. It states facts and suggests no action, so no hint contradicts it."""

from vint.book.bidding import meanings, points
from vint.book.play import Knowledge, clues
from vint.engine import Bid, Card, Suit, Trick, View, beats
from vint.messages import nouns
from vint.play import messages
from vint.viewer import Viewer
from vint.words import either, listed, number, spelled


def observations(view: View) -> str:
    """Say what is worth noticing now, from one seat's view."""
    if view.table is None:
        return f"{_your_hand(view)} {_partners_bid(view)}"
    if view.turn is view.seat and view.table.cards:
        return f"{_this_trick(view, view.table)} {_trumps_out(view, view.table)}".strip()
    seen = map(str, clues(Knowledge.of(view))[:1]) if view.turn is view.seat else []
    return " ".join([_top_cards(view), *seen, _trumps_out(view, view.table)]).strip()


def _your_hand(view: View) -> str:
    lengths = {suit: len(view.hand.suit(suit)) for suit in Suit}
    most = max(lengths.values())
    longest = listed(suit.label for suit in Suit if lengths[suit] == most)
    return messages.YOUR_HAND.format(points=points(view.hand), longest=longest, most=number(most))


def _partners_bid(view: View) -> str:
    calls = zip(view.auction.history, meanings(view.auction), strict=True)
    bids = [
        messages.PARTNERS_BID.format(bid=call.label, meaning=meaning)
        for (seat, call), meaning in calls
        if seat is view.seat.partner and isinstance(call, Bid)
    ]
    return bids[-1] if bids else messages.PARTNER_HAS_NOT_BID


def _this_trick(view: View, trick: Trick) -> str:
    whose, best = Viewer(view.seat).whose(trick.winner), trick.best.label
    last = len(trick.cards) == 3
    if trick.winner is view.seat.partner:
        sentence = messages.OURS_AND_LAST if last else messages.OURS_SO_FAR
    elif not any(beats(card, trick.best, trick.trump) for card in trick.legal(view.hand)):
        sentence = messages.CANNOT_BEAT
    elif last:
        sentence = messages.CAN_BEAT_LAST
    elif len(trick.cards) == 1:
        sentence = messages.CAN_BEAT_SECOND
    else:
        sentence = messages.CAN_BEAT_THIRD
    return sentence.format(whose=whose, best=best)


def _top_cards(view: View) -> str:
    tops = [card.label for card in view.hand if _is_top(card, view)]
    if not tops:
        return messages.NO_TOP_CARD
    if len(tops) == 1:
        return messages.ONE_TOP_CARD.format(card=tops[0])
    return messages.TOP_CARDS.format(cards=either(tops))


def _is_top(card: Card, view: View) -> bool:
    return all(other.rank < card.rank for other in view.unseen.suit(card.suit))


def _trumps_out(view: View, trick: Trick) -> str:
    if trick.trump.suit is None:
        return ""
    out = len(view.unseen.suit(trick.trump.suit))
    if out == 0:
        return messages.NO_TRUMPS_OUT
    return messages.TRUMPS_OUT.format(trumps=spelled(out, nouns.TRUMP))
