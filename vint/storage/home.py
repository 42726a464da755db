"""The folder that holds every learner's files, and the memory that stands in when it cannot."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from vint.engine import NotationError
from vint.engine.formats import NewerFormatError
from vint.engine.notation import quote
from vint.storage import disk
from vint.storage.documents import Document
from vint.storage.notices import Notices

if TYPE_CHECKING:
    from filelock import BaseFileLock

D = TypeVar("D", bound=Document)

LOCK_SECONDS = 2.0
"""How long to wait for another kernel, which needs the lock for about a millisecond."""

_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)  # as on NFS with no lock daemon


class Home:
    """Reads and writes documents, and never raises on account of the disk.

    What cannot be written is held in memory, merged into every read, and written when it can be.
    Reading takes no lock, since a write is one rename.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices = Notices()
        self.changed: dict[str, set[str]] = {}
        """The paths written since the mirror last asked, each with the paths that it replaced."""
        self.migrated = False
        self._held: dict[str, Document] = {}  # in memory, until they can be written
        self._superseded: dict[str, set[str]] = {}  # old files to delete once this one is flushed
        self._read_only: set[str] = set()  # from a newer release, or unreadable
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

    def has(self, path: str) -> bool:
        """Say whether there is a file at a path, without reading it."""
        if any(path in paths for paths in self._superseded.values()):
            return False
        return path in self._held or os.access(_file(self.folder, path), os.F_OK)

    def names(self, folder: str) -> list[str]:
        """List what is in a folder, which is given with its last slash."""
        held = {p[len(folder) :].partition("/")[0] for p in self._held if p.startswith(folder)}
        try:
            stored = os.listdir(_file(self.folder, folder))  # noqa: PTH208 - ten times as quick
        except OSError:
            stored = []
        return [*held.union(stored)] if held else stored

    def write(self, document: Document, *, replacing: Sequence[str] = ()) -> None:
        """Keep a document. Call this while `locked`, having read what it replaces.

        The files that it is ``replacing``, under other names, stay until it has been flushed to the
        disk: at once if it is urgent, and otherwise when `flush` is called.
        """
        replaced = self.changed.setdefault(document.path, set())
        earlier = {path for path in replacing if path != document.path}
        superseded, unflushed = set(), earlier & self._superseded.keys()
        for path in earlier:
            replaced |= {path, *self.changed.pop(path, ())}
            superseded |= self._superseded.pop(path, set())
            self._held.pop(path, None)
        self._held[document.path] = document
        for path, held in list(self._held.items()):
            if path != document.path and (merged := self.read_at(path, type(held))):
                self._write_disk(merged)
        if self._write_disk(document):
            for path in unflushed:
                self.remove(path)
            earlier -= unflushed
        if earlier or superseded:
            self._superseded[document.path] = earlier | superseded
            if document.urgent:
                self.flush()

    def flush(self) -> None:
        """Flush the files that replace others, and then delete those. A click need not wait."""
        for path in self._superseded.keys() - self._held.keys():
            superseded = self._superseded.pop(path)
            with suppress(OSError):
                disk.flush(self.folder / path)
                for old in superseded:
                    self.remove(old)

    def is_saved(self, folder: str) -> bool:
        """Say whether all that was written below a folder is on the disk."""
        return not any(path.startswith(folder) for path in self._held)

    def remove(self, path: str) -> None:
        """Delete a file, if that can be done. Call this while `locked`."""
        self._held.pop(path, None)
        if path not in self._read_only:
            with suppress(OSError):
                (self.folder / path).unlink()

    def set_aside(self, path: str, what: str, why: str) -> None:
        """Move a damaged file out of the way, and say so. Call this while `locked`."""
        if path in self._read_only:
            return
        try:
            if self._lock_error:
                raise self._lock_error
            aside = disk.move_aside(self.folder / path)
        except FileNotFoundError:
            self.notices.damaged(path, what, why, None)
        except OSError as error:
            self._read_only.add(path)
            self.notices.unreadable(path, what, error)
        else:
            self.notices.damaged(path, what, why, aside)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other kernels from writing. If the lock cannot be had, writes stay in memory.

        Where the file system has no locks, writes go ahead: each is still a whole file.
        """
        with ExitStack() as stack:
            if self._lock_error is None:
                try:
                    self.folder.mkdir(parents=True, exist_ok=True)
                    if self._lock:
                        stack.enter_context(self._lock.acquire(LOCK_SECONDS, poll_interval=0.002))
                except OSError as error:  # filelock's Timeout is one
                    if error.errno not in _NO_LOCKS:
                        self._lock_error = error
                        stack.callback(setattr, self, "_lock_error", None)
            yield

    @cached_property
    def _lock(self) -> BaseFileLock | None:
        if disk.IN_BROWSER:
            return None
        from filelock import FileLock

        return FileLock(self.folder / "lock")

    def _read_disk(self, path: str, kind: type[D], *, locked: bool = False) -> D | None:
        self._read_only.discard(path)
        self.notices.readable(path)
        try:
            data = disk.read(_file(self.folder, path))
            return None if data is None else cast("D", _parse(kind, path, data))
        except NewerFormatError:
            self._read_only.add(path)
            self.notices.newer(path, kind.FORMAT.what)
        except OSError as error:
            self._read_only.add(path)
            self.notices.unreadable(path, kind.FORMAT.what, error)
        except NotationError:
            if not locked:
                with self.locked():  # look again: another kernel may have dealt with it
                    return self._read_disk(path, kind, locked=True)
            self.set_aside(path, kind.FORMAT.what, "You can play on without it.")
        return None

    def _write_disk(self, document: Document) -> bool:
        if document.path in self._read_only:
            return False
        try:
            if self._lock_error:
                raise self._lock_error
            data = document.to_json().encode()
            disk.write(_file(self.folder, document.path), data, sync=document.urgent)
        except OSError as error:
            self.notices.unwritable(error)
            return False
        self._held.pop(document.path, None)
        if self._held.keys() <= self._read_only:
            self.notices.writable()
        return True


@cache
def _home_at(setting: str) -> Home:
    from platformdirs import user_data_path

    try:
        folder = Path(setting).expanduser() if setting else user_data_path("vint", appauthor=False)
    except RuntimeError:
        raise NotationError(
            f"VINT_HOME is {quote(setting)}, but this computer has no such user. "
            "Set it to a folder's full name, or unset it."
        ) from None
    return Home(folder.absolute())


@lru_cache(maxsize=256)
def _file(folder: Path, path: str) -> Path:
    """Join a path. A click reads a dozen files, and joining costs as much as reading."""
    return folder / path


@lru_cache(maxsize=2048)
def _parse(kind: type[Document], path: str, data: bytes) -> Document:
    """Parse a file. Its bytes are the cache's key, so no change can go unseen."""
    try:
        document = kind.parse(data.decode())
    except UnicodeDecodeError:
        raise NotationError(f"This {kind.FORMAT.what} is damaged: it is not text.") from None
    if document.path != path:
        raise NotationError(f"This {kind.FORMAT.what} belongs at {document.path}.")
    return document
