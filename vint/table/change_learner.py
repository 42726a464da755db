"""The page behind "Not you?"."""

from vint.engine import NotationError
from vint.storage import LearnerStore, learners, switch_learner
from vint.storage.documents import SlotFile
from vint.table.activity import CANCEL, Activity, State
from vint.table.blocks import form, paragraph
from vint.table.scene import Button, Scene


class ChangeLearnerActivity(Activity):
    """Takes a name. Every table then shows that learner's games and progress."""

    _others: tuple[str, ...] = ()
    _unnamed_progress = False
    _newcomer = ""  # a new name, until we know whose the unnamed progress is

    def load(self, state: State | None) -> None:
        self._others = tuple(name for name in learners() if name != self.store.learner)
        self._unnamed_progress = _has_begun(LearnerStore.open(""))

    def summary(self) -> str:
        return "Who is playing?"

    def scene(self) -> Scene:
        advice = "Everyone who plays on this computer has their own progress, kept by name. "
        advice += "Type your name, or press it below." if self._others else "A nickname will do."
        buttons: list[Button] = [
            {"intent": "pick", "label": name, "value": name} for name in self._others
        ]
        if self.store.learner and self._unnamed_progress:
            buttons.append({"intent": "unnamed", "label": "I played without a name"})
        return {
            "title": self.summary(),
            "compact": True,
            "blocks": [paragraph(advice), form("name", "That's me", {"name": "Your name"})],
            "buttons": buttons,
        }

    def on_who(self) -> None:
        """Answer "Not you?" on this page itself."""
        self.say("Type your name in the box.")

    def on_name(self, boxes: dict[str, str]) -> None:
        name = LearnerStore.open(boxes["name"]).learner
        if not name:
            raise NotationError("Type a name in the box first. A nickname will do.")
        if not self.store.learner and name not in learners() and self._unnamed_progress:
            self._newcomer = name
            self.open_dialog(
                "Is the progress so far yours?",
                f"Someone has played here without giving a name. Was it you, {name}?",
                {"intent": "claim", "value": "keep", "label": "Yes, keep it", "primary": True},
                {"intent": "claim", "value": "leave", "label": "No"},
                CANCEL,
            )
        else:
            self.on_pick(name)

    def on_pick(self, name: str) -> None:
        self._sign_in(switch_learner(name))

    def on_unnamed(self) -> None:
        switch_learner("")

    def on_claim(self, answer: str) -> None:
        self._sign_in(switch_learner(self._newcomer, bring_unnamed=answer == "keep"))

    def _sign_in(self, store: LearnerStore) -> None:
        """Finish, now that this store's learner is playing."""
        self.say(f"Hello, {store.learner}.")
        self.done = True


def _has_begun(store: LearnerStore) -> bool:
    """Say whether there is more in a store than a first shuffle, which is saved on sight."""
    played = (not isinstance(each, SlotFile) or each.revision > 1 for each in store.documents())
    return any(played) or store.count_games() > 0
