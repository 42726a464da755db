"""A deal with a coach at the learner's shoulder: advice, a warning before a mistake, and undo."""

from dataclasses import replace

from vint.engine import PASS, Action, Deal, Seat
from vint.play.advice import advice
from vint.play.single_deal import DealActivity
from vint.players import Computer, Level, warning
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene


class CoachActivity(DealActivity):
    """The coach sees what the learner sees, and no more."""

    title = "A coached deal"
    doubted: Action | None = None  # what the learner chose, while the warning is up

    def scene(self) -> Scene:
        scene = super().scene()
        if not self.over:
            scene["blocks"] = [paragraph(f"Coach: {advice(self.rubber.view(Seat.SOUTH))}")]
        return scene

    def aids(self) -> list[Button]:
        undo: Button = {"intent": "undo", "label": "Undo", "key": "u"}
        if _last_choice(self.deal, with_auction=self.with_auction) is None:
            undo["why_not"] = "You have made no choice to take back."
        return [*super().aids(), undo]

    def decide(self, action: Action) -> None:
        view = self.rubber.view(Seat.SOUTH)
        advised = self.hinted is not None and self.hinted.action == action
        if not advised and (doubt := warning(view, action)):
            self.doubted = action
            self.asking = {
                "title": f"{action.label}: are you sure?",
                "text": doubt,
                "buttons": [
                    {"intent": "insist", "label": "Go ahead"},
                    {"intent": "cancel", "label": "Think again", "primary": True},
                ],
            }
            return
        sound = Computer(Level.CLUB).choose(view)
        if sound.action == action and len(view.legal) > 1 and not advised:
            self.say(f"Good. {sound.reason}", "right")
        self.act(action)

    def on_insist(self) -> None:
        """Do it in spite of the warning."""
        assert self.doubted is not None, "only a warning offers this intent"
        self.asking = None
        self.act(self.doubted)

    def on_cancel(self) -> None:
        super().on_cancel()
        self.passing = False

    def on_undo(self) -> None:
        """Go back to the learner's last choice."""
        index = _last_choice(self.deal, with_auction=self.with_auction)
        assert index is not None, "the button is offered only after a choice"
        taken_back = self.deal.actions[index]
        self.take_up(self.rubber.with_deal(self.deal.rewound(index)))
        named = "pass" if taken_back is PASS else taken_back.label
        self.say(f"You take back your {named}, and all that followed it.")


def _last_choice(deal: Deal, *, with_auction: bool) -> int | None:
    """Find the last of a deal's actions at which South could have done something else."""
    calls = deal.auction.calls
    before = (replace(deal.auction, calls=calls[:index]) for index in range(len(calls)))
    choices = [
        len(auction.calls)
        for auction in before
        if with_auction and auction.turn is Seat.SOUTH and len(auction.legal) > 1
    ]
    hand, played = deal.dealt[Seat.SOUTH], len(calls)
    for trick in (*deal.tricks, deal.table) if deal.table else ():
        for place, (seat, card) in enumerate(trick.plays):
            if seat is Seat.SOUTH:
                if len(trick.legal(hand) if place else hand) > 1:
                    choices.append(played + place)
                hand = hand.without(card)
        played += len(trick.cards)
    return choices[-1] if choices else None
