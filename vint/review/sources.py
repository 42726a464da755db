"""Reading whatever a teacher hands to the replay."""

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from vint.engine import Deal, NotationError, Page, Rubber, Seat
from vint.engine.notation import quote, tidy
from vint.files import parse_deal_file, read_text
from vint.review import messages
from vint.storage import Backup, backup

MOST_DEALS = 500
_DOTS = 9  # four hands have twelve; no file's name has as many as this


class Source(NamedTuple):
    """Deals to replay, with a title for each if they have any, and remarks on their file."""

    pages: Sequence[Page]
    titles: Sequence[str] = ()
    remarks: Sequence[str] = ()


def read_replay(source: object) -> Source:
    """Give the deals in a deal, a rubber, a list of deals, some text, or a file."""
    match source:
        case Deal():
            return Source([Page(source)])
        case Rubber():
            return Source(source.pages)
        case [*deals] if deals and all(isinstance(deal, Deal) for deal in deals):
            return Source([Page(deal) for deal in deals if isinstance(deal, Deal)])
        case str() if _is_text(source):
            return _read_text(source)
        case str() | os.PathLike():
            return _read_text(read_text(source))
    raise NotationError(messages.NO_SOURCE.format(given=quote(source)))


def read_seats(seats: object) -> frozenset[Seat]:
    """Read ``"NS"``, ``"south"``, ``"North, East"``, a list of seats, or ``""`` for none."""
    if isinstance(seats, Iterable) and not isinstance(seats, str):
        return frozenset(map(Seat.parse, seats))
    words = re.findall(r"\w+", tidy(seats, messages.SOME_SEATS))
    names = (name for word in words for name in (word if set(word) <= set(Seat) else [word]))
    return frozenset(map(Seat.parse, names))


def is_saved_by_vint(text: str) -> bool:
    """Tell a saved game or a progress file from other JSON, such as a chat's export."""
    return bool(re.match(r'\s*+\{\s*+"', text) and re.search(r'"format"\s*+:\s*+"vint-', text))


def _is_text(source: str) -> bool:
    """Tell the contents of a file from its name."""
    marked = re.search(r"\A\s*[{\[%]|\||handviewer\.html\?", source)
    return bool(marked) or source.count(".") >= _DOTS


def _read_text(text: str) -> Source:
    if not is_saved_by_vint(text):
        file = parse_deal_file(text, most=MOST_DEALS)
        return Source([Page(deal) for deal in file.deals], remarks=file.remarks)
    if f'"{backup.FORMAT.name}"' not in text:
        return read_replay(Rubber.from_json(text))
    saved = Backup.parse(text)
    games = [record for record in saved.games if not record.damage]
    if not games:
        raise NotationError(messages.NO_GAME)
    titles = [
        " · ".join(
            filter(None, [saved.learner, record.title, messages.DEAL.format(number=number + 1)])
        )
        for record in games
        for number in range(len(record.rubber.pages))
    ]
    return Source([page for record in games for page in record.rubber.pages], titles)
