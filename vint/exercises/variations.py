"""An endless supply. Each new exercise takes one of the course's as its model, and varies it."""

from dataclasses import replace

from vint.engine import Chance, VintError
from vint.exercises import messages
from vint.exercises.exercise import Exercise, Run
from vint.exercises.questions import QUESTIONS
from vint.exercises.specs import build
from vint.exercises.tasks import UnsoundError

_TRIES = 500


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
        spec = QUESTIONS[model.ask].vary(chance, model.spec)
        try:
            problem = build(QUESTIONS[model.ask].pose, spec)
        except UnsoundError:
            continue
        if problem.words != model.question and problem.crux == model.problem.crux:
            name = f"{model.id}/{seed}"
            return replace(model, id=name, number=0, spec=spec, note="", hint="", moral="")
    raise VintError(messages.NO_VARIATION.format(exercise=model.id))


def find(name: str) -> Exercise | None:
    """Find an exercise by its id, whether it is the course's or a variation on one."""
    model_id, _, seed = name.partition("/")
    model = next((each for each in Exercise.all() if each.id == model_id), None)
    return variation(model, int(seed)) if model and seed else model
