"""Tasks in which cards are played: the learner's, and the other players' replies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from vint.engine import JACK, TEN, Card, Position, Seat, Side, Trick, beats, gather, tally
from vint.exercises.lost_trick import explain_mistake
from vint.exercises.messages import faults, played, why_it_loses
from vint.exercises.messages import tricks as messages
from vint.exercises.tasks import Answer, Task, UnsoundError
from vint.messages import nouns
from vint.studies.best_play import reply
from vint.words import capital, number, spelled


@dataclass(frozen=True)
class Playing(Task):
    """Play from a position. The answer is every card played since, by all four players."""

    start: Position

    @property
    @abstractmethod
    def length(self) -> int:
        """How many tricks are played."""

    @abstractmethod
    def choice(self, cards: Sequence[str]) -> Card:
        """Give a right card for whoever is on turn after these."""

    @property
    def solution(self) -> list[str]:
        return self.finished([])

    def finished(self, cards: Sequence[str]) -> list[str]:
        """Play on to the end, with everyone at their best."""
        line = list(cards)
        while not self.over(line):
            line.append(str(self.choice(line)))
        return line

    def tricks(self, cards: Sequence[str]) -> tuple[Trick, ...]:
        """Give the tricks that these cards complete."""
        return gather(map(Card.parse, cards), self.start.table)

    def over(self, cards: Sequence[str]) -> bool:
        """Say whether these cards are a whole answer."""
        return len(self.start.trick) + len(cards) >= 4 * self.length


@dataclass(frozen=True)
class WinTrick(Playing):
    """Win one trick for your side; and if ``thrifty``, waste nothing, whether or not you can."""

    thrifty: bool = False

    def __post_init__(self) -> None:
        if len(self.right_cards) in (0, len(self.start.legal)):
            raise UnsoundError(faults.NO_CHOICE_OF_CARD)

    @property
    def length(self) -> int:
        return 1

    @property
    def right_cards(self) -> list[Card]:
        """The learner's cards that do what is asked."""
        return [card for card in self.start.legal if not self.mistake([str(card)])]

    def choice(self, cards: Sequence[str]) -> Card:
        return _plain_card(self.start.after(*cards)) if cards else self.right_cards[-1]

    def trick_after(self, card: Card) -> Trick:
        """Give the whole trick that follows a card of the learner's."""
        return self.tricks(self.finished([str(card)]))[0]

    def mistake(self, answer: Answer) -> str | None:
        card = Card.parse(next(iter(answer)))
        trick = self.trick_after(card)
        winning = [each for each in self.start.legal if self.trick_after(each).winner.side == "NS"]
        if card not in winning and (winning or not self.thrifty):
            return why_it_loses(card, trick)
        cheaper = [each for each in winning or self.start.legal if self._cheaper(each, card)]
        if not self.thrifty or not cheaper:
            return None
        keep = messages.KEEP_IT.format(card=card.label)
        spared = self.trick_after(min(cheaper))
        best = played(spared.best, spared)
        if not winning:
            return messages.NOTHING_WINS.format(best=best, keep=keep)
        if spared.winner is Seat.NORTH:
            return messages.PARTNER_WOULD_WIN.format(best=capital(best), keep=keep)
        return messages.LOWER_WOULD_WIN.format(keep=keep)

    def _cheaper(self, card: Card, than: Card) -> bool:
        """Say whether one card is plainly the better to part with."""
        trump = self.start.trump.suit
        if than.suit is not trump and than.rank < JACK:
            return False
        if card.suit is not than.suit:
            return card.suit is not trump and card.rank < TEN
        known = (*self.start.hands[Seat.SOUTH], *self.start.trick)
        return any(Card(card.suit, rank) not in known for rank in range(card.rank, than.rank))


@dataclass(frozen=True)
class TakeTricks(Playing):
    """Take ``target`` tricks with all the hands open, against the best defence."""

    target: int

    @property
    def length(self) -> int:
        return self.start.tricks_left

    def choice(self, cards: Sequence[str]) -> Card:
        return reply(self.start.after(*cards))

    def mistake(self, answer: Answer) -> str | None:
        taken = tally(self.tricks(list(answer)))[Side.NS]
        if taken >= self.target:
            return None
        shortfall = messages.TOO_FEW_TRICKS.format(
            tricks=spelled(taken, nouns.TRICK), target=number(self.target)
        )
        return f"{shortfall} {explain_mistake(self.start, [Card.parse(card) for card in answer])}"


def _plain_card(position: Position) -> Card:
    """Take the trick from the other side as cheaply as can be, or else play low."""
    trick, trump = position.table, position.trump
    cards = sorted(position.legal, key=lambda card: (card.suit is trump.suit, card.rank))
    theirs = trick.winner.side is not trick.turn.side
    return next((card for card in cards if theirs and beats(card, trick.best, trump)), cards[0])
