"""Every sentence that explains a card is checked against the real deal, with all hands open."""

import re

from tests.players.positions import moments
from vint.engine import Bid, Card, Seat, Suit, beats
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.reasons import explain

CARD, SUIT, SEAT = r"(\w+[♠♣♦♥])", "(spade|club|diamond|heart)s?", "(North|East|South|West)"


class Truth:
    """A card about to be played, and the facts, worked out apart from the players' code."""

    def __init__(self, deal, card):
        self.deal, self.card, self.seat, self.table = deal, card, deal.turn, deal.table
        self.hand, self.partner = deal.hands[deal.turn], deal.turn.partner
        self.held, self.trump = self.hand.suit(card.suit), deal.table.trump.suit
        self.trumps = [each for each in self.hand if each.suit is self.trump]
        self.place = len(deal.trick)

    def higher(self, card, seats=Seat):
        hands = (self.deal.hands[seat] for seat in seats if seat is not self.seat)
        return [each for hand in hands for each in hand.suit(card.suit) if each.rank > card.rank]

    def heads(self, card):
        return beats(card, self.table.best, self.table.trump)

    def holds_up(self, card):
        """No opponent still to play has a legal card that beats it."""
        table = self.table.after(self.card)
        later = [self.seat.step(n) for n in range(1, 4 - self.place) if n != 2]
        replies = (each for seat in later for each in table.legal(self.deal.hands[seat]))
        return table.best == card and not any(beats(each, card, table.trump) for each in replies)

    def partners(self, card):
        return self.table.winner is self.partner and self.table.best == card

    def partner_bid(self, suit):
        bids = [call for seat, call in self.deal.auction.history if seat is self.partner]
        return any(isinstance(bid, Bid) and bid.strain.suit is suit for bid in bids)

    def first_led(self, suit):
        return next(trick.leader for trick in self.deal.tricks if trick.suit_led is suit)

    @property
    def low(self):
        return self.higher(self.card) == self.higher(self.held[-1])

    @property
    def draws(self):
        return not self.place and self.card.suit is self.trump


CLAIMS = {
    "It is your last card": lambda t: len(t.hand) == 1,
    f"You must follow suit, and this is your only {SUIT}": lambda t, s: (
        t.table.suit_led is s and t.hand.suit(s) == (t.card,)
    ),
    f"One more trick wins the game, and your {CARD} is sure to take this one": Truth.holds_up,
    f"The opponents cannot beat your {CARD}, so lead it now": Truth.holds_up,
    f"Partner has no {SUIT} left, and may be able to trump": lambda t, s: (
        t.trump and s is t.card.suit and not t.deal.hands[t.partner].suit(s)
    ),
    f"Your {CARD} is the highest {SUIT} left.*": lambda t, c, s: c.suit is s and not t.higher(c),
    "You have only trumps left": lambda t: len(t.trumps) == len(t.hand),
    f"You have only {SUIT} left": lambda t, s: len(t.hand.suit(s)) == len(t.hand),
    f"Draw trumps: your {CARD} is the highest one left": lambda t, c: t.draws and not t.higher(c),
    f"Draw trumps: your {CARD} wins, or drives out .*": lambda t, c: t.draws and t.higher(c),
    f"Draw trumps: Partner bid {SUIT}, and may hold .*": lambda t, s: t.draws and t.partner_bid(s),
    "Lead a trump, so that the bidders .*": lambda t: (
        t.draws and t.deal.declarer.side is not t.seat.side
    ),
    "Draw trumps, so that .*": lambda t: t.draws,
    f"Return Partner's suit: Partner led {SUIT} first": lambda t, s: t.first_led(s) is t.partner,
    f"Lead Partner's suit: Partner bid {SUIT}": Truth.partner_bid,
    f"Lead your only {SUIT}, so that you can trump the next one": lambda t, s: (
        t.hand.suit(s) == (t.card,) and t.trumps and s is not t.trump
    ),
    f"Lead from your run of good {SUIT}, to drive out the higher ones": lambda t, s: (
        t.higher(t.held[0]) == t.higher(t.held[1]) == t.higher(t.card) != []
    ),
    f"Lead from your long suit, .* small {SUIT}": lambda t, s: all(
        len(t.hand.suit(s)) >= max(4, len(t.hand.suit(other))) for other in Suit
    ),
    f"Your {SUIT} are weak, so this lead risks little": lambda t, s: len(t.higher(t.held[0])) > 1,
    f"Lead a low {SUIT}, and keep your {CARD} for later": lambda t, s, c: c == t.held[0] > t.card,
    f"Lead the {CARD}, and let your other cards wait": lambda t, c: c == t.card and not t.place,
    f"Let the {CARD} go, so that .*": lambda t, c: c == t.card and not t.heads(c),
    f"Partner's {CARD} wins the trick(?:, so play low)?": lambda t, c: (
        t.partners(c) and t.holds_up(c)
    ),
    f"Partner's {CARD} is winning(?:, so play low)?": Truth.partners,
    f"You cannot beat the {CARD}(?:, so play low)?": lambda t, c: (
        c == t.table.best and not any(map(t.heads, t.deal.legal))
    ),
    "Second hand plays low: Partner has yet to play": lambda t: t.place == 1 and t.low,
    f"Let the {CARD} go by, and keep your {CARD} for later": lambda t, best, kept: (
        best == t.table.best and t.heads(kept) and not t.heads(t.card)
    ),
    f"All your {SUIT} beat Partner's {CARD}, so play the lowest": lambda t, s, c: (
        t.partners(c) and all(map(t.heads, t.hand.suit(s))) and t.low
    ),
    f"(?:Overtake|Trump) Partner's {CARD}, so that you lead to the next trick": lambda t, c: (
        t.partners(c) and t.holds_up(t.card)
    ),
    f"Win the trick with your {CARD}(?:, and no higher)?": Truth.holds_up,
    f"Play your {CARD}: {SEAT} can beat it only with a trump": lambda t, c, seat: (
        t.trump and t.heads(c) and seat is t.seat.left and not t.higher(c, [seat])
    ),
    "Third hand plays high(?:, to make .*)?": lambda t: (
        t.place == 2 and t.higher(t.card) == t.higher(t.held[0])
    ),
    f"Your {CARD} is as good as your {CARD}": lambda t, c, top: t.higher(c) == t.higher(top),
    f"Try a finesse: play the {CARD}, and keep your {CARD} for later": lambda t, c, top: (
        t.heads(c) and len(t.higher(c)) > len(t.higher(top))
    ),
    f"Play low: even your lowest {SUIT} beats the {CARD}": lambda t, s, c: (
        t.card == t.hand.suit(s)[-1] and t.heads(t.card) and c == t.table.best
    ),
    f"Beat the {CARD}, so that .*": lambda t, c: c == t.table.best and t.heads(t.card),
    f"Partner's {CARD} could still be beaten, so play a trump": lambda t, c: (
        t.partners(c) and t.place == 2 and t.card in t.trumps
    ),
    f"You have no {SUIT}, and your {CARD} beats their trump": lambda t, s, c: (
        not t.hand.suit(s) and t.heads(c) and t.table.best.suit is t.trump
    ),
    f"You have no {SUIT}, so trump with the {CARD}": lambda t, s, c: (
        not t.hand.suit(s) and t.heads(c) and c in t.trumps
    ),
    "Keep your (?:higher )?trumps for later": lambda t: any(map(t.heads, t.trumps)),
    f"Discard your last {SUIT}, and you can trump that suit": lambda t, s: (
        t.hand.suit(s) == (t.card,) and t.trumps
    ),
    f"Discard the {CARD}: your {SUIT} are weak": lambda t, c, s: len(t.higher(t.held[0])) > 1,
    f"Discard the {CARD}": lambda t, c: c == t.card and c.suit is not t.table.suit_led,
}
PATTERNS = {re.compile(pattern): claim for pattern, claim in CLAIMS.items()}


def read(word):
    return (Card if word[-1] in "♠♣♦♥" else Seat if word.istitle() else Suit).parse(word)


def test_every_sentence_about_every_legal_card_is_short_and_true():
    used = set()
    for deal in moments(60):
        known = Knowledge.of(deal.view(deal.turn))
        for card in deal.legal:
            reason = explain(known, card)
            assert len(reason) <= 95
            for sentence in reason.removesuffix(".").split(". "):
                [found] = [match for each in PATTERNS if (match := each.fullmatch(sentence))]
                used.add(found.re)
                true = PATTERNS[found.re](Truth(deal, card), *map(read, found.groups()))
                assert true, f"{reason} {deal.position!r} {card}"
    assert len(set(PATTERNS) - used) <= 1  # the game point needs a score, and has its own test
