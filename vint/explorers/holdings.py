"""Controls for saying what the two sides were dealt."""

from dataclasses import replace

from vint.display.menus import reveal, row
from vint.engine import ACE, SUITS, TEN, Bid, BySide, Card, Holding, NotationError, Rules, Side
from vint.engine.holdings import Run
from vint.engine.words import listed, spelled
from vint.explorers.explorer import Explorer

_TOP_THREE = [(ACE, 3)]
_ALL_RUNS = [(top, length) for length in range(3, 14) for top in range(ACE, length, -1)]


class Honours:
    """North–South's trump honours and aces. East–West hold the rest."""

    def __init__(self, explorer: Explorer, *, honours: int, aces: int) -> None:
        self.trumps = explorer.slider("Our trump honours", honours, 5)
        self.aces = explorer.slider("Our aces", aces, 4)

    def arrange(self, rules: Rules, contract: Bid) -> None:
        """Show only what counts under these rules."""
        reveal(self.trumps, bool(contract.strain.suit) and any(rules.trump_honours))
        reveal(self.aces, any((rules.ace, rules.ace_at_no_trumps, rules.three_aces, rules.coronet)))

    def holdings(self) -> BySide[Holding]:
        """Give both sides' holdings, with nothing that must lie in one hand."""
        trumps, aces = self.trumps.value, self.aces.value
        return BySide(
            (Holding(honours=trumps, aces=aces), Holding(honours=5 - trumps, aces=4 - aces))
        )


class OneHand:
    """The aces and runs that lay in one player's hand, for the rules that pay for them."""

    def __init__(self, explorer: Explorer) -> None:
        self.runs: list[tuple[Side, Run]] = []
        self.aces = explorer.choice("Aces in one hand", [("two at most", 0)], 0)
        self.side = explorer.choice("A run held by", [(s.players, s) for s in Side], Side.NS)
        self.suit = explorer.choice(
            "Its suit", [(f"{s.sign} {s.label}", s) for s in SUITS], SUITS[0]
        )
        self.cards = explorer.choice("Its cards", _options(_TOP_THREE), _TOP_THREE[0])
        self.add = explorer.button("Add this run", self._add)
        self.clear = explorer.button("Clear the runs", self.runs.clear)
        self.picker = row(self.side, self.suit, self.cards, self.add, self.clear)

    def arrange(self, rules: Rules, our_aces: int) -> None:
        """Offer only what can be, and counts under these rules."""
        most = max(our_aces, 4 - our_aces)
        aces = (("two at most", 0), ("three", 3), ("four", 4))[: most - 1]
        if self.aces.options != aces:
            self.aces.options, self.aces.value = aces, self.aces.value * (self.aces.value <= most)
        runs = _options(_ALL_RUNS if rules.coronet else _TOP_THREE)
        if self.cards.options != runs:
            self.cards.options, self.cards.index = runs, 0
        reveal(self.aces, most > 2 and bool(rules.three_aces or rules.coronet))
        reveal(self.picker, bool(rules.ace_king_queen or rules.coronet))
        if not (rules.ace_king_queen or rules.coronet):
            self.runs.clear()

    def reset(self) -> None:
        """Forget the last deal's cards."""
        self.runs.clear()
        self.aces.value = 0

    def _add(self) -> None:
        top, length = self.cards.value
        run = tuple(Card(self.suit.value, top - down) for down in range(length))
        if twice := [card.label for _, held in self.runs for card in held if card in run]:
            raise NotationError(f"You have already counted {listed(twice)} in a run.")
        self.runs.append((self.side.value, run))

    def added_to(self, holdings: BySide[Holding]) -> BySide[Holding]:
        """Give the holdings with what lay in one hand."""
        return BySide(
            replace(
                holding,
                aces_in_one_hand=self.aces.value if holding.aces >= 3 else 0,
                runs=tuple(run for holder, run in self.runs if holder is side),
            )
            for side, holding in holdings.items()
        )


def contradiction(holdings: BySide[Holding], rules: Rules, contract: Bid) -> str | None:
    """Say why the runs cannot be squared with the counts of honours and aces, if they cannot."""
    for side, holding in holdings.items():
        cards = [card for run in holding.runs for card in run]
        if len(cards) > 26:
            return f"{side.players} hold only 26 cards, so those runs are too long. Clear the runs."
        aces = sum(card.rank == ACE for card in cards)
        trumps = sum(card.rank >= TEN and card.suit is contract.strain.suit for card in cards)
        for noun, in_runs, counted in (
            ("ace", aces, holding.aces),
            ("trump honour", trumps if any(rules.trump_honours) else 0, holding.honours),
        ):
            if in_runs > counted:
                return (
                    f"{side.players} have {spelled(in_runs, noun)} in their runs, but you have "
                    f"given them {spelled(counted, noun)}. Change the count, or clear the runs."
                )
    return None


def _options(runs: list[tuple[int, int]]) -> tuple[tuple[str, tuple[int, int]], ...]:
    return tuple(
        (" ".join(Card(SUITS[0], top - down).index for down in range(length)), (top, length))
        for top, length in runs
    )
