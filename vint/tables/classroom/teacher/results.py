"""The page that takes in the learners' lines, and shows the class's results."""

from functools import lru_cache

from vint.engine import NotationError
from vint.engine.formats import check_format
from vint.engine.words import capital, counted, listed, spelled
from vint.learn.classroom import HandIn
from vint.learn.classroom.finding import Findings, check_count
from vint.learn.classroom.results import Results
from vint.learn.classroom.spreadsheet import to_csv
from vint.tables.blocks import Block, heading, paragraph
from vint.tables.classroom.teacher.attempts import AttemptsTable
from vint.tables.classroom.teacher.forms import paste_box, upload, uploaded
from vint.tables.classroom.teacher.gathering import find, gather
from vint.tables.classroom.teacher.reports import report
from vint.tables.scene import Button, Dialog, Scene
from vint.tables.table import State, Table

FORMAT, VERSION = "vint-results", 1

_MOST_CLASSES, _MOST_NAMES = 8, 5
_CLEAR: Dialog = {
    "title": "Clear the results?",
    "text": "The lines are forgotten here. You can paste them in again at any time.",
    "buttons": [
        {"intent": "clear", "value": "yes", "label": "Yes, clear them"},
        {"intent": "clear", "value": "no", "label": "Keep them", "primary": True},
    ],
}


class ResultsTable(Table):
    """Each paste or upload adds to the lines already there."""

    slot = "class results"

    def __init__(self) -> None:
        self.load(None)

    @property
    def shown(self) -> Results | None:
        """The results of the class on the page."""
        return self._classes[self._place] if self._classes else None

    def load(self, state: State | None) -> None:
        self._lines: dict[str, HandIn] = {}
        self._classes: list[Results] = []
        self._found: Findings | None = None
        self._place, self._pastes, self._touched = 0, 0, state is not None
        self.plotted = self._confirming = False
        if state is not None:
            saved = check_format(state, FORMAT, VERSION, what="saved list of results")["lines"]
            self._add(find("\n".join(saved)))

    def save(self) -> State | None:
        state = {"format": FORMAT, "version": VERSION, "lines": list(self._lines)}
        return state if self._touched else None

    def summary(self) -> str:
        return "Class results: paste or upload any text that holds the learners' hand-in lines."

    def scene(self) -> Scene:
        # A box whose label changes is drawn afresh, and so is empty for the next paste.
        label = "Paste the chat, the mails or the form's answers here"
        box = paste_box(
            f"{label} (batch {self._pastes + 1})" if self._pastes else label, "Find the lines"
        )
        blocks: list[Block] = [box, upload("Upload a text or CSV file"), *_damage(self._found)]
        scene: Scene = {"title": "Class results", "compact": True, "blocks": blocks}
        if shown := self.shown:
            others = [each for each in self._classes[:_MOST_CLASSES] if each is not shown]
            scene["subtitle"] = _name(shown)
            blocks += [*map(paragraph, [*shown.remarks, *map(_elsewhere, others)]), *_page(shown)]
            scene["buttons"] = self._buttons()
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

    def on_class(self, place: str) -> None:
        """Turn to another class."""
        self._place = int(place)

    def on_plot(self) -> None:
        """Show or hide the plots, which the widget draws below the page."""
        self.plotted = not self.plotted

    def on_attempts(self) -> Table:
        """Offer each learner's deals for the projector."""
        assert self.shown, "the button waits for results"
        return AttemptsTable(self.shown)

    def on_ask_clear(self) -> None:
        self._confirming = True

    def on_clear(self, answer: str) -> None:
        self._confirming = False
        if answer == "yes":
            self.load(None)
            self._touched = True

    def _take(self, text: str) -> None:
        found = find(text)
        if not (found.hand_ins or found.damaged):
            raise NotationError(
                "There is no hand-in line in that. Each has a code in it that begins VINTH1."
            )
        self._add(found)
        self._found, self._touched = found, True
        learners = counted(sum(len(each.learners) for each in self._classes), "learner")
        damaged = f" {capital(spelled(found.damaged, 'line'))} could not be read." * bool(
            found.damaged
        )
        self.say(
            f"You now have results from {learners}.{damaged}", "warning" if damaged else "right"
        )

    def _add(self, found: Findings) -> None:
        self._lines = self._lines | {each.code: each for each in found.hand_ins}
        check_count(len(self._lines))
        self._classes, self._place = gather(self._lines.values()), 0

    def _buttons(self) -> list[Button]:
        classes: list[Button] = [
            {"intent": "class", "value": str(place), "label": f"Show {_name(results)}"}
            for place, results in enumerate(self._classes[:_MOST_CLASSES])
            if place != self._place
        ]
        return [
            {"intent": "plot", "label": "Hide the plots" if self.plotted else "Draw the plots"},
            {"intent": "attempts", "label": "Replay a learner's deal"},
            *classes,
            {"intent": "ask_clear", "label": "Clear the results"},
        ]


@lru_cache(maxsize=2)
def _page(results: Results) -> list[Block]:
    text = to_csv(results)
    export: Block = {
        "type": "download",
        "label": "Export CSV",
        "filename": "vint-results.csv",
        "text": text,
    }
    return [*report(results), export]


def _name(results: Results) -> str:
    class_set = results.class_set
    title = class_set.title or f"deal number {class_set.seed}"
    return f"{title}, {counted(len(results.learners), 'learner')}"


def _elsewhere(results: Results) -> str:
    names = [learner.name for learner in results.learners[:_MOST_NAMES]]
    names += ["others"] * (len(results.learners) > _MOST_NAMES)
    return f"{listed(names)} used another class code, or none. A button below shows those results."


def _damage(found: Findings | None) -> list[Block]:
    if not (found and found.damaged):
        return []
    items = [f"Line {line}, “{excerpt}”: {cause}" for line, excerpt, cause in found.damage]
    items += [f"And {more:,} more."] if (more := found.damaged - len(items)) else []
    advice = paragraph("Ask these learners to press Hand in again, and to paste the whole line.")
    return [heading("Lines that could not be read"), {"type": "list", "items": items}, advice]
