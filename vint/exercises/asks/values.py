"""Questions on the trick value."""

from collections.abc import Iterator

from vint.engine import Bid, Rules, Strain
from vint.engine.rules import MOSCOW
from vint.engine.words import spelled
from vint.exercises.layout import Layout
from vint.exercises.messages import rules_fact, rules_name
from vint.exercises.problem import Problem
from vint.exercises.tasks import figures, options


def trick_value(*, contract: str, rules: str = "1886") -> Problem:
    """Ask what each trick is worth."""
    bid, rule_set = Bid.parse(contract), Rules.parse(rules)
    return Problem(
        layout=Layout(facts=rules_fact(rule_set)),
        prompt=f"The contract is {bid.label}. How many points is each trick worth?",
        task=figures(rule_set.trick_value(bid), _slips(bid, rule_set)),
        hint=f"Start from what a trick is worth at level one: {_first_level(rule_set)}.",
        answer=_worth(bid, rule_set),
    )


def contract_worth(*, value: int, among: str) -> Problem:
    """Ask which contract has a given trick value."""
    offered = [Bid.parse(each) for each in among.split()]
    right = [bid for bid in offered if MOSCOW.trick_value(bid) == value]
    replies = {bid.label: None if bid in right else _worth(bid, MOSCOW) for bid in offered}
    return Problem(
        layout=Layout(),
        prompt=f"Each trick is worth {value} points. Which is the contract?",
        task=options(replies),
        hint=f"Take {MOSCOW.level_step} away until you reach one of {_first_level(MOSCOW)}.",
        answer=" ".join(_worth(bid, MOSCOW) for bid in right),
    )


def _first_level(rules: Rules) -> str:
    return ", ".join(f"{strain.sign} {rules.strain_values[strain]}" for strain in Strain)


def _worth(bid: Bid, rules: Rules) -> str:
    base, steps = rules.strain_values[bid.strain], bid.level - 1
    worth = f"At {bid.label}, each trick is worth {rules.trick_value(bid)}"
    if not steps:
        return f"{worth}."
    climb = f"climbing {spelled(steps, 'level')}"
    return f"{worth}: {base} at level one, and {steps * rules.level_step} for {climb}."


def _slips(bid: Bid, rules: Rules) -> Iterator[tuple[int, str]]:
    base, value, step = rules.strain_values[bid.strain], rules.trick_value(bid), rules.level_step
    climb = f"Add {step} for each level above one."
    if rules != MOSCOW:
        no_matter = f"Under {rules_name(rules)}, the strain makes no difference."
        yield MOSCOW.trick_value(bid), f"That is its value under the 1886 rules. {no_matter}"
    yield value + step, f"That is the value one level higher. Level one adds nothing. {climb}"
    yield base, f"That is the value at level one, and {bid.label} is at level {bid.level}. {climb}"
    yield (
        base * bid.level,
        f"That is {base} × {bid.level}, but the level does not multiply. {climb}",
    )
    for strain in sorted(Strain, key=lambda strain: abs(strain - bid.strain)):
        other = Bid(bid.level, strain)
        start = f"At level one, {bid.strain.sign} is worth {base}."
        yield rules.trick_value(other), f"That is the value at {other.label}. {start}"
