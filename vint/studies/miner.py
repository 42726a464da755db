"""Mining studies from deals that four club players bid and play."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from vint.engine import SEATS, BySeat, Chance, Deal, Hand, Hands, Position, Seat
from vint.players import Computer
from vint.studies.best_play import natural
from vint.studies.standards import SIZES, starts_sharply, teaches
from vint.studies.themes import Theme


class Find(NamedTuple):
    """A deal, played up to a position that makes a sound study on this theme."""

    theme: Theme
    source: Deal
    redealt: bool  # the unplayed cards no longer lie as they were shuffled


Wanted = Callable[[Theme, int], bool]
"""Whether studies of a theme and a size are still needed."""


def mine(
    seed: int, wanted: Wanted = lambda theme, size: True, *, redeals: int = 0
) -> Iterator[Find]:
    """Play one deal, and look at its ending from each of the four seats.

    For rare themes, ``redeals`` also tries so many other ways for the unplayed cards to lie.
    """
    player, chance = Computer("club"), Chance("study", seed)
    deal = Deal.shuffled(f"study {seed}", dealer=Chance("study dealer", seed).pick(SEATS))
    while deal.turn and len(deal.hands[deal.turn]) >= min(SIZES):
        size = len(deal.hands[deal.turn])
        themes = [theme for theme in Theme if size in SIZES and wanted(theme, size)]
        if themes and len(deal.legal) > 1:
            yield from _finds(deal, themes, islice(_layouts(deal, chance), 1 + redeals))
        deal = deal.after(player.choose(deal.view(deal.turn)).action)


def _finds(deal: Deal, themes: list[Theme], layouts: Iterable[Hands]) -> Iterator[Find]:
    """Turn the table so that the player on turn sits South, and try each layout for each theme."""
    table = deal.table
    assert table is not None
    places = SEATS.index(table.turn) - SEATS.index(Seat.SOUTH)
    for hands in layouts:
        position = Position(
            _turned(hands, places), table.trump, table.leader.step(-places), table.cards
        )
        if not starts_sharply(position):
            continue
        for theme in themes:
            if teaches(position, theme, natural) and teaches(position, theme):
                dealt = BySeat(
                    Hand((*deal.dealt[seat].without(*deal.hands[seat]), *hands[seat]))
                    for seat in SEATS
                )
                source = Deal.of(_turned(dealt, places), dealer=deal.dealer.step(-places))
                yield Find(theme, source.after(*deal.actions), redealt=hands != deal.hands)


def _layouts(deal: Deal, chance: Chance) -> Iterator[Hands]:
    """Give the hands as they are, and then ever more mixed, within the voids that were shown."""
    yield deal.hands
    voids = deal.view(Seat.SOUTH).voids
    holders = {card: seat for seat, hand in deal.hands.items() for card in hand}
    cards = list(holders)
    while True:
        for _ in cards:
            first, second = chance.pick(cards), chance.pick(cards)
            if (
                first.suit not in voids[holders[second]]
                and second.suit not in voids[holders[first]]
            ):
                holders[first], holders[second] = holders[second], holders[first]
        yield BySeat(Hand(card for card in cards if holders[card] is seat) for seat in SEATS)


def _turned(hands: Hands, places: int) -> Hands:
    return BySeat.of(lambda seat: hands[seat.step(places)])
