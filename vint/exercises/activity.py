"""Working through exercises one at a time, and the activity for one run of them."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from vint.engine import SEATS, Action, Card, Playout, Seat, Side, tally
from vint.engine.formats import Format
from vint.engine.rules import MOSCOW
from vint.exercises import messages
from vint.exercises.attempt import ExerciseAttempt, Help, SavedAttempt
from vint.exercises.exercise import Exercise, Run
from vint.exercises.playing import Playing, TakeTricks
from vint.exercises.render import ask_for, help_buttons, help_text, lay_out, message_for
from vint.exercises.tasks import Answer
from vint.exercises.variations import find, generate, variation
from vint.messages import nouns
from vint.players import Choice
from vint.storage import Progress
from vint.storage.progress import MOST_STARS
from vint.storage.records import from_json
from vint.table.activity import NEXT_SECTION, State
from vint.table.bidding_card import card_panel
from vint.table.blocks import Block, heading, paragraph
from vint.table.code_panel import code_panel
from vint.table.play_loop import PlayActivity
from vint.table.scene import Button, Scene, Step
from vint.words import counted, number, spelled

_DRAWS = 10  # for an exercise unlike the last few. Some skills have only a handful


@dataclass(frozen=True)
class _SavedRun:
    extras: int


class ExerciseActivity(PlayActivity):
    """Shows the current exercise, or a page of its own when there is none.

    An exercise that is played out runs on the play loop. The others take one ``answer``.
    """

    shows_progress = True
    format: Format
    attempt: ExerciseAttempt | None = None

    @abstractmethod
    def frame(self) -> Scene:
        """Describe all but the exercise: the title and steps, or the whole of a page."""

    @abstractmethod
    def onward(self) -> list[Button]:
        """Give the buttons for after a right answer."""

    @abstractmethod
    def keep_result(self, attempt: ExerciseAttempt) -> None:
        """Keep the result of a try."""

    def shows_idea(self) -> bool:
        """Say whether the run's idea is on show without being asked for."""
        return False

    def take_up(self, attempt: ExerciseAttempt | None) -> None:
        """Put an exercise on the table, or none."""
        self.attempt = attempt
        self.reset_loop()
        if attempt and isinstance(attempt.task, Playing):
            self.gathering = bool(attempt.cards) and not attempt.playout.table.cards
            self.hinted = self.advice()

    def introduce(self) -> None:
        """Tell the live region what is now on the table: an exercise, or the end."""
        if self.attempt:
            exercise = self.attempt.exercise
            self.announce(f"{exercise.note} {exercise.problem.diagram.words}")
        else:
            self.announce(messages.FINISHED, "win")

    def save(self) -> State:
        state = self.format.stamp()
        if self.attempt:
            state |= {"exercise": self.attempt.exercise.id, **self.attempt.to_data()}
        return state

    def resume(self, state: State) -> None:
        """Take up the exercise that `save` gave, if the course still has it."""
        self.format.check(state)
        saved = from_json(SavedAttempt, state) if "exercise" in state else None
        exercise = find(saved.exercise) if saved else None
        self.take_up(ExerciseAttempt.from_saved(exercise, saved) if saved and exercise else None)

    def scene(self) -> Scene:
        scene, attempt = self.frame(), self.attempt
        scene["compact"] = True
        if self._store:
            scene["panels"] = [code_panel(self._store)]
        if attempt is None:
            return scene
        exercise, problem = attempt.exercise, attempt.exercise.problem
        if problem.with_card:
            scene["panels"] = [card_panel(MOSCOW), *scene.get("panels", [])]
        note, idea = exercise.note, Run.named(exercise.run).idea
        texts = [note or idea] if self.shows_idea() else [note, idea if attempt.help else ""]
        scene["blocks"] = [paragraph(text) for text in texts if text]
        scene["prompt"] = problem.prompt
        scene["buttons"] = self.onward() if attempt.solved else help_buttons(attempt)
        if isinstance(attempt.task, Playing):
            self._show_play(scene, attempt)
        else:
            diagram = problem.solved if attempt.solved and problem.solved else problem.diagram
            lay_out(scene, diagram, judged=attempt.solved)
            ask_for(scene, attempt)
        if message := message_for(attempt):
            scene["message"] = message
        return scene

    def on_answer(self, answer: Answer) -> None:
        """Judge an answer."""
        self.attempt = self._current.answered(answer)
        self.ended()

    def on_again(self) -> None:
        """Put the cards back for another try, and keep the reply in view beside them."""
        self.say(messages.LAST_TIME.format(mistake=self._current.mistake))
        self.take_up(self._current.again())

    def on_hint(self) -> None:
        """Give the exercise's own hint, or after that the answer."""
        attempt = self._current.helped()
        if attempt.cards:
            self.attempt = attempt
            self.say(help_text(attempt), "hint")
        else:
            self.take_up(attempt)

    @property
    def game(self) -> Playout:
        return self._current.playout

    @property
    def turn(self) -> Seat | None:
        return self.game.turn if self._current.answer is None else None

    @property
    def plays_itself(self) -> bool:
        return super().plays_itself or self.game.position.tricks_left == 1

    def apply(self, action: Action) -> None:
        self.attempt = self._current.played(str(action))

    def computer_action(self, seat: Seat) -> Card:
        attempt = self._current
        assert isinstance(attempt.task, Playing)
        return attempt.task.choice(attempt.cards)

    def advice(self) -> Choice | None:
        """Give the learner's next card, once the answer has been asked for."""
        shown = self._current.help is Help.ANSWER and self.turn is Seat.SOUTH
        return Choice(self.computer_action(Seat.SOUTH), "") if shown else None

    def acted(self, seat: Seat, action: Action) -> None:
        self.hinted = self.advice()

    def ended(self) -> None:
        self.keep_result(self._current)
        self.announce("", "right" if self._current.solved else "wrong")

    @property
    def _current(self) -> ExerciseAttempt:
        assert self.attempt is not None, "these intents are offered only with an exercise"
        return self.attempt

    def _show_play(self, scene: Scene, attempt: ExerciseAttempt) -> None:
        """Show the cards as they lie. The last trick stays in the middle, beside the reply."""
        lay_out(scene, replace(attempt.exercise.problem.diagram, hands={}), judged=True)
        cards = self.cards_scene(face_up=SEATS)
        scene["trick"] = cards["trick"]
        if "last_trick" in cards:
            scene["last_trick"] = cards["last_trick"]
        for seat, shown in cards["seats"].items():
            scene["seats"][seat] |= shown
        if isinstance(attempt.task, TakeTricks):
            taken, goal = tally(self.game.tricks)[Side.NS], attempt.task.target
            scene["bars"] = [{"label": messages.YOUR_TRICKS, "value": taken, "goal": goal}]
        if self.turn:
            turn = self.turn_scene()
            scene["ask"] = turn["ask"]
            if "next" in turn:
                scene["next"] = turn["next"]

    def prompt(self) -> str:
        return self._current.exercise.problem.prompt


_ANOTHER: Button = {"intent": "another", "label": messages.ANOTHER}


def stars(progress: Progress, exercise: Exercise) -> int:
    """Give full stars for a right first try, or one since made good, and fewer for a later try."""
    if exercise.id not in progress.solved:
        return 0
    return MOST_STARS - (exercise.id in progress.missed - progress.revised)


class RunActivity(ExerciseActivity):
    """A run. Its first exercise comes with its hint, and its first half with the idea."""

    format = Format("vint-run", 2, messages.SAVED_RUN)

    def __init__(self, run: Run) -> None:
        self.run, self.slot = run, f"run-{run.id}"
        self.extras = 0  # how many exercises have been generated
        self._asked: tuple[str, ...] = ()  # the questions of the last few
        self._open(run.exercises[0])

    def summary(self) -> str:
        count = spelled(len(self.run.exercises), nouns.EXERCISE)
        return f"{self.run.title}: {count}. {self.run.idea}"

    def save(self) -> State:
        return {**super().save(), "extras": self.extras}

    def load(self, state: State | None) -> None:
        self.extras, self.attempt = 0, None
        if state:
            self.resume(state)
            self.extras = from_json(_SavedRun, state).extras
        if self.attempt is None:
            self._open(self._unsolved())

    def frame(self) -> Scene:
        progress, total = self.progress, len(self.run.exercises)
        steps = [self._step(progress, place) for place in range(total)]
        scene: Scene = {"title": self.run.title, "steps": steps}
        if self.attempt is None:
            return {**scene, "blocks": self._ending(progress), "buttons": self._last_buttons()}
        place = self._place
        return {
            **scene,
            "subtitle": messages.EXTRA
            if place is None
            else messages.PLACE.format(place=place + 1, total=total),
        }

    def shows_idea(self) -> bool:
        return self._place is not None and 2 * self._place < len(self.run.exercises)

    def onward(self) -> list[Button]:
        following: Button = {
            "intent": "next",
            "label": messages.NEXT if self._following else messages.FINISH,
        }
        if self._place is None:
            return [{**_ANOTHER, "primary": True}, following]
        missed = self.attempt is not None and self.attempt.misses > 0
        return [{**following, "primary": True}, *([_ANOTHER] if missed else [])]

    def keep_result(self, attempt: ExerciseAttempt) -> None:
        exercise, right = attempt.exercise, attempt.solved
        if exercise.number:
            self.store.update(lambda progress: progress.answer(exercise.id, right=right))
        elif right and not attempt.misses:
            self.store.update(lambda progress: progress.revise([exercise.model_id]))

    def on_go(self, value: str) -> None:
        """Go to one of the run's exercises, unless it is the one being worked on."""
        exercise = self.run.exercises[int(value) - 1]
        if self.attempt is None or self.attempt.solved or self.attempt.exercise != exercise:
            self._open(exercise)
            self.introduce()

    def on_next(self) -> None:
        """Go on to the next exercise, or to the end of the run."""
        self._open(self._following)
        self.introduce()

    def on_another(self) -> None:
        """Make a new exercise: like one that was missed, if any has yet to be made good."""
        missed = self._to_make_good(self.progress)
        for _ in range(_DRAWS):
            seed = self.extras = self.extras + 1
            extra = variation(missed[0], seed) if missed else generate(self.run.id, seed)
            if extra.question not in self._asked:
                break
        self._asked = (*self._asked[-_DRAWS:], extra.question)
        self.take_up(ExerciseAttempt(extra))
        self.introduce()

    @property
    def _place(self) -> int | None:
        """Where the current exercise comes in the run, unless it is an extra."""
        ids = [exercise.id for exercise in self.run.exercises]
        current = self.attempt.exercise.id if self.attempt else None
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
            "title": messages.EXERCISE.format(label=label),
            "state": "done" if earned else "open",
            "current": place == self._place,
            "stars": earned,
            "value": label,
        }

    def _last_buttons(self) -> list[Button]:
        again: Button = {"intent": "go", "value": "1", "label": messages.START_AGAIN}
        name: list[Button] = [{"intent": "who", "label": messages.GIVE_NAME}] * self._offers_name
        return [NEXT_SECTION, _ANOTHER, again, *name]

    @property
    def _offers_name(self) -> bool:
        """Whether this is the course's first run, and the learner has given no name."""
        return self.run == Run.all()[0] and not self.store.learner

    def _ending(self, progress: Progress) -> list[Block]:
        earned = sum(stars(progress, exercise) for exercise in self.run.exercises)
        most, missed = MOST_STARS * len(self.run.exercises), len(self._to_make_good(progress))
        title, advice = (
            messages.ALL_STARS.format(most=most),
            messages.MORE_PRACTICE,
        )
        if missed:
            title = messages.SOME_STARS.format(earned=earned, stars=counted(most, nouns.STAR))
            advice = (
                messages.WIN_BACK_ONE
                if missed == 1
                else messages.WIN_BACK.format(missed=number(missed))
            )
        return [
            heading(title),
            paragraph(self.run.idea),
            paragraph(advice),
            *[paragraph(messages.WHY_GIVE_A_NAME)] * self._offers_name,
        ]
