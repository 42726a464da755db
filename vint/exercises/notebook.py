"""The exercises, as widgets."""

from vint.display.widget import TableWidget
from vint.exercises import Run
from vint.exercises.mixed_review import MixedReviewActivity
from vint.exercises.run_activity import RunActivity


def practise(run: str) -> TableWidget:
    """Open a short run of exercises, such as ``"follow-suit"``, where the learner left it."""
    return TableWidget(RunActivity(Run.named(run)))


def revise() -> TableWidget:
    """Open a short mixed review, in which missed skills come back with new cards."""
    return TableWidget(MixedReviewActivity())
