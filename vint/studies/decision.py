"""A decision: one of South's cards, in one position, and what comes of it."""

from dataclasses import dataclass
from functools import cached_property

from vint.engine import Card, Position, Seat, Side, Suit, Trick, beats
from vint.studies import messages
from vint.studies.best_play import OpenHandPlayer, is_master, losing_cards, played_out, reply
from vint.viewer import LEARNER

PARTNER, EAST, YOU, WEST = Seat


@dataclass(frozen=True)
class StudyDecision:
    """South is on turn, and ``card`` keeps the target in reach."""

    position: Position
    card: Card
    player: OpenHandPlayer = reply

    @cached_property
    def table(self) -> Trick:
        """The trick as it stands, before the card."""
        return self.position.table

    @cached_property
    def losing(self) -> list[Card]:
        """The cards that would lose the target."""
        return losing_cards(self.position)

    @cached_property
    def trick(self) -> Trick:
        """This trick, as best play finishes it."""
        return next(played_out(self.position, self.card, self.player))

    @cached_property
    def line(self) -> tuple[Trick, ...]:
        """This trick and all the others, with best play after the card."""
        return tuple(played_out(self.position, self.card, self.player))

    @property
    def leads(self) -> bool:
        """Whether the card begins a trick."""
        return not self.position.trick

    @property
    def instruction(self) -> str:
        """The start of a hint: "Lead the 3♠", or "Play the 3♠"."""
        return (
            messages.LEAD.format(card=the(self.card))
            if self.leads
            else messages.PLAY.format(card=the(self.card))
        )

    @property
    def follows(self) -> bool:
        """Whether the card is of the suit that another player led."""
        return self.card.suit is self.table.suit_led

    @property
    def partner_is_winning(self) -> bool:
        """Whether Partner has played the best card so far."""
        return not self.leads and self.table.winner is PARTNER

    def held(self, seat: Seat, suit: Suit | None = None) -> tuple[Card, ...]:
        """Give a seat's cards of the card's own suit, or of another, from high to low."""
        return self.position.hands[seat].suit(self.card.suit if suit is None else suit)

    def trumps(self, seat: Seat) -> tuple[Card, ...]:
        """Give a seat's trumps."""
        trump = self.position.trump.suit
        return self.held(seat, trump) if trump else ()

    def is_trump(self, card: Card) -> bool:
        """Say whether a card is a trump."""
        return card.suit is self.position.trump.suit

    def is_master(self, card: Card) -> bool:
        """Say whether the defence holds no higher card of this one's suit."""
        return is_master(self.position, card, YOU)

    def can_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Say whether a seat has none of a suit, and a trump to play on it."""
        return bool(self.trumps(seat)) and not self.held(seat, suit)

    def tops(self, card: Card) -> bool:
        """Say whether a card would be the best on the trick so far."""
        return self.table.after(card).winner is YOU

    def holds_the_trick(self, card: Card) -> bool:
        """Say whether, after this card, no defender who has yet to play could win the trick."""
        trick = self.table.after(card)
        waiting = {WEST, EAST} - {seat for seat, _ in trick.plays}
        threats = (each for seat in waiting for each in trick.legal(self.position.hands[seat]))
        return trick.winner.side is Side.NS and not any(
            beats(threat, trick.best, trick.trump) for threat in threats
        )

    def later_winners(self, *seats: Seat) -> list[Card]:
        """List the cards with which these seats win the tricks after this one."""
        return [trick.best for trick in self.line[1:] if trick.winner in seats]


def the(card: Card) -> str:
    """Name a card in a sentence: "the Q♠"."""
    return messages.THE_CARD.format(card=card.label)


def owned(seat: Seat, card: Card) -> str:
    """Name a card with its holder: "your Q♠", "West's K♠"."""
    return f"{LEARNER.whose(seat)} {card.label}"
