"""Questions on the partnership's agreed leads and signals, in one suit at a time."""

from vint.book import play
from vint.book.play.memory import COME_ON, rank_masks
from vint.engine import JACK, QUEEN, TEN, Card, Hand, Seat, Side, Strain, Trick
from vint.exercises import messages
from vint.exercises.messages import faults
from vint.exercises.problem import Diagram, Problem
from vint.exercises.questions.choosing_cards import card_replies
from vint.exercises.specs import read_cards
from vint.exercises.tasks import Pick, UnsoundError


def which_lead(*, cards: str, trump: str = "NT") -> Problem:
    """Ask which card to lead from a suit."""
    held, strain = Hand(*read_cards(cards)).cards, Strain.parse(trump)
    if len({card.suit for card in held} - {strain.suit}) != 1:
        raise UnsoundError(faults.NOT_ONE_PLAIN_SUIT)
    known = play.Knowledge(play.Memory(Seat.SOUTH, strain.suit), rank_masks(held))
    right, why = play.agreed_lead(known.side_suits[0], new=True, trumps=strain.suit is not None)
    return Problem(
        diagram=Diagram(hands={Seat.SOUTH: held}, trump=strain),
        prompt=messages.WHICH_OF_THE_SUIT.format(singular=right.suit.singular),
        task=Pick("card", card_replies(known, [right])),
        hint=play.RULES["which-card"].sentence,
        answer=messages.LEAD_THIS.format(card=right.label, reason=why),
        crux=why.id,
    )


def which_signal(*, trick: str, south: str, trump: str = "NT") -> Problem:
    """Ask which card tells Partner whether to go on with the suit led."""
    played, yours = read_cards(trick, south)
    table, hand = Trick(Seat.NORTH, Strain.parse(trump), played), Hand(yours)
    held = hand.suit(played[0].suit)
    small = [card for card in held if card.rank < TEN]
    if len(played) != 2 or table.winner is not Seat.NORTH or held[0] > table.best:
        raise UnsoundError(faults.LEAD_CAN_BE_BEATEN)
    if table.best.rank < JACK or not small or not small[-1].rank < COME_ON <= small[0].rank:
        raise UnsoundError(faults.NO_SIGNAL_CARDS)
    memory = play.Memory(Seat.NORTH, table.trump.suit, bidders=Side.EW)
    for card in played:
        memory.note(card)
    known = play.Knowledge(memory, rank_masks(hand))
    advice = play.advise_from(known)
    right = advice.action
    assert isinstance(right, Card)
    return Problem(
        diagram=Diagram(hands={Seat.SOUTH: hand}, trump=table.trump, trick=table),
        prompt=messages.WHICH_SIGNAL,
        task=Pick("play", card_replies(known, [right])),
        hint=advice.rule.sentence,
        answer=messages.PLAY_THIS.format(card=right.label, reason=advice.reason),
        crux=(right == small[0], held[0].rank >= QUEEN),
    )
