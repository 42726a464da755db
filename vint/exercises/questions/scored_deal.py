"""How a deal came out, in just enough detail to score it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from vint.engine import Bid, BySide, Hand, Holding, Rules, Score, Seat, Side, score_deal
from vint.exercises.messages import faults, how_many, rules_fact, share
from vint.exercises.messages import scoring as messages
from vint.exercises.problem import Diagram
from vint.exercises.specs import read_cards, read_hand
from vint.exercises.tasks import UnsoundError
from vint.messages import nouns
from vint.viewer import LEARNER
from vint.words import joined, listed, spelled


@dataclass(frozen=True)
class ScoredDeal:
    """A contract, the tricks that its bidders took, and what each side was dealt."""

    rules: Rules
    contract: Bid
    declarer: Seat
    taken: int
    holdings: BySide[Holding]
    hands: Mapping[Seat, Hand]

    @staticmethod
    def read(
        *,
        contract: str,
        declarer: str,
        taken: int,
        honours: int | None = None,
        aces: int | None = None,
        south: str = "",
        north: str = "",
        rules: str = "1886",
    ) -> ScoredDeal:
        """Read a deal. Give North–South's honours and aces, or their hands in PBN, or neither."""
        bid = Bid.parse(contract)
        texts = {Seat.NORTH: north, Seat.SOUTH: south}
        hands = {seat: read_hand(text) for seat, text in texts.items() if text}
        read_cards(*(" ".join(map(str, hand)) for hand in hands.values()))
        if not (0 <= taken <= 13 and 0 <= (honours or 0) <= 5 and 0 <= (aces or 0) <= 4):
            raise UnsoundError(faults.IMPOSSIBLE_COUNTS)
        ours = Holding(honours=honours or 0, aces=aces or 0)
        if hands:
            ours = Holding.of(list(hands.values()), bid.strain)
        if len(hands) == 2:
            honours, aces = ours.honours, ours.aces
        theirs = Holding(
            honours=0 if honours is None or bid.strain.suit is None else 5 - honours,
            aces=0 if aces is None else 4 - aces,
        )
        holdings = BySide((ours, theirs))
        return ScoredDeal(Rules.parse(rules), bid, Seat.parse(declarer), taken, holdings, hands)

    @property
    def bidders(self) -> Side:
        """The declarer's side."""
        return self.declarer.side

    @property
    def tricks(self) -> BySide[int]:
        """Each side's tricks."""
        return BySide.of(lambda side: self.taken if side is self.bidders else 13 - self.taken)

    @property
    def short(self) -> int:
        """How many tricks short of their contract the bidders fell, if any."""
        return max(self.contract.tricks - self.taken, 0)

    @property
    def value(self) -> int:
        """The trick value."""
        return self.rules.trick_value(self.contract)

    @cached_property
    def score(self) -> Score:
        """The engine's entries for the deal."""
        return score_deal(self.rules, self.contract, self.bidders, self.taken, self.holdings)

    @property
    def verdict(self) -> str:
        """The promise beside the result, as a sentence."""
        return messages.PROMISED_AND_TOOK.format(
            contract=self.contract.label,
            tricks=spelled(self.contract.tricks, nouns.TRICK),
            side=LEARNER.pair(self.bidders),
            taken=how_many(self.taken),
        )

    @property
    def facts(self) -> dict[str, str]:
        """The rules, the contract and the trick value."""
        facts = {messages.CONTRACT: self.contract.label, messages.TRICK_VALUE: str(self.value)}
        return rules_fact(self.rules) | facts

    @property
    def diagram(self) -> Diagram:
        """The deal, as it is put to the learner."""
        played = messages.BID_AND_TOOK.format(
            side=LEARNER.side(self.bidders),
            contract=self.contract.label,
            tricks=share(self.taken, 13, nouns.TRICK),
        )
        return Diagram(story=joined(played, self._dealt), facts=self.facts, hands=self.hands)

    @property
    def _dealt(self) -> str:
        if self.hands:
            return messages.CARDS_DEALT
        ours, theirs = self.holdings.values()
        counts = [
            share(held, held + rest, noun)
            for noun, held, rest in (
                (nouns.HONOUR, ours.honours, theirs.honours),
                (nouns.ACE, ours.aces, theirs.aces),
            )
            if held + rest
        ]
        return messages.HOLDINGS_DEALT.format(counts=listed(counts)) if counts else ""
