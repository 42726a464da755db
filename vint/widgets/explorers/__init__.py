"""Explorers: a few controls, figures from the engine, and a plot."""

from vint.engine import NotationError, Rules
from vint.engine.notation import quote
from vint.engine.words import listed
from vint.widgets.explorers.bids import Bids
from vint.widgets.explorers.explorer import Explorer
from vint.widgets.explorers.race import Racing
from vint.widgets.explorers.raising import Raising
from vint.widgets.explorers.rubber import Rubbers
from vint.widgets.explorers.rule_sets import RuleSets
from vint.widgets.explorers.score import Calculator
from vint.widgets.frame import Frame

__all__ = ["explore"]

TOPICS: dict[str, type[Explorer]] = {
    "bids": Bids,
    "score": Calculator,
    "race": Racing,
    "rubber": Rubbers,
    "raising": Raising,
    "rules": RuleSets,
}


def explore(topic: str, *, rules: Rules | str = "1886") -> Frame:
    """Show an explorer: ``bids``, ``score``, ``race``, ``rubber``, ``raising`` or ``rules``."""
    explorer = TOPICS.get(topic.strip().lower()) if isinstance(topic, str) else None
    if explorer is None:
        raise NotationError(
            f"There is no explorer called {quote(topic)}. Choose {listed(TOPICS, 'or')}."
        )
    return explorer(Rules.parse(rules)).frame()
