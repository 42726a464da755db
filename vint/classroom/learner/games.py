"""A class's three games: the warm-up deal, the shared deals, and a game from a given score."""

from vint.classroom import ClassSet
from vint.classroom.class_set import FIRST_DEAL, alone
from vint.classroom.learner import first_attempts
from vint.classroom.learner.activity import AGAIN, ClassActivity
from vint.engine import Rubber
from vint.play.messages import tell_contract
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene, Step


class WarmUpActivity(ClassActivity):
    """The first whole deal: no auction and no score, and the same in every class."""

    title, slot = "Warm-up deal", first_attempts.WARM_UP
    scored = with_auction = False

    def starts(self, class_set: ClassSet) -> list[Rubber]:
        return [alone(FIRST_DEAL)]

    def summary(self) -> str:
        return f"The warm-up deal. You hold {FIRST_DEAL.hands['S']}. {tell_contract(FIRST_DEAL)}"


class SharedDealsActivity(ClassActivity):
    """The deals that everyone in the class bids and plays."""

    title, slot = "Shared deals", first_attempts.DEALS

    def starts(self, class_set: ClassSet) -> list[Rubber]:
        return [alone(deal) for deal in class_set.deals]

    def summary(self) -> str:
        return "Your class's shared deals. With no class code, deals for practice."

    def scene(self) -> Scene:
        steps: list[Step] = [
            {
                "label": str(place + 1),
                "title": f"Deal {place + 1}",
                "state": "done" if self._has_result(start) else "open",
                "current": place == self._place,
                "value": str(place),
            }
            for place, start in enumerate(self._starts)
        ]
        return {**super().scene(), "steps": steps}

    def own_buttons(self) -> list[Button]:
        waiting = [place for place, start in enumerate(self._starts) if not self._has_result(start)]
        if not (self.over and waiting):
            return super().own_buttons()
        return [
            AGAIN,
            {"intent": "go", "value": str(waiting[0]), "label": "Next deal", "primary": True},
        ]

    def on_go(self, place: str) -> None:
        """Turn to another of the deals. An unfinished first attempt waits where it is."""
        if int(place) != self._place:
            self._open(self._starts[int(place)])
            self.begun = True
            self.announce(f"Deal {self._place + 1}.")


class ClassGameActivity(ClassActivity):
    """A single game from the class's starting score."""

    title, slot = "The class game", first_attempts.GAME

    def starts(self, class_set: ClassSet) -> list[Rubber]:
        return [class_set.game] if class_set.game else []

    def is_over(self, game: Rubber) -> bool:
        return game.winner is not None

    @property
    def is_practice(self) -> bool:
        carried = self.joined and self.joined.carried and self.joined.carried.game
        return bool(carried) or super().is_practice

    def summary(self) -> str:
        return "A single game, from the score that your class code sets."

    def scene(self) -> Scene:
        if self._starts:
            return super().scene()
        words = paragraph("Your class has no game today. Go on to the next part.")
        return {"title": self.title, "compact": True, "blocks": [words]}

    def own_buttons(self) -> list[Button]:
        if self.over and not self.rubber.winner:
            return [{"intent": "continue", "label": "Next deal", "primary": True}]
        return super().own_buttons()

    def on_continue(self) -> None:
        """Deal again, since nobody has won yet."""
        self.take_up(self.rubber.next_deal())
        self.announce(f"Deal {len(self.rubber.pages)}.")
