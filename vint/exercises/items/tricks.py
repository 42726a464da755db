"""The items that go by the tricks taken: tricks, penalties and slams."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from vint.engine import RULE_SETS, Entry, Kind, Line, Side
from vint.engine.calls import BOOK
from vint.engine.rules import MOSCOW
from vint.engine.words import counted, number, spelled
from vint.exercises.items.item import Item, Slip
from vint.exercises.messages import rules_name


@dataclass(frozen=True)
class Tricks(Item):
    """One side's tricks."""

    side: Side = Side.NS

    kinds = (Kind.TRICKS,)
    name = "tricks"
    hint = "Count that side's tricks, out of thirteen, and multiply by the trick value."

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in super().entries if entry.side is self.side]

    @property
    def line(self) -> Line:
        return Line.BELOW

    @property
    def why_there(self) -> str:
        return "Tricks always go below the line, whoever takes them."

    @property
    def reason(self) -> str:
        return f"{self.side.players} took {spelled(self.deal.tricks[self.side], 'trick')}."

    @property
    def answer(self) -> str:
        taken = f"{counted(self.deal.tricks[self.side], 'trick')} × {self.deal.value}"
        return f"{self.side.players} score {self.points:,} ({taken})."

    def _slips(self) -> Iterator[Slip]:
        deal, count = self.deal, self.deal.tricks[self.side]
        if self.side is not deal.bidders:
            yield self._for(0, "The defenders score for their tricks too, just as the bidders do.")
        else:
            if deal.short:
                yield self._for(0, "The contract failed, but its bidders still score their tricks.")
            promised = f"That is for the {number(deal.contract.tricks)} tricks promised."
            yield self._for(deal.contract.tricks, f"{promised} Score the tricks taken instead.")
        if count > BOOK:
            yield self._for(count - BOOK, "That leaves out the first six tricks. They all score.")
        base = deal.rules.strain_values[deal.contract.strain]
        reply = f"That is {base} a trick, the value at level one. Here each is worth {deal.value}."
        yield Slip(count * base, f"{counted(count, 'trick')} × {base}", reply)
        yield self._for(13 - count, f"That is for the other side's tricks. {self.reason}")
        yield self._for(13, f"That is for all thirteen tricks. {self.reason}")

    def _for(self, count: int, reply: str) -> Slip:
        value = self.deal.value
        return Slip(count * value, f"{counted(count, 'trick')} × {value}", reply)


class Penalty(Item):
    """What a failed contract pays the defenders."""

    kinds = (Kind.UNDERTRICKS, Kind.SLAM_FAILED)
    name = "the penalty"
    hint = "Add six to the level to find the promise. How many tricks short of it did they fall?"

    @property
    def reason(self) -> str:
        deal, rules = self.deal, self.deal.rules
        if not deal.short:
            return f"{deal.verdict} The contract was made, so there is no penalty."
        if not self.entries:
            return f"The contract failed, but {rules_name(rules)} have no penalty for that."
        rate = f"{rules.undertrick_per_level} × the level"
        if rules.undertrick_per_value:
            rate = f"{rules.undertrick_per_value} × the trick value"
        return f"{deal.verdict} Each trick short pays the defenders {rate}."

    def why_not(self, side: Side | None) -> str:
        if side is self.deal.bidders and self.entries:
            return (
                "Nothing is ever taken off a score. The penalty is added to the defenders' column."
            )
        return self.reason

    def _slips(self) -> Iterator[Slip]:
        deal, rules = self.deal, self.deal.rules
        short, level = deal.short, deal.contract.level
        each = rules.undertrick_per_level * level + rules.undertrick_per_value * deal.value

        def slip(tricks: int, rate: int, reply: str) -> Slip:
            return Slip(tricks * rate, f"{counted(tricks, 'trick')} short × {rate:,}", reply)

        if rules != MOSCOW:
            for other in RULE_SETS.values():
                points = Penalty(replace(deal, rules=other)).points
                yield Slip(
                    points, "", f"That is the figure under {rules_name(other)}. {self.reason}"
                )
        if level >= 6 and short and (extra := rules.slam_failed[level - 6]):
            slam = f"A failed bid of {number(level)} also pays {extra:,}, once."
            yield slip(short, each, f"That is right for the tricks short, but not all. {slam}")
            yield slip(1, extra, f"{slam} But the tricks short are paid for as well.")
        if short and (rate := rules.undertrick_per_level):
            yield slip(short, rate, f"That is {rate} a trick. Multiply by the level, {level}, too.")
        if short > 1 and each:
            yield slip(1, each, f"That is for one trick short. {deal.verdict}")
        if each:
            yield slip(
                short + 1, each, f"That is for {spelled(short + 1, 'trick')} short. {deal.verdict}"
            )
        if short:
            yield slip(short, deal.value, f"That is only the trick value. {self.reason}")
        yield self.nothing


class Slams(Item):
    """The bonuses for twelve or thirteen tricks: for taking them, and for bidding them too."""

    kinds = (Kind.SLAM_TAKEN, Kind.SLAM_MADE)
    name = "slam bonuses, added together"
    hint = "Ask two things. Did a side take twelve or thirteen tricks? Was a six or seven made?"

    @property
    def reason(self) -> str:
        deal = self.deal
        side = max(Side, key=deal.tricks.__getitem__)
        took = f"{side.players} took {spelled(deal.tricks[side], 'trick')}"
        if not self.entries:
            return f"{took}, and a slam needs twelve or thirteen."
        if len(self.entries) == 2:
            return f"{took} and made {deal.contract.label}. Each of those earns a bonus."
        if deal.contract.level >= 6 and side is deal.bidders:
            return f"{took}. That earns a bonus, although their bid of seven failed."
        return f"{took}. That earns a bonus even when it was not bid."

    def _slips(self) -> Iterator[Slip]:
        deal, rules = self.deal, self.deal.rules
        most = max(deal.tricks.values())
        for slam in sorted((0, 1), key=lambda slam: 12 + slam != most):
            taking, making = (
                f"taking {number(12 + slam)} tricks",
                f"making a bid of {number(6 + slam)}",
            )
            taken, made = rules.slam_taken[slam], rules.slam_made[slam]
            yield Slip(taken, f"{12 + slam} tricks", f"That is just for {taking}. {self.reason}")
            if slam == max(deal.contract.level - 6, 0):
                yield Slip(made, f"{6 + slam} made", f"That is just for {making}. {self.reason}")
            both = f"That is for {taking} and {making}, but this contract was {deal.contract.label}"
            result = ", and it failed." if deal.short else f", with {number(deal.taken)} taken."
            yield Slip(taken + made, f"{6 + slam} made", both + result)
        yield self.nothing
