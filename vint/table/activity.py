"""The base class: some state, a scene that describes it, and a method for each intent."""

from abc import ABC, abstractmethod

from vint.storage import GameRecord, LearnerStore, Progress
from vint.table import messages
from vint.table.scene import Button, Dialog, Reply, Scene, Sound, Tone

State = dict[str, object]
"""What an activity saves: JSON values. They come back unchecked, so read them with `from_json`."""

CANCEL: Button = {"intent": "cancel", "label": messages.CANCEL}
NEXT_SECTION: Button = {"intent": "next_section", "label": messages.NEXT_SECTION, "primary": True}


class Activity(ABC):
    """An activity. A `Session` runs it, and deals with revisions, saving and errors.

    The intent ``play`` calls ``on_play(value)``, or ``on_play()`` if it has no value. It arrives
    only if the present scene offers that intent with that value; but a form, an upload or a row
    may send any text. A handler may raise a `VintError`, whose words are shown, or return another
    activity: a guest, which is shown in front of this one until it is `done` or Back is pressed.
    Attributes are replaced, never changed in place, so a handler that fails can be undone.
    """

    slot: str | None = None
    """Where `save` is kept after each intent. An activity with no slot keeps nothing."""

    record: GameRecord | None = None
    """The game on the table, which is kept after each intent. It is set before `load` is called."""

    for_teacher = False
    """Whether it keeps its data in the teacher's store, whoever is playing."""

    shows_progress = False
    """Whether to draw again when another table changes the learner's progress."""

    by_chance = False
    """Whether it starts differently each time, and so must be saved as soon as it is seen."""

    done = False
    """A guest sets this to close itself."""

    reply: Reply = Reply()
    """The message, announcement and sound that the last intent left."""

    dialog: Dialog | None = None
    """The question that holds the table. Any answer closes it, and so does a reload."""

    files_given = 0
    """How often the learner has downloaded their file here."""

    _store: LearnerStore | None = None

    @abstractmethod
    def scene(self) -> Scene:
        """Describe what to show. This changes nothing."""

    @abstractmethod
    def summary(self) -> str:
        """Give the cell's text: how the activity begins. It depends on the arguments alone."""

    def still(self) -> Scene:
        """Describe the still picture. It is taken before any learner or save is loaded."""
        return self.scene()

    def save(self) -> State | None:
        """Give what to keep in the slot, as plain JSON values."""
        return None

    def load(self, state: State | None) -> None:  # noqa: B027 - most guests keep nothing
        """Restore what `save` gave, or with None start afresh. A new learner calls this too."""

    def use_store(self, store: LearnerStore) -> None:
        """Take note of the learner's store. This comes before `load`, and before each intent."""
        self._store = store

    @property
    def store(self) -> LearnerStore:
        """The learner's files. Only handlers and `load` may count on it."""
        assert self._store is not None, "a still picture may not depend on saves"
        return self._store

    @property
    def progress(self) -> Progress:
        """The learner's progress, or in a still picture a newcomer's."""
        return self._store.progress() if self._store else Progress()

    def prefers(self, name: str) -> bool:
        """Say whether a preference, such as ``auto_play``, is switched on."""
        return self._store is not None and self._store.preferences()[name] is True

    def say(self, text: str, tone: Tone = "plain") -> None:
        """Show a message, until the learner next does something."""
        self.reply = {**self.reply, "message": {"tone": tone, "text": text}}

    def announce(self, text: str, sound: Sound | None = None) -> None:
        """Tell the live region what just happened, and perhaps make a sound."""
        spoken = f"{self.reply.get('announce', '')} {text}".strip()
        self.reply = {**self.reply, "announce": spoken}
        if sound:
            self.reply = {**self.reply, "sound": sound}

    def open_dialog(self, title: str, text: str, *buttons: Button) -> None:
        """Ask a question. Escape presses the last button."""
        self.dialog = {"title": title, "text": text, "buttons": list(buttons)}

    def on_next_section(self) -> None:  # noqa: B027 - it is the same for all
        """Stay as we are: the browser scrolls the page."""

    def on_cancel(self) -> None:  # noqa: B027 - most questions leave nothing to tidy
        """Answer no to the question that is up."""
