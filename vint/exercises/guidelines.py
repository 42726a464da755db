"""The card play that the lessons teach, as rules to try in order. Each cites its lesson.

A hidden-hand exercise takes its hint and its clue from the rule that applies, and
``benchmarks/course.py`` plays by these rules alone. They share no code with the computer players,
so that the benchmark measures the course. Their clues speak to South.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from vint.engine import ACE, JACK, QUEEN, SUITS, TEN, Card, Seat, Suit, View, beats
from vint.engine.words import capital, listed, number, spelled
from vint.players.bidding import constraints

Cards = tuple[Card, ...]

HIGH_SIGNAL = 7
"""The lowest rank that reads as a high small card."""


class Facts:
    """What the player on turn can see, or can work out by counting. Cards run from high to low."""

    def __init__(self, view: View) -> None:
        assert view.table is not None
        assert view.declarer is not None
        self.view, self.trick, self.trump = view, view.table, view.table.trump.suit
        self.partner, self.opponents = view.seat.partner, (view.seat.left, view.seat.right)
        self.bidders = view.declarer.side is view.seat.side
        self.mine = {suit: view.hand.suit(suit) for suit in SUITS}
        self.out = {suit: view.unseen.suit(suit) for suit in SUITS}
        self.trumps = self.mine[self.trump] if self.trump else ()
        self.side_suits = [suit for suit in SUITS if self.mine[suit] and suit is not self.trump]
        self.first_led = {trick.cards[0].suit: trick for trick in reversed(view.tricks)}

    def above(self, card: Card) -> int:
        """Count the unseen cards that beat a card in its own suit. A winner has none."""
        return sum(other.rank > card.rank for other in self.out[card.suit])

    def touching(self, card: Card) -> Cards:
        """Give the cards in hand, this one too, that no unseen card comes between."""
        return tuple(each for each in self.mine[card.suit] if self.above(each) == self.above(card))

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        """Say whether another player may still have a card of a suit."""
        return suit is not None and bool(self.out[suit]) and suit not in self.view.voids[seat]

    def ruffs(self, seat: Seat, suit: Suit) -> bool:
        """Say whether a player is known to be out of a suit, and may still have a trump."""
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    def ruffer(self, suit: Suit) -> Seat | None:
        """Name an opponent who is ready to ruff a suit."""
        return next((seat for seat in self.opponents if self.ruffs(seat, suit)), None)

    def bidder_of(self, suit: Suit, seats: Iterable[Seat]) -> Seat | None:
        """Name one of these players whose bids showed a long holding in a suit."""
        return next((seat for seat in seats if (seat, suit) in self._long_suits), None)

    @cached_property
    def _long_suits(self) -> set[tuple[Seat, Suit]]:
        shown = constraints(self.view.auction).items()
        return {
            (seat, suit) for seat, each in shown for suit in SUITS if each.lengths[suit].low > 3
        }

    @property
    def drawn(self) -> bool:
        """Whether the opponents are known to have no trumps."""
        return not any(self.may_hold(seat, self.trump) for seat in self.opponents)

    @property
    def safe_suits(self) -> list[Suit]:
        """The suits in hand, trumps aside, that no opponent is known to ruff."""
        return [suit for suit in self.side_suits if not self.ruffer(suit)]

    @property
    def winners(self) -> list[Card]:
        """The cards that may be played and would beat the best on the table."""
        legal = self.trick.legal(self.view.hand)
        return [card for card in legal if beats(card, self.trick.best, self.trick.trump)]

    @property
    def following(self) -> Cards:
        """The cards held in the suit led."""
        return self.mine[self.trick.cards[0].suit]

    @property
    def partner_winning(self) -> bool:
        """Whether the best card on the table is Partner's."""
        return self.trick.winner is self.partner


class Advice(NamedTuple):
    """A card, and the clue that points to it."""

    card: Card
    clue: str


class Guideline(NamedTuple):
    """One rule of card play."""

    id: str
    lesson: str  # the id of the lesson that states it
    hint: str  # what to ask oneself, short of the answer
    advise: Callable[[Facts], Advice | None]


def agreed_lead(held: Sequence[Card], *, trumps: bool) -> Advice:
    """Give the card to lead from a suit that has not been played, and why."""
    top = held[0]
    if len(held) == 1:
        return Advice(top, f"The {top.label} is your only {top.suit.singular}.")
    if top.rank >= JACK and held[1].rank == top.rank - 1:
        return Advice(top, f"Your {top.label} and {held[1].label} touch, so lead the higher.")
    if len(held) == 2:
        return Advice(top, "From two cards, lead the higher.")
    if top.rank < JACK:
        return Advice(top, "With no card above the ten, lead your highest.")
    if top.rank == ACE and trumps:
        return Advice(
            top, "When there are trumps, lead the ace rather than a small card of its suit."
        )
    return Advice(held[-1], f"Lead your lowest, to show a high card such as your {top.label}.")


def agreed_signal(held: Sequence[Card], *, can_ruff: bool) -> Advice:
    """Give the card to play under Partner's first lead of a suit, and what it says."""
    small = [card for card in held if card.rank < TEN] or [held[-1]]
    ask = "so ask Partner to lead this suit again. Play your highest card below the ten."
    if held[0].rank >= QUEEN:
        return Advice(small[0], f"You hold the {held[0].label}, {ask}")
    if can_ruff and len(held) == 2:
        return Advice(small[0], f"After two tricks in this suit you could ruff it, {ask}")
    return Advice(held[-1], "You cannot help Partner in this suit, so play your lowest.")


def _lead_from(facts: Facts, suit: Suit, clue: str) -> Advice:
    """Choose the card, once the suit has been chosen."""
    held = facts.mine[suit]
    if suit not in facts.first_led and suit is not facts.trump:
        card, why = agreed_lead(held, trumps=facts.trump is not None)
        return Advice(card, f"{clue} {why}" if len(held) > 1 else clue)
    high = not facts.above(held[0]) or len(facts.touching(held[0])) > 1 or len(held) == 2
    return Advice(held[0] if high else held[-1], clue)


def _shown_out(facts: Facts, seat: Seat, suit: Suit) -> str:
    """Recall the trick on which a player failed to follow suit."""
    name = "Partner" if seat is facts.partner else seat.label
    for place, trick in enumerate(facts.view.tricks, 1):
        if trick.suit_led is suit and dict(trick.plays)[seat].suit is not suit:
            return f"{name} did not follow suit on trick {place}, so has no {suit.label} left."
    return f"You hold the last of the {suit.label}, so {name} has none."


def _gone(facts: Facts, card: Card) -> str:
    """Say why a card is now a winner."""
    suit, played = card.suit, facts.view.played
    if not facts.out[suit]:
        count = spelled(sum(each.suit is suit for each in played), suit.singular)
        return f"With {count} played, nobody else has any left."
    higher = [each.label for each in sorted(played)[::-1] if each.suit is suit and each > card]
    if not higher:
        return f"Nobody can beat your {card.label} in its suit."
    return f"With the {listed(higher)} gone, your {card.label} is the highest {suit.singular} left."


# Leading


def _give_a_ruff(facts: Facts) -> Advice | None:
    for suit in facts.safe_suits:
        low = facts.mine[suit][-1]
        if facts.out[suit] and facts.ruffs(facts.partner, suit) and facts.above(low):
            return Advice(
                low, f"{_shown_out(facts, facts.partner, suit)} So Partner may be able to ruff."
            )
    return None


def _draw_trumps(facts: Facts) -> Advice | None:
    if not (facts.bidders and facts.trump and facts.trumps) or facts.drawn:
        return None
    out, top = len(facts.out[facts.trump]), facts.trumps[0]
    all_follow = all(facts.may_hold(s, facts.trump) for s in (facts.partner, *facts.opponents))
    if facts.above(top) and (out <= 2 or len(facts.trumps) == 1 or not all_follow):
        return None
    unseen = f"{capital(number(out))} trumps are" if out > 1 else "One trump is"
    clue = f"{unseen} still in the other hands, so an opponent may be able to ruff. Draw trumps."
    return _lead_from(facts, facts.trump, clue)


def _cash_a_winner(facts: Facts) -> Advice | None:
    for suit in sorted(facts.safe_suits, key=lambda suit: -len(facts.mine[suit])):
        top = facts.mine[suit][0]
        established = len(facts.touching(top)) > 1 or len(facts.out[suit]) <= 2
        if not facts.above(top) and suit in facts.first_led and (facts.trump or established):
            none = " The opponents have no trumps left." if facts.trump and facts.drawn else ""
            return Advice(top, _gone(facts, top) + none)
    return None


def _answer_a_signal(facts: Facts) -> Advice | None:
    suits = [suit for suit in facts.safe_suits if facts.may_hold(facts.partner, suit)]
    plays = ((trick, dict(trick.plays)[facts.partner]) for trick in facts.view.tricks)
    discarded = False
    for place, (trick, card) in enumerate(plays, 1):
        discard = card.suit not in (trick.suit_led, facts.trump)
        mine = trick.leader is facts.view.seat and facts.first_led.get(card.suit) is trick
        under = mine and card.rank < trick.cards[0].rank
        high = HIGH_SIGNAL <= card.rank < TEN
        if high and card.suit in suits and (under or (discard and not discarded)):
            signal = f"On trick {place}, Partner signalled with the {card.label}."
            asks = f"A card as high as that asks you to lead {card.suit.label}."
            return _lead_from(facts, card.suit, f"{signal} {asks}")
        discarded = discarded or discard
    return None


def _lead_partners_suit(facts: Facts) -> Advice | None:
    for suit in facts.safe_suits:
        if facts.bidder_of(suit, [facts.partner]) and facts.may_hold(facts.partner, suit):
            clue = f"Partner bid {suit.label}, and so has at least four, often with high cards."
            return _lead_from(facts, suit, clue)
    return None


def _lead_a_lone_card(facts: Facts) -> Advice | None:
    for suit in facts.safe_suits:
        card, *others = facts.mine[suit]
        if facts.trumps and not others and card.rank < QUEEN and suit not in facts.first_led:
            clue = f"The {card.label} is your only {suit.singular}. Once it has gone, you can ruff."
            return Advice(card, clue)
    return None


def _return_partners_suit(facts: Facts) -> Advice | None:
    for suit in facts.safe_suits:
        trick = facts.first_led.get(suit)
        if trick and trick.leader is facts.partner and facts.may_hold(facts.partner, suit):
            place = facts.view.tricks.index(trick) + 1
            clue = f"Partner chose to lead {suit.label} on trick {place}, so return that suit."
            return _lead_from(facts, suit, clue)
    return None


def _lead_touching_cards(facts: Facts) -> Advice | None:
    tops = [facts.mine[suit][0] for suit in facts.safe_suits]
    tops = [top for top in tops if len(facts.touching(top)) > 1 and facts.above(top) <= 2]
    tops = [top for top in tops if not facts.bidder_of(top.suit, facts.opponents)]
    if not tops:
        return None
    top = min(tops, key=lambda top: (facts.above(top) > 0, -len(facts.mine[top.suit])))
    second, higher = facts.mine[top.suit][1], facts.out[top.suit][: facts.above(top)]
    if not higher:
        return Advice(
            top, f"Your {top.label} and {second.label} are both winners. Lead the higher."
        )
    return Advice(
        top,
        f"Only the {listed(each.label for each in higher)} can beat your {top.label}. "
        f"Making an opponent use a higher card helps to turn your {second.label} into a winner.",
    )


def _go_on(facts: Facts) -> Advice | None:
    for suit in facts.safe_suits:
        trick = facts.first_led.get(suit)
        if trick and trick.leader is facts.view.seat and len(facts.mine[suit]) > 1:
            return _lead_from(facts, suit, f"You led {suit.label} before, so lead them again.")
    return None


def _lead_a_long_suit(facts: Facts) -> Advice | None:
    def appeal(suit: Suit) -> tuple[bool, bool, int, int]:
        trick, held = facts.first_led.get(suit), facts.mine[suit]
        theirs = facts.bidder_of(suit, facts.opponents) or (
            trick and trick.leader in facts.opponents
        )
        return not theirs, not (facts.trump and held[0].rank == ACE), len(held), held[0].rank

    if not facts.safe_suits:
        return None
    suit = max(facts.safe_suits, key=appeal)
    clues = [
        f"{_shown_out(facts, seat, other)} A {other.singular} may be ruffed."
        for other in facts.side_suits
        if (seat := facts.ruffer(other))
    ]
    clues += [
        f"{seat.label} bid {other.label}, so leave that suit alone."
        for other in facts.safe_suits
        if other is not suit and (seat := facts.bidder_of(other, facts.opponents))
    ]
    held = f"You hold {spelled(len(facts.mine[suit]), suit.singular)}"
    why = f"{held}, and the small ones can win once the others have run out."
    long = len(facts.mine[suit]) > 3 and not facts.trump
    safest = f"{capital(suit.label)} are your safest suit."
    return _lead_from(facts, suit, " ".join([*clues[:1], why if long else safest]))


def _lead_what_is_left(facts: Facts) -> Advice:
    if facts.trumps and (not facts.side_suits or not facts.above(facts.trumps[0])):
        return _lead_from(facts, facts.trumps[0].suit, "Any other suit may be ruffed.")
    low = min((facts.mine[suit][-1] for suit in facts.side_suits), key=lambda card: card.rank)
    return Advice(low, "It may be ruffed, so lead a card that you can spare.")


# Following suit


def _play_last(facts: Facts) -> Advice | None:
    left, suit = facts.view.seat.left, facts.following[0].suit
    last = len(facts.trick.cards) == 3
    if not facts.winners or not (last or not facts.may_hold(left, suit)):
        return None
    clue = "You play last." if last else _shown_out(facts, left, suit)
    if facts.partner_winning:
        return Advice(facts.following[-1], f"{clue} Partner's card is high enough.")
    return Advice(
        facts.winners[-1], f"{clue} So win as cheaply as you can: a higher card would gain nothing."
    )


def _second_hand_wins(facts: Facts) -> Advice | None:
    top = facts.following[0]
    if len(facts.trick.cards) > 1 or not facts.winners or facts.above(top):
        return None
    card = [each for each in facts.winners if not facts.above(each)][-1]
    return Advice(card, f"{_gone(facts, card)} Take the trick while you can.")


def _cover(facts: Facts) -> Advice | None:
    led = facts.trick.cards[0]
    if len(facts.trick.cards) > 1 or not facts.winners or led.rank < JACK:
        return None
    clue = f"If you play low, the {led.label} may win. Cover it, so that they need a higher card."
    return Advice(facts.winners[-1], clue)


def _second_hand_low(facts: Facts) -> Advice | None:
    if len(facts.trick.cards) > 1 or not facts.winners:
        return None
    top, left = facts.following[0], facts.view.seat.left
    return Advice(
        facts.following[-1],
        f"{left.label} plays after you, and may beat your {top.label}. "
        "So keep that card, and play low. Partner plays last, and may still win.",
    )


def _trust_partners_card(facts: Facts) -> Advice | None:
    best = facts.trick.best
    if not (facts.partner_winning and facts.winners):
        return None
    between = facts.above(best) - facts.above(facts.following[0])
    if between and not (between == 1 and best.rank >= TEN):
        return None
    clue = f"Partner's {best.label} is winning, and is nearly as high as your best card."
    return Advice(facts.following[-1], f"{clue} Keep yours for another trick.")


def _finesse(facts: Facts) -> Advice | None:
    if len(facts.winners) < 2 or len(facts.out[facts.following[0].suit]) <= 4:
        return None
    top, second = facts.winners[:2]
    if facts.above(top) or facts.above(second) != 1:
        return None
    missing, right = facts.out[top.suit][0], facts.view.seat.right
    return Advice(
        second,
        f"Only the {missing.label} can beat your {second.label}, and {right.label}, who may hold "
        f"it, has already played. Finesse, and keep your {top.label}.",
    )


def _third_hand_high(facts: Facts) -> Advice | None:
    if not facts.winners:
        return None
    left, best = facts.view.seat.left, facts.trick.best
    card = [each for each in facts.winners if each in facts.touching(facts.winners[0])][-1]
    return Advice(
        card,
        f"{left.label} plays last, and needs only to beat the {best.label} so far. "
        f"Play high, so that {left.label} cannot win cheaply.",
    )


def _signal(facts: Facts) -> Advice | None:
    held, suit = facts.following, facts.following[0].suit
    first = len(facts.trick.cards) == 2 and suit not in facts.first_led and suit is not facts.trump
    return agreed_signal(held, can_ruff=bool(facts.trumps)) if first else None


def _play_low(facts: Facts) -> Advice:
    return Advice(facts.following[-1], "You cannot win this trick, so keep your higher cards.")


# With none of the suit led


def _ruff(facts: Facts) -> Advice | None:
    best = facts.trick.best
    safe = len(facts.trick.cards) == 3 or not facts.above(best)
    if not facts.winners or (facts.partner_winning and safe):
        return None
    return Advice(
        facts.winners[-1], f"You have none of the suit led, and can beat the {best.label}."
    )


def is_guard(facts: Facts, suit: Suit) -> bool:
    """Say whether a high card needs every small card beside it, to outlast the higher ones."""
    held = facts.mine[suit]
    return len(held) - 1 == facts.above(held[0]) and 1 <= facts.above(held[0]) <= 2


def _discard(facts: Facts) -> Advice:
    def need(suit: Suit) -> tuple[bool, bool, bool, int]:
        held = facts.mine[suit]
        winner = not facts.above(held[-1]) and bool(facts.out[suit])
        useful = facts.above(held[0]) < len(held)
        return winner, is_guard(facts, suit), useful, len(held) * (1 if facts.trumps else -1)

    if not facts.side_suits:
        return Advice(facts.trumps[-1], "You have only trumps left.")
    suit = min(facts.side_suits, key=need)
    clues = []
    for other in facts.side_suits:
        top = facts.mine[other][0]
        if other is not suit and is_guard(facts, other):
            higher = listed(each.label for each in facts.out[other][: facts.above(top)])
            clues.append(
                f"Your {top.label} needs its guards for as long as others hold the {higher}."
            )
        elif other is not suit and need(other)[0]:
            clues.append(f"Keep your {other.label}. {_gone(facts, top)}")
    spare = f"You can best spare a {suit.singular}."
    return Advice(facts.mine[suit][-1], " ".join([*clues[:2], spare]))


_WHO_IS_OUT = "Look back through the tricks. Has anyone failed to follow suit?"
_WHO_IS_NEXT = "Who has yet to play to this trick, and could that player beat your best card?"
_WHAT_WAS_BID = "Which suits did the others bid, and which is your own best suit?"

LEADING = (
    Guideline("give-a-ruff", "defending", _WHO_IS_OUT, _give_a_ruff),
    Guideline("draw-trumps", "planning", "How many trumps have you not yet seen?", _draw_trumps),
    Guideline("cash-a-winner", "reading", "Which high cards have been played?", _cash_a_winner),
    Guideline("touching", "first-lead", "Do any of your high cards touch?", _lead_touching_cards),
    Guideline("answer-a-signal", "defending", "Look at Partner's small cards.", _answer_a_signal),
    Guideline("lone-card", "first-lead", "Which suit could you soon ruff?", _lead_a_lone_card),
    Guideline("return-a-suit", "defending", "What has Partner led?", _return_partners_suit),
    Guideline("partners-bid-suit", "first-lead", _WHAT_WAS_BID, _lead_partners_suit),
    Guideline("go-on", "planning", "Which suit did you lead before?", _go_on),
    Guideline("long-suit", "first-lead", _WHAT_WAS_BID, _lead_a_long_suit),
    Guideline("what-is-left", "reading", _WHO_IS_OUT, _lead_what_is_left),
)
FOLLOWING = (
    Guideline("play-last", "reading", _WHO_IS_OUT, _play_last),
    Guideline("second-hand-wins", "second-and-third", _WHO_IS_NEXT, _second_hand_wins),
    Guideline("cover", "second-and-third", "If you play low, could the lead win?", _cover),
    Guideline("second-hand-low", "second-and-third", _WHO_IS_NEXT, _second_hand_low),
    Guideline("trust", "second-and-third", "How good is Partner's card?", _trust_partners_card),
    Guideline("finesse", "second-and-third", "Which card lies between your best two?", _finesse),
    Guideline("third-hand-high", "second-and-third", _WHO_IS_NEXT, _third_hand_high),
    Guideline("signal", "defending", "Do you want Partner to lead this suit again?", _signal),
    Guideline("play-low", "tricks", "Can you win this trick?", _play_low),
)
UNABLE_TO_FOLLOW = (
    Guideline("ruff", "trumps", "Is Partner sure to win this trick?", _ruff),
    Guideline("discard", "defending", "Which of your cards may yet win a trick?", _discard),
)


def guideline_for(facts: Facts) -> tuple[Guideline, Advice]:
    """Give the first rule that applies to the player on turn, and what it advises."""
    rules: Sequence[Guideline] = LEADING
    if facts.trick.cards:
        rules = FOLLOWING if facts.following else UNABLE_TO_FOLLOW
    return next((rule, advice) for rule in rules if (advice := rule.advise(facts)))
