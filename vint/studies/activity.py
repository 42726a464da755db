"""Playing one study at a time. The book, a single study and the supply all build on this."""

from vint.course.progress_page import code_panel
from vint.engine import Card, Seat
from vint.engine.formats import Format
from vint.engine.words import name_trumps, sentence
from vint.studies import Attempt, Status, Study, messages
from vint.studies.best_play import reply
from vint.studies.demonstration import Punishment, Solution
from vint.studies.refutation import refute
from vint.studies.render import cloth, look_back, study_title
from vint.table.activity import Activity
from vint.table.scene import Button, Mark, Scene
from vint.table.scene_parts import card_ask, tell_action, tell_trick

LOST = "The target is already out of reach, so no hint is spent. Undo, and try another card."


class StudyActivity(Activity):
    """A table with an attempt on it."""

    format: Format
    """What a subclass saves."""

    def __init__(self, study: Study) -> None:
        self.begin(Attempt(study))

    @property
    def study(self) -> Study:
        """The study on the table."""
        return self.attempt.study

    @property
    def introduction(self) -> str:
        """The study's name and what it asks, in two sentences."""
        return f"{sentence(study_title(self.study))} {self.study.goal}"

    def begin(self, attempt: Attempt) -> None:
        """Put an attempt on the table."""
        self.attempt = attempt
        self.gathering = False  # a finished trick is still in the middle

    def onward(self) -> list[Button]:
        """Give the buttons that lead to other studies."""
        return []

    def summary(self) -> str:
        position = self.study.position
        trick = f" On the table: {' '.join(map(str, position.trick))}." if position.trick else ""
        trumps = name_trumps(position.trump)
        return f"{self.introduction} {trumps}. {position}{trick}"

    def scene(self) -> Scene:
        if self.gathering or self.attempt.status is Status.PLAYING:
            scene = self._in_play()
        else:
            scene = self._solved() if self.attempt.status is Status.SOLVED else self._failed()
        code = [code_panel(self.progress)] if self._store and self.shows_progress else []
        return {**scene, "panels": [*code, *messages.panels(self.study)]}

    def on_play(self, card: str) -> None:
        self._lay(Card.parse(card))

    def on_step(self) -> None:
        if not self.gathering:
            self._lay(reply(self.attempt.position))
            return
        self.gathering = False
        if self.attempt.status is not Status.PLAYING:
            self.announce(
                messages.verdict(self.attempt), "win" if self.attempt.in_reach else "wrong"
            )

    def on_hint(self) -> None:
        self.attempt, self.gathering = self.attempt.hint(), False
        if self.attempt.hinted:
            self.say(self.attempt.hinted.reason, "hint")
        else:
            self.say(LOST, "warning")

    def on_undo(self) -> None:
        self.begin(self.attempt.undo())
        if self.attempt.failures and not self.attempt.in_reach:
            self.say("Back at your last choice. The target went before this, so undo again.")
        else:
            self.say("Back at your last choice.")

    def on_restart(self) -> None:
        fresh = self.attempt.status is Status.SOLVED
        self.begin(self.attempt.restart())
        self.say("A fresh start, with two new hints." if fresh else "Back at the start.")

    def on_watch(self) -> Activity:
        self.begin(self.attempt.watch())
        return Solution(self.study)

    def on_why(self) -> Activity | None:
        refutation = refute(self.attempt)
        return Punishment(self.study, refutation) if refutation else None

    def _lay(self, card: Card) -> None:
        """Play one card, for whoever is on turn. A result is kept before it is shown."""
        self.announce(tell_action(self.attempt.position.table.turn, card), "card")
        attempt = self.attempt = self.attempt.after(card)
        self.gathering = not attempt.position.trick
        if self.gathering:
            self.announce(tell_trick(attempt.tricks[-1]), "trick")
        if attempt.status is Status.SOLVED:
            self.store.update(lambda progress: progress.record(attempt))

    def _in_play(self) -> Scene:
        attempt, position = self.attempt, self.attempt.position
        hinted = Card.parse(str(attempt.hinted.action)) if attempt.hinted else None
        marks: dict[Card, Mark] = {hinted: "hint"} if hinted else {}
        scene = cloth(
            self.study,
            position,
            attempt.tricks,
            gathering=self.gathering,
            playing=True,
            marks=marks,
        )
        scene["facts"].append({"label": "Hints left", "value": str(attempt.hints_left)})
        forced = len(position.legal) == 1 and self.prefers("auto_play")
        if self.gathering:
            scene["prompt"] = tell_trick(attempt.tricks[-1])
            scene["next"] = {"intent": "step", "pause": "trick"}
        elif position.turn is not Seat.SOUTH or forced:
            turn = position.table.turn
            scene["prompt"] = "Your turn." if turn is Seat.SOUTH else f"{turn.player} to play."
            scene["next"] = {"intent": "step", "pause": "move"}
        else:
            scene["prompt"] = "Your turn." if position.trick else "Your lead."
        scene["ask"] = card_ask(waiting="next" in scene, suggested=hinted)
        hint: Button = {"intent": "hint", "label": "Hint", "key": "h"}
        if position.turn is not Seat.SOUTH:
            hint["why_not"] = "Wait for your turn."
        scene["buttons"] = [hint, *self._ways_back(), *self.onward()]
        return scene

    def _solved(self) -> Scene:
        """Lay out the start again, for the explanation to be read against."""
        start, first = self.study.position, self.attempt.played[0]
        scene = look_back(self.study, start, first, "right", subtitle="The cards as they began.")
        return {
            **scene,
            "prompt": messages.verdict(self.attempt),
            "blocks": messages.the_idea(self.study),
            "buttons": [*self.onward(), {"intent": "restart", "label": "Play again"}],
        }

    def _failed(self) -> Scene:
        """Go back to where the target was lost, and mark the card."""
        refutation = refute(self.attempt)
        assert refutation, "Partner never loses a trick, so South must have"
        subtitle = f"The cards as they were on trick {len(refutation.before) + 1}."
        scene = look_back(
            self.study, refutation.position, refutation.card, "wrong", subtitle=subtitle
        )
        why: Button = {"intent": "why", "label": "Play out the defence", "primary": True}
        return {
            **scene,
            "prompt": messages.verdict(self.attempt),
            "blocks": messages.the_mistake(refutation),
            "buttons": [why, *self._ways_back(), *self.onward()],
        }

    def _ways_back(self) -> list[Button]:
        attempt = self.attempt
        buttons: list[Button] = [
            {"intent": "undo", "label": "Undo", "key": "u"},
            {"intent": "restart", "label": "Start over"},
        ]
        for button in buttons:
            if attempt.status is Status.SOLVED:
                button["why_not"] = "You have solved it."
            elif not attempt.can_undo:
                button["why_not"] = "You have made no choice yet, so there is nothing to take back."
        if attempt.can_watch and attempt.status is not Status.SOLVED:
            buttons.append({"intent": "watch", "label": "Watch the solution (no stars)"})
        return buttons
