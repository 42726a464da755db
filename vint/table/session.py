"""Running an activity for a learner, whose files it keeps and follows."""

from collections.abc import Callable
from functools import partial

from vint.storage import LearnerStore, Mirror, StaleSlotError, messages
from vint.storage.mirror import Offer, is_only_copy
from vint.storage.records import from_json
from vint.table.activity import Activity
from vint.table.autosave import Autosave
from vint.table.base_session import BaseSession, silent
from vint.table.bring_file import download_file
from vint.table.change_learner import ChangeLearnerActivity
from vint.table.scene import Button, Reply, Scene, SessionPart
from vint.table.validate_intent import is_next

_DOWNLOAD: Button = {"intent": "download_file", "label": messages.DOWNLOAD}


class Session(BaseSession):
    """Runs an activity. Whatever comes in, the game is kept and a scene goes out."""

    def __init__(self, activity: Activity) -> None:
        self.still, self.summary = activity.still(), activity.summary()
        self._browser_trouble: list[str] = []
        self.switch(activity)

    @property
    def activity(self) -> Activity:
        return self._autosave.activity

    def switch(self, activity: Activity) -> None:
        """Move to another activity."""
        self._autosave = Autosave(activity)
        self._guests = ()
        self._catch_up()
        self._show(self._describe())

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

    def _store_for(self, activity: Activity) -> LearnerStore:
        return LearnerStore.teacher() if activity.for_teacher else self._store

    def _catch_up(self) -> bool:
        Mirror.find().restore_lost()
        self._store = LearnerStore.open()
        moved = self._autosave.catch_up(self._store_for(self.activity))
        if moved:
            self._guests = ()
        return moved or self._follow_guests_game()

    def _follow_guests_game(self) -> bool:
        """Catch up with a game that a guest shows, and say whether another table had moved it."""
        guest, ours = self._front, self._front.record
        if not (self._guests and ours) or guest.store.is_latest(ours):
            return False
        later = [c for c in guest.store.copies(ours.id) if c.supersedes(ours) and not c.damage]
        if not later:
            return False
        if later[-1].game is None:  # it has been discarded
            self._guests = ()
        else:
            guest.reply, guest.record = Reply(), later[-1]
            guest.load(None)
        return True

    def _refresh(self) -> None:
        moved = self._catch_up()
        shown = self.scene
        if moved or self._front.shows_progress or shown != {**shown, **self._session_part()}:
            scene = silent(self._describe())
            if moved or {**scene, "revision": self.revision} != silent(shown):
                since = self._since
                self._show(scene)
                # A redraw that moved nothing does not cancel what the learner has just sent.
                self._since = self.revision if moved else since

    def _show(self, scene: Scene) -> None:
        super()._show(scene)
        self._since = self.revision

    def _greet(self, offer: object) -> None:
        """Take in the browser's mirror, and catch up with whatever has happened elsewhere."""
        if offer is None:
            words = messages.STORAGE_REFUSED if is_only_copy() else messages.COPY_REFUSED
            self._browser_trouble = [words]
        else:
            mirrored = from_json(Offer, offer, messages.GREETING)
            words = messages.STORAGE_FULL if is_only_copy() else messages.COPY_REFUSED
            self._browser_trouble = [words] * mirrored.full
            if not Mirror.find().greet(mirrored):
                return  # the browser is asked for more, and will greet again
        self._refresh()
        if self.activity.by_chance:
            self._autosave.keep(provisional=True)

    def _dispatch(self, name: str, value: object) -> None:
        learner = self._store.learner
        if self._catch_up():
            if not is_next(self.scene, name):
                same = learner == self._store.learner
                self._front.say(messages.MOVED_ON if same else messages.NEW_LEARNER)
            self._show(self._describe())
        elif name == "who":
            front = self._front
            self._attempt(
                front.on_who if isinstance(front, ChangeLearnerActivity) else ChangeLearnerActivity
            )
        elif name == _DOWNLOAD["intent"]:
            self._attempt(partial(download_file, self._front), keep_message=True)
        else:
            super()._dispatch(name, value)

    def _prefer(self, preferences: dict[str, bool | str]) -> None:
        for name, value in preferences.items():
            self._store.prefer(name, value)

    def _scene_after(self, change: Callable[[], object]) -> Scene:
        """Make a change, and save it."""
        front, guests, record = self._front, self._guests, self._front.record
        scene = super()._scene_after(change)
        if guests and front.record and front.record != record:
            front.store.keep(front.record, after=record)
        playing = LearnerStore.open()
        same = (playing.owner, playing.learner) == (self._store.owner, self._store.learner)
        saved = same and self._autosave.keep()
        return self._describe() if not saved and self._learner_changed(front) else scene

    def _learner_changed(self, front: Activity) -> bool:
        """Catch up after an intent that changed the name, or reset or restored the files."""
        reply = front.reply
        moved = self._catch_up()
        if moved:
            self._front.reply = reply
        return moved

    def _visit(self, guest: Activity) -> None:
        guest.use_store(self._store_for(guest))
        super()._visit(guest)

    def _guard(self, work: Callable[[], None]) -> None:
        def unless_stale() -> None:
            try:
                work()
            except StaleSlotError:
                self._guard(self._refresh)

        super()._guard(unless_stale)

    def _describe(self) -> Scene:
        scene = super()._describe()
        if self._browser_trouble and is_only_copy() and not self.activity.for_teacher:
            scene["rescue"] = _DOWNLOAD
        return scene

    def _session_part(self) -> SessionPart:
        notices = [*self.activity.store.notices(), *self._autosave.notices]
        return {
            "learner": "" if self.activity.for_teacher else self._store.learner,
            "notices": [*notices, *self._browser_trouble],
            "preferences": self._store.preferences(),
        }
