"""One moment of a deal with the hands open, and stepping from it to the next."""

from vint.engine import Deal, Phase, Seat, Side
from vint.engine.words import spelled
from vint.players.bidding import meanings
from vint.table.blocks import paragraph
from vint.table.scene import Button, Fact, Scene, ShownSeat
from vint.table.scene_parts import (
    does,
    shown_auction,
    shown_hand,
    shown_trick,
    tell_action,
    tell_trick,
    trump_fact,
)


def moment(deal: Deal, *, title: str) -> Scene:
    """Show a deal as it stands. A finished trick stays on the table until the next lead."""
    scene: Scene = {
        "title": title,
        "facts": _facts(deal),
        "seats": {seat: _seat(deal, seat) for seat in Seat},
        "auction": shown_auction(deal.auction, meanings=meanings(deal.auction)),
    }
    if deal.table:
        finished = deal.tricks and not deal.trick
        scene["trick"] = shown_trick(deal.tricks[-1] if finished else deal.table)
    if deal.tricks:
        scene["last_trick"] = shown_trick(deal.tricks[-1])
    if deal.phase is Phase.THROWN_IN:
        scene["auction"]["open"] = True
    elif deal.phase is Phase.AUCTION and deal.actions:
        scene["blocks"] = [paragraph(f"What it tells the table: {meanings(deal.auction)[-1]}")]
    return scene


def stops(deal: Deal) -> list[int]:
    """List the numbers of actions worth stopping at. The passes that end an auction are one."""
    calls = len(deal.auction.calls)
    closing = range(calls - deal.auction.passes + 1, calls) if deal.contract else ()
    return [count for count in range(len(deal.actions) + 1) if count not in closing]


def step_buttons(*, first: bool, last: bool) -> list[Button]:
    """Give Previous and Next, which the arrow keys press too."""
    earlier: Button = {"intent": "earlier", "label": "Previous", "key": "ArrowLeft"}
    later: Button = {"intent": "later", "label": "Next", "key": "ArrowRight", "primary": True}
    if first:
        earlier["why_not"] = "This is the start of the deal."
    if last:
        later["why_not"] = "This is the end of the deal."
    return [earlier, later]


def tell_latest(deal: Deal) -> str:
    """Say what has just happened."""
    if deal.phase is Phase.THROWN_IN:
        return "Nobody bid, so the deal is thrown in."
    if deal.played:
        trick = deal.table if deal.trick and deal.table else deal.tricks[-1]
        told = tell_action(*trick.plays[-1])
        return f"{told} {tell_trick(trick)}" if trick.complete else told
    if deal.contract and deal.declarer:
        return f"Everyone passes. {does(deal.declarer, 'declare')} {deal.contract.label}."
    if deal.actions:
        return tell_action(*deal.auction.history[-1])
    return f"{does(deal.dealer, 'deal')}, and the auction begins."


def tell_result(deal: Deal) -> str:
    """Say how a finished deal's contract fared."""
    assert deal.contract, "the deal was played"
    assert deal.declarer
    side, bid = deal.declarer.side, deal.contract
    short = bid.tricks - deal.tricks_won[side]
    fate = f"fell {spelled(short, 'trick')} short of" if short > 0 else "made"
    return f"{side.players} took {spelled(deal.tricks_won[side], 'trick')}, and {fate} {bid.label}."


def _facts(deal: Deal) -> list[Fact]:
    if not (deal.contract and deal.declarer):
        return []
    return [
        {"label": does(deal.declarer, "declare"), "value": deal.contract.label},
        trump_fact(deal.contract.strain),
        *(Fact(label=side.players, value=str(deal.tricks_won[side])) for side in Side),
    ]


def _seat(deal: Deal, seat: Seat) -> ShownSeat:
    """Show a player. Once the cards have run out, the hand comes back as it was dealt."""
    roles = {"Dealer": deal.dealer, "Declarer": deal.declarer}
    return {
        "name": seat.player,
        "tags": [role for role, holder in roles.items() if holder is seat],
        "turn": seat is deal.turn,
        "cards": shown_hand((deal.hands if deal.turn else deal.dealt)[seat]),
    }
