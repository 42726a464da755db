"""Choosing a suit to lead or to discard from, by adding up maxims.

Each maxim is a test of one card. Its weight, in `weights`, is what it is worth in hundredths of a
trick. The facts that a maxim may ask about are few and small, so the sums are cached.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from vint.engine import ACE, TEN
from vint.players.cardplay.state import (
    BID,
    DISLIKES,
    LEFT,
    LIKES,
    NO_TRUMPS,
    OPENED,
    PARTNER,
    RIGHT,
    VOID,
    Holdings,
    PlayState,
)
from vint.players.cardplay.weights import WEIGHTS

ROLES = ("no trumps", "bidders", "defenders")
"""A maxim has a weight for each of these."""

# The setting: what bears on every suit. Its lowest two bits are the role.
_HAS_TRUMPS, _LEFT_TRUMPS, _PARTNER_TRUMPS, _RIGHT_TRUMPS = 4, 8, 16, 32
_LONG_TRUMPS, _LATE, _FIRST_DISCARD = 64, 128, 256
_IS_TRUMP, _SIDE_WINNERS, _SIDE_VOID = 512, 1024, 2048

_LAST_RESORT = 60
_AT_MOST_FIVE = (0, 1, 2, 3, 4, *[5] * 9)
_OPENED_BY_ANYONE = OPENED | OPENED << LEFT | OPENED << PARTNER | OPENED << RIGHT
_HEEDED = OPENED | (VOID | BID | OPENED) * (1 << LEFT | 1 << PARTNER | 1 << RIGHT)
_HEEDED |= (LIKES | DISLIKES) << PARTNER | DISLIKES << RIGHT

Facts = tuple[int, int, int, int, int, int, int, int]
"""All that `Option` knows of a suit, in a form that is quick to hash."""


def setting(state: PlayState, hand: Holdings | None) -> int:
    """Pack what bears on every suit. With no hand, suppose an ordinary one."""
    trump = state.trump
    packed = _LATE if state.tricks_left <= 4 else 0
    if state.place and not state.discarded >> state.turn & 1:
        packed |= _FIRST_DISCARD
    if trump == NO_TRUMPS:
        return packed
    packed |= 1 if state.turn & 1 == state.bidders else 2
    marks, out = state.marks_from(trump), state.live[trump]
    if hand is None:
        packed |= _HAS_TRUMPS if out and not marks & VOID else 0
    elif held := hand[trump]:
        out ^= held
        packed |= _HAS_TRUMPS | (_LONG_TRUMPS if 2 * held.bit_count() > out.bit_count() else 0)
    if out:
        packed |= 0 if marks >> LEFT & VOID else _LEFT_TRUMPS
        packed |= 0 if marks >> PARTNER & VOID else _PARTNER_TRUMPS
        packed |= 0 if marks >> RIGHT & VOID else _RIGHT_TRUMPS
    return packed


def trump_setting(state: PlayState, hand: Holdings | None) -> int:
    """Pack what bears only on leading a trump."""
    packed, winners = _IS_TRUMP, 0
    for suit, held in enumerate(hand or ()):
        if suit != state.trump:
            winners += (held >> (state.live[suit] ^ held).bit_length()).bit_count()
            packed |= 0 if held else _SIDE_VOID
    return packed | _SIDE_WINNERS if winners >= 2 else packed


def facts(state: PlayState, suit: int, held: int, packed: int) -> Facts:
    """Size up a holding of the player on turn."""
    out, top = state.live[suit] ^ held, held.bit_length() - 1
    above, marks = (out >> top).bit_count(), state.marks_from(suit) & _HEEDED
    return (
        held.bit_count(),
        out.bit_count(),
        _AT_MOST_FIVE[above],
        above < 2 and (out >> (held ^ 1 << top).bit_length()).bit_count() == above + 1,
        _AT_MOST_FIVE[(held >> (out & (1 << top) - 1).bit_length()).bit_count()],
        0 if top < TEN or marks & _OPENED_BY_ANYONE else ACE if top == ACE else TEN,
        marks,
        packed,
    )


class Option:
    """The top or the bottom card of a holding, and the facts that maxims ask about."""

    def __init__(self, known: Facts, *, top: bool) -> None:
        # Of the cards that the others hold (out), so many are above the best one held. The run is
        # how many equal cards head the holding. In a suit that has not been led, the honour is
        # ACE for the ace, and TEN for any other.
        self.length, self.out, self.above, gap, self.run, self.honour = known[:6]
        marks, packed = known[6:]
        self.top = top or self.run == self.length
        self.master = self.top and not self.above
        self.bare = self.top and self.run == 1  # a top card with no equal to back it up
        self.tenace = self.length > 1 and gap  # such as A Q, or K J
        self.fresh = not marks & _OPENED_BY_ANYONE

        self.own = marks
        self.left, self.partner, self.right = marks >> LEFT, marks >> PARTNER, marks >> RIGHT
        self.they = self.left | self.right
        self.left_void = bool(self.out and self.left & VOID)
        self.right_void = bool(self.out and self.right & VOID)
        self.partner_void = bool(self.out and self.partner & VOID)

        self.role = packed & 3
        self.is_trump, self.late = bool(packed & _IS_TRUMP), bool(packed & _LATE)
        self.can_ruff, self.long_trumps = bool(packed & _HAS_TRUMPS), bool(packed & _LONG_TRUMPS)
        self.side_winners, self.side_void = bool(packed & _SIDE_WINNERS), bool(packed & _SIDE_VOID)
        self.first_discard = bool(packed & _FIRST_DISCARD)
        self.drawn = not packed & (_LEFT_TRUMPS | _RIGHT_TRUMPS)
        self.partner_has_trumps = bool(packed & _PARTNER_TRUMPS)
        self.partner_ruffs = self.partner_has_trumps and (self.partner_void or not self.out)
        self.left_ruffs = bool(packed & _LEFT_TRUMPS) and (self.left_void or not self.out)
        self.right_ruffs = bool(packed & _RIGHT_TRUMPS) and (self.right_void or not self.out)
        self.they_ruff = self.left_ruffs or self.right_ruffs


Maxims = dict[str, Callable[[Option], object]]

TRUMP_LEADS: Maxims = {
    "trump": lambda o: True,
    "trump, when they have none": lambda o: o.drawn,
    "trump, when only Partner has any": lambda o: o.drawn and o.out,
    "trump that Partner bid": lambda o: not o.drawn and o.partner & BID,
    "trump that the left bid": lambda o: o.left & BID,
    "trump that the right bid": lambda o: o.right & BID,
    "master trump": lambda o: not o.drawn and o.master,
    "master trump, from a run": lambda o: not o.drawn and o.master and o.run > 1,
    "master trump, to draw the last": lambda o: not o.drawn and o.master and o.run >= o.out,
    "master trump, Partner having none": lambda o: not o.drawn and o.master and o.partner_void,
    "losing trump, Partner having none": lambda o: not o.master and o.partner_void,
    "trump, from length": lambda o: not o.drawn and o.length >= 4,
    "trump, from more than are out": lambda o: not o.drawn and o.length > o.out,
    "trump, with side winners": lambda o: not o.drawn and o.side_winners,
    "trump, to drive out the master": lambda o: o.top and o.run > 1 and o.above == 1,
    "trump, that one opponent follows": lambda o: o.left_void != o.right_void,
    "trump, into the last one": lambda o: o.out == 1 and not o.master,
    "last trump": lambda o: o.length == 1 and not o.fresh,
    "trump, wanted for ruffing": lambda o: o.length <= 3 and o.side_void,
    "trump, late": lambda o: o.late,
    "trump, from a tenace": lambda o: o.tenace,
    "low trump, from the master": lambda o: not o.top and not o.above,
    "low trump, from the second best": lambda o: not o.top and o.above == 1,
    "low trump, from a run": lambda o: not o.top and o.run > 1 and o.above < 3,
    "bare master trump, early": lambda o: o.bare and o.master and o.out >= 6,
    "bare second-best trump": lambda o: o.bare and o.above == 1,
    "bare middling trump": lambda o: o.bare and o.above > 1 and o.length > 1,
}

SIDE_LEADS: Maxims = {
    # Winners
    "master": lambda o: o.master,
    "master, from a run": lambda o: o.master and o.run > 1 and not o.they_ruff,
    "master of a solid suit": lambda o: o.master and o.length > 1 and o.run >= min(o.out, o.length),
    "lone master": lambda o: o.master and o.length == 1,
    "master, few being out": lambda o: o.master and o.out <= 4 and o.drawn,
    "master that may be ruffed": lambda o: o.master and o.out <= 4 and not o.drawn,
    "master, late": lambda o: o.master and o.late,
    "bare ace": lambda o: o.master and o.bare and o.fresh,
    "master, from a tenace": lambda o: o.master and o.tenace,
    "master of their suit": lambda o: o.master and o.bare and o.they & (OPENED | BID),
    "last of its suit": lambda o: not o.out,
    # Ruffs
    "loser for Partner to ruff": lambda o: o.partner_ruffs and o.out and not o.master,
    "master that Partner may ruff": lambda o: o.partner_ruffs and o.out and o.master,
    "into the left's ruff": lambda o: o.left_ruffs,
    "into the right's ruff": lambda o: o.right_ruffs,
    "master into a ruff": lambda o: o.they_ruff and o.master,
    "for Partner to overruff": lambda o: o.left_ruffs and o.partner_ruffs,
    "ruff and discard": lambda o: o.left_ruffs and o.right_ruffs,
    "short round, for Partner": lambda o: o.partner_has_trumps and not o.master and o.out <= 3,
    "lone card": lambda o: o.length == 1,
    "lone card, to ruff": lambda o: o.length == 1 and o.can_ruff and not o.master and o.out > 5,
    "two cards, to ruff": lambda o: o.length == 2 and o.can_ruff and o.out > 7,
    "long suit, with long trumps": lambda o: o.length >= 4 and o.long_trumps,
    # What the others have shown
    "Partner led it": lambda o: o.partner & OPENED and not o.partner_void,
    "Partner bid it": lambda o: o.partner & BID and not o.partner_void,
    "Partner likes it": lambda o: o.partner & LIKES and not o.partner_void,
    "Partner dislikes it": lambda o: o.partner & DISLIKES and not o.master,
    "Partner has none": lambda o: o.partner_void and not o.master,
    "going on with it": lambda o: o.own & OPENED,
    "the left led it": lambda o: o.left & OPENED,
    "the right led it": lambda o: o.right & OPENED,
    "the left bid it": lambda o: o.left & BID,
    "the right bid it": lambda o: o.right & BID,
    "the right dislikes it": lambda o: o.right & DISLIKES and not o.master,
    "the left has none": lambda o: o.left_void and not o.master and not o.they_ruff,
    "the right has none": lambda o: o.right_void and not o.master and not o.they_ruff,
    "new suit": lambda o: o.fresh and not o.master,
    # The holding
    "to drive out the master": lambda o: o.top and o.run > 1 and o.above == 1,
    "top of a lower run": lambda o: o.top and o.run > 1 and o.above in (2, 3),
    "top of three in a run": lambda o: o.top and o.run > 2 and o.above < 4,
    "bare second best": lambda o: o.bare and o.above == 1 and o.length > 1,
    "bare middling card": lambda o: o.bare and 1 < o.above < 5 and o.length > 2,
    "from a guarded honour": lambda o: o.length == o.above + 1 and o.run == 1 and o.above in (1, 2),
    "from nothing": lambda o: o.above >= min(o.length, 4),
    "low from the master": lambda o: not o.top and not o.above,
    "low from the second best": lambda o: not o.top and o.above == 1,
    "low from a tenace": lambda o: not o.top and o.tenace,
    "low from a run": lambda o: not o.top and o.run > 1 and o.above < 3,
    "low from the master and length": lambda o: not o.top and not o.above and o.length >= 4,
    "from four or more": lambda o: o.length >= 4,
    "from five or more": lambda o: o.length >= 5,
    "to set up long cards": lambda o: not o.master and o.length > max(o.above, o.out // 2),
}

DISCARDS: Maxims = {
    "winner": lambda o: o.master,
    "winner that nobody can lead to": lambda o: not o.out,
    "from the master": lambda o: not o.above and not o.master,
    "guard of the second best": lambda o: o.above == 1 and o.length == 2,
    "guard of the third best": lambda o: o.above == 2 and o.length == 3,
    "guard of the fourth best": lambda o: o.above == 3 and o.length == 4,
    "lone second best": lambda o: o.above == 1 and o.length == 1,
    "from a tenace": lambda o: o.tenace and o.length <= 3,
    "from a run": lambda o: o.run > 1 and o.above < 2 and o.length <= 3,
    "last card": lambda o: o.length == 1,
    "last card, to ruff": lambda o: o.length == 1 and o.can_ruff and not o.master,
    "from two, to ruff": lambda o: o.length == 2 and o.can_ruff and not o.master,
    "last card of Partner's suit": lambda o: o.length == 1 and o.partner & (OPENED | BID),
    "from a suit that wins nothing": lambda o: o.above >= o.length,
    "from four": lambda o: o.length == 4,
    "from five or more": lambda o: o.length >= 5,
    "from more than are out": lambda o: o.length > o.out,
    "from a suit that will run": lambda o: not o.above and o.drawn and 2 * o.run >= o.out,
    "from a new suit": lambda o: o.fresh,
    "from their suit": lambda o: o.they & (OPENED | BID),
    "from a suit that they ruff": lambda o: o.they_ruff,
    "from a suit that Partner lacks": lambda o: o.partner_void,
    "first, from the master and length": lambda o: o.first_discard and not o.above and o.length > 2,
}


def lead_options(known: Facts) -> Iterator[Option]:
    """Give the cards of a holding that may be led: in a new side suit, only the agreed one."""
    top = Option(known, top=True)
    if top.run >= min(top.length, 5):
        ends = [True]
    elif top.is_trump or not top.fresh:
        ends = [True, False]
    elif top.honour == ACE and top.run == 1 and top.length > 2:
        ends = [True] if top.role else [True, False]
    else:
        ends = [not top.honour or top.run > 1 or top.length == 2]
    return (top if end else Option(known, top=False) for end in ends)


def _bearing(*, leading: bool, trump: bool) -> Maxims:
    kind, table = (
        ("lead", TRUMP_LEADS if trump else SIDE_LEADS) if leading else ("discard", DISCARDS)
    )
    return {f"{kind}: {name}": holds for name, holds in table.items()}


def applying(option: Option, *, leading: bool) -> list[str]:
    """Name the maxims that hold for a card, as `WEIGHTS` names them."""
    bearing = _bearing(leading=leading, trump=option.is_trump)
    return [name for name, holds in bearing.items() if holds(option)]


@cache
def _weighted(
    leading: bool, trump: bool, role: int
) -> list[tuple[Callable[[Option], object], int]]:
    bearing = _bearing(leading=leading, trump=trump).items()
    return [(holds, WEIGHTS[name][role]) for name, holds in bearing if WEIGHTS[name][role]]


def _weigh(option: Option, *, leading: bool) -> int:
    table = _weighted(leading, option.is_trump, option.role)
    worth = sum([weight for holds, weight in table if holds(option)])
    draws_only_partners = option.is_trump and option.drawn and option.out
    return worth - _LAST_RESORT if draws_only_partners else worth


@lru_cache(maxsize=20_000)
def weigh_leads(known: Facts) -> tuple[tuple[int, bool], ...]:
    """Give the worth of each lead from a holding, and whether it is the top card: best first."""
    leads = ((_weigh(each, leading=True), each.top) for each in lead_options(known))
    return tuple(sorted(leads, reverse=True))


@lru_cache(maxsize=5_000)
def weigh_discard(known: Facts) -> int:
    """Give the worth of discarding a low card from a holding."""
    return _weigh(Option(known, top=False), leading=False)


def use_weights(weights: dict[str, tuple[int, int, int]]) -> None:
    """Play by other weights from now on. The fit does so between its rounds."""
    WEIGHTS.update(weights)
    for cached in (_weighted, weigh_leads, weigh_discard):
        cached.cache_clear()
