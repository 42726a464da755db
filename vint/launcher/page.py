"""What the Jupyter extension asks of a lesson's kernel."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NotRequired, TypedDict

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Widget
from ipywidgets.widgets.widget import widget_serialization

from vint.storage import LearnerStore

PROGRESS = "{finished} of {total} lessons finished"


class Onward(TypedDict):
    """Where Continue leads."""

    link: str
    title: str
    progress: str


class Status(TypedDict):
    """What the bar shows."""

    learner: str
    onward: NotRequired[Onward]


def answer(request: str) -> None:
    """Call the function that a JSON list names with the rest of that list, and send its value."""
    calls: dict[str, Callable[..., object]] = {
        call.__name__: call for call in (status, history, show_again, close_widgets)
    }
    name, *values = json.loads(request)
    display({"application/json": {"value": calls[name](*values)}}, raw=True)


def status(with_onward: bool) -> Status:
    """Say who is learning and, if it is wanted and they have begun, where they should continue."""
    store = LearnerStore.open()
    if not with_onward:
        return {"learner": store.learner}
    # A lesson's first table does not wait for all that these load.
    from vint.course.course_map import course_status
    from vint.exercises import Run
    from vint.launcher.outline import link_to

    course = course_status()
    if (lesson := course.onward) is None:
        return {"learner": store.learner}
    solved = store.progress().solved
    runs = [run for run in Run.all() if run.lesson == lesson.id and run.core]
    waiting = [run for run in runs if not all(each.id in solved for each in run.exercises)]
    resumed = waiting and waiting[0] is not runs[0]
    onward: Onward = {
        "link": link_to(lesson.path, f'"{waiting[0].id}"') if resumed else lesson.path,
        "title": lesson.heading,
        "progress": PROGRESS.format(finished=course.finished, total=course.total),
    }
    return {"learner": store.learner, "onward": onward}


def history() -> list[str]:
    """List the cells that this kernel has run, without the extension's own requests."""
    return [source for _, source in _inputs()]


def show_again(source: str) -> None:
    """Display the widget that a cell last gave, if it gave one, without running the cell."""
    number = max(number for number, each in _inputs() if each == source)
    if isinstance(value := _shell().history_manager.output_hist.get(number), Widget):
        display(value)


def close_widgets(model_ids: list[str]) -> None:
    """Close the widgets of a lesson that has been left, with all the widgets inside them."""
    for model_id in model_ids:
        _close(widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None))
    outputs = (
        _shell().history_manager.output_hist
    )  # Out would keep them, and their games, in memory
    for number, value in list(outputs.items()):
        if isinstance(value, Widget) and value.comm is None:
            del outputs[number]
            _shell().user_ns.pop(f"_{number}", None)


def _close(value: object) -> None:
    if isinstance(value, list | tuple):
        for each in value:
            _close(each)
    elif isinstance(value, Widget) and value.comm is not None:
        parts = [getattr(value, key) for key in value.keys]
        value.close()
        _close(parts)


def _inputs() -> Iterator[tuple[int, str]]:
    numbered = enumerate(_shell().history_manager.input_hist_raw)
    return ((number, source) for number, source in numbered if source and __name__ not in source)


def _shell() -> Any:
    return get_ipython()
