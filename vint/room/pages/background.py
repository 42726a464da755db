"""The hint, the review and the replay, with their thinking done by the room's workers.

In a notebook a handler may block. In a room it would stop every table, so an activity names the
work that it waits for, and its session has that done and brings the result.
"""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from vint.engine import View
from vint.players import Choice, hint
from vint.review import ReplayActivity, RetryActivity, Review, ReviewActivity, view_of
from vint.room import messages
from vint.table.activity import Activity
from vint.table.play_loop import PlayActivity
from vint.table.scene import Next, Scene

A = TypeVar("A")
R = TypeVar("R")


@dataclass(frozen=True)
class Job(Generic[A, R]):
    """A call to make in a worker. Two jobs are equal if they ask the same thing."""

    function: Callable[[A], R]
    argument: A

    def __call__(self) -> R:
        return self.function(self.argument)


class BackgroundActivity(Activity, Generic[A, R]):
    """An activity that may be waiting for a worker."""

    @abstractmethod
    def job(self) -> Job[A, R] | None:
        """Give the work that is wanted now, if any."""

    @abstractmethod
    def take(self, result: R) -> None:
        """Take the result of the job that is still wanted."""


class BackgroundHints(PlayActivity, BackgroundActivity[View, Choice]):
    """A play loop whose hints arrive later. The viewer may play on without waiting."""

    _asked: View | None = None
    _advised: tuple[View, Choice] | None = None

    @property
    @abstractmethod
    def view(self) -> View | None:
        """What the player on turn knows, if this activity may ask about it."""

    def job(self) -> Job[View, Choice] | None:
        view = self._asked and self.view
        return Job(hint, view) if view and view == self._asked else None

    def take(self, result: Choice) -> None:
        view, asked = self.view, self._asked
        assert view, "a job is about the player on turn"
        self._advised, self._asked = (view, result), None
        if view == asked:
            self.on_hint()

    def advice(self) -> Choice | None:
        if (known := self._known()) is None:
            self._asked = self.view
            self.say(messages.THINKING)
        return known

    def _known(self) -> Choice | None:
        return self._advised[1] if self._advised and self._advised[0] == self.view else None


class RoomPractice(BackgroundHints, RetryActivity):  # type: ignore[misc]
    """Trying a deal again. An expert's turn is offered once its choice has arrived."""

    @property
    def view(self) -> View | None:
        return view_of(self.page, self.now) if self.turn else None

    def job(self) -> Job[View, Choice] | None:
        view = self.view
        return Job(hint, view) if view and self._expert_thinks else super().job()

    def next_step(self) -> Next | None:
        return None if self._expert_thinks and not self.gathering else super().next_step()

    @property
    def _expert_thinks(self) -> bool:
        return self.turn is not None and self.computes(self.turn) and self._known() is None


class RoomReview(ReviewActivity, BackgroundActivity[Review, Review]):
    """A review that fills in as the decisions are judged."""

    def scene(self) -> Scene:
        scene = super().scene()
        scene.pop("next", None)
        return scene

    def job(self) -> Job[Review, Review] | None:
        return None if self.review.complete else Job(Review.advanced, self.review)

    def on_retry(self) -> Activity:
        practice = super().on_retry()
        assert isinstance(practice, RetryActivity)
        return RoomPractice(practice.page, practice.start, self.viewer)


class RoomReplay(ReplayActivity):
    """A finished deal on the projector. It has all its cards, so no expert need carry it on."""

    def on_review(self) -> Activity:
        return RoomReview(self.pages[self.number], self.viewer)
