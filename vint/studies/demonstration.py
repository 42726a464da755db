"""Watching a line of play: a study's solution, or the defence that punishes a mistake."""

from collections.abc import Sequence

from vint.engine import Card, Position, Seat, Trick, gather
from vint.engine.words import number, spelled
from vint.studies import Study
from vint.studies.hints import advise
from vint.studies.refutation import Refutation
from vint.studies.render import cloth
from vint.table.activity import Activity, State
from vint.table.scene import Button, Mark, Scene
from vint.table.scene_parts import tell_action, tell_trick


class Showing(Activity):
    """A guest that plays the cards by itself, and waits before each of South's."""

    closing: str
    """What to say after the last trick."""

    def __init__(self, study: Study, tricks: Sequence[Trick], *, start: Position) -> None:
        self.study = study
        self.cards = [card for trick in tricks for card in trick.cards][len(study.position.trick) :]
        self.first = self.shown = sum(card not in _held(start) for card in self.cards)
        self.gathering = False

    def note(self, position: Position, card: Card) -> tuple[Mark, str]:
        """Mark the card that South is about to play, and say something of it."""
        return "focus", f"Now the {card.label}: nothing does better."

    def summary(self) -> str:
        return self.study.goal

    def scene(self) -> Scene:
        played = self.cards[: self.shown]
        position = self.study.position.after(*played)
        tricks = gather(played, self.study.position.table)
        waiting = position.turn is Seat.SOUTH and not self.gathering
        marks: dict[Card, Mark] = {}
        prompt = tell_trick(tricks[-1]) if self.gathering else "Watch the others play."
        if waiting:
            card = self.cards[self.shown]
            marks[card], prompt = self.note(position, card)
        scene = cloth(self.study, position, tricks, gathering=self.gathering, marks=marks)
        on: Button = {"intent": "step", "label": "Next card", "key": "ArrowRight", "primary": True}
        if position.turn is None:
            on, prompt = {"intent": "finish", "label": "Your turn", "primary": True}, self.closing
        elif not waiting:
            scene["next"] = {"intent": "step", "pause": "trick" if self.gathering else "move"}
        return {**scene, "prompt": prompt, "buttons": [on]}

    def load(self, state: State | None) -> None:
        self.announce(self.scene()["prompt"])

    def on_step(self) -> None:
        if self.gathering:
            self.gathering = False
        else:
            table = self.study.position.after(*self.cards[: self.shown]).table
            card = self.cards[self.shown]
            self.shown, self.gathering = self.shown + 1, table.after(card).complete
            self.announce(tell_action(table.turn, card), "card")
        scene = self.scene()
        if self.gathering or "next" not in scene:
            self.announce(scene["prompt"], "trick" if self.gathering else None)

    def on_finish(self) -> None:
        self.done = True


class Solution(Showing):
    """The way to the target, with the reason for each of South's cards."""

    def __init__(self, study: Study) -> None:
        super().__init__(study, study.solution, start=study.position)
        self.closing = f"That makes {spelled(study.target, 'trick')}. Now play it through yourself."

    def note(self, position: Position, card: Card) -> tuple[Mark, str]:
        return "hint", advise(position, self.study.theme).reason


class Punishment(Showing):
    """The losing card, and the defence to it."""

    def __init__(self, study: Study, refutation: Refutation) -> None:
        super().__init__(study, (*refutation.before, *refutation.line), start=refutation.position)
        self.closing = (
            f"Your side takes {spelled(refutation.most, 'trick')}, and needs "
            f"{number(study.target)}. Look for a better card than the {refutation.card.label}."
        )

    def note(self, position: Position, card: Card) -> tuple[Mark, str]:
        if self.shown == self.first:
            return "wrong", f"Here you played the {card.label}. See what West and East make of it."
        return super().note(position, card)


def _held(position: Position) -> set[Card]:
    return {card for hand in position.hands.values() for card in hand}
