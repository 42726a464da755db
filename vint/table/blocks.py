"""Blocks: the parts of a page, for a scene's panels and for text that it shows in place."""

from typing import Literal, NotRequired, TypedDict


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


class SheetLine(TypedDict):
    """One entry of a score sheet."""

    column: int
    label: str  # "Tricks"
    sum: str  # "10 tricks × 38"
    points: str  # "380"
    id: NotRequired[str]  # it is an answer to a "tap" ask
    mark: NotRequired[Literal["right", "wrong", "focus"]]


class Sheet(TypedDict):
    """A two-line score sheet, with a column for each side."""

    type: Literal["sheet"]
    columns: list[str]
    above: list[SheetLine]
    below: list[SheetLine]


class Plot(TypedDict):
    """A figure drawn card by card. Pressing a point sends ``intent`` with its index, as text."""

    type: Literal["plot"]
    text: str  # a sentence that says what it shows
    x_label: str
    y_label: str
    values: list[int | None]  # None where it is not yet known
    top: int
    current: int
    marks: dict[str, str]  # an index, and what happened there
    intent: str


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


class Upload(TypedDict):
    """A button that sends ``intent`` with a file's bytes in base64, unless it is over ``limit``."""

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


Block = Text | Items | Grid | Sheet | Plot | Copy | Download | Upload | Form | Links


def heading(text: str) -> Text:
    """Make a heading."""
    return {"type": "heading", "text": text}


def paragraph(text: str) -> Text:
    """Make a paragraph."""
    return {"type": "text", "text": text}
