"""Putting the engine's hands, tricks and auctions into a scene, and into words."""

from collections.abc import Iterable, Mapping, Sequence

from vint.engine import (
    Auction,
    Bid,
    Call,
    Card,
    Hand,
    Hands,
    Position,
    Race,
    Rules,
    Seat,
    Side,
    Strain,
    Suit,
    Trick,
)
from vint.engine.drawing import ranks_in
from vint.engine.suits import PBN_SUITS
from vint.engine.words import capital, spelled
from vint.table.blocks import Grid
from vint.table.scene import (
    Ask,
    Bar,
    Fact,
    Mark,
    ShownAuction,
    ShownCall,
    ShownCard,
    ShownSeat,
    ShownTrick,
)

_FAN = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)  # black and red by turns


def fanned(cards: Iterable[Card]) -> list[Card]:
    """Put cards in the order in which a hand is shown."""
    return sorted(cards, key=lambda card: (_FAN.index(card.suit), -card.rank))


def shown_hand(
    hand: Hand, *, playing_to: Trick | None = None, marks: Mapping[Card, Mark] | None = None
) -> list[ShownCard]:
    """Show a hand. If it is playing to a trick, each card can be picked or says why not."""
    cards = []
    for card in fanned(hand):
        shown: ShownCard = {"card": str(card)}
        if playing_to and (reason := playing_to.why_not(card, hand)):
            shown["why_not"] = reason
        elif playing_to:
            shown["pick"] = True
        if marks and card in marks:
            shown["mark"] = marks[card]
        cards.append(shown)
    return cards


def open_seats(
    position: Position, *, playing: Seat | None = None, marks: Mapping[Card, Mark] | None = None
) -> dict[str, ShownSeat]:
    """Show all four hands. The cards of ``playing`` can be picked when that seat is on turn."""
    return {
        seat: {
            "name": seat.player,
            "turn": seat is position.turn,
            "cards": shown_hand(
                hand,
                playing_to=position.table if seat is playing is position.turn else None,
                marks=marks,
            ),
        }
        for seat, hand in position.hands.items()
    }


def hands_grid(hands: Hands, *, corner: str = "") -> Grid:
    """Write four hands out, with a row for each player and a column for each suit."""
    rows = [
        [seat.player, *(ranks_in(hand, suit) for suit in PBN_SUITS)] for seat, hand in hands.items()
    ]
    return {"type": "grid", "head": [corner, *(suit.sign for suit in PBN_SUITS)], "rows": rows}


def shown_trick(trick: Trick) -> ShownTrick:
    """Show a trick, with its winner marked once all four have played."""
    cards: list[ShownCard] = [{"card": str(card), "seat": seat} for seat, card in trick.plays]
    if not trick.complete:
        return {"cards": cards}
    cards[trick.cards.index(trick.best)]["mark"] = "winner"
    return {"cards": cards, "winner": trick.winner}


def shown_auction(auction: Auction, *, meanings: Sequence[str] = ()) -> ShownAuction:
    """Show the calls so far, each with its meaning if those are given."""
    calls: list[ShownCall] = [
        {"call": str(call), "text": call.label, "seat": seat} for seat, call in auction.history
    ]
    for call, meaning in zip(calls, meanings, strict=False):
        call["meaning"] = meaning
    return {
        "calls": calls,
        "open": not auction.closed,
        "passes": f"{auction.passes} of {auction.passes_needed}",
    }


def bid_meaning(bid: Bid, rules: Rules, *, scored: bool = True) -> str:
    """Say what a bid promises and pays: "2♥: eight tricks, 20 a trick"."""
    promise = f"{bid.label}: {spelled(bid.tricks, 'trick')}"
    return f"{promise}, {rules.trick_value(bid)} a trick" if scored else promise


def bid_ask(auction: Auction, *, intent: str, scored: bool = True) -> Ask:
    """Ask for a call, from among the legal bids."""
    rules = auction.rules
    bids: list[ShownCall] = [
        {"call": str(bid), "text": bid.label, "meaning": bid_meaning(bid, rules, scored=scored)}
        for bid in auction.legal
        if isinstance(bid, Bid)
    ]
    return {"kind": "bid", "intent": intent, "bids": bids}


def card_ask(*, waiting: bool = False, suggested: Card | None = None) -> Ask:
    """Ask for a card, to be sent with the intent ``play``."""
    ask: Ask = {"kind": "card", "intent": "play", "verb": "Play card", "waiting": waiting}
    if suggested:
        ask["suggested"] = str(suggested)
    return ask


def trump_fact(trump: Strain) -> Fact:
    """Name the trumps."""
    value = f"{trump.sign} {capital(trump.label)}" if trump.suit else "None"
    return {"label": "Trumps", "value": value}


def race_bars(race: Race, *, goal: int) -> list[Bar]:
    """Show the race to game, with the crossing marked."""
    bars: list[Bar] = [
        {"label": side.players, "side": side, "value": race.counters[side], "goal": goal}
        for side in Side
    ]
    for bar in bars:
        if bar["side"] == race.winner:
            bar["note"] = f"Game, on trick {race.trick}"
    return bars


def does(seat: Seat, verb: str) -> str:
    """Put a player before a verb: "You play", "West passes"."""
    if seat is Seat.SOUTH:
        return f"You {verb}"
    return f"{seat.player} {verb}{'es' if verb.endswith('s') else 's'}"


def tell_action(seat: Seat, action: Call | Card) -> str:
    """Say what a player did, in words that read well aloud."""
    if isinstance(action, Card):
        return f"{does(seat, 'play')} the {action.name}."
    if isinstance(action, Bid):
        return f"{does(seat, 'bid')} {action.name}."
    return f"{does(seat, 'pass')}."


def tell_trick(trick: Trick) -> str:
    """Say who won a trick."""
    return f"{does(trick.winner, 'win')} the trick with the {trick.best.name}."
