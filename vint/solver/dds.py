"""Long hands, through the DDS library that the endplay package carries.

The library is loaded straight from endplay's folder. Importing endplay itself would take most of
a second and 90 MB. DDS sets memory aside for every core as it loads, so it is cut to one thread.
"""

import ctypes
import functools
import importlib.util
import threading
from contextlib import suppress
from pathlib import Path

from vint.engine import SEATS, Card, Position, VintError
from vint.engine.suits import PBN_SUITS

_NO_TRUMPS = 4
_BEST_CARD, _EVERY_CARD = 1, 3
_ALWAYS_SEARCH = 1  # mode 0 gives no figure when all the legal cards are equal
_ONE_AT_A_TIME = threading.Lock()  # two threads in DDS kill the process
_HEAVY = 5_000  # positions searched in one solve: from here on, DDS's tables grow
_heavy = threading.Event()


class _Board(ctypes.Structure):
    _fields_ = (
        ("trump", ctypes.c_int),
        ("leader", ctypes.c_int),
        ("trick_suits", ctypes.c_int * 3),
        ("trick_ranks", ctypes.c_int * 3),
        ("hands", (ctypes.c_uint * 4) * 4),
    )


class _Answer(ctypes.Structure):
    _fields_ = (
        ("nodes", ctypes.c_int),
        ("count", ctypes.c_int),
        ("suits", ctypes.c_int * 13),
        ("ranks", ctypes.c_int * 13),
        ("equals", ctypes.c_int * 13),
        ("tricks", ctypes.c_int * 13),
    )


@functools.cache
def _library() -> ctypes.CDLL | None:
    try:
        spec = importlib.util.find_spec("endplay")
        if spec is None or spec.origin is None:
            return None
        load = getattr(ctypes, "WinDLL", ctypes.CDLL)
        library: ctypes.CDLL = load(str(Path(spec.origin).parent / "_dds" / "libdds.so"))
    except (ImportError, OSError):
        return None
    library.SetMaxThreads(1)
    return library


def available() -> bool:
    """Say whether DDS can be used, loading it if so."""
    with _ONE_AT_A_TIME:
        return _library() is not None


def loaded() -> bool:
    """Say whether DDS is already in memory."""
    return _library.cache_info().currsize > 0 and available()


def rest() -> None:
    """Give back the 70 MB or so that hard deals leave in DDS's tables.

    Doing so after every solve would cost a third more time, so callers choose a quiet moment.
    """
    with _ONE_AT_A_TIME:
        if _heavy.is_set() and (library := _library()):
            library.SetMaxThreads(1)
            _heavy.clear()
            with suppress(AttributeError, OSError, TypeError):  # only glibc has it, or needs it
                ctypes.CDLL(None).malloc_trim(0)


def solve(position: Position) -> dict[Card, int]:
    """Give each legal card's tricks, for the side on turn."""
    answer = _ask(position, _EVERY_CARD)
    return {
        Card(PBN_SUITS[answer.suits[index]], rank): answer.tricks[index]
        for index in range(answer.count)
        for rank in range(2, 15)
        if rank == answer.ranks[index] or answer.equals[index] >> rank & 1
    }


def most_tricks(position: Position) -> int:
    """Give the best card's tricks, for the side on turn."""
    return int(_ask(position, _BEST_CARD).tricks[0])


def _ask(position: Position, solutions: int) -> _Answer:
    trump = position.trump.suit
    board = _Board(PBN_SUITS.index(trump) if trump else _NO_TRUMPS, SEATS.index(position.leader))
    for index, card in enumerate(position.trick):
        board.trick_suits[index] = PBN_SUITS.index(card.suit)
        board.trick_ranks[index] = card.rank
    for suits, hand in zip(board.hands, position.hands.values(), strict=True):
        for card in hand:
            suits[PBN_SUITS.index(card.suit)] |= 1 << card.rank
    answer = _Answer()
    with _ONE_AT_A_TIME:
        library = _library()
        assert library is not None, "callers check `available` first"
        code = library.SolveBoard(board, -1, solutions, _ALWAYS_SEARCH, ctypes.byref(answer), 0)
    if answer.nodes > _HEAVY:
        _heavy.set()
    if code != 1:
        raise VintError(f"DDS could not solve {position!r}: it answered with code {code}.")
    return answer
