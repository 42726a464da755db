"""Reading whatever a teacher hands to the replay."""

import os
import re
from collections.abc import Iterable

from vint.engine import Deal, NotationError, Rubber, Seat
from vint.engine.decoding import read_text
from vint.engine.notation import quote, tidy
from vint.engine.pbn import parse_deals
from vint.play import activity as game
from vint.storage import Backup, backup
from vint.storage.documents import SlotFile

_DOTS = 9  # four hands have twelve; no file's name has as many as this


def read_source(source: object) -> list[Deal]:
    """Give the deals in a deal, a rubber, a list of deals, some text, or a file."""
    match source:
        case Deal():
            return [source]
        case Rubber():
            return [page.deal for page in source.pages]
        case [*deals] if deals and all(isinstance(deal, Deal) for deal in deals):
            return [deal for deal in deals if isinstance(deal, Deal)]
        case str() if source.lstrip().startswith(("{", "[", "%")) or source.count(".") >= _DOTS:
            return _read_text(source)
        case str() | os.PathLike():
            return _read_text(read_text(source))
    raise NotationError(
        f"There is nothing to replay in {quote(source)}. Give a deal, a list of deals, a rubber, "
        "four hands in PBN, or the name of a saved game's file."
    )


def read_seats(seats: object) -> frozenset[Seat]:
    """Read ``"NS"``, ``"south"``, ``"North, East"``, a list of seats, or ``""`` for none."""
    if isinstance(seats, Iterable) and not isinstance(seats, str):
        return frozenset(map(Seat.parse, seats))
    words = re.findall(r"\w+", tidy(seats, "some seats"))
    names = (name for word in words for name in (word if set(word) <= set(Seat) else [word]))
    return frozenset(map(Seat.parse, names))


def _read_text(text: str) -> list[Deal]:
    if not text.lstrip().startswith("{"):
        return parse_deals(text) if "[" in text else [Deal.parse(text)]
    if f'"{backup.FORMAT.name}"' not in text:
        return read_source(Rubber.from_json(text))
    deals = [deal for rubber in _games_in(Backup.parse(text)) for deal in read_source(rubber)]
    if not deals:
        raise NotationError("This progress file holds no game to replay.")
    return deals


def _games_in(progress: Backup) -> Iterable[Rubber]:
    """Give the game at each of a learner's tables, and the rubbers that they have set aside."""
    for document in progress.documents:
        state = document.state if isinstance(document, SlotFile) else None
        if game.FORMAT.matches(state):
            game.FORMAT.check(state)
            shelf = state.get("shelf")
            for saved in (state.get("game"), *(shelf if isinstance(shelf, list) else ())):
                yield Rubber.from_data(saved)
