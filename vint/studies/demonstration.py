"""Watching a line of play: a study's solution, or the defence that punishes a mistake."""

from collections.abc import Sequence

from vint.engine import SEATS, Action, Card, Playout, Position, Seat, Trick
from vint.messages import nouns
from vint.studies import messages
from vint.studies.hints import advise
from vint.studies.refutation import LosingLine
from vint.studies.render import goal_scene
from vint.studies.study import Study
from vint.table.activity import State
from vint.table.play_loop import PlayActivity
from vint.table.scene import Button, Mark, Next, Scene
from vint.words import number, spelled


class DemonstrationActivity(PlayActivity):
    """A guest that plays a line by itself, and waits before each of South's cards."""

    closing: str
    """What to say after the last trick."""

    def __init__(self, study: Study, tricks: Sequence[Trick], *, start: Position) -> None:
        self.study = study
        cards = tuple(card for trick in tricks for card in trick.cards)
        self.cards = cards[len(study.position.trick) :]
        self.first = self.shown = sum(card not in _held(start) for card in self.cards)

    @property
    def game(self) -> Playout:
        return Playout(self.study.position, self.cards[: self.shown])

    def apply(self, action: Action) -> None:
        self.shown += 1

    def chooses(self, seat: Seat) -> bool:
        return False

    def computer_action(self, seat: Seat) -> Card:
        return self.cards[self.shown]

    def advice(self) -> None:
        """There is nothing to choose."""

    def next_step(self) -> Next | None:
        return None if self._waiting else super().next_step()

    def outcome(self) -> str:
        return self.closing

    def note(self, position: Position, card: Card) -> tuple[Mark, str]:
        """Mark the card that South is about to play, and say something of it."""
        return "focus", messages.NOW_THIS_CARD.format(card=card.label)

    def summary(self) -> str:
        return self.study.goal

    def scene(self) -> Scene:
        marks: dict[Card, Mark] = {}
        prompt = self.prompt()
        if self._waiting:
            card = self.cards[self.shown]
            marks[card], prompt = self.note(self.game.position, card)
        on: Button = {
            "intent": "step",
            "label": messages.NEXT_CARD,
            "key": "ArrowRight",
            "primary": True,
        }
        if self.over:
            on = {"intent": "finish", "label": messages.YOUR_TURN, "primary": True}
        scene: Scene = {**goal_scene(self.study, self.game), **self.cards_scene(SEATS, marks)}
        if step := self.next_step():
            scene["next"] = step
        return {**scene, "prompt": prompt, "buttons": [on]}

    def load(self, state: State | None) -> None:
        self.announce(self.scene()["prompt"])

    def on_step(self) -> None:
        super().on_step()
        if self._waiting:
            self.announce(self.scene()["prompt"])

    def on_finish(self) -> None:
        self.done = True

    @property
    def _waiting(self) -> bool:
        return self.turn is Seat.SOUTH and not self.gathering


class SolutionActivity(DemonstrationActivity):
    """The way to the target, with the reason for each of South's cards."""

    def __init__(self, study: Study) -> None:
        super().__init__(study, study.solution, start=study.position)
        self.closing = messages.SOLUTION_SHOWN.format(tricks=spelled(study.target, nouns.TRICK))

    def note(self, position: Position, card: Card) -> tuple[Mark, str]:
        return "hint", advise(position, self.study.theme).reason


class RefutationActivity(DemonstrationActivity):
    """The losing card, and the defence to it."""

    def __init__(self, study: Study, refutation: LosingLine) -> None:
        super().__init__(study, (*refutation.before, *refutation.line), start=refutation.position)
        self.closing = messages.DEFENCE_SHOWN.format(
            tricks=spelled(refutation.most, nouns.TRICK),
            target=number(study.target),
            card=refutation.card.label,
        )

    def note(self, position: Position, card: Card) -> tuple[Mark, str]:
        if self.shown == self.first:
            return "wrong", messages.YOU_PLAYED.format(card=card.label)
        return super().note(position, card)


def _held(position: Position) -> set[Card]:
    return {card for hand in position.hands.values() for card in hand}
