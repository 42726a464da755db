"""What a run and a review share: one exercise at a time, with its tries, help and replies."""

from abc import abstractmethod
from dataclasses import replace

from vint.course.progress_page import code_panel
from vint.engine import Card, Seat, Side, tally
from vint.engine.formats import Format
from vint.exercises import Run
from vint.exercises.attempt import ExerciseAttempt, Help
from vint.exercises.feedback import advice, help_buttons, message_for
from vint.exercises.generators import find
from vint.exercises.playing import Playing, TakeTricks
from vint.exercises.render import ask_for
from vint.exercises.render_layout import lay_out
from vint.exercises.tasks import Answer
from vint.table.activity import Activity, State
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene
from vint.table.scene_parts import card_ask, shown_hand, tell_action, tell_trick


class ExerciseActivity(Activity):
    """Shows the exercise in hand, or with none in hand a page of its own."""

    shows_progress = True
    format: Format
    effort: ExerciseAttempt | None = None
    _gathered = 0  # the tricks that have been cleared from the middle

    @abstractmethod
    def frame(self) -> Scene:
        """Describe all but the exercise: the title and steps, or the whole of a page."""

    @abstractmethod
    def onward(self) -> list[Button]:
        """Give the buttons for after a right answer."""

    @abstractmethod
    def record(self, effort: ExerciseAttempt) -> None:
        """Keep the result of a try."""

    def shows_idea(self) -> bool:
        """Say whether the run's idea is on show without being asked for."""
        return False

    def take_up(self, effort: ExerciseAttempt | None) -> None:
        """Put an exercise on the table, or none."""
        self.effort, self._gathered = effort, 0

    def introduce(self) -> None:
        """Tell the live region what is now on the table: an exercise, or the end."""
        if self.effort:
            exercise = self.effort.exercise
            self.announce(f"{exercise.note} {exercise.problem.layout.words}")
        else:
            self.announce("Finished.", "win")

    def save(self) -> State:
        state = self.format.stamp()
        if self.effort:
            state |= {"exercise": self.effort.exercise.id, **self.effort.to_data()}
        return state

    def resume(self, state: State) -> None:
        """Take up the exercise that `save` had in hand, if the course still has it."""
        self.format.check(state)
        exercise = find(state["exercise"]) if "exercise" in state else None
        self.take_up(ExerciseAttempt.from_data(exercise, state) if exercise else None)

    def scene(self) -> Scene:
        scene, effort = self.frame(), self.effort
        scene["compact"] = True
        if self._store:
            scene["panels"] = [code_panel(self.progress)]
        if effort is None:
            return scene
        exercise, problem = effort.exercise, effort.exercise.problem
        note, idea = exercise.note, Run.named(exercise.run).idea
        texts = [note or idea] if self.shows_idea() else [note, idea if effort.help else ""]
        scene["blocks"] = [paragraph(text) for text in texts if text]
        scene["prompt"] = problem.prompt
        scene["buttons"] = self.onward() if effort.solved else help_buttons(effort)
        if isinstance(effort.task, Playing):
            self._show_play(scene, effort, effort.task)
        else:
            layout = problem.solved if effort.solved and problem.solved else problem.layout
            lay_out(scene, layout, judged=effort.solved)
            ask_for(scene, effort)
        if message := message_for(effort):
            scene["message"] = message
        return scene

    def on_answer(self, answer: Answer) -> None:
        """Judge an answer."""
        self._move_on(self._in_hand.answered(answer))

    def on_play(self, card: str) -> None:
        """Play the next card."""
        before = self._in_hand
        effort = before.played(card)
        assert before.position is not None
        trick = before.position.table.after(Card.parse(card))
        self.announce(tell_action(*trick.plays[-1]), "card")
        if trick.complete:
            self.announce(tell_trick(trick), "trick")
        self._move_on(effort)

    def on_step(self) -> None:
        """Clear a finished trick away, or else play the next card that is not the learner's."""
        effort = self._in_hand
        assert isinstance(effort.task, Playing)
        if self._trick_is_waiting(effort, effort.task):
            self._gathered = len(effort.task.tricks(effort.cards))
        else:
            self.on_play(str(effort.task.choice(effort.cards)))

    def on_again(self) -> None:
        """Put the cards back for another try, and keep the reply in view beside them."""
        self.say(f"Last time: {self._in_hand.mistake}")
        self.take_up(self._in_hand.again())

    def on_hint(self) -> None:
        """Give the hint, or the answer."""
        self.effort = self._in_hand.helped()
        if self.effort.cards:
            self.say(advice(self.effort), "hint")
        else:
            self._gathered = 0

    @property
    def _in_hand(self) -> ExerciseAttempt:
        assert self.effort is not None, "these intents are offered only with an exercise"
        return self.effort

    def _move_on(self, effort: ExerciseAttempt) -> None:
        self.effort = effort
        if effort.answer is not None:
            self.record(effort)
            self.announce("", "right" if effort.solved else "wrong")

    def _trick_is_waiting(self, effort: ExerciseAttempt, task: Playing) -> bool:
        assert effort.position is not None
        return not effort.position.trick and len(task.tricks(effort.cards)) > self._gathered

    def _show_play(self, scene: Scene, effort: ExerciseAttempt, task: Playing) -> None:
        position, tricks = effort.position, task.tricks(effort.cards)
        assert position is not None
        over, waiting = effort.answer is not None, self._trick_is_waiting(effort, task)
        trick = tricks[-1] if waiting else position.table
        layout = replace(effort.exercise.problem.layout, hands=position.hands, trick=trick)
        lay_out(scene, layout, judged=True)
        if isinstance(task, TakeTricks):
            taken = tally(tricks)[Side.NS]
            scene["bars"] = [{"label": "Your side's tricks", "value": taken, "goal": task.target}]
        if over:
            return
        forced = len(position.legal) == 1 and (
            position.tricks_left == 1 or self.prefers("auto_play")
        )
        yours = position.turn is Seat.SOUTH and not waiting and not forced
        shown = task.choice(effort.cards) if yours and effort.help is Help.ANSWER else None
        scene["ask"] = card_ask(waiting=not yours, suggested=shown)
        scene["seats"][position.table.turn]["turn"] = not waiting
        if yours:
            scene["seats"][Seat.SOUTH]["cards"] = shown_hand(
                position.hands[Seat.SOUTH],
                playing_to=position.table,
                marks={shown: "hint"} if shown else None,
            )
        else:
            scene["next"] = {"intent": "step", "pause": "trick" if waiting else "move"}
