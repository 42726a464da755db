"""Running an activity for a learner: messages come in from the browser, and scenes go out."""

from collections.abc import Callable
from functools import partial

from vint.engine import VintError
from vint.storage import LearnerStore, Mirror, StaleSlotError
from vint.table.activity import Activity
from vint.table.autosave import Autosave
from vint.table.change_learner import ChangeLearnerActivity
from vint.table.scene import Button, Reply, Scene, Surroundings
from vint.table.validate_intent import is_next, is_offered

BLOCKED = "This browser blocks local storage, so it keeps no copy of your progress."
MOVED_ON = "This game has moved on at another table. Here it is, as it stands now."
NEW_LEARNER = "The learner was changed at another table, so this one has followed."
_BACK: Button = {"intent": "back", "label": "Back"}


class Session:
    """Runs an activity. Whatever comes in, the game is kept and a scene goes out."""

    def __init__(self, activity: Activity) -> None:
        self.still, self.summary = activity.still(), activity.summary()
        self.revision = 0
        self.error: Exception | None = None  # the fault that the scene reports, if any
        self._storage_blocked = False
        self.switch(activity)

    @property
    def activity(self) -> Activity:
        """The activity that was opened, whether or not a guest is in front of it."""
        return self._autosave.activity

    def switch(self, activity: Activity) -> None:
        """Move to another activity."""
        self._autosave = Autosave(activity)
        self._guests: tuple[Activity, ...] = ()
        self._catch_up()
        self._show(self._describe())

    def receive(self, message: object) -> bool:
        """Act on a message from the browser, and say whether there is a new scene."""
        revision = self.revision
        match message:
            case {"name": "hello", "value": mirror}:
                self._guard(partial(self._greet, mirror))
            case {"name": str(name), "revision": int(seen), **rest} if seen == revision:
                self._guard(partial(self._obey, name, rest.get("value")))
        return self.revision != revision

    def apply(self, change: Callable[[], object]) -> None:
        """Change the table from outside the browser, as the controls beside it do."""

        def attempt() -> None:
            self._catch_up()
            self._guests = ()
            self._attempt(change)

        self._guard(attempt)

    def refresh(self) -> bool:
        """Draw again if another table has changed what this one shows, and say whether it had."""
        revision = self.revision
        self._guard(self._refresh)
        return self.revision != revision

    @property
    def _front(self) -> Activity:
        return self._guests[-1] if self._guests else self.activity

    def _store_for(self, activity: Activity) -> LearnerStore:
        return LearnerStore.teacher() if activity.for_teacher else self._store

    def _catch_up(self) -> bool:
        Mirror.find().mend()
        self._store = LearnerStore.open()
        moved = self._autosave.catch_up(self._store_for(self.activity))
        if moved:
            self._guests = ()
        return moved

    def _refresh(self) -> None:
        moved = self._catch_up()
        shown = self.scene
        if moved or self._front.shows_progress or shown != {**shown, **self._surroundings()}:
            scene = _silent(self._describe())
            if moved or {**scene, "revision": self.revision} != _silent(shown):
                self._show(scene)

    def _greet(self, offer: object) -> None:
        """Take in the browser's mirror, and catch up with whatever has happened elsewhere."""
        self._storage_blocked = offer is None
        if isinstance(offer, dict) and not Mirror.find().greet(offer):
            return  # the browser is asked for more, and will greet again
        self._refresh()
        if self.activity.by_chance:
            self._autosave.keep(weakly=True)

    def _obey(self, name: str, value: object) -> None:
        learner = self._store.learner
        if self._catch_up():
            if not is_next(self.scene, name):
                self.activity.say(MOVED_ON if learner == self._store.learner else NEW_LEARNER)
            self._show(self._describe())
        elif name == "prefer" and isinstance(value, dict):
            self._attempt(partial(self._prefer, value), keep_message=True)
        elif name == "who":
            front = self._front
            self._attempt(
                front.on_who if isinstance(front, ChangeLearnerActivity) else ChangeLearnerActivity
            )
        elif is_offered(self.scene, name, value):
            leaving = name == "back" and self._guests
            handler: Callable[..., object] = (
                self._leave if leaving else getattr(self._front, f"on_{name}")
            )
            act = handler if value is None else partial(handler, value)
            self._attempt(act, keep_message=is_next(self.scene, name))

    def _prefer(self, preferences: dict[str, bool | str]) -> None:
        for name, value in preferences.items():
            self._store.prefer(name, value)

    def _leave(self) -> None:
        self._front.done = True

    def _attempt(self, change: Callable[[], object], *, keep_message: bool = False) -> None:
        """Make a change, save it and show it; or, if any of that fails, undo it."""
        front, guests = self._front, self._guests
        before, record = dict(vars(front)), front.record
        message = front.reply.get("message") if keep_message else None
        front.reply = Reply(message=message) if message else Reply()
        try:
            self._visit(change())
            scene = self._describe()
            if guests and front.record and front.record != record:
                front.store.keep(front.record, after=record)
            saved = LearnerStore.open().learner == self._store.learner and self._autosave.keep()
        except Exception:
            front.__dict__, self._guests = before, guests
            raise
        if not saved and self._learner_changed(front):
            scene = self._describe()
        self._show(scene)

    def _learner_changed(self, front: Activity) -> bool:
        """Catch up after an intent that changed the name, or reset or restored the files."""
        reply = front.reply
        moved = self._catch_up()
        if moved:
            self.activity.reply = reply
        return moved

    def _visit(self, guest: object) -> None:
        if isinstance(guest, Activity):
            guest.sit(self._store_for(guest))
            guest.load(None)
            self._guests = (*self._guests, guest)
        elif self._guests and self._front.done:
            self._guests = self._guests[:-1]
            self._front.reply = Reply()

    def _guard(self, work: Callable[[], None]) -> None:
        """Do some work, and put any failure in words on the table."""
        try:
            work()
        except StaleSlotError:
            self._guard(self._refresh)
        except VintError as error:
            self._report(str(error))
        except Exception as error:
            self._report(
                "Something went wrong inside Vint, and your game is as it was. "
                f"({type(error).__name__}: {error})"
            )
            self.error = error

    def _report(self, text: str) -> None:
        """Show the last scene again with a message. A step that failed waits to be retried."""
        scene = _silent(self.scene)
        scene["message"] = {"tone": "wrong", "text": text}
        if step := scene.pop("next", None):
            retry: Button = {"intent": step["intent"], "label": "Try again", "primary": True}
            scene["buttons"] = [retry, *scene.get("buttons", [])]
        self._show(scene)

    def _describe(self) -> Scene:
        front = self._front
        scene: Scene = {**front.scene(), **front.reply, **self._surroundings()}
        if self._guests:
            scene["buttons"] = [*scene.get("buttons", []), _BACK]
        return scene

    def _surroundings(self) -> Surroundings:
        blocked = [BLOCKED] if self._storage_blocked else []
        return {
            "learner": "" if self.activity.for_teacher else self._store.learner,
            "notices": [*self.activity.store.notices(), *self._autosave.notices, *blocked],
            "preferences": self._store.preferences(),
        }

    def _show(self, scene: Scene) -> None:
        self.revision += 1
        self.error = None
        self.scene: Scene = {**scene, "revision": self.revision}


def _silent(scene: Scene) -> Scene:
    """Give a scene to show again, without what was said, sounded and saved the first time."""
    silent = scene.copy()
    silent.pop("announce", None)
    silent.pop("sound", None)
    silent.pop("download", None)
    return silent
