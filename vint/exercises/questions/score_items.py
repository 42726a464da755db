"""The items of a deal's score, each with its explanation and its common slips."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from vint.engine import ACE, RULE_SETS, TEN, Entry, Kind, Line, Side
from vint.engine.calls import BOOK
from vint.engine.rules import MOSCOW
from vint.exercises.messages import labels, rules_name, share
from vint.exercises.messages import scoring as messages
from vint.exercises.questions.scored_deal import ScoredDeal
from vint.messages import nouns
from vint.viewer import LEARNER
from vint.words import counted, number, spelled


class Slip(NamedTuple):
    """A wrong figure, the sum that gives it, and what is wrong with that sum."""

    points: int
    sum: str
    reply: str


@dataclass(frozen=True)
class Item(ABC):
    """One item of one deal's score. The engine scores it; this explains it."""

    deal: ScoredDeal

    kinds: ClassVar[tuple[Kind, ...]]
    name: ClassVar[str]  # as in "Fill in the score for ..."
    hint: ClassVar[str]

    @property
    def entries(self) -> list[Entry]:
        """The engine's entries for this item."""
        return [entry for entry in self.deal.score if entry.kind in self.kinds]

    @property
    def points(self) -> int:
        """What the item scores."""
        return sum(entry.points for entry in self.entries)

    @property
    def scorer(self) -> Side | None:
        """Who scores it, if anyone does."""
        return self.entries[0].side if self.entries else None

    @property
    def line(self) -> Line:
        """Where it belongs."""
        return Line.ABOVE

    @property
    def why_there(self) -> str:
        """Why it does not belong on the other side of the line."""
        return messages.GOES_ABOVE.format(item=self.name)

    @property
    def answer(self) -> str:
        """The whole entry in words, with its reason."""
        if self.scorer is None:
            return messages.NOBODY_SCORES.format(reason=self.reason)
        sums = " + ".join(entry.sum for entry in self.entries)
        side = LEARNER.side(self.scorer)
        if self.line is Line.ABOVE:
            return messages.SCORES_ABOVE.format(
                reason=self.reason, side=side, points=self.points, sums=sums
            )
        return messages.SCORES_BELOW.format(
            reason=self.reason, side=side, points=self.points, sums=sums
        )

    @property
    @abstractmethod
    def reason(self) -> str:
        """Why the scorer, or nobody, scores."""

    def why_not(self, side: Side | None) -> str:
        """Say why it is wrong to give the item to this side, or to nobody."""
        return self.reason

    @abstractmethod
    def _slips(self) -> Iterator[Slip]:
        """Work out the figure in mistaken ways, the likeliest first."""

    @property
    def slips(self) -> list[Slip]:
        """The wrong figures."""
        return [slip for slip in self._slips() if slip.points != self.points]

    @property
    def nothing(self) -> Slip:
        """The slip of overlooking the item."""
        return Slip(0, "", messages.OVERLOOKED.format(reason=self.reason))


@dataclass(frozen=True)
class Tricks(Item):
    """One side's tricks."""

    side: Side = Side.NS

    kinds = (Kind.TRICKS,)
    name = messages.TRICKS
    hint = messages.TRICKS_HINT

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in super().entries if entry.side is self.side]

    @property
    def line(self) -> Line:
        return Line.BELOW

    @property
    def why_there(self) -> str:
        return messages.GOES_BELOW

    @property
    def reason(self) -> str:
        return messages.TOOK_TRICKS.format(
            side=LEARNER.side(self.side), tricks=spelled(self.deal.tricks[self.side], nouns.TRICK)
        )

    @property
    def answer(self) -> str:
        taken = f"{counted(self.deal.tricks[self.side], nouns.TRICK)} × {self.deal.value}"
        return messages.TRICKS_ANSWER.format(
            side=LEARNER.side(self.side), points=self.points, sum=taken
        )

    def _slips(self) -> Iterator[Slip]:
        deal, count = self.deal, self.deal.tricks[self.side]
        if self.side is not deal.bidders:
            yield self._for(0, messages.DEFENDERS_SCORE_TOO)
        else:
            if deal.short:
                yield self._for(0, messages.FAILED_TRICKS_SCORE)
            promised = messages.FOR_TRICKS_PROMISED.format(tricks=number(deal.contract.tricks))
            yield self._for(
                deal.contract.tricks, messages.SCORE_TRICKS_TAKEN.format(promised=promised)
            )
        if count > BOOK:
            yield self._for(count - BOOK, messages.FIRST_SIX_LEFT_OUT)
        base = deal.rules.strain_values[deal.contract.strain]
        reply = messages.AT_LEVEL_ONE.format(base=base, value=deal.value)
        yield Slip(count * base, f"{counted(count, nouns.TRICK)} × {base}", reply)
        yield self._for(13 - count, messages.OTHER_SIDES_TRICKS.format(reason=self.reason))
        yield self._for(13, messages.ALL_THIRTEEN.format(reason=self.reason))

    def _for(self, count: int, reply: str) -> Slip:
        value = self.deal.value
        return Slip(count * value, f"{counted(count, nouns.TRICK)} × {value}", reply)


class Penalty(Item):
    """What a failed contract pays the defenders."""

    kinds = (Kind.UNDERTRICKS, Kind.SLAM_FAILED)
    name = messages.PENALTY
    hint = messages.PENALTY_HINT

    @property
    def reason(self) -> str:
        deal, rules = self.deal, self.deal.rules
        if not deal.short:
            return messages.MADE_SO_NO_PENALTY.format(verdict=deal.verdict)
        if not self.entries:
            return messages.RULES_HAVE_NO_PENALTY.format(rules=rules_name(rules))
        if rate := rules.undertrick_per_value:
            return messages.PENALTY_BY_VALUE.format(verdict=deal.verdict, rate=rate)
        return messages.PENALTY_BY_LEVEL.format(
            verdict=deal.verdict, rate=rules.undertrick_per_level
        )

    def why_not(self, side: Side | None) -> str:
        if side is self.deal.bidders and self.entries:
            return messages.NOTHING_TAKEN_OFF
        return self.reason

    def _slips(self) -> Iterator[Slip]:
        deal, rules = self.deal, self.deal.rules
        short, level = deal.short, deal.contract.level
        each = rules.undertrick_per_level * level + rules.undertrick_per_value * deal.value

        def slip(tricks: int, rate: int, reply: str) -> Slip:
            return Slip(
                tricks * rate,
                messages.PENALTY_SUM.format(tricks=counted(tricks, nouns.TRICK), rate=rate),
                reply,
            )

        if rules != MOSCOW:
            for other in RULE_SETS.values():
                points = Penalty(replace(deal, rules=other)).points
                yield Slip(
                    points,
                    "",
                    messages.OTHER_RULES.format(rules=rules_name(other), reason=self.reason),
                )
        if level >= 6 and short and (extra := rules.slam_failed[level - 6]):
            slam = messages.FAILED_SLAM.format(level=number(level), extra=extra)
            yield slip(short, each, messages.FAILED_SLAM_LEFT_OUT.format(slam=slam))
            yield slip(1, extra, messages.TRICKS_SHORT_LEFT_OUT.format(slam=slam))
        if short and (rate := rules.undertrick_per_level):
            yield slip(short, rate, messages.MULTIPLY_BY_LEVEL.format(rate=rate, level=level))
        if short > 1 and each:
            yield slip(1, each, messages.FOR_ONE_SHORT.format(verdict=deal.verdict))
        if each:
            yield slip(
                short + 1,
                each,
                messages.FOR_TOO_MANY_SHORT.format(
                    tricks=spelled(short + 1, nouns.TRICK), verdict=deal.verdict
                ),
            )
        if short:
            yield slip(short, deal.value, messages.ONLY_TRICK_VALUE.format(reason=self.reason))
        yield self.nothing


class Slams(Item):
    """The bonuses for twelve or thirteen tricks: for taking them, and for bidding them too."""

    kinds = (Kind.SLAM_TAKEN, Kind.SLAM_MADE)
    name = messages.SLAMS
    hint = messages.SLAMS_HINT

    @property
    def reason(self) -> str:
        deal = self.deal
        side = max(Side, key=deal.tricks.__getitem__)
        who, tricks = LEARNER.side(side), spelled(deal.tricks[side], nouns.TRICK)
        if not self.entries:
            return messages.NO_SLAM.format(side=who, tricks=tricks)
        if len(self.entries) == 2:
            return messages.SLAM_MADE.format(side=who, tricks=tricks, contract=deal.contract.label)
        if deal.contract.level >= 6 and side is deal.bidders:
            return messages.SLAM_IN_FAILED_CONTRACT.format(side=who, tricks=tricks)
        return messages.SLAM_NOT_BID.format(side=who, tricks=tricks)

    def _slips(self) -> Iterator[Slip]:
        deal, rules = self.deal, self.deal.rules
        most = max(deal.tricks.values())
        for slam in sorted((0, 1), key=lambda slam: 12 + slam != most):
            tricks, level, contract = number(12 + slam), number(6 + slam), deal.contract.label
            taken, made = rules.slam_taken[slam], rules.slam_made[slam]
            reply = messages.ONLY_FOR_TAKING.format(tricks=tricks, reason=self.reason)
            yield Slip(taken, messages.SLAM_TAKEN_SUM.format(tricks=12 + slam), reply)
            if slam == max(deal.contract.level - 6, 0):
                reply = messages.ONLY_FOR_MAKING.format(level=level, reason=self.reason)
                yield Slip(made, messages.SLAM_MADE_SUM.format(level=6 + slam), reply)
            if deal.short:
                reply = messages.BOTH_BUT_FAILED.format(
                    tricks=tricks, level=level, contract=contract
                )
            else:
                reply = messages.BOTH_BUT_OTHER_CONTRACT.format(
                    tricks=tricks, level=level, contract=contract, taken=number(deal.taken)
                )
            yield Slip(taken + made, messages.SLAM_MADE_SUM.format(level=6 + slam), reply)
        yield self.nothing


class Honours(Item):
    """The A K Q J 10 of trumps, in two partners' hands together."""

    kinds = (Kind.HONOURS,)
    name = messages.HONOURS
    hint = messages.HONOURS_HINT

    @property
    def _holder(self) -> Side:
        return max(Side, key=lambda side: self.deal.holdings[side].honours)

    @property
    def reason(self) -> str:
        if self.deal.contract.strain.suit is None:
            return messages.NO_HONOURS_AT_NO_TRUMPS
        held = self.deal.holdings[self._holder].honours
        return messages.HONOURS_DEALT.format(
            side=LEARNER.side(self._holder), honours=share(held, 5, nouns.HONOUR)
        )

    def why_not(self, side: Side | None) -> str:
        trump = self.deal.contract.strain.suit
        rule = messages.HONOURS_RULE
        if trump is None or side is None:
            return self.reason if trump is None else f"{rule} {self.reason}"
        held = spelled(self.deal.holdings[side].honours, nouns.HONOUR)
        dealt = messages.TOO_FEW_HONOURS.format(side=LEARNER.side(side), held=held)
        return f"{dealt} {rule}"

    def _slips(self) -> Iterator[Slip]:
        deal, value = self.deal, self.deal.value
        held = deal.holdings[self._holder].honours
        multiples = dict(enumerate(deal.rules.trump_honours, start=3))
        if held:
            yield Slip(
                held * 10 * value,
                messages.HONOURS_SUM.format(count=held, multiple=held * 10, value=value),
                messages.TEN_FOR_EACH_HONOUR.format(held=number(held), multiple=multiples[held]),
            )
        for count, multiple in multiples.items():
            reply = messages.OTHER_COUNT_OF_HONOURS.format(
                multiple=multiple, value=value, count=number(count), reason=self._counted
            )
            yield Slip(
                multiple * value,
                messages.HONOURS_SUM.format(count=count, multiple=multiple, value=value),
                reply,
            )
        if held:
            yield Slip(
                held * value,
                f"{held} × {value}",
                messages.ONCE_FOR_EACH_HONOUR.format(
                    count=held, value=value, spelled=number(held), multiple=multiples[held]
                ),
            )
        yield self.nothing

    @property
    def _counted(self) -> str:
        """The reason, with the very cards if they are on show."""
        trump = self.deal.contract.strain.suit
        cards = [card for hand in self.deal.hands.values() for card in hand if card.suit is trump]
        honours = labels(sorted((card for card in cards if card.rank >= TEN), reverse=True))
        return (
            messages.YOUR_HONOURS.format(reason=self.reason, honours=honours)
            if honours
            else self.reason
        )


class Aces(Item):
    """The aces, in two partners' hands together."""

    kinds = (Kind.ACES,)
    name = messages.ACES
    hint = messages.ACES_HINT

    @property
    def _held(self) -> int:
        return max(holding.aces for holding in self.deal.holdings.values())

    @property
    def reason(self) -> str:
        scorer = self.scorer or Side.NS
        if self._held > 2:
            return messages.ACES_DEALT.format(
                side=LEARNER.side(scorer), aces=share(self._held, 4, nouns.ACE)
            )
        took = messages.TOOK.format(
            side=LEARNER.side(scorer), tricks=number(self.deal.tricks[scorer])
        )
        return messages.TWO_ACES_EACH.format(took=took)

    def why_not(self, side: Side | None) -> str:
        if self._held == 2:
            return self.reason
        return messages.ACES_RULE.format(reason=self.reason)

    def _slips(self) -> Iterator[Slip]:
        value, each, held = self.deal.value, self.deal.rules.ace, self._held
        for count in (held - 1, held + 1, 1):
            if count <= 4:
                aces, multiple = counted(count, nouns.ACE), count * each
                reply = messages.OTHER_COUNT_OF_ACES.format(
                    aces=spelled(count, nouns.ACE), each=each
                )
                yield Slip(
                    multiple * value, f"{aces}: {multiple} × {value}", f"{reply} {self.reason}"
                )
        reply = messages.ONCE_FOR_EACH_ACE.format(each=each)
        yield Slip(held * value, f"{held} × {value}", reply)
        yield self.nothing


class _OneHand(Item):
    """What the other rule sets pay for cards that lie in the learner's own hand."""

    hint = messages.ONE_HAND_HINT

    def _slips(self) -> Iterator[Slip]:
        if len(self.entries) > 1:
            for entry in self.entries:
                yield Slip(
                    entry.points,
                    entry.sum,
                    messages.ONLY_ONE_HOLDING.format(sum=entry.sum),
                )


class Sequences(_OneHand):
    """The modern rules' honours."""

    kinds = (Kind.SEQUENCE, Kind.ACES)
    name = messages.SEQUENCES

    @property
    def reason(self) -> str:
        rules = self.deal.rules
        return messages.SEQUENCES_RULE.format(
            rules=rules_name(rules),
            ace_king_queen=rules.ace_king_queen,
            three_aces=rules.three_aces,
        )

    def _slips(self) -> Iterator[Slip]:
        yield from super()._slips()
        for run in self.deal.holdings[Side.NS].runs:
            if run[0].rank != ACE:
                more = self.points + self.deal.rules.ace_king_queen
                yield Slip(
                    more, "", messages.RUN_DOES_NOT_PAY.format(run=labels(run), reason=self.reason)
                )
        yield self.nothing


class Coronets(_OneHand):
    """Foster's coronets."""

    kinds = (Kind.CORONET,)
    name = messages.CORONETS

    @property
    def reason(self) -> str:
        each = self.deal.rules.coronet
        return messages.CORONETS_RULE.format(each=each)

    def _slips(self) -> Iterator[Slip]:
        holding, each = self.deal.holdings[Side.NS], self.deal.rules.coronet
        lengths = [*map(len, holding.runs), holding.aces_in_one_hand]
        plain = sum(max(length - 2, 0) for length in lengths) * each
        yield Slip(plain, "", messages.NOTHING_DOUBLED.format(reason=self.reason))
        yield Slip(2 * plain, "", messages.ALL_DOUBLED.format(reason=self.reason))
        yield from super()._slips()
        yield Slip(
            len(self.entries) * each,
            "",
            messages.LENGTH_LEFT_OUT.format(each=each, reason=self.reason),
        )


def items_of(deal: ScoredDeal) -> dict[str, Item]:
    """Give a deal's items, by the names that a data file uses."""
    return {
        "our tricks": Tricks(deal, Side.NS),
        "their tricks": Tricks(deal, Side.EW),
        "honours": Honours(deal),
        "aces": Aces(deal),
        "penalty": Penalty(deal),
        "slams": Slams(deal),
        "sequences": Sequences(deal),
        "coronets": Coronets(deal),
    }
