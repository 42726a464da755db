"""The files in ``studies/``: the book of twenty, the lessons' examples, and the mined stock."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from vint.engine import Deal, NotationError, Position, VintError
from vint.engine.decoding import read_toml
from vint.engine.formats import NewerFormatError
from vint.resources import data_folder
from vint.studies.themes import Theme

VERSION = 1


class StudyFields(TypedDict):
    """What a `Study` is made from."""

    id: str
    number: int
    title: str
    theme: Theme | None
    explanation: str
    position: Position
    target: int
    source: Deal | None


class Source(TypedDict):
    """A deal as a file holds it. Each string of ``play`` is a trick."""

    hands: str
    dealer: str
    auction: str
    play: list[str]


class StockEntry(Source):
    """A mined ending, with the seed that it came from and how many cards South holds."""

    seed: int
    cards: int


def position_id(prefix: str, position: Position) -> str:
    """Make an id that is the same for the same position, on any machine."""
    text = " ".join(map(str, (position, position.trump, position.leader, *position.trick)))
    return f"{prefix}-{hashlib.sha256(text.encode()).hexdigest()[:10]}"


def stock_path(theme: Theme) -> Path:
    """Give the file that holds a theme's mined finds. A bare ruff.toml would be the linter's."""
    return data_folder("studies") / "stock" / f"{theme}-finds.toml"


@cache
def stock(theme: Theme) -> dict[int, list[StockEntry]]:
    """Read a theme's finds, by how many cards South holds. `read_source` opens one."""
    finds: dict[int, list[StockEntry]] = {}
    for find in _read(stock_path(theme), "vint-study-stock").get("find", []):
        finds.setdefault(find["cards"], []).append(find)
    return dict(sorted(finds.items()))


def read_study(path: Path) -> StudyFields:
    """Read one study, which gives either its whole ``source`` or a bare ``position``."""
    data = _read(path, "vint-study")
    try:
        source = read_source(data["source"]) if "source" in data else None
        position = source.position if source else _read_position(data["position"])
        if position is None:
            raise NotationError("Its auction never reaches a contract.")
        return StudyFields(
            id=data["id"],
            number=data.get("number", 0),
            title=data["title"],
            theme=Theme.parse(data["theme"]),
            explanation=" ".join(data["explanation"].split()),
            position=position,
            target=data["target"],
            source=source,
        )
    except KeyError as error:
        raise NotationError(f"The study in {path.name} has no {error}.") from None
    except VintError as error:
        raise NotationError(f"The study in {path.name} cannot be read. {error}") from None


def read_source(data: Source) -> Deal:
    """Replay a deal's auction and earlier play."""
    deal = Deal.parse(data["hands"], dealer=data["dealer"])
    return deal.after(*data["auction"].split(), *" ".join(data["play"]).split())


def _read_position(data: dict[str, str]) -> Position:
    position = Position.parse(data["hands"], trump=data["trump"], leader=data["leader"])
    return position.after(*data.get("trick", "").split())


def _read(path: Path, name: str) -> dict[str, Any]:
    data = read_toml(path)
    if data.get("format") != name or type(data.get("version")) is not int:
        raise NotationError(f'{path.name} must begin with format = "{name}" and a version.')
    if data["version"] > VERSION:
        raise NewerFormatError(f"{path.name} is from a newer Vint. Update Vint to open it.")
    return data
