"""A duplicate match: each deal or rubber is played twice, so both players hold the same cards."""

from collections.abc import Iterable, Iterator
from itertools import count, islice

from vint.engine import SEATS, Chance, Deal, NotationError, Rubber, Rules, Side
from vint.engine.notation import quote, whole_number
from vint.messages import nouns
from vint.players import messages
from vint.players.computer import Computer
from vint.players.level import Level
from vint.players.results import MatchResult, Pair
from vint.players.seating import Entrant, read_player
from vint.words import plural

MOST_GAMES = 100_000

LONGEST_RUBBER = 100
"""A rubber that nobody has won after this many deals is scored as it stands."""

_BIDDER = Computer(Level.CLUB)


def match(
    player: Entrant,
    *,
    against: Entrant = "club",
    deals: int | Iterable[Deal | str] | None = None,
    rubbers: int | None = None,
    seed: int = 1,
    rules: Rules | str = "1886",
    bidding: bool = False,
) -> MatchResult:
    """Play each of some deals twice: ``player`` holds North and South, and then East and West.

    A player answers a view with a card, its text, or a `Choice`. The club player bids for all
    four, so that only the card play differs. With ``bidding=True`` each makes its own calls too.
    ``deals`` is how many to shuffle (twenty, unless told), or the deals themselves. ``rubbers``
    plays so many whole rubbers instead.

    >>> result = match(lambda view: view.legal[0], deals=3)
    >>> len(result.pairs), result.tricks < 6.5
    (3, True)
    """
    ours, theirs = read_player(player), read_player(against)
    seed = whole_number(seed, messages.A_SEED)
    pairs: list[Pair[Deal] | Pair[Rubber]]
    if rubbers is None:
        starts = _deals_for(20 if deals is None else deals, seed, rules, bidding=bidding)
        pairs = [duplicate(start, ours, theirs) for start in starts]
    elif deals is None:
        draws = (Chance("match", seed, n) for n in range(_how_many(rubbers, nouns.RUBBER)))
        fresh = (Rubber(draw.below(1_000_000), rules=rules) for draw in draws)
        pairs = [
            Pair(_rubber(each, ours, theirs, bidding), _rubber(each, theirs, ours, bidding))
            for each in fresh
        ]
    else:
        raise NotationError(messages.DEALS_OR_RUBBERS)
    return MatchResult(ours.name, theirs.name, tuple(pairs), bidding)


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
    while seat := deal.auction.turn:
        deal = deal.after(_BIDDER.choose(deal.view(seat)).action)
    return deal


def duplicate(start: Deal, player: Entrant, against: Entrant) -> Pair[Deal]:
    """Play a deal out twice, with the players changing sides."""
    return Pair(play_out(start, player, against), play_out(start, against, player))


def play_out(deal: Deal, north_south: Entrant, east_west: Entrant) -> Deal:
    """Play a deal to its end."""
    players = {Side.NS: read_player(north_south), Side.EW: read_player(east_west)}
    while seat := deal.turn:
        deal = deal.after(players[seat.side].choose(deal.view(seat)).action)
    return deal


def _rubber(rubber: Rubber, north_south: Entrant, east_west: Entrant, bidding: bool) -> Rubber:
    players = {Side.NS: read_player(north_south), Side.EW: read_player(east_west)}
    while True:
        while seat := rubber.deal.turn:
            player = players[seat.side] if bidding or rubber.deal.contract else _BIDDER
            rubber = rubber.after(player.choose(rubber.view(seat)).action)
        if rubber.winner or len(rubber.pages) == LONGEST_RUBBER:
            return rubber
        rubber = rubber.next_deal()


def _deals_for(deals: object, seed: int, rules: Rules | str, *, bidding: bool) -> Iterable[Deal]:
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        return islice(
            starting_deals(seed, rules=rules, bid=not bidding), _how_many(deals, nouns.DEAL)
        )
    starts = [_restarted(each, rules, bidding=bidding) for each in islice(deals, MOST_GAMES + 1)]
    _how_many(len(starts), nouns.DEAL)
    return starts


def _restarted(given: object, rules: Rules | str, *, bidding: bool) -> Deal:
    """Take a given deal back to its first call; or, if the players do not bid, its first lead."""
    if not isinstance(given, Deal | str):
        raise NotationError(messages.NOT_A_DEAL.format(given=quote(given)))
    deal = given if isinstance(given, Deal) else Deal.parse(given, rules=rules)
    return deal.rewound() if bidding else bid_out(deal.rewound(len(deal.auction.calls)))


def _how_many(given: object, noun: str) -> int:
    number = whole_number(given, messages.A_LENGTH)
    if not 1 <= number <= MOST_GAMES:
        raise NotationError(
            messages.BAD_LENGTH.format(
                most=MOST_GAMES, units=plural(MOST_GAMES, noun), given=quote(number)
            )
        )
    return number
