"""Mixed practice: a short round that brings missed skills back with new cards."""

from dataclasses import dataclass

from vint.engine import Chance
from vint.engine.formats import Format
from vint.exercises import messages
from vint.exercises.activity import ExerciseActivity
from vint.exercises.attempt import ExerciseAttempt
from vint.exercises.exercise import Exercise, Run
from vint.exercises.variations import find
from vint.messages import nouns
from vint.storage import Progress
from vint.storage.records import Fields, from_json
from vint.table.activity import State
from vint.table.blocks import Block, heading, paragraph
from vint.table.scene import Button, Scene, Step
from vint.words import spelled

LENGTH = 5
_LISTED = 5  # missed skills named on the first page, so that its button stays in view


@dataclass(frozen=True)
class _SavedRound:
    round: int
    plan: tuple[str, ...]
    results: tuple[bool, ...]
    own: Fields | None = None  # version 2 began with the learner's own mistakes, now puzzles


def choose_models(progress: Progress, round_: int) -> list[Exercise]:
    """Choose what to practise: misses first, then what was solved; one from each skill in turn."""
    exercises = Chance("review", round_).shuffled(Exercise.all())
    due = [each for each in exercises if each.id in progress.missed - progress.revised]
    known = [each for each in exercises if each.id in progress.solved and each not in due]
    chosen = [*_in_turn(due), *_in_turn(known)] or _in_turn(list(Run.all()[0].exercises))
    return (chosen * LENGTH)[:LENGTH]


def _in_turn(exercises: list[Exercise]) -> list[Exercise]:
    """Put each skill's first exercise before any skill's second."""
    skills = [exercise.skill for exercise in exercises]
    turns = [skills[:place].count(skill) for place, skill in enumerate(skills)]
    return [
        each for _, each in sorted(zip(turns, exercises, strict=True), key=lambda pair: pair[0])
    ]


class MixedPracticeActivity(ExerciseActivity):
    """A round of questions. A right first try wins back the star of the exercise that it varies."""

    format = Format("vint-revision", 3, messages.SAVED_RUN)
    slot = "revision"

    round = 0
    plan: tuple[str, ...] = ()  # the ids of this round's exercises
    results: tuple[bool, ...] = ()  # for each one solved, whether that was on the first try

    def summary(self) -> str:
        return messages.MIXED_SUMMARY.format(about=messages.ABOUT_MIXED)

    def save(self) -> State:
        state = {"round": self.round, "plan": list(self.plan), "results": list(self.results)}
        return {**super().save(), **state}

    def load(self, state: State | None) -> None:
        self.round, self.plan, self.results = 0, (), ()
        self.take_up(None)
        if state:
            self.resume(state)
            saved = from_json(_SavedRound, state)
            own = len(saved.own or ())
            self.round, self.plan, self.results = saved.round, saved.plan[own:], saved.results[own:]
            if len(saved.results) < own:
                self.on_next()

    def frame(self) -> Scene:
        scene: Scene = {"title": messages.MIXED_PRACTICE}
        if self.plan:
            scene["steps"] = [self._step(place) for place in range(len(self.plan))]
        if self.attempt:
            return {**scene, "subtitle": Run.named(self.attempt.exercise.run).title}
        start: Button = {"intent": "start", "label": messages.START, "primary": True}
        if self.plan:
            start["label"] = messages.PRACTISE_AGAIN
        return {**scene, "blocks": self._page(), "buttons": [start]}

    def onward(self) -> list[Button]:
        label = messages.NEXT if len(self.results) < len(self.plan) else messages.FINISH
        return [{"intent": "next", "label": label, "primary": True}]

    def keep_result(self, attempt: ExerciseAttempt) -> None:
        if attempt.solved:
            self.results = (*self.results, not attempt.misses)
            if not attempt.misses:
                self.store.update(lambda progress: progress.revise([attempt.exercise.model_id]))

    def on_start(self) -> None:
        """Begin a round."""
        self.round += 1
        models = enumerate(choose_models(self.progress, self.round), start=1000 * self.round)
        self.plan = tuple(f"{model.id}/{seed}" for seed, model in models)
        self.results = ()
        self.on_next()

    def on_next(self) -> None:
        """Go on to the next question, or to the end."""
        waiting = self.plan[len(self.results) :]
        exercise = find(waiting[0]) if waiting else None
        self.take_up(ExerciseAttempt(exercise) if exercise else None)
        self.introduce()

    def _step(self, place: int) -> Step:
        current = self.attempt is not None and self.attempt.exercise.id == self.plan[place]
        return {
            "label": str(place + 1),
            "title": messages.QUESTION.format(place=place + 1),
            "state": "done" if place < len(self.results) else "open",
            "current": current,
        }

    def _page(self) -> list[Block]:
        progress = self.progress
        due = progress.missed - progress.revised
        titles = [run.title for run in Run.all() if any(each.id in due for each in run.exercises)]
        blocks: list[Block] = [paragraph(messages.ABOUT_MIXED)]
        if self.plan:
            right = spelled(sum(self.results), nouns.QUESTION)
            blocks = [heading(messages.MIXED_RESULT.format(right=right))]
        if len(titles) > _LISTED + 1:
            titles[_LISTED:] = [messages.AND_MORE.format(count=len(titles) - _LISTED)]
        if titles:
            return [*blocks, paragraph(messages.WORTH_A_LOOK), {"type": "list", "items": titles}]
        if progress.solved:
            blocks.append(paragraph(messages.NO_MISTAKES_LEFT))
        return blocks
