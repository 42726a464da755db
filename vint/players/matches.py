"""A match over duplicate deals: each is played twice, so both players hold the same cards."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Protocol

from vint.engine import (
    SEATS,
    Action,
    Card,
    Deal,
    IllegalActionError,
    NotationError,
    Rules,
    Side,
    View,
    VintError,
)
from vint.engine.notation import quote
from vint.players.choice import Choice, Level
from vint.players.computer import Computer
from vint.players.results import MatchResult, Pair

Chooser = Callable[[View], Choice | Action | str]


class Chooses(Protocol):
    """Anything that chooses as a `Computer` does."""

    def choose(self, view: View, /) -> Choice | Action | str: ...


Player = Chooser | Chooses | str
"""A function of the view, an object with ``choose(view)``, or a computer level's name."""

MOST_DEALS = 100_000


def match(
    player: Player,
    *,
    against: Player = "club",
    deals: int = 20,
    seed: int = 1,
    rules: Rules | str = "1886",
    bidding: bool = False,
) -> MatchResult:
    """Play each of some deals twice: ``player`` holds North and South, and then East and West.

    A player answers a view with a card, its text, or a `Choice`. The club player bids for all
    four, so that only the card play differs. With ``bidding=True`` each makes its own calls too.

    >>> result = match(lambda view: view.legal[0], deals=3)
    >>> len(result.pairs), result.tricks < 6.5
    (3, True)
    """
    if type(deals) is not int or not 1 <= deals <= MOST_DEALS:
        raise NotationError(f"A match has from 1 to {MOST_DEALS:,} deals, not {quote(deals)}.")
    if type(seed) is not int:
        raise NotationError(f"A seed is a whole number, such as 7, not {quote(seed)}.")
    starts = starting_deals(seed, rules=rules, bid=not bidding)
    pairs = tuple(duplicate(start, player, against) for start in islice(starts, deals))
    return MatchResult(_name(player), _name(against), pairs, bidding)


def starting_deals(seed: int | str, *, rules: Rules | str = "1886", bid: bool) -> Iterator[Deal]:
    """Give shuffled deals for ever. With ``bid``, give those that the club player has bid on."""
    rule_set = Rules.parse(rules)
    for number in count():
        deal = Deal.shuffled(f"match/{seed}/{number}", dealer=SEATS[number % 4], rules=rule_set)
        deal = bid_out(deal) if bid else deal
        if deal.turn:
            yield deal


def bid_out(deal: Deal) -> Deal:
    """Finish a deal's auction, with the club player calling for all four."""
    bidder = Computer(Level.CLUB)
    while seat := deal.auction.turn:
        deal = deal.after(bidder.choose(deal.view(seat)).action)
    return deal


def duplicate(start: Deal, player: Player, against: Player) -> Pair:
    """Play a deal out twice, with the players changing sides."""
    return Pair(play_out(start, player, against), play_out(start, against, player))


def play_out(deal: Deal, north_south: Player, east_west: Player) -> Deal:
    """Play a deal to its end."""
    players = {Side.NS: north_south, Side.EW: east_west}
    choosers = {side: _chooser(player) for side, player in players.items()}
    while seat := deal.turn:
        view = deal.view(seat)
        try:
            answer = choosers[seat.side](view)
        except Exception as error:
            error.add_note(f"{_name(players[seat.side])} was choosing {_where(view)}.")
            raise
        deal = _obey(deal, answer, _name(players[seat.side]))
    return deal


def _obey(deal: Deal, answer: object, name: str) -> Deal:
    action = answer.action if isinstance(answer, Choice) else answer
    try:
        if not isinstance(action, Action | str):
            advice = " Is a return missing?" if action is None else ""
            raise NotationError(f"That is not a card or a call.{advice}")
        return deal.after(action)
    except VintError as error:
        assert deal.turn, "the player was on turn"
        view = deal.view(deal.turn)
        shown = action.label if isinstance(action, Card) else quote(action)
        kind = IllegalActionError if isinstance(error, IllegalActionError) else NotationError
        raise kind(
            f"{name} answered {shown} {_where(view)}. {error} Choose from view.legal."
        ) from None


def _where(view: View) -> str:
    when = f"at trick {len(view.tricks) + 1}" if view.table else "in the auction"
    return f"for {view.seat.label} {when}, holding {view.hand}"


def _chooser(player: object) -> Chooser:
    if isinstance(player, str):
        return Computer(player).choose
    if isinstance(player, type):
        raise NotationError(f"{player.__name__} is a class. Make a player: {player.__name__}().")
    chooser: Chooser | None = getattr(player, "choose", player if callable(player) else None)
    if not callable(chooser):
        raise NotationError(
            f"{quote(player)} is not a player. Give a function of the view, "
            "an object with choose(view), or novice, club or expert."
        )
    return chooser


def _name(player: Player) -> str:
    if isinstance(player, str):
        return Level.parse(player).value
    if isinstance(player, Computer):
        return player.level.value
    name: str = getattr(player, "__name__", type(player).__name__)
    return "Your player" if name == "<lambda>" else name
