"""Playing a class's cards, where the first result is the one that counts."""

from abc import abstractmethod

from vint.classroom import ClassSet
from vint.classroom.learner.first_attempts import Shelf, carried_shelf, identity, read_shelf
from vint.classroom.learner.membership import Membership, class_of, membership
from vint.engine import Rubber, Seat
from vint.play import GameActivity
from vint.players import Level
from vint.storage import LearnerStore
from vint.table.activity import State
from vint.table.scene import Button, Scene

AGAIN: Button = {"intent": "again", "label": "Play it again"}


class ClassActivity(GameActivity):
    """Follows the learner's class. The shelf keeps each first attempt, finished or put by."""

    title: str
    shows_progress = True  # joining a class at another table changes the cards
    begun = False  # the computer waits for this, so that running the cell plays nothing

    def __init__(self) -> None:
        self.joined: Membership | None = None
        self.load(None)

    @property
    def class_set(self) -> ClassSet:
        """The learner's class, or the practice set."""
        return self.joined.class_set if self.joined else class_of(None)

    @abstractmethod
    def starts(self, class_set: ClassSet) -> list[Rubber]:
        """List what a class plays here."""

    def is_over(self, game: Rubber) -> bool:
        """Say whether an attempt has its result."""
        return game.deal.turn is None

    def sit(self, store: LearnerStore) -> None:
        super().sit(store)
        if (joined := membership(store)) != self.joined:
            self.joined = joined
            self._follow_class()

    def save(self) -> State | None:
        if not self.shelf and self.rubber in self._starts:
            return None
        return {**self.written(), "shelf": [game.to_data() for game in self.shelf.values()]}

    def load(self, state: State | None) -> None:
        self.shelf: Shelf = {} if state is None else read_shelf(state)
        self.finished = self.begun = False
        if state is None:
            self.take_up((self.starts(self.class_set) or self.starts(class_of(None)))[0])
        else:
            self.resume(state)
        self._follow_class()

    def heading(self) -> tuple[str, str]:
        joined = self.class_set.title if self.joined else "No class code"
        attempt = "practice" if self.is_practice else "your first result counts"
        return self.title, " · ".join(filter(None, (joined, attempt)))

    def scene(self) -> Scene:
        scene = super().scene()
        if self._untouched and self.deal.turn is not Seat.SOUTH and not self.begun:
            del scene["next"]
            scene["prompt"] = "Look at your cards. Press Start when you are ready."
            scene["buttons"] = [{"intent": "begin", "label": "Start", "primary": True}]
            del scene["ask"]
        return scene

    def outcome(self) -> str:
        parts = [super().outcome()]
        if self.is_over(self.rubber):
            parts.append(
                "Your first result stands." if self.is_practice else "Your result is kept."
            )
            parts += ["The lesson goes on below."] * all(map(self._has_result, self._starts))
        return " ".join(filter(None, parts))

    def ended(self) -> None:
        self.finished |= self.is_over(self.rubber)
        self._shelve()

    def own_buttons(self) -> list[Button]:
        return [AGAIN] if self.over else []

    def on_begin(self) -> None:
        """Let the computer make the first move."""
        self.begun = True

    def on_again(self) -> None:
        """Take the same cards back to the start, for practice."""
        self.take_up(self._starts[self._place])
        self.begun = True
        self.say("The same cards again, for practice. Your first result stands.")

    def _open(self, start: Rubber) -> None:
        self._shelve()
        self.take_up(self.shelf.get(identity(start), start))

    def _shelve(self) -> None:
        if not (self._untouched or self._has_result(self.rubber)):
            self.shelf = {**self.shelf, identity(self.rubber): self.rubber}

    def _has_result(self, game: Rubber) -> bool:
        first = self.shelf.get(identity(game))
        return first is not None and self.is_over(first)

    def _follow_class(self) -> None:
        self._starts = self.starts(self.class_set)
        self.level = self.class_set.level if self.with_auction else Level.CLUB
        wanted = set(map(identity, self._starts))
        carried = {key: game for key, game in carried_shelf(self.joined).items() if key in wanted}
        self.shelf = self.shelf | carried
        if wanted and (identity(self.rubber) not in wanted or (carried and self._untouched)):
            waiting = (start for start in self._starts if not self._has_result(start))
            self._open(next(waiting, self._starts[0]))
            self.begun, self.reply = False, {}

    @property
    def _place(self) -> int:
        return [*map(identity, self._starts)].index(identity(self.rubber))

    @property
    def _untouched(self) -> bool:
        first = self.rubber.pages[0].deal
        return not (first.actions if self.with_auction else first.played)

    @property
    def is_practice(self) -> bool:
        """Whether these cards have a first result already, from another attempt."""
        return self._has_result(self.rubber) and self.shelf[identity(self.rubber)] != self.rubber
