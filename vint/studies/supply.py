"""The endless supply: fresh studies by theme and size.

Mining a rare theme can take thousands of deals, so each study starts from a mined find. Its suits
are changed, and cards are moved between the hands for as long as it still teaches its theme. The
work is counted and never timed, so a seed gives the same study on any machine.
"""

from collections.abc import Callable, Iterator
from itertools import combinations

from vint.engine import (
    SUITS,
    Bid,
    BySeat,
    Card,
    Chance,
    Deal,
    Hand,
    IllegalActionError,
    NotationError,
    Position,
    Seat,
)
from vint.engine.notation import quote, whole_number
from vint.studies import messages
from vint.studies.best_play import in_reach, natural
from vint.studies.catalogue import position_id, read_source, stock
from vint.studies.hints import explain
from vint.studies.standards import SIZES, teaches
from vint.studies.study import Study
from vint.studies.themes import Theme
from vint.words import either

_NUDGES = 12
_SWAPS = {2: (20, 6), 3: (20, 6), 4: (16, 4), 5: (8, 2), 6: (4, 1)}
"""By size, how many swaps to try, and how many good ones are enough. Long endings solve slowly."""


def sizes(theme: Theme | None) -> list[int]:
    """List the sizes that a theme comes in. Some ideas need three cards or more."""
    return list(SIZES if theme is None else stock(theme))


def check_size(theme: Theme | None, cards: int) -> None:
    """Refuse a size that the theme does not come in."""
    if whole_number(cards, messages.NUMBER_OF_CARDS) not in sizes(theme):
        words = messages.NO_SUCH_SIZE_FOR_THEME if theme else messages.NO_SUCH_SIZE
        offered = either(map(str, sizes(theme)))
        raise NotationError(
            words.format(theme=quote(str(theme)), sizes=offered, given=quote(cards))
        )


def fresh_study(theme: Theme | None, cards: int, seed: int | str) -> Study:
    """Make a study that meets the book's standard, on this theme or else on any."""
    check_size(theme, cards)
    chance = Chance("fresh study", theme or "any", cards, seed)
    theme = theme or chance.pick([each for each in Theme if cards in stock(each)])
    finds = map(read_source, chance.shuffled(stock(theme)[cards]))
    deals = (deal for find in finds for deal in _variants(find, theme, chance))
    return study_of(next(deal for deal in deals if teaches(_ending(deal), theme)), theme)


def study_of(source: Deal, theme: Theme) -> Study:
    """Make a study of the position that a deal has reached. Its title keeps the theme secret."""
    position = _ending(source)
    trump = position.trump
    return Study(
        id=position_id("fresh", position),
        title=messages.ENDING_WITH_TRUMPS.format(trump=trump.label)
        if trump.suit
        else messages.ENDING_AT_NO_TRUMPS,
        theme=theme,
        explanation=explain(position, theme),
        position=position,
        target=in_reach(position),
        source=source,
    )


def _variants(find: Deal, theme: Theme, chance: Chance) -> Iterator[Deal]:
    """Give deals to prove: one much changed, one with only other suits, and the find itself."""
    suits = chance.shuffled(SUITS)
    deal = recoloured = _relabelled(find, lambda card: Card(suits[card.suit], card.rank))
    for _ in range(_NUDGES):
        deal = _nudged(deal, chance) or deal
    tries, enough = _SWAPS[_ending(find).tricks_left]
    for _ in range(tries):
        changed = _swapped(deal, chance)
        if changed and teaches(_ending(changed), theme, natural):
            deal, enough = changed, enough - 1
        if not enough:
            break
    yield deal
    yield recoloured
    yield find


def _nudged(deal: Deal, chance: Chance) -> Deal | None:
    """Exchange a card with a played one of the next rank, which leaves the ending's logic alone."""
    card = chance.pick([card for hand in deal.hands.values() for card in hand])
    wanted = card.suit, card.rank + chance.pick((-1, 1))
    gone = (each for trick in deal.tricks for each in trick.cards)
    neighbour = next((each for each in gone if (each.suit, each.rank) == wanted), None)
    return _exchanged(deal, card, neighbour) if neighbour else None


def _swapped(deal: Deal, chance: Chance) -> Deal | None:
    """Exchange two players' cards, each of a suit in which the other has not shown a void."""
    voids = deal.view(Seat.SOUTH).voids
    held = [(seat, card) for seat, hand in deal.hands.items() for card in hand]
    pairs = [
        (card, other)
        for (seat, card), (other_seat, other) in combinations(held, 2)
        if seat is not other_seat
        and card.suit not in voids[other_seat]
        and other.suit not in voids[seat]
    ]
    return _exchanged(deal, *chance.pick(pairs)) if pairs else None


def _exchanged(deal: Deal, first: Card, second: Card) -> Deal | None:
    """Exchange two cards throughout a deal, unless that changes who won an earlier trick."""
    swap = {first: second, second: first}
    try:
        changed = _relabelled(deal, lambda card: swap.get(card, card), keep_trumps=True)
    except IllegalActionError:
        return None
    return changed if changed.turn is deal.turn else None


def _relabelled(deal: Deal, new: Callable[[Card], Card], *, keep_trumps: bool = False) -> Deal:
    """Replay a deal with other cards, after a short auction that reaches the matching contract."""
    contract, declarer = deal.contract, deal.declarer
    assert contract is not None
    assert declarer is not None
    if contract.strain.suit and not keep_trumps:
        contract = Bid(contract.level, new(Card(contract.strain.suit, 2)).suit.strain)
    start = Deal.of(BySeat(Hand(map(new, hand)) for hand in deal.dealt.values()))
    return start.at_contract(contract, declarer=declarer).after(*map(new, deal.played))


def _ending(deal: Deal) -> Position:
    if deal.position is None:
        raise NotationError(messages.NEEDS_A_CONTRACT)
    return deal.position
