"""Handing a batch of layouts to the compiled solver, in the form that solver/batch.h lays down."""

import struct
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import islice

from vint.engine import SEATS, Card, NotationError
from vint.engine.tricks import Trick
from vint.solver import messages, runtime

Layout = tuple[int, int, int, int]
"""The hands of North, East, South and West, each as `mask` gives it."""

SLICE = 100_000
"""The nodes searched before Python gets a turn, and can be interrupted."""

MAX_LAYOUTS = 64
LAYOUT = struct.Struct("<4Q")
_HEADER, _ROW = struct.Struct("6B3sB14s"), 13
_TRICKS_AT = _HEADER.size + MAX_LAYOUTS * LAYOUT.size
SIZE = _TRICKS_AT + MAX_LAYOUTS * _ROW


class _Status(IntEnum):
    NEW, WORKING, DONE, MALFORMED = range(4)


def mask(cards: Iterable[Card]) -> int:
    """Give cards as bits, sixteen to a suit."""
    return sum(1 << 16 * card.suit + card.rank for card in cards)


def figures(
    layouts: Iterable[Layout], table: Trick, cards: Sequence[Card], max_nodes: int | None
) -> list[bytes]:
    """Give each layout's tricks after each card, or with no cards after the best one."""
    rows: list[bytes] = []
    waiting, used = iter(layouts), 0
    while some := list(islice(waiting, MAX_LAYOUTS)):
        request, status = encode(some, table, cards), _Status.WORKING.value
        with runtime.borrowed() as wasm:
            wasm.write(batch := wasm.call("batch_address"), request)
            while status == _Status.WORKING:
                nodes = SLICE if max_nodes is None else min(SLICE, max_nodes - used)
                used += wasm.call("work", nodes)
                status = wasm.read(batch, 1)[0]
                if max_nodes is not None and used >= max_nodes:
                    break
            rows += decode(wasm.read(batch, SIZE), cards)
        if status == _Status.MALFORMED:
            raise NotationError(messages.BAD_LAYOUT.format(number=len(rows)))
        if status == _Status.WORKING:
            break
    return rows


def encode(layouts: Sequence[Layout], table: Trick, cards: Sequence[Card]) -> bytes:
    """Write a new batch, as far as its last layout."""
    header = _HEADER.pack(
        _Status.NEW,
        0,
        len(layouts),
        table.trump,
        SEATS.index(table.leader),
        len(table.cards),
        numbers(table.cards),
        len(cards),
        numbers(cards),
    )
    try:
        return header + b"".join([LAYOUT.pack(*layout) for layout in layouts])
    except (struct.error, TypeError) as error:
        raise NotationError(messages.NOT_A_LAYOUT) from error


def decode(batch: bytes, cards: Sequence[Card]) -> list[bytes]:
    """Read the figures of the layouts solved so far."""
    solved, width = batch[1], len(cards) or 1
    return [batch[at : at + width] for at in range(_TRICKS_AT, _TRICKS_AT + solved * _ROW, _ROW)]


def numbers(cards: Iterable[Card]) -> bytes:
    """Give cards as the numbers of their bits."""
    return bytes([16 * card.suit + card.rank for card in cards])
