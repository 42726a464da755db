"""The expert's card: the book's, unless another gains enough in the judge's trials."""

from collections.abc import Collection, Mapping

from vint.book import play
from vint.engine import ACE, KING, Card, Seat, View, beats
from vint.judge.cards import CLEAR, SOUND
from vint.judge.trials import CardGain, Trials, trials_of

HEAD_START = 0.015
"""What another card must gain on the book's, in tricks' worth."""

MISLEADING = 0.03
"""What it must gain besides for each thing that it would wrongly tell Partner."""

ROUNDS = (2, 4)
CLOSE = 1.5  # standard errors

SHORT_LIST, NODES = 4, 300_000
"""In the first tricks the solver is slow, so it gets so many cards, and so much work."""


def choose(view: View, people: Collection[Seat] = ()) -> Card:
    """Choose a card."""
    trials = trials_of(view, frozenset(people) - {view.seat})
    if len(trials.cards) == 1:
        return trials.book
    rivals = _Rivals(trials)
    tried = rivals.by_short_list() if trials.early else rivals.by_rounds()
    return rivals.plainest[tried]


class _Rivals:
    """The cards that are tried. Each stands for its equals, of which the plainest is played."""

    def __init__(self, trials: Trials) -> None:
        self.trials, self.worth = trials, trials.trick_worth
        view, told = trials.view, play.false_promises(trials.view)
        self.plainest, self.handicaps = {trials.book: trials.book}, {trials.book: 0.0}
        for tried in trials.cards[1:]:
            equals = sorted(card for card, each in trials.stand_in.items() if each == tried)
            card = self.plainest[tried] = min(equals, key=told.__getitem__)
            glaring = _is_lone_ace(view, card) or _is_thrown_away(view, card, trials.book)
            misleads = min(told[card], 2) if len(view.hand) > 4 else 0  # later, Partner can count
            self.handicaps[tried] = (CLEAR if glaring else HEAD_START) + MISLEADING * misleads

    def by_rounds(self) -> Card:
        """Round by round, drop the cards that have no hope of being best."""
        cards = self.trials.cards
        for rounds in ROUNDS:
            gains = self.trials.gains(cards, rounds)
            (first, most), *others = self._leads(gains).items()
            cards = [first]
            for card, lead in others:
                error = max(gains[card].error, gains[first].error) / self.worth
                # A card that could gain next to nothing on the first is not worth the time.
                if lead + CLOSE * error > most + HEAD_START / 2:
                    cards.append(card)
            if len(cards) == 1:
                break
        return cards[0]

    def by_short_list(self) -> Card:
        """Have the solver choose among the network's best. None is a mistake to the judge."""
        gains = self.trials.gains(self.trials.cards, ROUNDS[0])
        leads = self._leads(gains)
        bar = max(leads.values()) - CLEAR
        hopeful = [card for card, lead in leads.items() if lead > bar]
        cards = [card for card in hopeful if gains[card].points > -SOUND * self.worth][:SHORT_LIST]
        if len(cards) > 1:
            leads = self._leads(self.trials.corrected({card: gains[card] for card in cards}, NODES))
        return next(iter(leads))

    def _leads(self, gains: Mapping[Card, CardGain]) -> dict[Card, float]:
        """Give each card's gain less its handicap, in tricks' worth, with the best first.

        Points are what count. Tricks vary less from layout to layout, so they settle near things.
        """
        leads = {}
        for card, gain in gains.items():
            points = gain.points / self.worth
            steadying = max(-SOUND, min(gain.tricks - points, SOUND)) * 0.75
            leads[card] = points + steadying - self.handicaps[card]
        return dict(sorted(leads.items(), key=lambda each: -each[1]))


def _is_lone_ace(view: View, card: Card) -> bool:
    """Say whether a card would open a suit with the ace, from a hand that lacks the king."""
    if view.trick or card.rank != ACE or Card(card.suit, KING) in view.hand:
        return False
    return all(led.suit is not card.suit for led in view.played[::4])


def _is_thrown_away(view: View, card: Card, book: Card) -> bool:
    """Say whether a card is higher than the book's in its suit, and does no more in this trick."""
    table = view.table
    if not (table and view.trick) or card.suit is not book.suit or card < book:
        return False
    if beats(book, table.best, table.trump):
        return len(view.trick) == 3
    unblocks = table.winner is view.seat.partner and card.suit is table.best.suit
    return not (unblocks or beats(card, table.best, table.trump))
