"""Keeping an activity in step with its slot, and with the game that the slot points at."""

from vint.engine import VintError
from vint.engine.formats import NewerFormatError
from vint.storage import GameRecord, LearnerStore, Saved, messages
from vint.table.activity import Activity
from vint.table.scene import Reply

_EMPTY = Saved(0, None)


class Autosave:
    """Loads an activity whenever its slot, its game or the learner has changed, and saves it."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self.notices: list[str] = []
        self._owner: tuple[str, str, int] | None = None  # the learner, their name and their era
        self._saved = _EMPTY
        self._record: GameRecord | None = None  # as it is stored

    def catch_up(self, store: LearnerStore) -> bool:
        """Load the activity again if need be, and say whether it was."""
        activity, owner = self.activity, (store.owner, store.learner, store.era)
        activity.use_store(store)
        saved = store.read_slot(activity.slot) if activity.slot else _EMPTY
        if owner != self._owner:
            self._record = None
        elif activity.slot and saved.revision < self._saved.revision:  # its file has gone
            _, state, game = self._saved
            saved = self._saved = store.write_slot(
                activity.slot, state, game=game, over=saved.revision
            )
        record = self._find_game(store, saved.game) if saved.game else None
        if (owner, saved, record) == (self._owner, self._saved, self._record):
            return False
        self._owner, self._saved, self._record, self.notices = owner, saved, record, []
        self._load(store)
        return True

    def keep(self, *, provisional: bool = False) -> bool:
        """Save whatever has changed, and say whether anything had. See also `StaleSlotError`."""
        activity, saved = self.activity, self._saved
        if activity.slot is None or self.notices:
            return False
        record, state = activity.record, activity.save() or saved.state
        moved = record != self._record
        if record and moved:
            activity.store.keep(record, after=self._record)
        self._record, game = record, record.id if record else None
        begun = bool(record and record.begun)
        if (state, game) == (saved.state, saved.game) and not (begun and saved.revision == 1):
            return moved
        if record and not saved.revision:  # the computer's first moves are not the learner's work
            provisional = not begun
        self._saved = activity.store.write_slot(
            activity.slot, state, game=game, over=saved.revision, provisional=provisional
        )
        return True

    def _find_game(self, store: LearnerStore, game_id: str) -> GameRecord | None:
        """Give a game as it stands. If it has diverged, follow the copy that is on the table."""
        ours = self._record if self._record and self._record.id == game_id else None
        if ours and store.is_latest(ours):
            return ours
        copies = store.copies(game_id)
        if ours:
            copies = [copy for copy in copies if copy == ours or copy.supersedes(ours)]
            if not copies:  # its file has gone
                store.keep(ours)
                return ours
        for copy in reversed(copies):
            if copy.damage:
                store.set_game_aside(copy, copy.damage)
            elif copy.game:
                return copy
        return None

    def _load(self, store: LearnerStore) -> None:
        activity = self.activity
        activity.reply, activity.dialog, activity.record = Reply(), None, self._record
        try:
            activity.load(self._saved.state)
        except NewerFormatError as error:
            self.notices = [messages.NEWER_SLOT.format(why=error)]
            activity.record = None
            activity.load(None)
        except (VintError, LookupError, TypeError, ValueError, AttributeError) as error:
            if activity.slot is None or self._saved.state is None:
                raise
            store.set_aside(activity.slot, str(error))
            self._saved = store.read_slot(activity.slot)
            activity.record = self._record
            activity.load(None)
