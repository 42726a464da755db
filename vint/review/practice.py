"""Trying a deal again from any card, as practice."""

from vint.engine import Card, Deal, Phase, Seat, Side
from vint.engine.words import spelled
from vint.players import Computer, Level
from vint.review.render import moment, tell_latest
from vint.table.activity import Activity
from vint.table.scene import Button, Scene
from vint.table.scene_parts import card_ask, shown_hand

_COMPUTER = Computer(Level.EXPERT)


class PracticeActivity(Activity):
    """The learner chooses the next card, whoever holds it, and then plays South to the end.

    The hands stay open, but the computer players still see only their own. Nothing is saved.
    """

    def __init__(self, deal: Deal, *, start: Deal) -> None:
        self.deal, self.start, self.now = deal, start, start
        self.choices: tuple[Deal, ...] = ()  # where the learner has played, for Undo
        self.hinted: Card | None = None

    def summary(self) -> str:
        return f"Practice on {self.deal}, from trick {len(self.start.tricks) + 1}."

    def scene(self) -> Scene:
        now = self.now
        scene = moment(now, title="Try again")
        scene["subtitle"] = "Practice: the score stays as it is"
        scene["prompt"] = self._prompt()
        scene["buttons"] = self._buttons()
        if now.turn is None:
            return scene
        scene["ask"] = card_ask(waiting=not self._choosing, suggested=self.hinted)
        if self._choosing:
            scene["seats"][now.turn]["cards"] = shown_hand(
                now.hands[now.turn],
                playing_to=now.table,
                marks={self.hinted: "hint"} if self.hinted else None,
            )
        else:
            scene["next"] = {"intent": "step", "pause": "move" if now.trick else "trick"}
        return scene

    def on_play(self, card: str) -> None:
        self.choices = (*self.choices, self.now)
        self._play(Card.parse(card))

    def on_step(self) -> None:
        self._play(self._advice()[0])

    def on_hint(self) -> None:
        self.hinted, reason = self._advice()
        self.say(reason, "hint")

    def on_undo(self) -> None:
        self.now, self.choices, self.hinted = self.choices[-1], self.choices[:-1], None
        self.announce("The card is taken back.")

    def on_again(self) -> None:
        self.now, self.choices, self.hinted = self.start, (), None
        self.announce("Back to where this try began.")

    @property
    def _choosing(self) -> bool:
        return self.now.turn is Seat.SOUTH or not self.choices

    def _advice(self) -> tuple[Card, str]:
        assert self.now.turn, "the deal is not over"
        choice = _COMPUTER.choose(self.now.view(self.now.turn))
        assert isinstance(choice.action, Card), "the auction is over"
        return choice.action, choice.reason

    def _play(self, card: Card) -> None:
        self.now, self.hinted = self.now.after(card), None
        self.announce(tell_latest(self.now), "card" if self.now.trick else "trick")
        if self.now.turn is None:
            self.announce(self._prompt())

    def _prompt(self) -> str:
        turn = self.now.turn
        if turn is Seat.SOUTH:
            return "Your turn. Choose a card."
        if turn and self._choosing:
            return f"Choose {turn.player}'s card. After that, you play your own hand."
        if turn:
            return f"{turn.player} is to play."
        tricks = self.now.tricks_won[Side.NS]
        took = f"You and Partner took {spelled(tricks, 'trick')}"
        if self.deal.phase is not Phase.FINISHED:
            return f"{took}."
        gain = tricks - self.deal.tricks_won[Side.NS]
        change = f"{spelled(abs(gain), 'trick')} {'more' if gain > 0 else 'fewer'} than"
        return f"{took}: {change if gain else 'the same as'} in the real deal."

    def _buttons(self) -> list[Button]:
        hint: Button = {"intent": "hint", "label": "Hint", "key": "h"}
        undo: Button = {"intent": "undo", "label": "Undo", "key": "u"}
        again: Button = {"intent": "again", "label": "Start again", "primary": not self.now.turn}
        if not (self.now.turn and self._choosing):
            hint["why_not"] = "There is no card for you to choose just now."
        if not self.choices:
            undo["why_not"] = again["why_not"] = "You have not played a card yet."
        return [hint, undo, again]
