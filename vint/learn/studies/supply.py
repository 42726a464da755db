"""The endless supply: fresh studies by theme and size.

Mining a rare theme can take thousands of deals, so each study starts from a mined find. Its suits
are changed, and cards are moved between the hands for as long as it still teaches its theme. The
work is counted and never timed, so a seed gives the same study on any machine.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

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
)
from vint.engine.notation import quote
from vint.engine.words import listed
from vint.learn.studies.best_play import in_reach, natural
from vint.learn.studies.hints import explain
from vint.learn.studies.shelf import read_source, stock
from vint.learn.studies.standards import SIZES, teaches
from vint.learn.studies.study import Study, position_id
from vint.learn.studies.themes import Theme

_SWAPS = {2: 30, 3: 30, 4: 24, 5: 16, 6: 10}  # how many to try: each costs more in a longer ending


def sizes(theme: Theme | None) -> list[int]:
    """List the sizes that a theme comes in. Some ideas need three cards or more."""
    return list(SIZES if theme is None else stock(theme))


def check_size(theme: Theme | None, cards: int) -> None:
    """Refuse a size that the theme does not come in."""
    if type(cards) is not int or cards not in sizes(theme):
        kind = f"Studies on the theme {quote(str(theme))}" if theme else "Studies"
        raise NotationError(
            f"{kind} have {listed(map(str, sizes(theme)), 'or')} cards a hand, not {quote(cards)}."
        )


def fresh_study(theme: Theme | None, cards: int, seed: int | str) -> Study:
    """Make a study that meets the book's standard, on this theme or else on any."""
    check_size(theme, cards)
    chance = Chance("fresh study", theme or "any", cards, seed)
    theme = theme or chance.pick([each for each in Theme if cards in stock(each)])
    find = read_source(chance.pick(stock(theme)[cards]))
    proved = (deal for deal in _variants(find, theme, chance) if teaches(_ending(deal), theme))
    return study_of(next(proved, find), theme)


def study_of(source: Deal, theme: Theme) -> Study:
    """Make a study of the position that a deal has reached. Its title keeps the theme secret."""
    position = _ending(source)
    trump = position.trump
    return Study(
        id=position_id("fresh", position),
        title=f"An ending in {trump.label}" if trump.suit else "An ending with no trumps",
        theme=theme,
        explanation=explain(position, theme),
        position=position,
        target=in_reach(position),
        source=source,
    )


def _variants(find: Deal, theme: Theme, chance: Chance) -> Iterator[Deal]:
    """Give a much changed deal to prove, and then one with only its suits changed."""
    suits = chance.shuffled(SUITS)
    deal = recoloured = _relabelled(find, lambda card: Card(suits[card.suit], card.rank))
    for _ in range(_SWAPS[_ending(find).tricks_left]):
        with suppress(IllegalActionError):  # the swap does not fit the earlier play
            changed = _swapped(deal, chance)
            if changed.turn is deal.turn and teaches(_ending(changed), theme, natural):
                deal = changed
    yield deal
    yield recoloured


def _swapped(deal: Deal, chance: Chance) -> Deal:
    """Exchange a card with another player's, or with a played card of nearly its rank."""
    holders = {card: seat for seat, hand in deal.hands.items() for card in hand}
    first = chance.pick(list(holders))
    others = [card for card, seat in holders.items() if seat is not holders[first]]
    others += [c for c in deal.played if c.suit is first.suit and abs(c.rank - first.rank) < 3]
    second = chance.pick(others)
    swap = {first: second, second: first}
    return _relabelled(deal, lambda card: swap.get(card, card), keep_trumps=True)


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
        raise NotationError("A study needs a deal whose auction has reached a contract.")
    return deal.position
