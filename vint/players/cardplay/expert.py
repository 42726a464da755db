"""The expert: deal the unseen cards many likely ways, solve each, and take what does best."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from vint.engine import Card, Chance, View
from vint.players.bidding.stakes import punishes_failure
from vint.players.cardplay import club
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.sampling import layouts
from vint.solver import dds, solve

SAMPLES = {13: (0, 0), 12: (8, 12), 11: (16, 24), 10: (24, 32)}
"""By tricks left: how many layouts to solve for a lead, and for any other card."""

LATE_SAMPLES = (40, 40)
SAMPLES_WITHOUT_DDS = {6: 12, 5: 24, 4: 40, 3: 40, 2: 40}

CONVINCING = 16
"""If no card beats the club player's in this many layouts, the rest are not solved."""

HEAD_START = 1.5
"""The tricks, over all the layouts, by which a card must beat the club player's choice."""

SHORTFALL = 1.0
"""What a trick short of the contract costs besides itself, under rules that have a penalty."""


def choose(view: View, known: Knowledge) -> Card:
    """Choose a card. Where it is too early to solve, or nothing is at stake, go by the rules."""
    usual = club.choose(known)
    if len(known.equals(usual)) == len(known.legal) or club.game_winner(known):
        return usual
    totals = dict.fromkeys(known.legal, 0.0)
    unbeaten = True
    for solved, worths in enumerate(islice(outcomes(view), sample_count(known)), start=1):
        for card, worth in worths.items():
            totals[card] += worth
        unbeaten = unbeaten and worths[usual] == max(worths.values())
        if unbeaten and solved == CONVINCING:
            break
    best = max(totals.values())
    if best < totals[usual] + HEAD_START:
        return usual
    return club.favourite(known, [card for card in totals if totals[card] == best])


def sample_count(known: Knowledge) -> int:
    """Say how many layouts to solve. It never depends on a clock, so a class sees the same play."""
    if not dds.available():
        return SAMPLES_WITHOUT_DDS.get(known.tricks_left, 0)
    return SAMPLES.get(known.tricks_left, LATE_SAMPLES)[bool(known.table.cards)]


def outcomes(view: View) -> Iterator[Mapping[Card, float]]:
    """Give what each legal card is worth, in one likely layout after another."""
    worth = _worth(view)
    solved: dict[object, dict[Card, float]] = {}  # late in a deal, the same layouts come again
    for layout in layouts(view, chance_for(view)):
        if layout not in solved:
            solved[layout] = {card: worth(tricks) for card, tricks in solve(layout).items()}
        yield solved[layout]


def chance_for(view: View) -> Chance:
    """Give draws that depend on nothing but what the player can see."""
    return Chance("play", view.seat, str(view.hand), *map(str, view.actions))


def _worth(view: View) -> Callable[[int], float]:
    """Give the worth, to the player, of taking so many more tricks."""
    assert view.contract, "the play has begun"
    assert view.declarer
    side, needed = view.seat.side, view.contract.tricks
    won, declaring = view.tricks_won[side], view.declarer.side is side
    shortfall = SHORTFALL if punishes_failure(view.rules) else 0

    def worth(more: int) -> float:
        tricks = won + more
        if declaring:
            return tricks - shortfall * max(0, needed - tricks)
        return tricks + shortfall * max(0, needed - (13 - tricks))

    return worth
