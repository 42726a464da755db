"""Laying out a deal as South sees it. No other hand is shown until the deal has ended."""

from functools import lru_cache

from vint.engine import Auction, Bid, Card, Deal, Phase, Rubber, Seat, Side
from vint.engine.cut import Cut
from vint.play.messages import tell_bidder
from vint.players import Choice
from vint.players.bidding import meanings
from vint.table.scene import Ask, Fact, Mark, Scene, ShownAuction, ShownSeat
from vint.table.scene_parts import (
    bid_ask,
    card_ask,
    race_bars,
    shown_auction,
    shown_hand,
    shown_trick,
    trump_fact,
)


def laid_out(
    rubber: Rubber,
    *,
    title: str,
    cut: Cut | None,
    gathering: bool,
    deciding: bool,
    hinted: Choice | None,
    scored: bool,
) -> Scene:
    """Show the seats, the auction, the trick and the standing."""
    deal = rubber.deal
    seats = {str(seat): _name_plate(deal, seat, cut) for seat in Seat}
    if deal.turn is None and not gathering:
        for seat in Seat:
            seats[seat]["cards"] = shown_hand(deal.dealt[seat])
    else:
        for seat in Seat:
            seats[seat]["turn"] = seat is deal.turn and not gathering
            if seat is not Seat.SOUTH:
                seats[seat]["hidden"] = len(deal.hands[seat])
        card = hinted.action if hinted else None
        marks: dict[Card, Mark] = {card: "hint"} if isinstance(card, Card) else {}
        playing_to = deal.table if deciding else None
        seats["S"]["cards"] = shown_hand(deal.hands["S"], playing_to=playing_to, marks=marks)
    scene: Scene = {
        "title": title,
        "seats": seats,
        "facts": _facts(deal),
        "auction": _auction(deal.auction),
    }
    if deal.table:
        scene["trick"] = shown_trick(deal.tricks[-1] if gathering else deal.table)
    if put_away := deal.tricks[:-1] if gathering else deal.tricks:
        scene["last_trick"] = shown_trick(put_away[-1])
    if scored:
        scene["bars"] = race_bars(rubber.pages[-1].race, goal=deal.rules.game_points)
    return scene


def asked(deal: Deal, deciding: bool, hinted: Choice | None, *, scored: bool) -> Ask:
    """Ask for a call or a card. Out of turn the controls stay, and wait."""
    action = hinted.action if hinted else None
    if deal.phase is not Phase.AUCTION:
        return card_ask(
            waiting=not deciding, suggested=action if isinstance(action, Card) else None
        )
    ask = bid_ask(deal.auction, intent="call", scored=scored)
    ask["waiting"] = not deciding
    if isinstance(action, Bid):
        ask["suggested"] = str(action)
    return ask


def cut_seats(cut: Cut) -> dict[str, ShownSeat]:
    """Show the card that each player drew."""
    seats: dict[str, ShownSeat] = {}
    for seat, card in cut.cards.items():
        tags = [*_own_name(seat, cut), *["Dealer"] * (seat is cut.dealer)]
        seats[seat] = {"name": seat.player, "tags": tags, "cards": [{"card": str(card)}]}
    return seats


def _own_name(seat: Seat, cut: Cut | None) -> list[str]:
    return [cut.players[seat]] if cut and seat is not Seat.SOUTH else []


def _name_plate(deal: Deal, seat: Seat, cut: Cut | None) -> ShownSeat:
    role, holder = ("Declarer", deal.declarer) if deal.declarer else ("Dealer", deal.dealer)
    plate: ShownSeat = {
        "name": seat.player,
        "tags": [*_own_name(seat, cut), *[role] * (seat is holder)],
    }
    calls = [call for caller, call in deal.auction.history[-4:] if caller is seat]
    if calls and deal.phase is Phase.AUCTION and seat is not deal.turn:
        plate["says"] = calls[-1].label
    return plate


def _facts(deal: Deal) -> list[Fact]:
    contract, declarer = deal.contract, deal.declarer
    if contract is None or declarer is None:
        return [{"label": "Highest bid", "value": tell_bidder(deal.auction)}]
    facts: list[Fact] = [
        {"label": "Contract", "value": tell_bidder(deal.auction)},
        trump_fact(contract.strain),
    ]
    for side, label in zip(Side, ("Our tricks", "Their tricks"), strict=True):
        promised = f" (need {contract.tricks})" if side is declarer.side else ""
        facts.append({"label": label, "value": f"{deal.tricks_won[side]}{promised}"})
    return facts


@lru_cache(maxsize=16)
def _auction(auction: Auction) -> ShownAuction:
    """Show the calls with their meanings, which are worked out once and not at every card."""
    return shown_auction(auction, meanings=meanings(auction))
