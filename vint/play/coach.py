"""A deal with a coach at the learner's shoulder: advice, a warning before a mistake, and undo."""

from vint.engine import PASS, Action, Deal, Seat
from vint.play import messages
from vint.play.activity import GameActivity
from vint.play.observations import observations
from vint.play.single_deal import DealActivity
from vint.players import hint, warning
from vint.review import ReviewActivity
from vint.review.analysis import choices
from vint.storage.mistakes import carry_warnings, keep_warning
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene
from vint.table.scene_parts import undo_button


class Coaching(GameActivity):
    """Adds a coach to a game. The coach sees what the learner sees, and no more."""

    doubted: Action | None = None  # what the learner chose, while the warning is up

    def scene(self) -> Scene:
        scene = super().scene()
        if not (self.over or self.hinted):  # a hint is the coach's whole advice
            scene["blocks"] = [
                paragraph(
                    messages.COACH_SAYS.format(advice=observations(self.rubber.view(Seat.SOUTH)))
                )
            ]
        return scene

    def aids(self) -> list[Button]:
        can_undo = _last_choice(self.deal, with_auction=self.with_auction) is not None
        undo = undo_button("" if can_undo else messages.NOTHING_TO_UNDO)
        return [*super().aids(), undo]

    def decide(self, action: Action) -> None:
        view = self.rubber.view(Seat.SOUTH)
        best = hint(view)
        if action != best.action and (doubt := warning(view, action)):
            assert self.record, "a game is on the table"
            keep_warning(self.store, self.record, action)
            self.doubted = action
            self.open_dialog(
                messages.ARE_YOU_SURE.format(action=action.label),
                doubt,
                {"intent": "insist", "label": messages.GO_AHEAD},
                {**CANCEL, "label": messages.THINK_AGAIN, "primary": True},
            )
            return
        if action == best.action and len(view.legal) > 1 and not (self.hinted or self.passing):
            self.say(messages.GOOD.format(reason=best.reason), "right")
        self.act(action)

    def on_step(self) -> None:
        if self.passing and self.turn is Seat.SOUTH:  # the last chance to bid may deserve a warning
            self.decide(PASS)
        else:
            super().on_step()

    def on_insist(self) -> None:
        """Do it in spite of the warning."""
        assert self.doubted is not None, "only a warning offers this intent"
        self.act(self.doubted)

    def on_cancel(self) -> None:
        self.passing = False

    def on_review(self) -> Activity:
        assert self.record, "a game is on the table"
        return ReviewActivity.of_record(self.store, self.record, len(self.rubber.pages) - 1)

    def on_undo(self) -> None:
        """Go back to the learner's last choice."""
        index = _last_choice(self.deal, with_auction=self.with_auction)
        assert index is not None, "the button is offered only after a choice"
        taken_back, before = self.deal.actions[index], self.record
        self.take_up(self.rubber.with_deal(self.deal.rewound(index)))
        if before and self.record and before.finished:  # which stays as it was, beside a new record
            carry_warnings(self.store, before, self.record)
        named = messages.A_PASS if taken_back is PASS else taken_back.label
        self.say(messages.TAKEN_BACK.format(action=named))


class CoachActivity(Coaching, DealActivity):
    """One deal with a coach."""

    title, title_id = messages.COACHED_TITLE, "coached-deal"
    slot_kind = "A coached deal"  # saves are found by this, so it never changes


def _last_choice(deal: Deal, *, with_auction: bool) -> int | None:
    """Find the last of a deal's actions at which South could have done something else."""
    return max(choices(deal, Seat.SOUTH, with_auction=with_auction), default=None)
