"""Choosing a card in a game of tricks alone.

The players in `vint.players` reason from the calls, the contract and their signals. This game has
none of those, and its pack may be short, so it has a small player of its own.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from vint.engine import SEATS, BySeat, Card, Chance, Hand, Playout, Seat, Suit, Trick, beats
from vint.players import Choice
from vint.solver import mask, solve_layouts

_LAYOUTS = 24
_MOST_NODES = 2_000_000


@dataclass(frozen=True)
class TrickView:
    """What the player on turn knows."""

    hand: Hand
    table: Trick
    unseen: Hand
    sizes: BySeat[int]
    voids: frozenset[tuple[Seat, Suit]]

    @classmethod
    def of(cls, game: Playout) -> Self:
        """Leave out where the hidden cards lie."""
        turn = game.table.turn
        return cls(
            hand=game.hands[turn],
            table=game.table,
            unseen=Hand(card for seat in SEATS if seat is not turn for card in game.hands[seat]),
            sizes=BySeat(map(len, game.hands.values())),
            voids=frozenset(
                (seat, trick.cards[0].suit)
                for trick in (*game.tricks, game.table)
                for seat, card in trick.plays
                if card.suit is not trick.suit_led
            ),
        )

    @cached_property
    def by_habit(self) -> list[Card]:
        """The legal cards as a beginner would try them: a winner, a cheap try, or the lowest."""
        return sorted(self.table.legal(self.hand), key=self._habit)

    def is_sure(self, card: Card) -> bool:
        """Say whether a card must win the trick."""
        unbeaten = all(other < card for other in self.unseen.suit(card.suit))
        return self.tops(card) and (unbeaten or len(self.table.cards) == 3)

    def tops(self, card: Card) -> bool:
        """Say whether a card would be the best on the trick so far."""
        return not self.table.cards or beats(card, self.table.best, self.table.trump)

    @property
    def partner_is_winning(self) -> bool:
        """Whether the best card so far is the player's partner's."""
        return bool(self.table.cards) and self.table.winner is self.table.turn.partner

    def _habit(self, card: Card) -> tuple[bool, int, Suit]:
        if not self.table.cards and self.is_sure(card):
            return False, -card.rank, card.suit
        tries = self.is_sure(card) or (len(self.table.cards) == 2 and self.tops(card))
        return self.partner_is_winning or not tries, card.rank, card.suit


def best_card(view: TrickView) -> Card:
    """Give the card that takes most tricks, over random layouts of the hidden hands."""
    cards = view.by_habit
    if len(cards) == 1:
        return cards[0]
    chance = Chance("tricks", str(view.hand), str(view.unseen))
    layouts = [_layout(view, chance) for _ in range(_LAYOUTS)]
    tricks = solve_layouts(layouts, view.table, cards, max_nodes=_MOST_NODES)
    return max(cards, key=lambda card: sum(each[cards.index(card)] for each in tricks))


def advise(view: TrickView) -> Choice:
    """Choose a card, and say why in the words of the first lessons."""
    card = best_card(view)
    if len(view.by_habit) == 1:
        return Choice(card, "It is the only card that you may play.")
    return Choice(card, _why_follow(view, card) if view.table.cards else _why_lead(view, card))


def _layout(view: TrickView, chance: Chance) -> tuple[int, int, int, int]:
    """Deal the unseen cards, but none to a player who has shown that they lack its suit."""
    while True:
        hands: dict[Seat, list[Card]] = {seat: [] for seat in SEATS}
        hands[view.table.turn] = list(view.hand)
        for card in sorted(view.unseen, key=lambda each: _holders(view, each)):
            places = [
                seat
                for seat in SEATS
                if (seat, card.suit) not in view.voids
                for _ in range(view.sizes[seat] - len(hands[seat]))
            ]
            if not places:
                break
            hands[chance.pick(places)].append(card)
        else:
            north, east, south, west = map(mask, hands.values())
            return north, east, south, west


def _holders(view: TrickView, card: Card) -> int:
    """Count the players who could hold a card. Those with fewest are dealt first."""
    others = set(SEATS) - {view.table.turn}
    return sum((seat, card.suit) not in view.voids for seat in others)


def _why_lead(view: TrickView, card: Card) -> str:
    suit = card.suit
    if view.is_sure(card):
        return f"Nobody else has a higher {suit.singular}, so it wins the trick."
    if len(view.hand.suit(suit)) > 1:
        return f"When the higher {suit.label} have gone, you may win a trick in this suit."
    return "Partner may win this trick, and you keep your other cards for later."


def _why_follow(view: TrickView, card: Card) -> str:
    table, led = view.table, view.table.cards[0].suit
    if card.suit is not led:
        return f"You have no {led.label}, so throw away the card that you need least."
    if view.is_sure(card) and view.partner_is_winning:
        return f"It beats Partner's {table.best.label}, but it is sure to win, and you lead next."
    if view.is_sure(card):
        return f"It beats the {table.best.label}, and nobody can beat it."
    if view.tops(card):
        return f"It beats the {table.best.label}, so an opponent needs a higher card to win."
    if view.partner_is_winning:
        return f"Partner's {table.best.label} is winning, and that trick would count for you too."
    if any(map(view.tops, view.by_habit)):
        return f"You could beat the {table.best.label}, but your high card will do more later."
    return f"None of your cards can beat the {table.best.label}."
