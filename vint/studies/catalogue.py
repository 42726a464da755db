"""The files in ``studies/``: the book of twenty, the lessons' examples, and the mined stock."""

from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from vint.engine import Deal, NotationError, Position
from vint.engine.formats import NewerFormatError, digest
from vint.files import read_toml
from vint.resources import data_folder
from vint.studies import messages
from vint.studies.themes import Theme

VERSION = 1


class SourceDeal(TypedDict):
    """A deal as a file holds it. Each string of ``play`` is a trick."""

    hands: str
    dealer: str
    auction: str
    play: list[str]


class StockEntry(SourceDeal):
    """A mined ending, with the seed that it came from and how many cards South holds."""

    seed: int
    cards: int


def position_id(prefix: str, position: Position) -> str:
    """Make an id that is the same for the same position, on any machine."""
    text = " ".join(map(str, (position, position.trump, position.leader, *position.trick)))
    return f"{prefix}-{digest(text, 10)}"


def stock_path(theme: Theme) -> Path:
    """Give the file that holds a theme's mined finds. A bare ruff.toml would be the linter's."""
    return data_folder("studies") / "stock" / f"{theme}-finds.toml"


@cache
def stock(theme: Theme) -> dict[int, list[StockEntry]]:
    """Read a theme's finds, by how many cards South holds. `read_source` opens one."""
    finds: dict[int, list[StockEntry]] = {}
    for find in read_file(stock_path(theme), "vint-study-stock").get("find", []):
        finds.setdefault(find["cards"], []).append(find)
    return dict(sorted(finds.items()))


def read_source(data: SourceDeal) -> Deal:
    """Replay a deal's auction and earlier play."""
    deal = Deal.parse(data["hands"], dealer=data["dealer"])
    return deal.after(*data["auction"].split(), *" ".join(data["play"]).split())


def read_file(path: Path, name: str) -> dict[str, Any]:
    """Read a TOML file, which must be in the format of this name."""
    data = read_toml(path)
    if data.get("format") != name or type(data.get("version")) is not int:
        raise NotationError(messages.BAD_HEAD.format(file=path.name, format=name))
    if data["version"] > VERSION:
        raise NewerFormatError(messages.NEWER_FILE.format(file=path.name))
    return data
