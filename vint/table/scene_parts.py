"""The parts from which scenes are built: hands, tricks, the auction, and the usual controls."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby

from vint.engine import (
    BIDS,
    SEATS,
    STRAINS,
    Auction,
    Bid,
    Card,
    Deal,
    Hand,
    Hands,
    Playout,
    Position,
    Race,
    Rules,
    Seat,
    Strain,
    Suit,
    Trick,
)
from vint.engine.suits import PBN_SUITS
from vint.messages import nouns
from vint.table import messages
from vint.table.blocks import Grid, grid
from vint.table.scene import (
    Ask,
    Bar,
    Button,
    Mark,
    SceneFact,
    ScenePart,
    ShownAuction,
    ShownCall,
    ShownCard,
    ShownSeat,
    ShownTrick,
)
from vint.viewer import LEARNER, Viewer
from vint.words import capital, spelled

DealOrPlayout = Deal | Playout
"""Cards in play: a whole deal, or an ending that begins from a position."""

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


def shown_cards(
    game: DealOrPlayout,
    viewer: Viewer,
    *,
    face_up: Collection[Seat] = (),
    gathering: bool = False,
    picking: bool = False,
    marks: Mapping[Card, Mark] | None = None,
) -> ScenePart:
    """Show the seats and the tricks. Hands lie face down unless they are ``face_up``.

    While ``gathering``, the trick just finished stays in the middle. If ``picking``, the cards
    of the player on turn answer the ask.
    """
    seats: dict[str, ShownSeat] = {}
    for seat, hand in game.hands.items():
        on_turn = seat is game.turn and not gathering
        seats[seat] = {"name": viewer.name(seat), "turn": on_turn}
        if seat in face_up:
            trick = game.table if picking and on_turn else None
            seats[seat]["cards"] = shown_hand(hand, playing_to=trick, marks=marks)
        else:
            seats[seat]["hidden"] = len(hand)
    scene: ScenePart = {"viewer": viewer.bottom, "seats": seats}
    if game.table:
        scene["trick"] = shown_trick(game.tricks[-1] if gathering else game.table)
    if put_away := game.tricks[:-1] if gathering else game.tricks:
        scene["last_trick"] = shown_trick(put_away[-1])
    return scene


def shown_position(position: Position, *, marks: Mapping[Card, Mark] | None = None) -> ScenePart:
    """Show four open hands as a diagram, in which nobody is on turn."""
    scene = shown_cards(Playout(position), LEARNER, face_up=SEATS, marks=marks)
    for seat in scene["seats"].values():
        seat["turn"] = False
    return scene


def hands_grid(hands: Hands, *, corner: str = "", viewer: Viewer = LEARNER) -> Grid:
    """Write four hands out, with a row for each player and a column for each suit."""
    rows = [[viewer.name(seat), *map(hand.ranks, PBN_SUITS)] for seat, hand in hands.items()]
    return grid([corner, *(suit.sign for suit in PBN_SUITS)], rows)


def values_grid(rules: Rules) -> Grid:
    """Give a row to each level: the tricks that it promises, and each strain's trick value."""
    rows = [
        [str(level), str(tricks), *(str(rules.trick_value(bid)) for bid in bids)]
        for (level, tricks), bids in groupby(BIDS, lambda bid: (bid.level, bid.tricks))
    ]
    head = [messages.LEVEL, messages.TRICKS, *(strain.sign for strain in STRAINS)]
    return grid(head, rows)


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
        "passes": messages.PASSES.format(passes=auction.passes, needed=auction.passes_needed),
    }


def bid_meaning(bid: Bid, rules: Rules, *, scored: bool = True) -> str:
    """Say what a bid promises and pays: "2♥: eight tricks, 20 a trick"."""
    words = messages.BID_PROMISES_AND_PAYS if scored else messages.BID_PROMISES
    tricks = spelled(bid.tricks, nouns.TRICK)
    return words.format(bid=bid.label, tricks=tricks, value=rules.trick_value(bid))


def bid_ask(auction: Auction, *, intent: str, scored: bool = True) -> Ask:
    """Ask for a call, from among the legal bids."""
    rules = auction.rules
    bids: list[ShownCall] = [
        {"call": str(bid), "text": bid.label, "meaning": bid_meaning(bid, rules, scored=scored)}
        for bid in auction.legal
        if isinstance(bid, Bid)
    ]
    return {"kind": "bid", "intent": intent, "bids": bids}


def card_ask(*, waiting: bool = False) -> Ask:
    """Ask for a card, to be sent with the intent ``play``."""
    return {"kind": "card", "intent": "play", "verb": messages.PLAY_CARD, "waiting": waiting}


def hint_button(why_not: str = "") -> Button:
    """Make the Hint button. With a reason why not, it looks disabled."""
    return _unless(why_not, {"intent": "hint", "label": messages.HINT, "key": "h"})


def undo_button(why_not: str = "") -> Button:
    """Make the Undo button. With a reason why not, it looks disabled."""
    return _unless(why_not, {"intent": "undo", "label": messages.UNDO, "key": "u"})


def _unless(why_not: str, button: Button) -> Button:
    return {**button, "why_not": why_not} if why_not else button


def trump_fact(trump: Strain) -> SceneFact:
    """Name the trumps."""
    value = f"{trump.sign} {capital(trump.label)}" if trump.suit else messages.NO_TRUMPS
    return {"label": messages.TRUMPS, "value": value}


def tell_bidder(auction: Auction, viewer: Viewer = LEARNER) -> str:
    """Name the highest bid and who made it: "4♦ by Partner"."""
    if auction.bid is None or auction.bidder is None:
        return messages.NO_BID
    return messages.BID_BY.format(bid=auction.bid.label, player=viewer.who(auction.bidder))


def deal_facts(deal: Deal, viewer: Viewer) -> list[SceneFact]:
    """Give the highest bid; or the contract, the trumps and each side's tricks."""
    contract, declarer = deal.contract, deal.declarer
    if contract is None or declarer is None:
        return [{"label": messages.HIGHEST_BID, "value": tell_bidder(deal.auction, viewer)}]
    facts: list[SceneFact] = [
        {"label": messages.CONTRACT, "value": tell_bidder(deal.auction, viewer)},
        trump_fact(contract.strain),
    ]
    labels = (
        (messages.OUR_TRICKS, messages.THEIR_TRICKS)
        if viewer.seat
        else map(viewer.side, viewer.sides)
    )
    for side, label in zip(viewer.sides, labels, strict=True):
        taken = str(deal.tricks_won[side])
        if side is declarer.side:
            taken = messages.TAKEN_AND_NEEDED.format(taken=taken, needed=contract.tricks)
        facts.append({"label": label, "value": taken})
    return facts


def race_bars(race: Race, *, goal: int, viewer: Viewer = LEARNER) -> list[Bar]:
    """Show the race to game, with the crossing marked."""
    bars: list[Bar] = [
        {"label": viewer.side(side), "side": side, "value": race.counters[side], "goal": goal}
        for side in viewer.sides
    ]
    for bar in bars:
        if bar["side"] == race.winner:
            bar["note"] = messages.GAME_ON_TRICK.format(trick=race.trick)
    return bars
