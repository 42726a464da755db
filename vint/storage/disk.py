"""Atomic writes, and renames that overwrite nothing."""

import os
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from vint.engine.formats import SIZE_LIMIT

IN_BROWSER = sys.platform == "emscripten"
"""Under Pyodide the files are in one worker's memory, and the browser's mirror is the store."""

_TRIES = 5


def read(path: Path) -> bytes | None:
    """Give a file's bytes, or None if there is none. Of a huge one, give just over the limit."""
    try:
        with path.open("rb", buffering=0) as file:
            return file.read(min(os.fstat(file.fileno()).st_size, SIZE_LIMIT) + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def write(path: Path, data: bytes, *, sync: bool) -> None:
    """Replace a file in one step, so a reader sees all of the old or all of the new.

    With ``sync``, wait until the bytes would outlast a power cut.
    """
    draft = path.with_name(f"{os.urandom(6).hex()}.draft")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as file:
            file.write(data)
            if sync and not IN_BROWSER:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise
    if sync:
        _flush_name(path)


def flush(path: Path) -> None:
    """Wait until a file's bytes would outlast a power cut."""
    with path.open("r+b") as file:
        if not IN_BROWSER:
            os.fsync(file.fileno())
    _flush_name(path)


def stamp(path: Path) -> None:
    """Give a small file new random bytes, if that can be done."""
    with suppress(OSError), os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file:
        file.write(os.urandom(8))


def move_aside(path: Path) -> Path:
    """Give a file the first free name of ``NAME.damaged-1``, ``NAME.damaged-2`` and so on."""
    names = (path.with_suffix(f".damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    _replace(path, aside)
    return aside


def _flush_name(path: Path) -> None:
    """Flush a file's folder, which holds the rename. Windows and some file systems cannot."""
    if not IN_BROWSER:
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def _replace(source: Path, target: Path) -> None:
    """Rename. Windows refuses for a moment while another kernel or a virus scanner is reading."""
    for tries_left in reversed(range(_TRIES)):
        try:
            source.replace(target)
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(0.01)
        else:
            return
