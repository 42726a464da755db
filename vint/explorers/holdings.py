"""Saying what the two sides were dealt: honours, aces, and what lay in one hand."""

from vint.engine import (
    ACE,
    SUITS,
    TEN,
    Bid,
    BySide,
    Card,
    Holding,
    NotationError,
    Rules,
    Side,
    Suit,
)
from vint.engine.holdings import CardSequence
from vint.explorers import messages
from vint.explorers.activity import Explorer
from vint.messages import nouns
from vint.table.control_panel import Menu, Slider
from vint.viewer import LEARNER
from vint.words import listed, spelled

_ALL_RUNS = [(top, length) for length in range(3, 14) for top in range(ACE, length, -1)]


class HoldingsExplorer(Explorer):
    """An explorer that is told North–South's trump honours and aces. East–West hold the rest."""

    contract: Bid
    honours = 4
    aces = 3
    aces_in_one_hand = 0
    runs: tuple[tuple[Side, CardSequence], ...] = ()

    def honours_sliders(self) -> list[Slider]:
        """Ask only for what counts, under these rules and in this contract."""
        rules, sliders = self.rules, []
        if self.contract.strain.suit and any(rules.trump_honours):
            sliders.append(Slider("honours", messages.OUR_HONOURS, self.honours, 5))
        if any((rules.ace, rules.ace_at_no_trumps, rules.three_aces, rules.coronet)):
            sliders.append(Slider("aces", messages.OUR_ACES, self.aces, 4))
        return sliders

    def one_hand_menus(self) -> list[Menu]:
        """Ask how many aces lay in one hand, if enough could have, and that counts."""
        if self._most_aces < 3 or not (self.rules.three_aces or self.rules.coronet):
            return []
        options = messages.ACE_COUNTS[: self._most_aces - 1]
        return [Menu("aces_in_one_hand", messages.ACES_IN_ONE_HAND, options, self.aces_in_one_hand)]

    @property
    def _most_aces(self) -> int:
        return max(self.aces, 4 - self.aces)

    def adjust(self, name: str, value: object) -> None:
        super().adjust(name, value)
        if self.aces_in_one_hand > self._most_aces:
            self.aces_in_one_hand = 0
        if not runs_that_count(self.rules):
            self.runs = ()

    def add_run(self, side: Side, run: CardSequence) -> None:
        """Count a run that lay in one of this side's hands."""
        if twice := [card.label for _, held in self.runs for card in held if card in run]:
            raise NotationError(messages.COUNTED_TWICE.format(cards=listed(twice)))
        self.runs = (*self.runs, (side, run))

    def holdings(self) -> BySide[Holding]:
        """Give both sides' holdings."""
        counts = BySide(((self.honours, self.aces), (5 - self.honours, 4 - self.aces)))
        return BySide(
            Holding(
                honours=honours,
                aces=aces,
                aces_in_one_hand=self.aces_in_one_hand if aces >= 3 else 0,
                runs=tuple(run for holder, run in self.runs if holder is side),
            )
            for side, (honours, aces) in counts.items()
        )


def run_cards(suit: Suit, top: int, length: int) -> CardSequence:
    """Give the cards of a run."""
    return tuple(Card(suit, top - down) for down in range(length))


def runs_that_count(rules: Rules) -> dict[str, tuple[int, int]]:
    """Give the top rank and the length of each run that these rules pay for, by its ranks."""
    shapes = _ALL_RUNS if rules.coronet else _ALL_RUNS[:1] if rules.ace_king_queen else []
    return {" ".join(card.index for card in run_cards(SUITS[0], *each)): each for each in shapes}


def contradiction(holdings: BySide[Holding], rules: Rules, contract: Bid) -> str | None:
    """Say why the runs cannot be squared with the counts of honours and aces, if they cannot."""
    for side, holding in holdings.items():
        pair = LEARNER.side(side)
        cards = [card for run in holding.runs for card in run]
        if len(cards) > 26:
            return messages.RUNS_TOO_LONG.format(side=pair)
        aces = sum(card.rank == ACE for card in cards)
        trumps = sum(card.rank >= TEN and card.suit is contract.strain.suit for card in cards)
        for noun, in_runs, counted in (
            (nouns.ACE, aces, holding.aces),
            (nouns.TRUMP_HONOUR, trumps if any(rules.trump_honours) else 0, holding.honours),
        ):
            if in_runs > counted:
                return messages.RUNS_CONTRADICT.format(
                    side=pair, in_runs=spelled(in_runs, noun), counted=spelled(counted, noun)
                )
    return None
