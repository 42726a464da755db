"""Mine studies from deals played by club players, and add them to the stock in studies/stock/."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from tqdm import tqdm

from vint.engine import SEATS, BySeat, Chance, Deal, Hand, Hands, Position, Seat
from vint.players import Computer
from vint.studies.best_play import natural
from vint.studies.catalogue import VERSION, stock, stock_path
from vint.studies.standards import SIZES, starts_sharply, teaches
from vint.studies.themes import Theme

HEAD = f"""\
# Endings found by `python -m scripts.mine_studies`. The endless supply varies them.
format = "vint-study-stock"
version = {VERSION}
"""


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


def write_source(deal: Deal) -> str:
    """Write a deal as `read_source` takes it, a trick to a string."""
    tricks = [*(trick.cards for trick in deal.tricks), *filter(None, [deal.trick])]
    quoted = [f'"{" ".join(map(str, cards))}",' for cards in tricks]
    rows = (" ".join(quoted[first : first + 4]) for first in range(0, len(quoted), 4))
    return (
        f'hands = "{deal}"\n'
        f'dealer = "{deal.dealer}"\n'
        f'auction = "{" ".join(map(str, deal.auction.calls))}"\n'
        "play = [\n" + "".join(f"    {row}\n" for row in rows) + "]\n"
    )


def main() -> None:
    """Play a range of seeds, and keep each find of a theme and size that is not yet full."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="how many deals to play")
    parser.add_argument("--most", type=int, default=8, help="finds to keep of a theme and size")
    parser.add_argument("--redeals", type=int, default=0, help="other layouts to try of an ending")
    parser.add_argument("--themes", type=Theme, nargs="+", default=list(Theme))
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    options = parser.parse_args()
    kept: defaultdict[tuple[Theme, int], set[int]] = defaultdict(set)  # seeds, by theme and size
    for theme in Theme:
        if not stock_path(theme).exists():
            stock_path(theme).write_text(HEAD, encoding="utf-8")
        for size, finds in stock(theme).items():
            kept[theme, size] = {find["seed"] for find in finds}

    def wanted(theme: Theme, size: int) -> bool:
        asked_for = theme in options.themes and size in options.sizes
        return asked_for and len(kept[theme, size]) < options.most

    for seed in tqdm(range(options.first, options.first + options.count), unit="deal"):
        for find in mine(seed, wanted, redeals=options.redeals):
            seeds = kept[find.theme, len(find.source.hands["S"])]
            if seed not in seeds:  # one deal's endings are too much alike
                seeds.add(seed)
                _append(seed, find)
    for theme in Theme:
        print(theme, {size: len(kept[theme, size]) for size in SIZES})


def _append(seed: int, find: Find) -> None:
    lines = ["[[find]]", f"seed = {seed}", f"cards = {len(find.source.hands['S'])}"]
    lines += ["redealt = true"] if find.redealt else []
    with stock_path(find.theme).open("a", encoding="utf-8") as file:
        file.write("\n".join(["", *lines, write_source(find.source)]))


if __name__ == "__main__":
    main()
