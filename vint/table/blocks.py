"""Blocks: the parts of a page, for a scene's panels and for text that it shows in place."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, NotRequired, TypedDict


class Text(TypedDict):
    """A heading or a paragraph."""

    type: Literal["heading", "text"]
    text: str


class Items(TypedDict):
    """A bulleted list."""

    type: Literal["list"]
    items: list[str]


class Grid(TypedDict):
    """A table whose first column heads its rows."""

    type: Literal["grid"]
    head: list[str]
    rows: list[list[str]]


class RowButton(TypedDict):
    """A button on a row."""

    label: str
    value: str
    primary: NotRequired[bool]


class Row(TypedDict):
    """One thing in a list, and what can be done with it. Its words may be empty."""

    title: str
    text: str
    buttons: list[RowButton]


class Rows(TypedDict):
    """A list with buttons on each row, which send ``intent`` with their value."""

    type: Literal["rows"]
    intent: str
    rows: list[Row]


class SheetLine(TypedDict):
    """One entry of a score sheet."""

    column: int
    label: str  # "Tricks"
    sum: str  # "10 tricks × 38"
    points: str  # "380"
    id: NotRequired[str]  # it is an answer to a "tap" ask
    mark: NotRequired[Literal["right", "wrong"]]


class Sheet(TypedDict):
    """A two-line score sheet, with a column for each side."""

    type: Literal["sheet"]
    columns: list[str]
    above: list[SheetLine]
    below: list[SheetLine]


class Point(TypedDict):
    """A place in a plot."""

    x: float
    y: float
    text: NotRequired[str]  # written above it
    gap: NotRequired[bool]  # a line is not joined from the point before


SideColour = Literal["ours", "theirs"]
Colour = Literal[SideColour, "blue", "gold", "grey"]


class Series(TypedDict):
    """Points that are drawn alike. Bars stand on nought, and are one unit apart at the closest."""

    kind: Literal["line", "bars", "dots", "stars"]
    colour: Colour  # "theirs" and "gold" are dashed or pale too, so colour is not the only sign
    points: list[Point]
    label: NotRequired[str]  # for the legend


class Guide(TypedDict):
    """A dotted line right across a plot, at a value of one axis."""

    axis: Literal["x", "y"]
    at: float
    label: str


class Tick(TypedDict):
    """A label along the bottom of a plot."""

    at: float
    label: str


class Cursor(TypedDict):
    """A place on a plot's first series. Moving it sends ``intent`` with the new x, as text."""

    intent: str
    at: int
    last: int  # it moves from 0 to here
    marks: dict[str, str]  # an x, and what happened there


class Plot(TypedDict):
    """Lines, bars or dots on two axes, which fit themselves to what is drawn."""

    type: Literal["plot"]
    text: str  # a sentence that says what it shows
    x_label: str
    y_label: str
    series: list[Series]
    guides: NotRequired[list[Guide]]
    ticks: NotRequired[list[Tick]]  # in place of round figures
    cursor: NotRequired[Cursor]
    sideways: NotRequired[bool]  # one series of bars, each on a line of its own after its tick


class QrCode(TypedDict):
    """An address for a phone's camera."""

    type: Literal["qr"]
    text: str
    rows: list[str]  # "1" for a dark square and "0" for a light one


class Copy(TypedDict):
    """Text with a button that copies it, which works with no kernel."""

    type: Literal["copy"]
    label: str
    text: str


class Download(TypedDict):
    """A button that saves text as a file, which works with no kernel."""

    type: Literal["download"]
    label: str
    filename: str
    text: str


class BackupButton(TypedDict):
    """A button that sends ``intent`` to ask for the progress file, which is too large for a scene.

    If Python does not answer, the browser makes it: ``start``, then as many of the documents that
    its mirror has under ``folder`` as fit in ``limit`` bytes, then ``end``.
    """

    type: Literal["backup"]
    label: str
    intent: str
    filename: str
    start: str
    end: str
    folder: str
    limit: int


class Upload(TypedDict):
    """A button that sends ``intent`` with a file's bytes, unless it is over ``limit``."""

    type: Literal["upload"]
    label: str
    intent: str
    limit: int


class Box(TypedDict):
    """A text box of a form."""

    id: str
    label: str
    value: str
    multiline: NotRequired[bool]


class Form(TypedDict):
    """Text boxes, and a button that sends ``intent`` with ``{id: text}``."""

    type: Literal["form"]
    boxes: list[Box]
    verb: str
    intent: str


class Link(TypedDict):
    """A notebook to open, with how far the learner has come in it."""

    path: str  # relative to the course folder
    title: str
    text: str
    done: int
    total: int
    primary: NotRequired[bool]  # the one to continue with


class Links(TypedDict):
    """A map of notebooks."""

    type: Literal["links"]
    links: list[Link]


Block = (
    Text
    | Items
    | Grid
    | Rows
    | Sheet
    | Plot
    | QrCode
    | Copy
    | Download
    | BackupButton
    | Upload
    | Form
    | Links
)


def heading(text: str) -> Text:
    """Make a heading."""
    return {"type": "heading", "text": text}


def paragraph(text: str) -> Text:
    """Make a paragraph."""
    return {"type": "text", "text": text}


def bullets(items: Iterable[str]) -> Items:
    """Make a bulleted list."""
    return {"type": "list", "items": list(items)}


def grid(head: Iterable[str], rows: Iterable[Iterable[object]]) -> Grid:
    """Make a table, with each cell as its text."""
    return {"type": "grid", "head": list(head), "rows": [list(map(str, row)) for row in rows]}


def button_row(title: str, text: str, labels: Mapping[str, str], primary: str | None = None) -> Row:
    """Make a row with a button for each value in ``labels``. The ``primary`` value stands out."""
    buttons: list[RowButton] = [
        {"label": label, "value": value, "primary": value == primary}
        for value, label in labels.items()
    ]
    return {"title": title, "text": text, "buttons": buttons}


def button_rows(intent: str, rows: Iterable[Row]) -> Rows:
    """Make a list whose buttons send an intent."""
    return {"type": "rows", "intent": intent, "rows": list(rows)}


def copy_button(label: str, text: str) -> Copy:
    """Show some text, with a button that copies it."""
    return {"type": "copy", "label": label, "text": text}


def form(
    intent: str, verb: str, labels: Mapping[str, str], values: Mapping[str, str] | None = None
) -> Form:
    """Make a text box for each id in ``labels``. Those that ``values`` leaves out are empty."""
    boxes: list[Box] = [
        {"id": name, "label": label, "value": (values or {}).get(name, "")}
        for name, label in labels.items()
    ]
    return {"type": "form", "boxes": boxes, "verb": verb, "intent": intent}


def plotted(values: Iterable[float | None], start: int = 0) -> list[Point]:
    """Make a point of each value, one unit apart. A line breaks where a value is None."""
    points: list[Point] = []
    for x, y in enumerate(values, start):
        if y is not None:
            joined = not points or points[-1]["x"] == x - 1
            points.append({"x": x, "y": y} if joined else {"x": x, "y": y, "gap": True})
    return points


class NamedBar(NamedTuple):
    """A bar, with its name and the figure that is written beside it."""

    name: str
    length: float
    text: str


def named_bars(bars: Iterable[NamedBar], *, x_label: str, y_label: str, text: str = "") -> Plot:
    """Make a plot whose bars lie sideways, so that names of any length fit a phone."""
    numbered = list(enumerate(bars))
    points = [Point(x=x, y=bar.length, text=bar.text) for x, bar in numbered]
    return {
        "type": "plot",
        "text": text,
        "x_label": x_label,
        "y_label": y_label,
        "series": [{"kind": "bars", "colour": "ours", "points": points}],
        "ticks": [{"at": x, "label": bar.name} for x, bar in numbered],
        "sideways": True,
    }
