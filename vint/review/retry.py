"""Trying a deal again from any call or card, as practice."""

from vint.engine import SEATS, Action, Deal, Page, Seat
from vint.players import Choice, hint
from vint.review import messages
from vint.review.analysis import view_of
from vint.review.render import with_auction_and_facts
from vint.table.play_loop import PlayActivity
from vint.table.scene import Button, Scene
from vint.table.scene_parts import undo_button
from vint.viewer import Viewer


class RetryActivity(PlayActivity):
    """The viewer makes the first choice, whoever's it is, and then plays their own hand.

    The hands are open on the screen, but the experts in the other seats see only their own.
    """

    def __init__(self, page: Page, start: Deal, viewer: Viewer) -> None:
        self.page, self.start, self.viewer = page, start, viewer
        self.now = start
        self.choices: tuple[Deal, ...] = ()  # the deal before each of the viewer's choices

    @property
    def game(self) -> Deal:
        return self.now

    @property
    def plays_itself(self) -> bool:
        return bool(self.choices) and super().plays_itself

    def apply(self, action: Action) -> None:
        self.now = self.now.after(action)

    def computer_action(self, seat: Seat) -> Action:
        return self.advice().action

    def advice(self) -> Choice:
        return hint(view_of(self.page, self.now))

    def chooses(self, seat: Seat) -> bool:
        return seat is self.viewer.bottom or not self.choices

    def decide(self, action: Action) -> None:
        self.choices = (*self.choices, self.now)
        self.act(action)

    def summary(self) -> str:
        return messages.ABOUT_PRACTICE.format(deal=self.start)

    def scene(self) -> Scene:
        undo = undo_button("" if self.choices else messages.NO_CHOICE)
        again: Button = {"intent": "again", "label": messages.START_AGAIN, "primary": self.over}
        if not self.choices:
            again["why_not"] = messages.TRY_BEGINS
        return {
            **with_auction_and_facts(self.cards_scene(face_up=SEATS), self.now, self.viewer),
            **self.turn_scene(),
            "title": messages.TRY_AGAIN,
            "subtitle": messages.UNSCORED,
            "buttons": [self.hint_button(), undo, again],
        }

    def prompt(self) -> str:
        if self.deciding and self.turn and self.turn is not self.viewer.bottom:
            return messages.CHOOSE_FOR.format(name=self.viewer.name(self.turn))
        return super().prompt()

    def outcome(self) -> str:
        return messages.tell_retry(self.page.deal, self.now, self.viewer)

    def on_undo(self) -> None:
        """Go back to the viewer's last choice."""
        self.now, self.choices = self.choices[-1], self.choices[:-1]
        self.reset_loop()
        self.announce(messages.TAKEN_BACK)

    def on_again(self) -> None:
        """Go back to where this try began."""
        self.now, self.choices = self.start, ()
        self.reset_loop()
        self.announce(messages.STARTED_AGAIN)
