"""Keeping a table in step with its learner's save slot."""

from vint.engine import VintError
from vint.engine.formats import NewerFormatError
from vint.storage import LearnerStore, Saved
from vint.table.activity import Activity
from vint.table.scene import Reply

_EMPTY = Saved(0, None)


class Autosave:
    """Loads a table from its slot whenever the slot or the learner has changed, and saves it."""

    def __init__(self, table: Activity) -> None:
        self.activity = table
        self.notices: list[str] = []
        self._learner: str | None = None
        self._saved = _EMPTY

    def catch_up(self, store: LearnerStore) -> bool:
        """Load the table again if need be, and say whether it was."""
        table = self.activity
        table.sit(store)
        saved = store.read_slot(table.slot) if table.slot else _EMPTY
        if (store.learner, saved.revision) == (self._learner, self._saved.revision):
            return False
        self._learner, self._saved, self.notices = store.learner, saved, []
        table.reply = Reply()
        try:
            table.load(saved.state)
        except NewerFormatError as error:
            self.notices = [f"{error} It is left as it was, and this game will not be saved."]
            table.load(None)
        except (VintError, LookupError, TypeError, ValueError, AttributeError) as error:
            if table.slot is None or saved.state is None:
                raise
            store.set_aside(table.slot, str(error))
            self._saved = store.read_slot(table.slot)
            table.load(None)
        return True

    def keep(self) -> bool:
        """Save the table if it has changed, and say whether it had. See also `StaleSlotError`."""
        table = self.activity
        if table.slot is None or self.notices:
            return False
        state = table.save()
        if state is None or state == self._saved.state:
            return False
        self._saved = table.store.write_slot(table.slot, state, over=self._saved.revision)
        return True
