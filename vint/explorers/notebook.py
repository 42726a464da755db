"""The call that puts an explorer in a notebook."""

from vint.display.control_panel import with_control_panel
from vint.display.frame import Frame
from vint.engine import NotationError, Rules
from vint.engine.notation import quote
from vint.explorers import messages
from vint.explorers.activity import Explorer
from vint.explorers.bids import BidsExplorer
from vint.explorers.calculator import ScoreCalculator
from vint.explorers.race import RaceExplorer
from vint.explorers.raising import RaisingExplorer
from vint.explorers.rubber import RubberExplorer
from vint.explorers.rule_sets import RuleSetsExplorer
from vint.words import either

TOPICS: dict[str, type[Explorer]] = {
    "bids": BidsExplorer,
    "score": ScoreCalculator,
    "race": RaceExplorer,
    "rubber": RubberExplorer,
    "raising": RaisingExplorer,
    "rules": RuleSetsExplorer,
}


def explore(topic: str, *, rules: Rules | str = "1886") -> Frame:
    """Show an explorer: ``bids``, ``score``, ``race``, ``rubber``, ``raising`` or ``rules``."""
    explorer = TOPICS.get(topic.strip().lower()) if isinstance(topic, str) else None
    if explorer is None:
        raise NotationError(
            messages.NO_SUCH_EXPLORER.format(given=quote(topic), choices=either(TOPICS))
        )
    return with_control_panel(explorer(Rules.parse(rules)))
