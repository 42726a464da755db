"""Explanations from the bidding card: what a call shows, and why it is right or wrong."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from vint.book.bidding import messages
from vint.book.bidding.chart import SLAM_ACES
from vint.book.bidding.reading import Meaning, Reading, read_each
from vint.book.bidding.situation import Situation
from vint.book.bidding.strength import EXTRA
from vint.engine import Action, Auction, Bid, Call
from vint.messages import nouns
from vint.words import listed, number, spelled


def meanings(auction: Auction) -> list[str]:
    """Give a sentence for each call so far, on what it shows.

    >>> from vint.engine import Seat
    >>> meanings(Auction(Seat.SOUTH).after("1H"))
    ['Offers hearts as trumps: it shows at least four hearts and a strength of 13 or more.']
    """
    return [_shows(reading, call) for reading, call in read_each(auction)]


def _shows(reading: Reading, call: Call) -> str:
    if not isinstance(call, Bid):
        return _pass_shows(reading)
    meant, parts = reading.meaning(call), []
    if meant.suit and meant.length > reading.me.lengths[meant.suit]:
        parts.append(messages.AT_LEAST.format(cards=spelled(meant.length, meant.suit.singular)))
    if meant.aces:
        parts.append(spelled(meant.aces, nouns.ACE))
    if meant.strength > reading.me.strength:
        parts.append(messages.STRENGTH.format(strength=meant.strength))
    elif reading.me.has_bid or not parts:
        parts.append(messages.NO_MORE_STRENGTH)
    return messages.SHOWS[meant.kind].format(strain=call.strain.label, shows=listed(parts))


def _pass_shows(reading: Reading) -> str:
    if reading.barred:
        return messages.PASS_BARRED
    most = reading.most_for_a_pass
    if most is not None and reading.me.strength <= most <= reading.me.strength + 12:
        sentence = messages.PASS_LIMITED if reading.me.has_bid else messages.PASS_WEAK
        return sentence.format(most=most)
    return messages.PASS_CONTENT if reading.ours else messages.PASS_SILENT


class Working(Mapping[str, object]):
    """The blanks of a rule's reason. They are worded only if read, as most advice never is."""

    def __init__(self, now: Situation, meant: Meaning | None) -> None:
        self._now, self._meant = now, meant

    @cached_property
    def _blanks(self) -> dict[str, object]:
        now, meant = self._now, self._meant
        if meant is None:
            return {"lack": _lack(now)}
        aces = messages.ACES_HELD if now.hand.aces >= SLAM_ACES else messages.ACES_LACKING
        return {
            "bid": meant.bid.label,
            "figure": meant.figure,
            "sum": the_sum(now, meant),
            "suit": meant.bid.strain.label,
            "cards": _cards(now, meant),
            "longer": _longer(now, meant),
            "shown_cards": number(meant.length - 1),
            "partners_cards": number(meant.partners_cards or 0),
            "aces": aces.format(aces=spelled(now.hand.aces, nouns.ACE)),
        }

    def __getitem__(self, name: str) -> object:
        return self._blanks[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._blanks)

    def __len__(self) -> int:
        return len(self._blanks)


def the_sum(now: Situation, meant: Meaning) -> str:
    """Add the hand's strength for a bid to Partner's, in a sentence."""
    strength, extras = meant.strength_of(now.hand), []
    if meant.suit:
        honours, length, short = now.hand.extras(meant.suit, meant.partners_cards)
        suits = messages.SHORT_SUIT if short == EXTRA else messages.SHORT_SUITS
        worded = (
            (honours, messages.ADD_HONOURS),
            (length, messages.ADD_LENGTH if meant.partners_cards is None else messages.ADD_TRUMPS),
            (short, messages.ADD_SHORT_SUITS),
        )
        extras = [words.format(added=added, suits=suits) for added, words in worded if added]
    own = (messages.STRENGTH_WITH_EXTRAS if extras else messages.STRENGTH_PLAIN).format(
        strength=strength, points=now.hand.points, extras=", ".join(extras)
    )
    sentence = messages.SUM if now.reading.partner.has_bid else messages.SUM_ALONE
    return sentence.format(own=own, partner=meant.partner, total=strength + meant.partner)


def _cards(now: Situation, meant: Meaning) -> str:
    return spelled(now.length(meant), meant.bid.strain.singular)


def _longer(now: Situation, meant: Meaning) -> str:
    """Say why a longer suit that the hand could offer is passed over, if there is one."""
    needed = now.length(meant) + 1
    longer = (each for each in now.reading.offers if now.length(each) >= max(needed, each.length))
    longest = max(longer, key=now.length, default=None)
    return messages.LONGER_SUIT.format(suit=longest.bid.strain.label) if longest else ""


def _lack(now: Situation) -> str:
    """Name the bid that the hand comes nearest to, and what it lacks."""
    reading, hand = now.reading, now.hand
    if reading.barred:
        return messages.BARRED
    bids = () if now.fit else (*reading.offers, *reading.own_raises[:1], *reading.no_trumps[:1])
    held = [meant for meant in bids if now.length(meant) >= meant.length]
    if not held:
        return messages.NO_SUIT if reading.theirs and not now.fit else messages.NOTHING_LEFT
    meant = min(held, key=lambda each: (each.strength - each.strength_of(hand), -now.length(each)))
    strong = meant.strength_of(hand) >= meant.strength
    sentence = messages.NO_ACES if strong else messages.TOO_WEAK
    return sentence.format(sum=the_sum(now, meant), bid=meant.bid.label, figure=meant.figure)


def misstatement(now: Situation, call: Call) -> str | None:
    """Say what a call would show that the hand does not hold, if anything."""
    hand = now.hand
    if not isinstance(call, Bid):
        most = now.reading.most_for_a_pass
        if most is None or hand.points <= most or most < 0:
            return None
        return messages.TOO_MUCH_TO_PASS.format(most=most, points=hand.points)
    meant = now.reading.meaning(call)
    if now.length(meant) < meant.length:
        shown = spelled(meant.length, call.strain.singular)
        held = number(now.length(meant)) if now.length(meant) else messages.NONE
        return messages.TOO_FEW_CARDS.format(bid=call.label, shown=shown, held=held)
    if meant.strength_of(hand) < meant.strength:
        total = the_sum(now, meant)
        return messages.TOO_LITTLE.format(sum=total, bid=call.label, figure=meant.figure)
    if hand.aces < meant.aces:
        return messages.TOO_FEW_ACES.format(
            bid=call.label, held=messages.ONE if hand.aces else messages.NONE
        )
    return None


def fault(now: Situation, call: Call, right: Action) -> str:
    """Say why the card does not make a call, without naming the one that it does make."""
    if misstated := misstatement(now, call):
        return misstated
    if not isinstance(call, Bid):
        return messages.WORTH_A_BID
    reading, meant = now.reading, now.reading.meaning(call)
    if now.fit and meant.suit is not now.fit:
        return messages.HAS_A_FIT.format(
            cards=spelled(now.hand.lengths[now.fit], now.fit.singular),
            partners=number(reading.partner.lengths[now.fit]),
        )
    if isinstance(right, Bid) and right.strain is call.strain:
        sentence = messages.TOO_LOW if call < right else messages.TOO_HIGH
        return sentence.format(sum=the_sum(now, meant), bid=call.label)
    if meant.suit is None:
        return messages.SUIT_FIRST if reading.ours else messages.NOT_OUR_BID
    if reading.mine:
        return messages.OWN_BID_STANDS
    if all(offer.suit is not meant.suit for offer in reading.offers):
        return messages.THEIR_SUIT.format(suit=meant.suit.label)
    longest = now.longest_offer()
    if longest and now.length(longest) > now.length(meant):
        return messages.NOT_LONGEST.format(cards=_cards(now, meant))
    return messages.NOT_CHEAPEST
