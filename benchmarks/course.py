"""Whether the course is enough: a player that knows only its lessons, beside club and novice.

Each of the three sits South with the same cards and score, among three club players. The course's
player bids by the rules below, and plays by `vint.exercises.guidelines`. Like a learner who clicks
a call, it may read what each player has shown.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil

from vint.engine import (
    ACE,
    BIDS,
    PASS,
    SEATS,
    SUITS,
    TEN,
    Action,
    Bid,
    BySide,
    Call,
    Chance,
    Deal,
    Page,
    Seat,
    Side,
    Strain,
    Suit,
    View,
)
from vint.exercises.guidelines import Facts, guideline_for
from vint.players import Computer
from vint.players.bidding import count, needed, points
from vint.players.bidding.system import read_auction
from vint.players.results import standard_error

SEED = "course"
"""The lessons were not tuned on these deals."""


class Bidder:
    """The bidding of lessons 5 and 15 to 18."""

    def __init__(self, view: View) -> None:
        self.view, self.hand, self.told = view, view.hand, read_auction(view.auction)
        self.strength = points(view.hand)
        self.length = {suit: len(view.hand.suit(suit)) for suit in SUITS}
        self.aces = {card.suit for card in view.hand if card.rank == ACE}

    def call(self) -> Call:
        """Try the lessons' rules in their order."""
        if fit := self.fit():
            return self.show_an_ace() or self.raise_in(fit) or self.back_to(fit) or PASS
        if not self.told.opened:
            return self.open() or (self.told.theirs and self.no_fit()) or PASS
        if not self.told.me.has_bid and self.strength < 6:  # lesson 5: too weak to answer
            return PASS
        return self.new_suit() or self.three_cards() or self.no_fit() or PASS

    def fit(self) -> Suit | None:
        """Lessons 5 and 15: eight cards between you, in a suit that Partner has bid."""
        suits = [s for s in self.told.partners_suits if self.between_us(s) >= 8]
        return self.told.me.agreed or max(suits, key=self.between_us, default=None)

    def between_us(self, suit: Suit) -> int:
        """Count the side's known cards in a suit."""
        return self.length[suit] + self.told.partner.shown.lengths[suit].low

    def total(self, strain: Strain) -> int:
        """Lessons 5, 15 and 16: your strength and Partner's, who may be short in your suit."""
        return count(self.hand, strain) + self.told.partners_count(strain)

    def long_suits(self) -> list[tuple[Suit, Bid]]:
        """Lessons 5 and 16: the longest first, then the lower bid, and never one of theirs."""
        suits = [s for s in SUITS if self.length[s] >= 4 and s not in self.told.their_suits]
        found = [(suit, bid) for suit in suits if (bid := self.told.cheapest[suit])]
        return sorted(found, key=lambda each: (-self.length[each[0]], each[1]))

    def open(self) -> Bid | None:
        """Lessons 5 and 16: 12, or 9 after a pass; higher up, five cards and the total."""
        for suit, bid in self.long_suits():
            if bid.level == 1 and self.strength >= (9 if self.told.me.waited else 12):
                return bid
            enough = self.total(bid.strain) >= needed(self.view.rules, bid)
            if bid.level > 1 and self.length[suit] >= 5 and self.strength >= 9 and enough:
                return bid
        return None

    def new_suit(self) -> Bid | None:
        """Lessons 5 and 15: a new suit of four, or six again. Higher up, with the total."""
        for suit, bid in self.long_suits():
            shown = self.told.me.shown.lengths[suit].low
            news = shown < 4 or shown < 6 <= self.length[suit]
            own = self.told.ours is not None and self.told.ours.strain is bid.strain
            enough = bid.level == 1 or self.total(bid.strain) >= needed(self.view.rules, bid)
            if (
                news
                and enough
                and bid.level <= 3
                and not own
                and suit not in self.told.partners_suits
            ):
                return bid
        return None

    def three_cards(self) -> Bid | None:
        """Lesson 15: when Partner has bid another suit, back to the first with three cards."""
        told = self.told
        for suit in told.partners_suits if told.ours and not told.is_mine else ():
            bid, news = told.cheapest[suit], told.me.shown.lengths[suit].low < 3
            other = told.ours and told.ours.strain.suit not in (None, suit)
            if bid and bid.level <= 2 and other and self.length[suit] == 3 and news:
                return bid
        return None

    def no_fit(self) -> Bid | None:
        """Lessons 5, 15 and 16: a long suit, or no trumps with their suits stopped."""
        told = self.told
        strains = [
            suit.strain for suit, _ in self.long_suits() if self.length[suit] >= 6 and told.opened
        ]
        if (told.partner.has_bid or told.theirs) and all(map(self.stops, told.their_suits)):
            strains.append(Strain.NO_TRUMPS)
        bids = [bid for strain in strains if (bid := self.highest(strain))]
        best = max(bids, key=lambda bid: bid.level, default=None)
        if best and told.ours and told.me.has_bid and best.level <= told.ours.level:
            return None
        return best

    def stops(self, suit: Suit) -> bool:
        """Lesson 16: an ace, or a king, queen or jack with one, two or three guards."""
        held = self.hand.suit(suit)
        return bool(held) and held[0].rank > TEN and len(held) > ACE - held[0].rank

    def highest(self, strain: Strain, allowance: Callable[[Bid], int] = lambda _: 0) -> Bid | None:
        """Lessons 5 and 17: the highest level that the total reaches, and the aces allow."""
        aces = len(self.aces | self.told.partner.shown.aces)
        top = {3: 6, 4: 7}.get(aces, 5 if self.told.me.agreed else 4)
        bids = [bid for bid in BIDS if bid.strain is strain and bid in self.view.legal]
        total, rules = self.total(strain), self.view.rules
        fitting = [b for b in bids if b.level <= top and total + allowance(b) >= needed(rules, b)]
        return max(fitting, default=None)

    def raise_in(self, fit: Suit) -> Bid | None:
        """Lessons 15, 16 and 18: as high as the total allows, with its allowances."""
        return self.highest(fit.strain, lambda bid: self.less_needed(bid) + self.for_the_score(bid))

    def less_needed(self, bid: Bid) -> int:
        """Lessons 15 and 16: 2 less for first support, a delayed bid, or outbidding them."""
        told = self.told
        first = not told.me.agreed and bid.level in (3, 4)
        eased = first or (told.me.waited and bid.level <= 3) or (told.theirs and bid.level <= 4)
        return 2 if eased and bid == told.cheapest[bid.strain] else 0

    def for_the_score(self, bid: Bid) -> int:
        """Lesson 18: 1 less if this level brings game, and 2 more if it gives them game."""
        if not 3 <= bid.level <= 5 or not any(self.view.below.values()):
            return 0
        view, lower = self.view, Bid(bid.level - 1, bid.strain)

        def needs(side: Side, contract: Bid) -> int:
            gap = view.rules.game_points - view.below[side]
            return ceil(gap / view.rules.trick_value(contract))

        us, them = view.seat.side, view.seat.side.other
        gives_game = needs(them, bid) <= 13 - bid.tricks < needs(them, lower)
        if self.told.ours and gives_game and needs(them, bid) < needs(us, bid):
            return -2
        return needs(us, bid) <= bid.tricks and needs(us, lower) > lower.tricks

    def show_an_ace(self) -> Bid | None:
        """Lesson 17: with 31, the cheapest ace not yet shown, between levels three and five."""
        told, trumps = self.told, self.told.me.agreed
        if not (trumps and told.ours and self.total(trumps.strain) >= 31):
            return None
        low, high = max(told.ours, Bid(3, trumps.strain)), Bid(5, trumps.strain)
        bids = [bid for bid in BIDS if low < bid < high and bid.strain is not trumps.strain]
        untold = self.aces - told.me.shown.aces
        return next((bid for bid in bids if (bid.strain.suit or trumps) in untold), None)

    def back_to(self, trumps: Suit) -> Bid | None:
        """Lesson 17: never leave your side in a bid that only showed an ace."""
        return self.told.cheapest[trumps] if self.told.astray else None


def by_the_course(view: View) -> Action:
    """Choose as the lessons say."""
    return guideline_for(Facts(view))[1].card if view.table else Bidder(view).call()


def balance(page: Page, south: Callable[[View], Action]) -> int:
    """Play a deal out with club players in the other seats, and give North–South's gain."""
    club = Computer("club")
    while seat := page.deal.turn:
        view = page.view(seat)
        action = south(view) if seat is Seat.SOUTH else club.choose(view).action
        page = replace(page, deal=page.deal.after(action))
    return page.score.totals[Side.NS] - page.score.totals[Side.EW]


def starting_page(number: int, seed: str = SEED) -> Page:
    """Deal the cards. Every other deal begins in the middle of a game."""
    chance = Chance(seed, "score", number)
    below = BySide.of(lambda _: 10 * chance.below(49) * (number // 4 % 2))
    return Page(Deal.shuffled(f"{seed}/{number}", dealer=SEATS[number % 4]), below)


def gains(pages: Sequence[Page], level: str, ours: Sequence[int]) -> list[int]:
    """Give, deal by deal, how much more the course's player scored than one of this level."""
    player = Computer(level)
    theirs = (balance(page, lambda view: player.choose(view).action) for page in pages)
    return [one - other for one, other in zip(ours, theirs, strict=True)]


def main() -> None:
    """Print the course's player's gain over each level, with its standard error."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    pages = [starting_page(number) for number in range(parser.parse_args().deals)]
    ours = [balance(page, by_the_course) for page in pages]
    for level, aim in (("club", "-60 or more"), ("novice", "above 0")):
        found = gains(pages, level, ours)
        mean, error = sum(found) / len(found), standard_error(found)
        print(f"Points a deal beside {level}: {mean:+.0f} ± {error:.0f} (aim: {aim})")


if __name__ == "__main__":
    main()
