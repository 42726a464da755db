"""Questions on a deal's score: the trick value, filling in an item, and finding a wrong one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from vint.engine import SEATS, SUITS, Bid, Chance, Deal, Entry, Line, Rules, Side, Strain
from vint.engine.rules import MOSCOW
from vint.exercises.messages import faults, rules_fact, rules_name
from vint.exercises.messages import scoring as messages
from vint.exercises.problem import Diagram, Problem, Written
from vint.exercises.questions.score_items import Item, Tricks, items_of
from vint.exercises.questions.scored_deal import ScoredDeal
from vint.exercises.specs import Spec, Value, build, inner, one_of
from vint.exercises.tasks import Blank, Fill, Pick, UnsoundError, figures, form, options
from vint.messages import nouns
from vint.viewer import LEARNER
from vint.words import spelled


def trick_value(*, contract: str, rules: str = "1886") -> Problem:
    """Ask what each trick is worth."""
    bid, rule_set = Bid.parse(contract), Rules.parse(rules)
    return Problem(
        diagram=Diagram(facts=rules_fact(rule_set)),
        prompt=messages.ASK_VALUE.format(bid=bid.label),
        task=figures(rule_set.trick_value(bid), _slips(bid, rule_set)),
        hint=messages.VALUE_HINT.format(first_level=_first_level(rule_set)),
        answer=_worth(bid, rule_set),
    )


def contract_worth(*, value: int, among: str) -> Problem:
    """Ask which contract has a given trick value."""
    offered = [Bid.parse(each) for each in among.split()]
    right = [bid for bid in offered if MOSCOW.trick_value(bid) == value]
    replies = {bid: None if bid in right else _worth(bid, MOSCOW) for bid in offered}
    return Problem(
        diagram=Diagram(),
        prompt=messages.ASK_CONTRACT.format(value=value),
        task=options(replies, lambda bid: bid.label),
        hint=messages.CONTRACT_HINT.format(
            level_step=MOSCOW.level_step, first_level=_first_level(MOSCOW)
        ),
        answer=" ".join(_worth(bid, MOSCOW) for bid in right),
    )


def _first_level(rules: Rules) -> str:
    return ", ".join(f"{strain.sign} {rules.strain_values[strain]}" for strain in Strain)


def _worth(bid: Bid, rules: Rules) -> str:
    base, steps = rules.strain_values[bid.strain], bid.level - 1
    value = rules.trick_value(bid)
    if not steps:
        return messages.VALUE_AT_LEVEL_ONE.format(bid=bid.label, value=value)
    return messages.VALUE_ANSWER.format(
        bid=bid.label,
        value=value,
        base=base,
        more=steps * rules.level_step,
        levels=spelled(steps, nouns.LEVEL),
    )


def _slips(bid: Bid, rules: Rules) -> Iterator[tuple[int, str]]:
    base, value, step = rules.strain_values[bid.strain], rules.trick_value(bid), rules.level_step
    climb = messages.VALUE_RULE.format(step=step)
    if rules != MOSCOW:
        no_matter = messages.STRAIN_IRRELEVANT.format(rules=rules_name(rules))
        yield MOSCOW.trick_value(bid), messages.VALUE_OF_1886.format(rule=no_matter)
    yield value + step, messages.LEVEL_TOO_HIGH.format(rule=climb)
    yield base, messages.LEVEL_LEFT_OUT.format(bid=bid.label, level=bid.level, rule=climb)
    yield (
        base * bid.level,
        messages.LEVEL_MULTIPLIED.format(base=base, level=bid.level, rule=climb),
    )
    for strain in sorted(Strain, key=lambda strain: abs(strain - bid.strain)):
        other = Bid(bid.level, strain)
        start = messages.STRAIN_VALUE.format(sign=bid.strain.sign, base=base)
        yield rules.trick_value(other), messages.OTHER_STRAIN.format(bid=other.label, rule=start)


def written(entries: Iterable[Entry]) -> list[Written]:
    """Write entries where they belong."""
    return [Written(entry, entry.line) for entry in entries]


def fill_entry(*, deal: Spec, item: str, blanks: str = "who points") -> Problem:
    """Ask for one entry: its points, and perhaps who scores it and where it goes."""
    scored = build(ScoredDeal.read, deal)
    asked = one_of(item, items_of(scored), what="item")
    known = {
        "who": (messages.WHO_BLANK, _who),
        "points": (messages.POINTS_BLANK, _points),
        "where": (messages.WHERE_BLANK, _where),
    }
    chosen = {key: one_of(key, known, what="blank") for key in blanks.split()}
    prompt = messages.ASK_ITEM.format(item=asked.name)
    if isinstance(asked, Tricks):
        prompt = messages.ASK_TRICKS.format(side=LEARNER.pair(asked.side))
    elif blanks == "points":
        prompt = messages.ASK_POINTS.format(item=asked.name)
    return Problem(
        diagram=scored.diagram,
        prompt=prompt,
        task=form({key: Blank(label, pick(asked)) for key, (label, pick) in chosen.items()}),
        hint=asked.hint if scored.rules == MOSCOW else f"{asked.hint} {asked.reason}",
        answer=asked.answer,
        solved=replace(scored.diagram, sheet=written(asked.entries)),
        crux=bool(asked.points),
    )


def both_sides(*, deal: Spec) -> Problem:
    """Ask for both sides' entries for tricks."""
    scored = build(ScoredDeal.read, deal)
    items = [Tricks(scored, side) for side in Side]
    entries = [entry for item in items for entry in item.entries]
    return Problem(
        diagram=scored.diagram,
        prompt=messages.ASK_BOTH_SIDES,
        task=Fill({item.side: Blank(LEARNER.side(item.side), _points(item)) for item in items}),
        hint=messages.BOTH_SIDES_HINT,
        answer=" ".join(item.answer for item in items),
        solved=replace(scored.diagram, sheet=written(entries)),
    )


def find_error(*, deal: Spec, item: str, fault: str) -> Problem:
    """Spoil one item of the engine's sheet, in its "side", "line" or "points", and ask for it."""
    scored = build(ScoredDeal.read, deal)
    items = items_of(scored)
    spoilt = one_of(item, items, what="item")
    spoilers = {"side": _wrong_side, "line": _wrong_line, "points": _wrong_points}
    if len(spoilt.entries) > 1 or not (spoilt.entries or fault == "points"):
        raise UnsoundError(faults.NOTHING_TO_SPOIL.format(item=spoilt.name))
    error, why = one_of(fault, spoilers, what="fault")(spoilt)
    sound = written(scored.score)
    sheet = [error if each.entry in spoilt.entries else each for each in sound]
    sheet += [] if spoilt.entries else [error]

    def reply(entry: Entry) -> str:
        reason = next(each.reason for each in items.values() if entry in each.entries)
        if entry.line is Line.ABOVE:
            return messages.RIGHT_ABOVE.format(points=entry.points, reason=reason)
        return messages.RIGHT_BELOW.format(points=entry.points, reason=reason)

    replies = {each.id: None if each == error else reply(each.entry) for each in sheet}
    if len(replies) < len(sheet):
        raise UnsoundError(faults.ITEM_TWICE)
    return Problem(
        diagram=replace(scored.diagram, sheet=sheet),
        prompt=messages.ASK_ERROR,
        task=Pick("item", replies),
        hint=messages.ERROR_HINT,
        answer=messages.ERROR_ANSWER.format(
            kind=error.entry.kind.label, points=error.entry.points, why=why
        ),
    )


def which_side(right: Side | None, why_not: Callable[[Side | None], str], neither: str) -> Pick:
    """Offer the two sides, and neither of them under the given label."""
    replies = {side or "nobody": None if side is right else why_not(side) for side in (*Side, None)}
    return options(replies, lambda side: LEARNER.side(side) if isinstance(side, Side) else neither)


def _who(item: Item) -> Pick:
    return which_side(item.scorer, item.why_not, messages.NOBODY)


def _points(item: Item) -> Pick:
    return figures(item.points, ((slip.points, slip.reply) for slip in item.slips))


def _where(item: Item) -> Pick:
    if not item.entries:
        raise UnsoundError(faults.NOBODY_SCORES)
    replies = {line: None if line is item.line else item.why_there for line in reversed(Line)}
    return options(replies, {Line.ABOVE: messages.ABOVE, Line.BELOW: messages.BELOW}.__getitem__)


def _wrong_side(item: Item) -> tuple[Written, str]:
    if isinstance(item, Tricks):
        raise UnsoundError(faults.NO_WRONG_SIDE)
    entry = replace(item.entries[0], side=item.entries[0].side.other)
    return Written(entry, item.line), messages.WRONG_COLUMN.format(reason=item.why_not(entry.side))


def _wrong_line(item: Item) -> tuple[Written, str]:
    line = Line.BELOW if item.line is Line.ABOVE else Line.ABOVE
    return Written(item.entries[0], line), item.why_there


def _wrong_points(item: Item) -> tuple[Written, str]:
    slip = next(slip for slip in item.slips if slip.points)
    entry = Entry(item.scorer or item.deal.bidders, item.kinds[0], slip.points, slip.sum)
    if not item.entries:
        return Written(entry, item.line), messages.DOES_NOT_BELONG.format(reason=item.reason)
    return Written(entry, item.line), messages.WRONG_POINTS.format(
        reply=slip.reply, points=item.points
    )


def new_deal(chance: Chance, spec: Spec) -> Spec:
    """Change a deal's figures, but keep its point: a failure, a slam, no trumps or split aces."""
    deal = dict(inner(spec, "deal"))
    old = build(ScoredDeal.read, deal)
    contract = similar_contract(chance, old.contract)
    seats = old.bidders.seats if spec.get("item") == "our tricks" else SEATS
    deal |= {"contract": str(contract), "declarer": chance.pick(seats)}
    if 1 < old.taken < 12:
        over = -1 - chance.below(3) if old.short else chance.below(3)
        deal["taken"] = min(contract.tricks + over, 11)
    if "honours" in deal:
        deal["honours"] = chance.below(6)
    if deal.get("aces", 2) != 2:
        deal["aces"] = chance.pick((0, 1, 3, 4))
    dealt = Deal.shuffled(chance.below(10**9)).dealt
    deal |= {key: str(dealt[key]) for key in ("north", "south") if key in deal}
    new: dict[str, Value] = {**spec, "deal": deal}
    if "totals" in spec:
        new["totals"] = [10 * (100 + chance.below(700)) for _ in Side]
        new["games"] = chance.shuffled([2, 1])
    return new


def similar_contract(chance: Chance, old: Bid) -> Bid:
    """Draw a contract. A slam keeps its level, and no trumps its strain."""
    level = old.level if old.level >= 6 else 2 + chance.below(4)
    return Bid(level, chance.pick(SUITS).strain if old.strain.suit else Strain.NO_TRUMPS)
