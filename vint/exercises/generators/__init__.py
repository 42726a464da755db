"""An endless supply. Each new exercise takes one of the course's as its model, and varies it."""

from collections.abc import Callable
from dataclasses import replace

from vint.engine import Chance, Seat, VintError
from vint.exercises.asks import ASKS
from vint.exercises.exercise import Exercise, Run
from vint.exercises.generators import calls, cards, scores
from vint.exercises.playing import WinTrick
from vint.exercises.problem import Problem
from vint.exercises.specs import Spec, build
from vint.exercises.tasks import UnsoundError

_TRIES = 500

_VARIERS: dict[Callable[[Chance, Spec], Spec], str] = {
    cards.redrawn: (
        "find-card mark-suit highest-card order-ranks "
        "winning-card next-leader legal-cards win-trick"
    ),
    cards.reseated: "find-seat",
    cards.new_ending: "take-tricks",
    calls.new_bid: "promise bid-for tricks-to-defeat trick-value",
    calls.neighbouring_bids: "order-bids outranking contract-worth",
    calls.new_auction: "lowest-bid passes-left what-next declarer-and-leader",
    calls.new_hand: "count-points count-with-trumps system-call",
    scores.new_deal: "fill-entry both-sides find-error made-or-failed end-of-rubber",
    scores.new_race: "race tricks-needed",
}
_VARY = {ask: vary for vary, asks in _VARIERS.items() for ask in asks.split()}


def generate(skill: str, seed: int) -> Exercise:
    """Make an exercise in a skill. The same seed gives the same one.

    >>> generate("ladder", 1).question == generate("ladder", 1).question
    True
    """
    return variation(Chance("model", seed).pick(Run.named(skill).exercises), seed)


def variation(model: Exercise, seed: int) -> Exercise:
    """Make an exercise that asks what another asks, of other cards, calls or figures."""
    chance = Chance("exercise", model.id, seed)
    for _ in range(_TRIES):
        spec = _VARY[model.ask](chance, model.spec)
        try:
            problem = build(ASKS[model.ask].pose, spec)
        except UnsoundError:
            continue
        if problem.words != model.question and _taker(problem) == _taker(model.problem):
            name = f"{model.id}/{seed}"
            return replace(model, id=name, number=0, spec=spec, note="", hint="", moral="")
    raise VintError(f"Vint could not make another exercise like {model.id}.")


def _taker(problem: Problem) -> Seat | None:
    """Say who takes the trick in a one-trick problem. A variation must keep that, as its point."""
    task = problem.task
    return task.tricks(task.solution)[0].winner if isinstance(task, WinTrick) else None


def find(name: str) -> Exercise | None:
    """Find an exercise by its id, whether it is the course's or a variation on one."""
    model_id, _, seed = name.partition("/")
    model = next((each for each in Exercise.all() if each.id == model_id), None)
    return variation(model, int(seed)) if model and seed else model
