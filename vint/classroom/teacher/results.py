"""The page that shows a class's results, from the lines that have been collected."""

from contextlib import suppress
from functools import lru_cache

from vint.classroom import ClassSet
from vint.classroom.results import Results
from vint.classroom.spreadsheet import to_csv
from vint.classroom.teacher.attempts import AttemptsActivity
from vint.classroom.teacher.inbox import SLOT, classes_in, saved_lines
from vint.classroom.teacher.reports import report
from vint.engine import NotationError
from vint.engine.words import counted, listed
from vint.table.activity import Activity, State
from vint.table.blocks import Block, paragraph
from vint.table.scene import Button, Scene

_MOST_CLASSES, _MOST_NAMES = 8, 5


class ResultsActivity(Activity):
    """Shows the largest class, with a button for each of the others. It only reads its slot."""

    slot = SLOT

    plotted = False
    """Whether the widget is to draw the plots below the page."""

    _classes: tuple[Results, ...] = ()
    _place = 0

    @property
    def shown(self) -> Results | None:
        """The results of the class on the page."""
        return self._classes[self._place] if self._classes else None

    def load(self, state: State | None) -> None:
        self._classes, self._place = (), 0
        with suppress(NotationError):  # the page that collects the lines tells of damage
            self._classes = tuple(classes_in(saved_lines(state))[:_MOST_CLASSES])

    def summary(self) -> str:
        return "Who has done what, the skills missed, and first results side by side."

    def scene(self) -> Scene:
        scene: Scene = {"title": "Class results", "compact": True}
        if (shown := self.shown) is None:
            return {**scene, "blocks": [paragraph("They appear here once you have pasted a line.")]}
        others = {place: each for place, each in enumerate(self._classes) if each is not shown}
        remarks = [*shown.remarks, *map(_elsewhere, others.values())]
        buttons: list[Button] = [
            {"intent": "plot", "label": "Hide the plots" if self.plotted else "Draw the plots"},
            {"intent": "attempts", "label": "Replay a learner's deal"},
        ]
        for place, results in others.items():
            buttons.append(
                {"intent": "class", "value": str(place), "label": f"Show {_name(results)}"}
            )
        blocks: list[Block] = [*map(paragraph, remarks), *_page(shown)]
        return {**scene, "subtitle": _name(shown), "blocks": blocks, "buttons": buttons}

    def on_class(self, place: str) -> None:
        """Turn to another class."""
        self._place = int(place)

    def on_plot(self) -> None:
        """Show or hide the plots."""
        self.plotted = not self.plotted

    def on_attempts(self) -> Activity:
        """Offer each learner's deals for the projector."""
        assert self.shown, "the button waits for results"
        return AttemptsActivity(self.shown)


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
    unnamed = "the practice deals" if class_set == ClassSet() else f"deal number {class_set.seed}"
    title = class_set.title or unnamed
    return f"{title}, {counted(len(results.learners), 'learner')}"


def _elsewhere(results: Results) -> str:
    names = [learner.name for learner in results.learners[:_MOST_NAMES]]
    names += ["others"] * (len(results.learners) > _MOST_NAMES)
    return f"{listed(names)} used another class code, or none. A button below shows those results."
