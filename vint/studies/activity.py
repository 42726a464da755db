"""Playing one study at a time. The book and the endless supply build on this."""

from dataclasses import dataclass

from vint.engine import SEATS, Action, Card, Playout, Seat
from vint.engine.formats import Format
from vint.players import Choice
from vint.storage.records import from_json
from vint.studies import messages, pages
from vint.studies.attempt import Attempt, AttemptStatus
from vint.studies.best_play import reply
from vint.studies.demonstration import RefutationActivity, SolutionActivity
from vint.studies.refutation import refute
from vint.studies.render import goal_scene, look_back, study_title
from vint.studies.study import Study
from vint.table.activity import NEXT_SECTION, Activity, State
from vint.table.code_panel import code_panel
from vint.table.play_loop import PlayActivity
from vint.table.scene import Button, Scene
from vint.table.scene_parts import undo_button
from vint.words import sentence

LOST = messages.OUT_OF_REACH


@dataclass(frozen=True)
class _SavedAttempt:
    log: str


class StudyActivity(PlayActivity):
    """Plays an attempt at a study. A subclass says which study, and what is saved."""

    format: Format
    """What a subclass saves."""

    def __init__(self, study: Study) -> None:
        self.begin(Attempt(study))

    @property
    def study(self) -> Study:
        """The study on the table."""
        return self.attempt.study

    @property
    def game(self) -> Playout:
        return self.attempt.playout

    @property
    def solved(self) -> bool:
        """Whether the target has been reached, and the last trick gathered."""
        return self.over and self.attempt.status is AttemptStatus.SOLVED

    @property
    def introduction(self) -> str:
        """The study's name and what it asks, in two sentences."""
        return f"{sentence(study_title(self.study))} {self.study.goal}"

    def begin(self, attempt: Attempt) -> None:
        """Put an attempt on the table."""
        self.attempt = attempt
        self.reset_loop()
        self.hinted = attempt.hinted

    def onward(self) -> list[Button]:
        """Give the buttons that lead on from this study."""
        return [NEXT_SECTION] if self.attempt.status is AttemptStatus.SOLVED else []

    def summary(self) -> str:
        position = self.study.position
        words = f"{self.introduction} {position.trump.caption}. {position}"
        if position.trick:
            return messages.ON_THE_TABLE.format(
                position=words, cards=" ".join(map(str, position.trick))
            )
        return words

    def scene(self) -> Scene:
        if not self.over:
            scene = self._in_play()
        else:
            scene = self._success() if self.solved else self._failure()
        code = [code_panel(self._store)] if self._store and self.shows_progress else []
        return {**scene, "panels": [*code, *pages.panels(self.study)]}

    def apply(self, action: Action) -> None:
        self.attempt = self.attempt.after(str(action))

    def computer_action(self, seat: Seat) -> Card:
        return reply(self.attempt.position)

    def advice(self) -> Choice | None:
        self.attempt = self.attempt.hint()
        if not self.attempt.hinted:
            self.say(LOST, "warning")
        return self.attempt.hinted

    def hint_text(self, hint: Choice) -> str:
        return hint.reason  # it names the card

    def ended(self) -> None:
        if self.attempt.status is AttemptStatus.SOLVED:  # a result is kept before it is shown
            self.store.update(lambda progress: progress.record(self.attempt))

    def announce_end(self) -> None:
        self.announce(pages.verdict(self.attempt), "win" if self.attempt.in_reach else "wrong")

    def on_undo(self) -> None:
        self.begin(self.attempt.undo())
        if self.attempt.failures and not self.attempt.in_reach:
            self.say(messages.UNDO_AGAIN)
        else:
            self.say(messages.UNDONE)

    def on_restart(self) -> None:
        fresh = self.attempt.status is AttemptStatus.SOLVED
        self.begin(self.attempt.restart())
        self.say(messages.FRESH_START if fresh else messages.RESTARTED)

    def on_watch(self) -> Activity:
        self.begin(self.attempt.watch())
        return SolutionActivity(self.study)

    def on_why(self) -> Activity | None:
        refutation = refute(self.attempt)
        return RefutationActivity(self.study, refutation) if refutation else None

    def _in_play(self) -> Scene:
        cards = self.cards_scene(SEATS)
        scene: Scene = {**goal_scene(self.study, self.game), **cards, **self.turn_scene()}
        scene["facts"].append({"label": messages.HINTS_LEFT, "value": str(self.attempt.hints_left)})
        scene["buttons"] = [self.hint_button(), *self._ways_back(), *self.onward()]
        return scene

    def _success(self) -> Scene:
        """Lay out the start again, for the explanation to be read against."""
        start, first = self.study.position, self.attempt.played[0]
        scene = look_back(self.study, start, first, "right", subtitle=messages.AS_BEGUN)
        return {
            **scene,
            "prompt": pages.verdict(self.attempt),
            "blocks": pages.the_idea(self.study),
            "buttons": [*self.onward(), {"intent": "restart", "label": messages.PLAY_AGAIN}],
        }

    def _failure(self) -> Scene:
        """Go back to where the target was lost, and mark the card."""
        refutation = refute(self.attempt)
        assert refutation, "Partner never loses a trick, so South must have"
        subtitle = messages.AS_ON_TRICK.format(trick=len(refutation.before) + 1)
        scene = look_back(
            self.study, refutation.position, refutation.card, "wrong", subtitle=subtitle
        )
        why: Button = {"intent": "why", "label": messages.PLAY_OUT, "primary": True}
        return {
            **scene,
            "prompt": pages.verdict(self.attempt),
            "blocks": pages.the_mistake(refutation),
            "buttons": [why, *self._ways_back(), *self.onward()],
        }

    def _ways_back(self) -> list[Button]:
        attempt = self.attempt
        buttons: list[Button] = [undo_button(), {"intent": "restart", "label": messages.START_OVER}]
        for button in buttons:
            if attempt.status is AttemptStatus.SOLVED:
                button["why_not"] = messages.SOLVED_ALREADY
            elif not attempt.can_undo:
                button["why_not"] = messages.NOTHING_TO_TAKE_BACK
        if attempt.can_watch and attempt.status is not AttemptStatus.SOLVED:
            buttons.append({"intent": "watch", "label": messages.WATCH})
        return buttons


class SingleStudyActivity(StudyActivity):
    """A study for a lesson or a teacher. One of the twenty earns its stars here too."""

    format = Format("vint-study-attempt", 1, messages.SAVED_STUDY)

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.slot = f"study {study.id}"
        self.shows_progress = bool(study.number)

    def save(self) -> State:
        return self.format.stamp(log=self.attempt.to_log())

    def load(self, state: State | None) -> None:
        log = "" if state is None else from_json(_SavedAttempt, self.format.check(state)).log
        self.begin(Attempt.from_log(self.study, log))
