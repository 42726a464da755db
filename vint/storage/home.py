"""The folder that holds every learner's files, and the memory that stands in when it cannot."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from vint.engine import NotationError
from vint.engine.formats import NewerFormatError
from vint.storage import disk
from vint.storage.documents import Document, SlotFile
from vint.storage.notices import Notices

if TYPE_CHECKING:
    from filelock import BaseFileLock

D = TypeVar("D", bound=Document)

LOCK_SECONDS = 2.0
"""How long to wait for another kernel, which needs the lock for about a millisecond."""


class Home:
    """Reads and writes documents, and never raises on account of the disk.

    What cannot be written is held in memory, merged into every read, and written when it can be.
    Reading takes no lock, since a write is one rename.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices = Notices()
        self._held: dict[str, Document] = {}
        self._untouchable: set[str] = set()
        self._lock_error: OSError | None = None

    @staticmethod
    def find() -> Home:
        """Give the home at ``VINT_HOME``, or else in the user's data folder."""
        return _home_at(os.environ.get("VINT_HOME", ""))

    def read(self, blank: D) -> D:
        """Give the document that is kept in the place of ``blank``, or else ``blank`` itself."""
        found = self.read_at(blank.path, type(blank))
        return blank if found is None or found.era < blank.era else found

    def read_at(self, path: str, kind: type[D]) -> D | None:
        """Give the document at a path, if there is one that can be used."""
        stored, held = self._read_disk(path, kind), cast("D | None", self._held.get(path))
        return held.merge(stored) if held and stored else held or stored

    def write(self, document: Document) -> None:
        """Keep a document. Call this while `locked`, having read what it replaces."""
        self._held[document.path] = document
        for path, held in list(self._held.items()):
            if path != document.path:
                held = self.read_at(path, type(held)) or held
            if path not in self._untouchable:
                self._write_disk(held)

    def remove(self, document: Document) -> None:
        """Delete a document's file, if that can be done. Call this while `locked`."""
        self._held.pop(document.path, None)
        if document.path not in self._untouchable:
            with suppress(OSError):
                (self.folder / document.path).unlink()

    def set_aside(self, path: str, what: str, why: str) -> None:
        """Move a damaged file out of the way, and say so. Call this while `locked`."""
        if path in self._untouchable:
            return
        try:
            if self._lock_error:
                raise self._lock_error
            aside = disk.move_aside(self.folder / path)
        except FileNotFoundError:
            self.notices.damaged(path, what, why, None)
        except OSError as error:
            self._untouchable.add(path)
            self.notices.unreadable(path, what, error)
        else:
            self.notices.damaged(path, what, why, aside)

    def paths(self, pattern: str) -> list[str]:
        """List the documents whose paths match a pattern such as ``learners/*/learner.json``."""
        found = {path for path in self._held if Path(path).match(pattern)}
        with suppress(OSError):
            found |= {p.relative_to(self.folder).as_posix() for p in self.folder.glob(pattern)}
        return sorted(found)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other kernels from writing. If the lock cannot be had, writes stay in memory."""
        with ExitStack() as stack:
            if self._lock_error is None:
                try:
                    self.folder.mkdir(parents=True, exist_ok=True)
                    stack.enter_context(self._lock.acquire(LOCK_SECONDS, poll_interval=0.002))
                except OSError as error:  # filelock's Timeout is one
                    self._lock_error = error
                    stack.callback(setattr, self, "_lock_error", None)
            yield

    @cached_property
    def _lock(self) -> BaseFileLock:
        from filelock import FileLock

        return FileLock(self.folder / "lock")

    def _read_disk(self, path: str, kind: type[D], *, locked: bool = False) -> D | None:
        self._untouchable.discard(path)
        self.notices.readable(path)
        try:
            data = disk.read(_file(self.folder, path))
            return None if data is None else cast("D", _parse(kind, path, data))
        except NewerFormatError:
            self._untouchable.add(path)
            self.notices.newer(path, kind.FORMAT.what)
        except OSError as error:
            self._untouchable.add(path)
            self.notices.unreadable(path, kind.FORMAT.what, error)
        except NotationError:
            if not locked:
                with self.locked():  # look again: another kernel may have dealt with it
                    return self._read_disk(path, kind, locked=True)
            self.set_aside(path, kind.FORMAT.what, "You can play on without it.")
        return None

    def _write_disk(self, document: Document) -> None:
        try:
            if self._lock_error:
                raise self._lock_error
            # A slot is written on every click, which cannot wait for the disk to settle.
            sync = not isinstance(document, SlotFile)
            disk.write(_file(self.folder, document.path), document.to_json().encode(), sync=sync)
        except OSError as error:
            self.notices.unwritable(error)
        else:
            del self._held[document.path]
            if self._held.keys() <= self._untouchable:
                self.notices.writable()


def later_than(moment: int) -> int:
    """Give the time in microseconds, or just after ``moment`` if the clock is behind it."""
    return max(time.time_ns() // 1000, moment + 1)


@cache
def _home_at(setting: str) -> Home:
    from platformdirs import user_data_path

    folder = Path(setting).expanduser() if setting else user_data_path("vint", appauthor=False)
    return Home(folder.absolute())


@lru_cache(maxsize=256)
def _file(folder: Path, path: str) -> Path:
    """Join a path. A click reads a dozen files, and joining costs as much as reading."""
    return folder / path


@lru_cache(maxsize=256)
def _parse(kind: type[Document], path: str, data: bytes) -> Document:
    """Parse a file. Its bytes are the cache's key, so no change can go unseen."""
    try:
        document = kind.parse(data.decode())
    except UnicodeDecodeError:
        raise NotationError(f"This {kind.FORMAT.what} is damaged: it is not text.") from None
    if document.path != path:
        raise NotationError(f"This {kind.FORMAT.what} belongs at {document.path}.")
    return document
