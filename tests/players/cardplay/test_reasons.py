"""What a card's reason claims is checked against the real deal, with all hands open."""

import re

from tests.players.positions import moments
from vint.engine import Bid, Card, Seat, Suit, beats
from vint.engine.words import number
from vint.players.cardplay import club
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.reasons import explain

CARD, SUIT, SEAT = r"(\w+[♠♣♦♥])", "(spade|club|diamond|heart)s?", "(North|East|South|West)"
NUMBERS = [number(count) for count in range(14)]
NUMBER = f"({'|'.join(NUMBERS)})\\b"


class Truth:
    """A card about to be played, and the facts, worked out apart from the players' code."""

    def __init__(self, deal, card):
        self.deal, self.card, self.seat, self.table = deal, card, deal.turn, deal.table
        self.hand, self.partner = deal.hands[deal.turn], deal.turn.partner
        self.held, self.trump = self.hand.suit(card.suit), deal.table.trump.suit
        self.trumps = [each for each in self.hand if each.suit is self.trump]
        self.place, self.won = len(deal.trick), deal.tricks_won[deal.turn.side]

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

    def bid_by(self, bidder, suit):
        bids = [call for seat, call in self.deal.auction.history if seat is bidder]
        return any(isinstance(bid, Bid) and bid.strain.suit is suit for bid in bids)

    def first_led(self, suit):
        return next(trick.leader for trick in self.deal.tricks if trick.suit_led is suit)

    @property
    def low(self):
        return self.higher(self.card) == self.higher(self.held[-1])

    @property
    def draws(self):
        return not self.place and self.card.suit is self.trump


def outside(t, suit):
    return [card for seat in Seat if seat is not t.seat for card in t.deal.hands[seat].suit(suit)]


CLAIMS = {
    "It is your last card": lambda t: len(t.hand) == 1,
    f"(?:this is|Lead) your only {SUIT}": lambda t, s: t.hand.suit(s) == (t.card,),
    f"opponents cannot beat your {CARD}": Truth.holds_up,
    f"Your {CARD} is enough to win": Truth.holds_up,
    "One more trick makes": lambda t: t.won + 1 == t.deal.contract.tricks,
    "One more trick breaks": lambda t: t.won + t.deal.contract.tricks == 13,
    f"Partner has no {SUIT} left": lambda t, s: t.trump and not t.deal.hands[t.partner].suit(s),
    f"{SEAT} has no {SUIT} left": lambda t, seat, s: not t.deal.hands[seat].suit(s),
    f"{SEAT} must spend a trump": lambda t, seat: (
        t.trump and not t.deal.hands[seat].suit(t.card.suit)
    ),
    f"[Yy]our {CARD} is the highest": lambda t, c: not t.higher(c),
    f"only a trump can beat your {CARD}": lambda t, c: (
        t.trump
        and not t.higher(c, [t.seat.left])
        and c.suit not in t.deal.view(t.seat).voids[t.seat.left]
    ),
    "You have only trumps left": lambda t: len(t.trumps) == len(t.hand),
    f"You have only {SUIT} left": lambda t, s: len(t.hand.suit(s)) == len(t.hand),
    "all your other cards are trumps": lambda t: len(t.trumps + list(t.held)) == len(t.hand),
    "Draw trumps|Lead a trump": lambda t: t.draws,
    f"Draw trumps: .*the others hold {NUMBER}": lambda t, n: len(outside(t, t.trump)) == n,
    f"The others hold only {NUMBER} {SUIT}": lambda t, n, s: len(outside(t, s)) == n,
    f"hold {NUMBER} cards? above your {CARD}": lambda t, n, c: len(t.higher(c)) == n,
    f"one of the {NUMBER} higher": lambda t, n: len(t.higher(t.card)) == n > 1,
    "or win the trick": lambda t: len(t.higher(t.card)) == 1,
    "may still follow suit": lambda t: len(outside(t, t.card.suit)) > 2,
    "spend two high cards": lambda t: t.table.best.rank >= 10,
    "Partner's suit": lambda t: not t.bid_by(t.seat, t.card.suit),
    f"{CARD}, the highest": lambda t, c: not t.higher(c),
    f"(?:you hold|Lead from your|You have only) {NUMBER}": lambda t, n: len(t.held) == n,
    "[Nn]obody else has": lambda t: not outside(t, t.card.suit),
    f"drives? out the {CARD}": lambda t, c: c in t.higher(t.card),
    f"Partner bid {SUIT}": lambda t, s: t.bid_by(t.partner, s),
    f"Partner led {SUIT} first": lambda t, s: t.first_led(s) is t.partner,
    f"Partner's {CARD} looked like a signal": lambda t, c: (
        c in t.deal.dealt[t.partner] and c in t.deal.played and 5 < c.rank < 10
    ),
    "top of touching honours": lambda t: (
        t.card == t.held[0] and t.higher(t.held[1]) == t.higher(t.card) and t.card.rank >= 10
    ),
    "shows Partner the king": lambda t: t.held[1].rank == 13,
    f"Lead low from your {CARD}": lambda t, c: c == t.held[0] > t.card and c.rank >= 10,
    f"no {SUIT} honour": lambda t, s: t.card == t.held[0] and t.card.rank < 10,
    f"(?:[Kk]eep|you hold) (?:your|the) {CARD}": lambda t, c: c in t.hand and c != t.card,
    f"Partner's {CARD} wins": lambda t, c: t.partners(c) and t.holds_up(c),
    f"Partner's {CARD} (?:is winning|could still)": Truth.partners,
    f"You cannot beat the {CARD}": lambda t, c: (
        c == t.table.best and not any(map(t.heads, t.deal.legal))
    ),
    "Second hand plays low": lambda t: t.place == 1 and t.low,
    "Play high to": lambda t: t.place == 2 and t.card != t.held[-1],
    "Play high to ask": lambda t: t.table.best.suit is t.card.suit,
    "no help in": lambda t: t.low and t.held[0].rank < 12,
    f"(?:beat|must overtake) Partner's {CARD}": lambda t, c: (
        t.partners(c) and all(map(t.heads, t.held)) and t.low
    ),
    f"Cover the {CARD}": lambda t, c: t.place == 1 and c == t.table.best and t.heads(t.card),
    "so that you lead next": lambda t: t.card.suit is t.trump or t.holds_up(t.card),
    f"Let Partner's {CARD} run": lambda t, c: t.partners(c) and t.place == 2 and t.heads(t.held[0]),
    f"first discard asks for {SUIT}": lambda t, s: (
        s not in t.deal.view(t.seat).voids[t.partner] and not t.higher(t.held[0])
    ),
    "Third hand plays high": lambda t: t.place == 2 and t.higher(t.card) == t.higher(t.held[0]),
    f"Finesse: .* lacks the {CARD}": lambda t, c: c in t.higher(t.card) and c < t.held[0],
    f"You have no {SUIT},": lambda t, s: not t.hand.suit(s) and t.heads(t.card),
    "beats their trump": lambda t: t.table.best.suit is t.trump and t.table.winner is not t.partner,
    f"Discard a {SUIT}": lambda t, s: s is t.card.suit is not t.table.suit_led,
    "you can trump (?:that suit|the next|the third)": lambda t: t.trumps and len(t.held) <= 2,
    f"guard for your {CARD}": lambda t, c: len(t.hand.suit(c.suit)) == len(t.higher(c)) + 1,
    f"your {CARD} is still guarded": lambda t, c: len(t.held) > len(t.higher(c)) + 1,
}


def read(word):
    if word in NUMBERS:
        return NUMBERS.index(word)
    return (Card if word[-1] in "♠♣♦♥" else Seat if word.istitle() else Suit).parse(word)


def test_what_is_said_about_every_legal_card_is_short_and_true():
    used = set()
    for deal in moments(30):
        known = Knowledge.of(deal.view(deal.turn))
        for card in deal.legal:
            reason = explain(known, card).text
            assert len(reason) <= 125
            for pattern, claim in CLAIMS.items():
                if found := re.search(pattern, reason):
                    used.add(pattern)
                    true = claim(Truth(deal, card), *map(read, found.groups()))
                    assert true, f"{reason} {deal.position!r} {card}"
    assert used == set(CLAIMS)


def test_a_discard_says_why_that_card():
    discards = 0
    for deal in moments(30):
        known = Knowledge.of(deal.view(deal.turn))
        card = club.choose(known)
        if deal.trick and card.suit not in (deal.trick[0].suit, known.trump) and deal.legal[1:]:
            discards += 1
            which = explain(known, card).text.split(". ")[1]
            assert re.search(": |, so that|, and keep|You have only", which)
    assert discards > 100
