"""The coach: telling a clear mistake from bad luck, on what the player can see."""

from collections.abc import Collection
from itertools import islice
from statistics import fmean, stdev

from vint.engine import PASS, Action, Card, View, parse_call
from vint.players import bidding
from vint.players.cardplay import club, expert
from vint.players.cardplay.knowledge import Knowledge
from vint.players.cardplay.reasons import explain
from vint.players.cardplay.slips import slip
from vint.players.choice import Choice

CLEAR_GAIN = 0.25
"""The tricks that another card must gain, over the likely layouts, to make a card a mistake."""

_FEWEST_SAMPLES = 8


def warning(view: View, action: Action | str) -> str | None:
    """Say what is plainly wrong with a call or card, on what the player knows; else give None.

    It never warns against a card that the club player or the expert would choose.
    """
    if isinstance(action, str):
        action = Card.parse(action) if view.contract and action != PASS else parse_call(action)
    if action not in view.legal:
        return None
    if not isinstance(action, Card):
        return bidding.call_warning(view, action)
    known = Knowledge.of(view)
    words = slip(known, action)
    return words if words and not _is_advised(view, known, action) else None


def foreseeable(view: View, played: Card, saves: Collection[Card]) -> Choice | None:
    """Give one of the cards that would have saved a trick, if the player could have found it.

    That is so if it also does clearly better in the layouts that the player should have expected.
    """
    known = Knowledge.of(view)
    if _is_advised(view, known, played):
        return None
    usual = club.choose(known)
    if usual in saves and slip(known, played):
        return Choice(usual, explain(known, usual))
    count = max(expert.sample_count(known), _FEWEST_SAMPLES)
    worths = list(islice(expert.outcomes(view), count))
    gains = {card: [each[card] - each[played] for each in worths] for card in saves}
    most = max(map(sum, gains.values()))
    best = [card for card in saves if sum(gains[card]) == most]
    card = usual if usual in best else club.favourite(known, best)
    beyond_chance = 2 * stdev(gains[card]) / count**0.5
    if fmean(gains[card]) < max(CLEAR_GAIN, beyond_chance):
        return None
    return Choice(card, explain(known, card))


def _is_advised(view: View, known: Knowledge, card: Card) -> bool:
    equals = known.equals(card)
    return club.choose(known) in equals or expert.choose(view, known) in equals
