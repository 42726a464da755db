"""The items that go by the cards dealt: honours, aces, and holdings in one hand."""

from collections.abc import Iterator

from vint.engine import ACE, TEN, Kind, Side
from vint.engine.words import number, spelled
from vint.exercises.items.item import Item, Slip
from vint.exercises.messages import labels, rules_name, share

_BY_THE_DEAL = "go by the cards dealt, whoever bid and however the play went."


class Honours(Item):
    """The A K Q J 10 of trumps, in two partners' hands together."""

    kinds = (Kind.HONOURS,)
    name = "honours"
    hint = "Count the A, K, Q, J and 10 of trumps, in both partners' hands together."

    @property
    def _holder(self) -> Side:
        return max(Side, key=lambda side: self.deal.holdings[side].honours)

    @property
    def reason(self) -> str:
        if self.deal.contract.strain.suit is None:
            return "Honours are the top five trumps, so there are none at no trumps."
        held = self.deal.holdings[self._holder].honours
        return f"{self._holder.players} were dealt {share(held, 5, 'honour')}."

    def why_not(self, side: Side | None) -> str:
        trump = self.deal.contract.strain.suit
        if trump is None or side is None:
            return self.reason if trump is None else f"Honours {_BY_THE_DEAL} {self.reason}"
        held = spelled(self.deal.holdings[side].honours, "honour")
        return f"{side.players} were dealt {held}, and it takes three. Honours {_BY_THE_DEAL}"

    def _slips(self) -> Iterator[Slip]:
        deal, value = self.deal, self.deal.value
        held = deal.holdings[self._holder].honours
        multiples = dict(enumerate(deal.rules.trump_honours, start=3))
        if held:
            pays = f"{number(held)} honours pay {multiples[held]} trick values"
            yield Slip(
                held * 10 * value,
                f"{held} honours: {held * 10} × {value}",
                f"That is ten trick values for each honour, but {pays}.",
            )
        for count, multiple in multiples.items():
            reply = f"That is {multiple} × {value}, for {number(count)} honours. {self._counted}"
            yield Slip(multiple * value, f"{count} honours: {multiple} × {value}", reply)
        if held:
            yield Slip(held * value, f"{held} × {value}", f"That is {held} × {value}, but {pays}.")
        yield self.nothing

    @property
    def _counted(self) -> str:
        """The reason, with the very cards if they are on show."""
        trump = self.deal.contract.strain.suit
        cards = [card for hand in self.deal.hands.values() for card in hand if card.suit is trump]
        honours = labels(sorted((card for card in cards if card.rank >= TEN), reverse=True))
        return f"{self.reason} Your side has {honours}." if honours else self.reason


class Aces(Item):
    """The aces, in two partners' hands together."""

    kinds = (Kind.ACES,)
    name = "aces"
    hint = "Count each side's aces, the ace of trumps too. If it is two each, compare the tricks."

    @property
    def _held(self) -> int:
        return max(holding.aces for holding in self.deal.holdings.values())

    @property
    def reason(self) -> str:
        scorer = self.scorer or Side.NS
        if self._held > 2:
            return f"{scorer.players} were dealt {share(self._held, 4, 'ace')}."
        took = f"{scorer.players} took {number(self.deal.tricks[scorer])}."
        return f"With two aces each, the side with more tricks scores its two. {took}"

    def why_not(self, side: Side | None) -> str:
        if self._held == 2:
            return self.reason
        return f"Aces {_BY_THE_DEAL} {self.reason}"

    def _slips(self) -> Iterator[Slip]:
        value, each, held = self.deal.value, self.deal.rules.ace, self._held
        for count in (held - 1, held + 1, 1):
            if count <= 4:
                aces, multiple = f"{count} aces" if count > 1 else "1 ace", count * each
                reply = f"That is for {spelled(count, 'ace')}, at {each} trick values each."
                yield Slip(
                    multiple * value, f"{aces}: {multiple} × {value}", f"{reply} {self.reason}"
                )
        reply = f"That is one trick value for each ace, but each pays {number(each)}."
        yield Slip(held * value, f"{held} × {value}", reply)
        yield self.nothing


class _OneHand(Item):
    """What the other rule sets pay for cards that lie in the learner's own hand."""

    hint = "Go through your suits one by one, looking for cards in a row. Then count your aces."

    def _slips(self) -> Iterator[Slip]:
        if len(self.entries) > 1:
            for entry in self.entries:
                yield Slip(
                    entry.points,
                    entry.sum,
                    f"That is for one holding ({entry.sum}), but you have more.",
                )


class Sequences(_OneHand):
    """The modern rules' honours."""

    kinds = (Kind.SEQUENCE, Kind.ACES)
    name = "the honours in your hand"

    @property
    def reason(self) -> str:
        rules = self.deal.rules
        return (
            f"Under {rules_name(rules)}, the A K Q of a suit pay {rules.ace_king_queen}, and three "
            f"or four aces pay {rules.three_aces:,}."
        )

    def _slips(self) -> Iterator[Slip]:
        yield from super()._slips()
        for run in self.deal.holdings[Side.NS].runs:
            if run[0].rank != ACE:
                more = self.points + self.deal.rules.ace_king_queen
                yield Slip(more, "", f"That pays for {labels(run)} too. {self.reason}")
        yield self.nothing


class Coronets(_OneHand):
    """Foster's coronets."""

    kinds = (Kind.CORONET,)
    name = "the coronets in your hand"

    @property
    def reason(self) -> str:
        each = self.deal.rules.coronet
        return (
            f"Three cards in a row, or three aces, pay {each}, and each further card {each} more. "
            "A run of trumps pays double, and so does every coronet at no trumps."
        )

    def _slips(self) -> Iterator[Slip]:
        holding, each = self.deal.holdings[Side.NS], self.deal.rules.coronet
        lengths = [*map(len, holding.runs), holding.aces_in_one_hand]
        plain = sum(max(length - 2, 0) for length in lengths) * each
        yield Slip(plain, "", f"That doubles nothing. {self.reason}")
        yield Slip(2 * plain, "", f"That doubles everything. {self.reason}")
        yield from super()._slips()
        yield Slip(len(self.entries) * each, "", f"That is just {each} a coronet. {self.reason}")
