"""The rules for leading, in the order in which they are tried."""

from collections.abc import Iterable

from vint.book.play import evidence
from vint.book.play.facts import Fact
from vint.book.play.knowledge import Knowledge, SuitHeld
from vint.book.rule import RuleMatch, rule
from vint.engine import ACE, JACK, QUEEN, TEN, Card

LAST_TRICKS = 3
"""From so many tricks before the end, any winner is cashed."""


def agreed_lead(held: SuitHeld, *, new: bool, trumps: bool) -> tuple[Card, Fact]:
    """Give the card to lead from a suit, and why. A ``new`` one is a side suit not yet led."""
    top = held.top
    if held.length == 1:
        return top, Fact("only-card", top)
    if held.run > 1 and (top.rank >= JACK if new else held.higher <= 3):
        return top, Fact("lead-touching", top, held.cards[1])
    if not new:
        if held.winners:
            return top, Fact("lead-winner", top)
        if held.length == 2 and not held.guarded:
            return top, Fact("lead-from-two")
        high = top.rank >= TEN or held.higher <= 1
        return held.low, Fact("lead-low-again" if high else "lead-lowest", top)
    if held.length == 2:
        return top, Fact("lead-from-two")
    if top.rank < JACK:
        return top, Fact("lead-from-small")
    if top.rank == ACE and trumps:
        return top, Fact("lead-the-ace")
    return held.low, Fact("lead-low", top)


def _lead(known: Knowledge, held: SuitHeld, **blanks: object) -> RuleMatch:
    new = held is not known.trumps and held.suit not in known.memory.first_led
    card, which = agreed_lead(held, new=new, trumps=known.trump is not None)
    return RuleMatch(card, {"which": which, **blanks})


def _longest(suits: Iterable[SuitHeld]) -> SuitHeld | None:
    return max(suits, key=lambda held: (held.length, -held.higher), default=None)


@rule(
    lesson="planning",
    name="give Partner a ruff",
    sentence="If Partner has run out of a suit and may hold a trump, lead a loser of that suit.",
    reason="{void} Lead that suit, for Partner to ruff.",
)
def give_a_ruff(known: Knowledge) -> RuleMatch | None:
    """Partner can ruff a suit that the opponents must follow, and in which this hand cannot win."""
    held = _longest(
        held for held in known.safe_suits if held.higher and known.ruffs(known.partner, held.suit)
    )
    if held is None:
        return None
    return RuleMatch(held.low, {"void": evidence.shown_out(known, known.partner, held.suit)})


@rule(
    lesson="planning",
    name="draw trumps",
    sentence=(
        "If your side won the auction, lead trumps while the opponents may have some. Without the "
        "highest, stop once anyone has run out, or fewer than three are left in the other hands."
    ),
    reason="{out} Draw trumps, so that the opponents cannot ruff your side's winners. {which}",
)
def draw_trumps(known: Knowledge) -> RuleMatch | None:
    """The bidders lead trumps, unless that would only feed the opponents' higher ones."""
    held = known.trumps
    if held is None or not known.bidding or known.drawn:
        return None
    all_follow = all(known.may_hold(seat, held.suit) for seat in (known.partner, *known.opponents))
    if held.higher and (len(held.out) < 3 or not all_follow):
        return None
    return _lead(known, held, out=evidence.trumps_out(known))


@rule(
    lesson="reading",
    name="cash your winners",
    sentence=(
        "Cash a winner in a suit that has been led, unless an opponent can ruff it. At no trumps, "
        "keep it as an entry until its suit is established, or the last three tricks."
    ),
    reason="{winner} Cash it while you have the lead.",
)
def cash_a_winner(known: Knowledge) -> RuleMatch | None:
    """A winner will do no more by waiting."""

    def ripe(held: SuitHeld) -> bool:
        if known.trump and held.suit in known.memory.first_led:
            return True
        return known.tricks_left <= LAST_TRICKS or (known.drawn and held.established)

    held = _longest(held for held in known.safe_suits if held.winners and ripe(held))
    trumps = known.trumps
    if trumps and not known.drawn and trumps.winners >= len(trumps.out):
        held = trumps
    return RuleMatch(held.top, {"winner": evidence.is_winner(held)}) if held else None


@rule(
    lesson="defending",
    name="answer Partner's signal",
    sentence="If Partner signalled with a seven, eight or nine, lead that suit again.",
    reason="{signal} {which}",
)
def answer_a_signal(known: Knowledge) -> RuleMatch | None:
    """Partner asked for a suit."""
    for held in known.safe_suits:
        if signal := evidence.partners_request(known, held.suit):
            return _lead(known, held, signal=signal)
    return None


@rule(
    lesson="reading",
    name="lead Partner's suit",
    sentence="Lead a suit that Partner bid, or else one that Partner led.",
    reason="{suit} Lead Partner's suit. {which}",
)
def partners_suit(known: Knowledge) -> RuleMatch | None:
    """Partner has shown a suit, and may still hold some of it."""
    shown = [held for held in known.safe_suits if evidence.partners_suit(known, held.suit)]
    bid = (held for held in shown if known.bidder_of(held.suit, [known.partner]))
    held = _longest(bid) or _longest(shown)
    return _lead(known, held, suit=evidence.partners_suit(known, held.suit)) if held else None


@rule(
    lesson="first-lead",
    name="lead the top of touching cards",
    sentence="From the ace and king, or the king and queen, lead the higher.",
    reason="{strength} Lead the higher of the touching cards: the other may win a trick next.",
)
def touching_cards(known: Knowledge) -> RuleMatch | None:
    """Two cards touch, and one card at most can beat them."""
    suits = [held for held in known.safe_suits if held.run > 1 and held.higher <= 1]
    held = _longest(held for held in suits if held.winners) or _longest(suits)
    if held is None:
        return None
    if held.winners:
        return RuleMatch(held.top, {"strength": Fact("two-winners", held.top, held.cards[1])})
    return RuleMatch(held.top, {"strength": Fact("one-to-drive-out", held.top, held.out[0])})


@rule(
    lesson="first-lead",
    name="lead a lone card",
    sentence="If you hold a trump, lead a lone card below the queen, to ruff that suit later.",
    reason="{lone} Once it has gone, you can ruff that suit.",
)
def lone_card(known: Knowledge) -> RuleMatch | None:
    """One small card stands between this hand and a ruff."""
    for held in known.safe_suits if known.trumps else ():
        if held.length == 1 and held.top.rank < QUEEN and held.suit not in known.memory.first_led:
            return RuleMatch(held.top, {"lone": Fact("only-card", held.top)})
    return None


@rule(
    lesson="first-lead",
    name="lead your longest suit",
    sentence=(
        "Lead your longest suit. Avoid one that an opponent bid, led or can ruff; and, with "
        "trumps, one with the ace but not the king."
    ),
    reason="{suit} {which}",
)
def long_suit(known: Knowledge) -> RuleMatch | None:
    """There is a choice of side suits, and nothing better to go by."""

    def against(held: SuitHeld) -> tuple[int, Fact | None]:
        if seat := known.ruffer(held.suit):
            return 3, evidence.shown_out(known, seat, held.suit)
        if theirs := evidence.opponents_suit(known, held.suit):
            return 2, theirs
        if known.trump and held.top.rank == ACE and held.length > 1:
            return 1, Fact("ace-can-wait", held.top)
        return 0, None

    if len(known.suits) == 1:
        return None
    held = min(known.side_suits, key=lambda held: (against(held)[0], -held.length, held.higher))
    if longer := [against(each)[1] for each in known.side_suits if each.length > held.length]:
        rest = "longest-of-the-rest" if len(known.side_suits) > len(longer) + 1 else "that-leaves"
        return _lead(known, held, suit=" ".join(map(str, [*longer, Fact(rest, suit=held.suit)])))
    if len(known.side_suits) == 1:
        return _lead(known, held, suit=Fact("only-side-suit", suit=held.suit))
    no_trumps = "longest-no-trumps" if held.length > 3 else "longest-of-all"
    return _lead(known, held, suit=Fact("longest" if known.trump else no_trumps, held.top))


@rule(
    lesson="first-lead",
    name="lead the agreed card",
    sentence=(
        "In a new side suit, lead the top of touching high cards, of two cards, or of small ones; "
        "and, with trumps, the ace. In any other, lead the highest left, the top of touching high "
        "cards, or of two unless one card alone can beat it. Otherwise lead your lowest."
    ),
    reason="{suit} {which}",
)
def which_card(known: Knowledge) -> RuleMatch:
    """Only one suit is left. The other rules choose their card by this one too."""
    [held] = known.suits.values()
    return _lead(known, held, suit=Fact("only-suit", suit=held.suit))


LEADING = (
    give_a_ruff,
    draw_trumps,
    cash_a_winner,
    answer_a_signal,
    partners_suit,
    touching_cards,
    lone_card,
    long_suit,
    which_card,
)
