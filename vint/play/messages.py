"""Saying how a deal, a game and a rubber stand."""

from vint.engine import Auction, Deal, Phase, Rubber, Seat, Side
from vint.engine.cut import Cut
from vint.engine.words import capital, number, pair, spelled, who
from vint.table.scene_parts import does


def tell_turn(deal: Deal) -> str:
    """Say whose turn it is, and to do what."""
    seat, table = deal.turn, deal.table
    if seat is None:
        return ""
    if seat is not Seat.SOUTH:
        return f"{seat.player} to {'call' if not table else 'play' if table.cards else 'lead'}."
    if table is None:
        return "Your call: bid, or pass." if len(deal.legal) > 1 else "Your call. You must pass."
    if table.suit_led is None:
        return "Your lead: play any card."
    if deal.hands[seat].suit(table.suit_led):
        return f"Your turn: play a {table.suit_led.singular}."
    return f"Your turn. You have no {table.suit_led.label}, so play any card."


def tell_bidder(auction: Auction) -> str:
    """Name the highest bid and who made it: "4♦ by Partner"."""
    if auction.bid is None or auction.bidder is None:
        return "None"
    return f"{auction.bid.label} by {who(auction.bidder)}"


def tell_contract(deal: Deal) -> str:
    """Say what the contract asks for."""
    contract, declarer = deal.contract, deal.declarer
    if contract is None or declarer is None:
        return ""
    trumps = f"{contract.strain.label} as trumps" if contract.strain.suit else "no trumps"
    return (
        f"The contract is {contract.label}: {pair(declarer.side)} need "
        f"{spelled(contract.tricks, 'trick')}, with {trumps}. {does(declarer.left, 'lead')}."
    )


def tell_outcome(deal: Deal) -> str:
    """Say whether the contract was made."""
    contract, declarer = deal.contract, deal.declarer
    if deal.phase is Phase.THROWN_IN or contract is None or declarer is None:
        passes = capital(number(deal.rules.opening_passes))
        return f"{passes} passes and no bid, so the deal is thrown in."
    taken = deal.tricks_won[declarer.side]
    took = f"{declarer.side.players} took {spelled(taken, 'trick')}"
    if taken < contract.tricks:
        return f"{took}, so {contract.label} fails by {number(contract.tricks - taken)}."
    return f"{took}, so {contract.label} is made."


def tell_crossing(rubber: Rubber) -> str:
    """Say who won a game in the deal in hand, and on which trick."""
    race = rubber.pages[-1].race
    if race.winner is None:
        return ""
    goal = rubber.rules.game_points
    return f"{race.winner.players} win a game, by reaching {goal:,} first, on trick {race.trick}."


def tell_results(rubber: Rubber) -> str:
    """Give a finished rubber's two results: who won it, and who leads on points."""
    winner, ahead, totals = rubber.winner, rubber.ahead, rubber.totals
    if winner is None:
        return ""
    won = f"{winner.players} win the {length_name(rubber)}"
    if ahead is None:
        return f"{won}. The points are level, at {totals[winner]:,} each."
    points = f"on points, by {totals[ahead]:,} to {totals[ahead.other]:,}"
    if ahead is winner:
        return f"{won}, and lead {points}."
    return f"{won}, but {pair(ahead)} lead {points}."


def tell_games(rubber: Rubber) -> str:
    """Give the games won so far, the learner's side first."""
    return f"games {rubber.games[Side.NS]}–{rubber.games[Side.EW]}"


def tell_cut(cut: Cut, *, high: bool) -> str:
    """Say what the cut decided."""
    best, ace = ("highest", "high") if high else ("lowest", "low")
    dealer = "You deal" if cut.dealer is Seat.SOUTH else f"{cut.players[cut.dealer]} deals"
    return (
        f"Each draws a card, with the ace {ace}. The two {best} are partners, and the {best} "
        f"deals. {cut.players[Seat.NORTH]} is your partner. {dealer}."
    )


def length_name(rubber: Rubber) -> str:
    """Say "rubber", or "game" where one game ends it."""
    return "game" if rubber.rules.games_to_win == 1 else "rubber"
