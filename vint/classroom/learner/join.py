"""The page with a box for a name and a box for the class code."""

from vint.classroom import ClassSet, HandIn
from vint.classroom.learner.membership import SLOT, Membership, enrol, read_membership, read_ticket
from vint.engine import NotationError
from vint.storage import LearnerStore
from vint.storage.names import clean_name, learner_key
from vint.storage.progress_code import FORMAT as PROGRESS_CODE
from vint.storage.progress_code import unpack_results
from vint.table.activity import State
from vint.table.blocks import Block, Form, heading, paragraph
from vint.table.change_learner import ChangeLearnerActivity
from vint.table.scene import Scene

_ADVICE = (
    "Give the name that your teacher knows you by. If two of you share it, add an initial. "
    "No code? Leave that box empty, and you get deals for practice."
)


class JoinActivity(ChangeLearnerActivity):
    """Takes a name as `ChangeLearnerActivity` does, and puts that learner in a class."""

    slot = SLOT

    joined: Membership | None = None
    _ticket: ClassSet | HandIn | None = None  # what was typed, until we know whose it is
    _changing = False

    def load(self, state: State | None) -> None:
        super().load(state)
        self.joined, self._changing = read_membership(state), False

    def summary(self) -> str:
        return "Join your class: a box for your name, and a box for the class code."

    def scene(self) -> Scene:
        name = self._store.learner if self._store else ""
        scene: Scene = {"title": "Join your class", "compact": True}
        if self.joined and name and not self._changing:
            scene["blocks"] = _welcome(name, self.joined.class_set)
            scene["buttons"] = [{"intent": "change", "label": "Enter another code"}]
        else:
            scene["blocks"] = [paragraph(_ADVICE), _form(name)]
        if dialog := super().scene().get("dialog") if self._newcomer else None:
            scene["dialog"] = dialog
        return scene

    def on_change(self) -> None:
        """Show the boxes again."""
        self._changing = True

    def on_join(self, form: dict[str, str]) -> None:
        """Check both boxes, and only then change anything."""
        code, name = form["code"].strip(), form["name"]
        if "VINTC1" in name.upper():
            raise NotationError(
                "That is the class code. Put it in the other box, and your name here."
            )
        if any(PROGRESS_CODE.find(code)):
            raise NotationError(
                "That is your progress code, which goes on the start page. "
                "The class code comes from your teacher, and begins VINTC1."
            )
        ticket = self._ticket = read_ticket(code) if code else None
        if isinstance(ticket, HandIn):
            name, owner = clean_name(name), clean_name(ticket.name)
            if name and learner_key(name) != learner_key(owner):
                raise NotationError(
                    f"That line was handed in by {owner}. Is your name spelt alike?"
                )
            name = owner
        super().load(None)  # someone may have played since the page was drawn
        self.on_name({"name": name})

    def _greet(self, store: LearnerStore) -> None:
        ticket, self._changing = self._ticket, False
        if isinstance(ticket, HandIn):
            store.update(unpack_results(ticket.progress).merge)
            self.say("The results in your hand-in line are back.", "right")
        if ticket:
            enrol(store, ticket)
            self.announce(f"You have joined, {store.learner}.", "right")
        else:
            self.say(f"Hello, {store.learner}. You can start now, and add a class code later.")


def _form(name: str) -> Form:
    return {
        "type": "form",
        "boxes": [
            {"id": "name", "label": "Your name", "value": name},
            {"id": "code", "label": "Class code", "value": ""},
        ],
        "verb": "Join",
        "intent": "join",
    }


def _welcome(name: str, class_set: ClassSet) -> list[Block]:
    blocks: list[Block] = [
        heading(f"Welcome, {name}. You have joined {class_set.title or 'the class'}."),
        paragraph("Scroll down to play your first cards. Everything is saved as you go."),
    ]
    return [*blocks, paragraph(class_set.warning)] if class_set.warning else blocks
