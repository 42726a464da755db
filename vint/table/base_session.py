"""Running an activity, with no files: intents come in from the browser, and scenes go out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from vint.engine import VintError
from vint.table import messages
from vint.table.activity import Activity
from vint.table.scene import Button, Reply, Scene, SessionPart
from vint.table.validate_intent import is_next, is_offered

_BACK: Button = {"intent": "back", "label": messages.BACK}


class BaseSession(ABC):
    """Obeys only what the scene offers, undoes what fails, and puts each failure in words."""

    scene: Scene
    revision = 0
    _since: int  # the earliest revision whose intents still count
    error: Exception | None = None  # the fault that the scene reports, if any
    _guests: tuple[Activity, ...] = ()
    _answering: str | None = None  # the intent of the upload or form that is being answered

    @property
    @abstractmethod
    def activity(self) -> Activity:
        """The activity that was opened, whether or not a guest is in front of it."""

    @abstractmethod
    def _greet(self, offer: object) -> None:
        """Answer a browser that has just opened, or come back into view."""

    @abstractmethod
    def _prefer(self, preferences: dict[str, bool | str]) -> None:
        """Check and keep some preferences."""

    @abstractmethod
    def _session_part(self) -> SessionPart:
        """Give what every scene shows, whatever the activity."""

    def receive(self, message: object) -> bool:
        """Act on a message from the browser, and say whether there is a new scene."""
        revision = self.revision
        match message:
            case {"name": "hello", "value": offer}:
                self._guard(partial(self._greet, offer))
            case {"name": str(name), "revision": int(seen), **rest} if self._is_current(seen):
                self._guard(partial(self._dispatch, name, rest.get("value")))
        return self.revision != revision

    @property
    def _front(self) -> Activity:
        return self._guests[-1] if self._guests else self.activity

    def _is_current(self, revision: int) -> bool:
        """Say whether an intent that answers this revision still counts."""
        return self._since <= revision <= self.revision

    def _dispatch(self, name: str, value: object) -> None:
        if name == "prefer" and isinstance(value, dict):
            self._attempt(partial(self._prefer, value), keep_message=True)
        elif is_offered(self.scene, name, value):
            if not (self.scene.get("dialog") or is_next(self.scene, name)):
                self._answering = name if isinstance(value, bytes | dict) else None
            self._attempt(
                partial(self._handle, name, value), keep_message=is_next(self.scene, name)
            )

    def _handle(self, name: str, value: object) -> object:
        """Call an intent's handler, and give the guest that it opens, if any."""
        front = self._front
        front.dialog = None
        if name == "back" and self._guests:
            front.done = True
            return None
        handler = getattr(front, f"on_{name}")
        return handler() if value is None else handler(value)

    def _attempt(self, change: Callable[[], object], *, keep_message: bool = False) -> None:
        """Make a change and show it; or, if any of that fails, undo it."""
        front, guests = self._front, self._guests
        before = dict(vars(front))
        message = front.reply.get("message") if keep_message else None
        front.reply = Reply(message=message) if message else Reply()
        try:
            scene = self._scene_after(change)
        except Exception:
            front.__dict__, self._guests = before, guests
            raise
        self._show(scene)

    def _scene_after(self, change: Callable[[], object]) -> Scene:
        guest = change()
        if isinstance(guest, Activity):
            self._visit(guest)
        elif self._guests and self._front.done:
            self._guests = self._guests[:-1]
            self._front.reply = Reply()
        return self._describe()

    def _visit(self, guest: Activity) -> None:
        guest.load(None)
        self._guests = (*self._guests, guest)

    def _guard(self, work: Callable[[], None]) -> None:
        """Do some work, and put any failure in words on the table."""
        try:
            work()
        except VintError as error:
            self._report(str(error))
        except Exception as error:
            self._report(messages.INTERNAL_ERROR.format(name=type(error).__name__, error=error))
            self.error = error

    def _report(self, text: str) -> None:
        """Show the last scene again with a message. A step that failed waits to be retried."""
        scene = silent(self.scene)
        scene["message"] = {"tone": "wrong", "text": text}
        if step := scene.pop("next", None):
            retry: Button = {"intent": step["intent"], "label": messages.TRY_AGAIN, "primary": True}
            scene["buttons"] = [retry, *scene.get("buttons", [])]
        self._show(scene)

    def _describe(self) -> Scene:
        front = self._front
        scene: Scene = {**front.scene(), **front.reply, **self._session_part()}
        if front.dialog:
            scene["dialog"] = front.dialog
        if self._guests:
            scene["buttons"] = [*scene.get("buttons", []), _BACK]
        return scene

    def _show(self, scene: Scene) -> None:
        self.revision += 1
        self.error = None
        self.scene = {**scene, "revision": self.revision}
        asking = (block.get("intent") for block in scene.get("blocks", []))
        if "message" in scene and self._answering and self._answering in asking:
            self.scene["message"] = {**scene["message"], "beside": self._answering}


def silent(scene: Scene) -> Scene:
    """Give a scene to show again, without what was said, sounded and saved the first time."""
    again = scene.copy()
    again.pop("announce", None)
    again.pop("sound", None)
    again.pop("download", None)
    return again
