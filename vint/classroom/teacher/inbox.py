"""The page that takes in the learners' lines. Each paste or upload adds to those already there."""

from functools import lru_cache

from vint.classroom.finding import Findings, check_count
from vint.classroom.results import Results
from vint.classroom.teacher.forms import paste_box
from vint.classroom.teacher.gathering import find, gather
from vint.engine import NotationError
from vint.engine.formats import Format
from vint.engine.words import capital, counted, spelled
from vint.table.activity import Activity, State
from vint.table.blocks import Block, heading, paragraph
from vint.table.scene import Dialog, Scene
from vint.table.uploads import upload, uploaded

SLOT = "class results"
FORMAT = Format("vint-results", 1, "saved list of results")

_PASTE = "Paste the chat, the mails or the form's answers here"
_CLEAR: Dialog = {
    "title": "Clear the results?",
    "text": "The lines are forgotten here. You can paste them in again at any time.",
    "buttons": [
        {"intent": "clear", "value": "yes", "label": "Yes, clear them"},
        {"intent": "clear", "value": "no", "label": "Keep them", "primary": True},
    ],
}


def saved_lines(state: State | None) -> tuple[str, ...]:
    """Give the codes in the slot's state."""
    if state is None:
        return ()
    lines = FORMAT.check(state).get("lines")
    if not (isinstance(lines, list) and all(isinstance(line, str) for line in lines)):
        raise NotationError("This saved list of results is damaged: its lines are missing.")
    return tuple(lines)


@lru_cache(maxsize=1)
def classes_in(lines: tuple[str, ...]) -> list[Results]:
    """Give the results of each class that has handed in."""
    return gather(find("\n".join(lines)).hand_ins)


class InboxActivity(Activity):
    """Finds and keeps the sound lines, and names the damaged ones."""

    slot = SLOT

    def __init__(self) -> None:
        self.load(None)

    def load(self, state: State | None) -> None:
        self._lines = saved_lines(state) if state else None
        self._found: Findings | None = None
        self._pastes, self._confirming = 0, False

    def save(self) -> State | None:
        if self._lines is None:
            return None
        return FORMAT.stamp(lines=list(self._lines))

    def summary(self) -> str:
        return "Class results: paste or upload any text that holds the learners' hand-in lines."

    def scene(self) -> Scene:
        # A box whose label changes is drawn afresh, and so is empty for the next paste.
        label = f"{_PASTE} (batch {self._pastes + 1})" if self._pastes else _PASTE
        blocks: list[Block] = [
            paste_box(label, "Find the lines"),
            upload("Upload a text or CSV file"),
        ]
        blocks += _damage(self._found)
        scene: Scene = {"title": "Collect the lines", "compact": True, "blocks": blocks}
        if self._lines:
            scene["buttons"] = [
                {"intent": "ask_clear", "label": "Clear the results", "minor": True}
            ]
        if self._confirming:
            scene["dialog"] = _CLEAR
        return scene

    def on_paste(self, boxes: dict[str, str]) -> None:
        """Add the lines in what was pasted."""
        self._take(boxes["text"])
        self._pastes += 1

    def on_upload(self, encoded: str) -> None:
        """Add the lines in a file."""
        self._take(uploaded(encoded))

    def on_ask_clear(self) -> None:
        """Ask before forgetting the lines."""
        self._confirming = True

    def on_clear(self, answer: str) -> None:
        """Forget the lines, or keep them."""
        self._confirming = False
        if answer == "yes":
            self._lines, self._found = (), None

    def _take(self, text: str) -> None:
        found = self._found = find(text)
        if not (found.hand_ins or found.damaged):
            raise NotationError(
                "There is no hand-in line in that. Each has a code in it that begins VINTH1."
            )
        codes = (hand_in.code for hand_in in found.hand_ins)
        self._lines = tuple(dict.fromkeys((*(self._lines or ()), *codes)))
        check_count(len(self._lines))
        learners = sum(len(results.learners) for results in classes_in(self._lines))
        told = f"You now have results from {counted(learners, 'learner')}."
        if found.damaged:
            self.say(
                f"{told} {capital(spelled(found.damaged, 'line'))} could not be read.", "warning"
            )
        else:
            self.say(told, "right")


def _damage(found: Findings | None) -> list[Block]:
    if not (found and found.damaged):
        return []
    items = [f"Line {line}, “{excerpt}”: {cause}" for line, excerpt, cause in found.damage]
    items += [f"And {more:,} more."] if (more := found.damaged - len(items)) else []
    advice = paragraph("Ask these learners to press Hand in again, and to paste the whole line.")
    return [heading("Lines that could not be read"), {"type": "list", "items": items}, advice]
