"""How likely a hidden hand is, given what its player has called and played.

A play is read by asking what the club player would have done with the hand in question. So the
leads and signals are read by the very rules that send them, as are plain inferences: someone who
let a queen win seldom holds the king. Nothing is taken as proof, since anyone may depart from
the rules.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import prod, sqrt

from vint.engine import ACE, JACK, SEATS, SUITS, Auction, Seat, View
from vint.players.bidding import Profile, constraints
from vint.players.bidding.sampling import PER_MISFIT
from vint.players.cardplay import club, maxims
from vint.players.cardplay.state import NO_TRUMPS, PlayState, holdings, lowest

OTHER_PLAN = 0.12
"""The odds of a sensible card that the rules would not choose, such as a duck or a finesse."""

FALSE_CARD = 0.03
"""The odds of a card that misleads or wastes for nothing, such as the king from king and queen."""

DOUBLING = 10
"""A lead or discard is twice as likely for each so many hundredths of a trick in its favour."""

_MOST_WORTH = 60
_APPEAL = [round(100 * 2 ** (worth / DOUBLING)) for worth in range(2 * _MOST_WORTH + 1)]

_STRENGTH = [sum(n + 1 for n in range(4) if courts >> n & 1) for courts in range(16)]
_FIELD = 26  # the bits for each figure in a packed sum


class Likelihood:
    """Weighs the hands that one other player may still hold. A ``person`` is read loosely."""

    def __init__(self, view: View, seat: Seat, *, person: bool = False) -> None:
        self.person, self.fit = person, _auction_fit(view.auction, seat)
        self.played = holdings(card for who, card in view.plays if who is seat)
        self.plays: list[tuple[PlayState, int, int, int]] = []
        state = PlayState.of(view, 0)
        for card in view.played:
            suit = int(card.suit)
            if SEATS[state.turn] is seat:
                self.plays.append((state.copy(), maxims.setting(state, None), suit, card.rank))
            state.play(suit, card.rank)
        self.readers = [cache(partial(self._read, suit)) for suit in range(4)]

    def __call__(self, hand: int) -> float:
        """Give the odds of a hand, packed as the solver packs it."""
        odds, total = 1.0, 0
        for read in self.readers:
            own, figures = read(hand & 0xFFFF)
            odds, total, hand = odds * own, total + figures, hand >> 16
        odds *= self.fit(total & (1 << _FIELD) - 1)
        while total := total >> _FIELD:  # each choice of suit was among all that the hand held
            odds /= total & (1 << _FIELD) - 1
        return sqrt(odds) if self.person else odds

    def _read(self, suit: int, left: int) -> tuple[float, int]:
        """Go through the player's cards, supposing that this much of a suit is left.

        Give the odds of the plays, and some figures packed so that the four suits' add up: the
        holding's summary, and then its appeal at each lead and discard.
        """
        dealt, odds, appeals = left | self.played[suit], 1.0, 0
        for state, setting, played, rank in self.plays:
            held, trump = dealt & state.live[suit], state.trump
            if not state.place:
                options = _leads(state, suit, held, setting) if held else {}
                appeal = sum(options.values())
                appeals = appeals + appeal << _FIELD
                if suit == played:
                    odds *= options.get(rank) or FALSE_CARD * appeal
            elif played == state.led:
                odds *= _following(state, held, rank) if suit == played else 1
            else:
                if suit == trump:
                    usual = (trump, club.ruff(state, held))
                    kept_to_rule = usual == (played, rank) or not (usual[1] or played == trump)
                    odds *= 1 if kept_to_rule else OTHER_PLAN
                if played != trump:
                    facts = maxims.facts(state, suit, held, setting) if held else None
                    appeal = _appeal(maxims.weigh_discard(facts)) if facts and suit != trump else 0
                    appeals = appeals + appeal << _FIELD
                    odds *= appeal * _discarding(state, suit, held, rank) if suit == played else 1
        return odds, appeals + _summary(suit, dealt)


def _appeal(worth: int) -> int:
    return _APPEAL[max(-_MOST_WORTH, min(worth, _MOST_WORTH)) + _MOST_WORTH]


def _leads(state: PlayState, suit: int, held: int, packed: int) -> dict[int, int]:
    """Give the appeal of each rank that the rules might lead from a holding."""
    packed |= maxims.trump_setting(state, None) if suit == state.trump else 0
    options = maxims.weigh_leads(maxims.facts(state, suit, held, packed))
    return {
        held.bit_length() - 1 if top else lowest(held): _appeal(worth) for worth, top in options
    }


def _following(state: PlayState, held: int, rank: int) -> float:
    usual = club.follow(state, held, can_ruff=state.trump != NO_TRUMPS)
    if rank == usual:
        return 1.0
    best = state.best_rank if state.best_suit == state.led else ACE
    if rank < best:  # a duck is a plan; a wrong signal is not
        return OTHER_PLAN if rank == lowest(held) and usual > best else FALSE_CARD
    beneath = (state.live[state.led] & (1 << rank) - 1).bit_length() - 1
    return FALSE_CARD if beneath > best and held >> beneath & 1 else OTHER_PLAN


def _discarding(state: PlayState, suit: int, held: int, rank: int) -> float:
    if rank == club.discard_from(state, suit, held):
        return 1.0
    return OTHER_PLAN if rank == lowest(held) else FALSE_CARD


def _summary(suit: int, held: int) -> int:
    """Pack a holding's length, ace and strength, so that the four suits' summaries add up."""
    strength = _STRENGTH[held >> JACK]
    return held.bit_count() << 4 * suit | (held >> ACE) << 16 + suit | strength << 20


@lru_cache(maxsize=4)
def _auction_fit(auction: Auction, seat: Seat) -> Callable[[int], float]:
    """Give the odds that a player's calls lend to a hand, by its summary."""
    shown = constraints(auction)[seat]

    @cache
    def fit(summary: int) -> float:
        lengths = tuple(summary >> 4 * suit & 15 for suit in range(4))
        aces = frozenset(suit for suit in SUITS if summary >> 16 + suit & 1)
        return prod([PER_MISFIT] * shown.misfit(Profile(lengths, summary >> 20, aces)))

    return fit
