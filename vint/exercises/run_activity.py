"""The table for one run of exercises, and for as many more like them as are wanted."""

from vint.engine.formats import Format
from vint.engine.words import counted, number, spelled
from vint.exercises import Exercise, Run, generate
from vint.exercises.activity import ExerciseActivity
from vint.exercises.attempt import ExerciseAttempt, Help
from vint.exercises.generators import variation
from vint.storage import Progress
from vint.storage.progress import MOST_STARS
from vint.table.activity import State
from vint.table.blocks import Block, heading, paragraph
from vint.table.scene import Button, Scene, Step

_ANOTHER: Button = {"intent": "another", "label": "Another one"}


def stars(progress: Progress, exercise: Exercise) -> int:
    """Give full stars for a right first try, or one since made good, and fewer for a later try."""
    if exercise.id not in progress.solved:
        return 0
    return MOST_STARS - (exercise.id in progress.missed - progress.revised)


class RunActivity(ExerciseActivity):
    """A run. Its first exercise comes with its hint, and its first half with the idea."""

    format = Format("vint-run", 1, "saved run of exercises")

    def __init__(self, run: Run) -> None:
        self.run, self.slot = run, f"run-{run.id}"
        self.extras = 0  # how many generated exercises have been asked for
        self._open(run.exercises[0])

    def summary(self) -> str:
        count = spelled(len(self.run.exercises), "exercise")
        return f"{self.run.title}: {count}. {self.run.idea}"

    def save(self) -> State:
        return {**super().save(), "extras": self.extras}

    def load(self, state: State | None) -> None:
        self.extras, self.effort = 0, None
        if state:
            self.resume(state)
            self.extras = int(state["extras"])
        if self.effort is None:
            self._open(self._unsolved())

    def frame(self) -> Scene:
        progress, total = self.progress, len(self.run.exercises)
        steps = [self._step(progress, place) for place in range(total)]
        scene: Scene = {"title": self.run.title, "steps": steps}
        if self.effort is None:
            return {**scene, "blocks": self._ending(progress), "buttons": self._last_buttons()}
        place = self._place
        return {**scene, "subtitle": "An extra" if place is None else f"{place + 1} of {total}"}

    def shows_idea(self) -> bool:
        return self._place is not None and 2 * self._place < len(self.run.exercises)

    def onward(self) -> list[Button]:
        following: Button = {"intent": "next", "label": "Next" if self._following else "Finish"}
        if self._place is None:
            return [{**_ANOTHER, "primary": True}, following]
        missed = self.effort is not None and self.effort.misses > 0
        return [{**following, "primary": True}, *([_ANOTHER] if missed else [])]

    def record(self, effort: ExerciseAttempt) -> None:
        exercise, right = effort.exercise, effort.solved
        if exercise.number:
            self.store.update(lambda progress: progress.answer(exercise.id, right=right))
        elif right and not effort.misses:
            self.store.update(lambda progress: progress.revise([exercise.model_id]))

    def on_go(self, value: str) -> None:
        """Go to one of the run's exercises, unless it is the one being worked on."""
        exercise = self.run.exercises[int(value) - 1]
        if self.effort is None or self.effort.solved or self.effort.exercise != exercise:
            self._open(exercise)
            self.introduce()

    def on_next(self) -> None:
        """Go on to the next exercise, or to the end of the run."""
        self._open(self._following)
        self.introduce()

    def on_another(self) -> None:
        """Make a new exercise: like one that was missed, if any has yet to be made good."""
        self.extras += 1
        missed = self._to_make_good(self.progress)
        extra = variation(missed[0], self.extras) if missed else generate(self.run.id, self.extras)
        self.take_up(ExerciseAttempt(extra))
        self.introduce()

    @property
    def _place(self) -> int | None:
        """Where the exercise in hand comes in the run, unless it is an extra."""
        ids = [exercise.id for exercise in self.run.exercises]
        current = self.effort.exercise.id if self.effort else None
        return ids.index(current) if current in ids else None

    @property
    def _following(self) -> Exercise | None:
        later = self.run.exercises[self._place + 1 :] if self._place is not None else ()
        return later[0] if later else self._unsolved()

    def _unsolved(self) -> Exercise | None:
        solved = self.progress.solved
        return next((each for each in self.run.exercises if each.id not in solved), None)

    def _to_make_good(self, progress: Progress) -> list[Exercise]:
        return [each for each in self.run.exercises if 0 < stars(progress, each) < MOST_STARS]

    def _open(self, exercise: Exercise | None) -> None:
        first = exercise == self.run.exercises[0]
        self.take_up(
            ExerciseAttempt(exercise, help=Help.HINT if first else Help.NONE) if exercise else None
        )

    def _step(self, progress: Progress, place: int) -> Step:
        earned, label = stars(progress, self.run.exercises[place]), str(place + 1)
        return {
            "label": label,
            "title": f"Exercise {label}",
            "state": "done" if earned else "open",
            "current": place == self._place,
            "stars": earned,
            "value": label,
        }

    def _last_buttons(self) -> list[Button]:
        return [
            {**_ANOTHER, "primary": True},
            {"intent": "go", "value": "1", "label": "Start again"},
        ]

    def _ending(self, progress: Progress) -> list[Block]:
        earned = sum(stars(progress, exercise) for exercise in self.run.exercises)
        most, missed = MOST_STARS * len(self.run.exercises), len(self._to_make_good(progress))
        title, advice = (
            f"★ All {most} stars. Well played!",
            "Another one is there whenever you like.",
        )
        if missed:
            title = f"★ Finished, with {earned} of {counted(most, 'star')}"
            advice = (
                f"To win back {'the last star' if missed == 1 else f'the other {number(missed)}'}, "
                "press Another one, and get it right first time."
            )
        return [
            heading(title),
            paragraph(self.run.idea),
            paragraph(f"{advice} The lesson goes on below."),
        ]
