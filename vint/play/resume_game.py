"""Going on with a stored game, away from the cell in which it was begun."""

from vint.play import messages
from vint.play.activity import GameActivity
from vint.play.coach import CoachActivity, Coaching
from vint.players import Level
from vint.storage import GameRecord
from vint.table.activity import State
from vint.table.scene import Button
from vint.viewer import Viewer


def resume(record: GameRecord) -> GameActivity:
    """Open a stored game, with as much help as it was begun with."""
    if record.slot.startswith(UnaidedActivity.slot_kind):
        return UnaidedActivity(record)
    coached = record.slot.startswith(CoachActivity.slot_kind)
    return ResumedCoachActivity(record) if coached else ResumedActivity(record)


class ResumedActivity(GameActivity):
    """A stored game, with the settings that its record holds."""

    def __init__(self, record: GameRecord) -> None:
        self.record, self.title, self.kind = record, record.title, record.kind
        self.viewer, self.level = Viewer(record.seat), Level.parse(record.level)
        self.scored, self.with_auction = record.scored, record.with_auction

    def load(self, state: State | None) -> None:
        self.reset_loop()

    def summary(self) -> str:
        return self.title

    def heading(self) -> tuple[str, str]:
        return self.title, super().heading()[1] if self.kind == "rubber" else ""


class ResumedCoachActivity(Coaching, ResumedActivity):
    """A stored deal, with its coach."""


class UnaidedActivity(ResumedActivity):
    """A deal of the final test."""

    slot_kind = "final test"  # saves are found by this, so it never changes
    aided = False

    def own_buttons(self) -> list[Button]:
        return [{"intent": "done", "label": messages.DONE, "primary": True}] if self.over else []

    def on_done(self) -> None:
        """Go back to the page that opened this deal."""
        self.done = True
