"""The call that puts an explorer in a notebook."""

from vint.display.frame import Frame
from vint.engine import NotationError, Rules
from vint.engine.notation import quote
from vint.engine.words import listed
from vint.explorers.bids import Bids
from vint.explorers.explorer import Explorer
from vint.explorers.race import Racing
from vint.explorers.raising import Raising
from vint.explorers.rubber import Rubbers
from vint.explorers.rule_sets import RuleSets
from vint.explorers.score import Calculator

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
