"""The folder that holds every learner's files, with an in-memory copy for when writes fail."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from vint.engine import NotationError
from vint.engine.formats import NewerFormatError
from vint.engine.notation import quote
from vint.storage import disk, messages
from vint.storage.documents import Document
from vint.storage.game_index import GameIndex
from vint.storage.notices import Notices
from vint.storage.packing import unpack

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
        self.newcomers: dict[str, str] = {}
        """The ids given to names, or to no name, under which nothing has been saved yet."""
        self._indexes: dict[str, GameIndex] = {}
        self._packed: dict[str, str] = {}  # files that are unpacked only when they are read
        self._parsed: dict[str, tuple[int, Document]] = {}  # with the hash of the file's content
        self._held: dict[str, Document] = {}  # in memory, until they can be written
        self._unflushed: dict[str, set[str]] = {}  # each with the old files to delete after it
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
        if any(path in paths for paths in self._unflushed.values()):
            return False
        return self._exists(path)

    def names(self, folder: str) -> list[str]:
        """List what is in a folder, which is given with its last slash."""
        held = {p[len(folder) :].partition("/")[0] for p in self._held if p.startswith(folder)}
        try:
            stored = os.listdir(_file(self.folder, folder))  # noqa: PTH208 - ten times as quick
        except OSError:
            stored = []
        return [*held.union(stored)] if held else stored

    def game_index(self, folder: str) -> GameIndex:
        """Give the index of a folder of games. It is listed again only if another kernel wrote."""
        index, version = self._indexes.get(folder), self._version(folder)
        if index is None or index.version != version:
            packed = (path.removeprefix(folder) for path in self._packed if path.startswith(folder))
            index = self._indexes[folder] = GameIndex([*self.names(folder), *packed], version)
        return index

    def mount(self, packed: Mapping[str, str]) -> None:
        """Have some packed games, by path, stand for files. The site starts from these."""
        self._packed |= packed
        self._indexes.clear()

    def write(self, document: Document, *, replacing: Sequence[str] = ()) -> None:
        """Keep a document. Call this while `locked`, having read what it replaces.

        It is flushed to the disk at once if it is urgent, and otherwise when `flush` is called.
        The files that it is ``replacing``, under other names, stay until then.
        """
        replaced = self.changed.setdefault(document.path, set())
        earlier = {path for path in replacing if path != document.path}
        superseded, unflushed = set(), earlier & self._unflushed.keys()
        with self._changing(document.path, *earlier, *self._held):
            for path in earlier:
                replaced |= {path, *self.changed.pop(path, ())}
                superseded |= self._unflushed.pop(path, set())
                self._held.pop(path, None)
            self._held[document.path] = document
            for path, held in list(self._held.items()):
                if path != document.path and (merged := self.read_at(path, type(held))):
                    self._write_disk(merged)
            if self._write_disk(document):
                for path in unflushed:
                    self._delete(path)
                earlier -= unflushed
        if earlier or superseded or not document.urgent:
            self._unflushed.setdefault(document.path, set()).update(earlier, superseded)
            if document.urgent:
                self.flush()

    def flush(self) -> None:
        """Flush what has been written, and delete what that replaces. A click need not wait."""
        for path in self._unflushed.keys() - self._held.keys():
            superseded = self._unflushed.pop(path)
            with suppress(OSError):
                disk.flush(self.folder / path)
                with self.locked():
                    self.remove(*superseded)

    def is_saved(self, folder: str) -> bool:
        """Say whether all that was written below a folder is on the disk."""
        return not any(path.startswith(folder) for path in self._held)

    def remove(self, *paths: str) -> None:
        """Delete some files, if that can be done. Call this while `locked`."""
        with self._changing(*paths):
            for path in paths:
                self._delete(path)

    def set_aside(self, path: str, what: str, why: str) -> None:
        """Move a damaged file out of the way, and say so. Call this while `locked`."""
        if path in self._read_only:
            return
        try:
            if self._lock_error:
                raise self._lock_error
            with self._changing(path):
                self._packed.pop(path, None)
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

    @contextmanager
    def _changing(self, *paths: str) -> Iterator[None]:
        """Keep this kernel's indexes in step with a change to some files, and outdate others'."""
        games = [path.rpartition("/") for path in paths if "/games/" in path]
        indexes = {
            folder: index if index and index.version == self._version(folder) else None
            for folder in {folder + slash for folder, slash, _ in games}
            for index in [self._indexes.pop(folder, None)]
        }
        yield
        for folder, index in indexes.items():
            disk.stamp(self._stamp(folder))
            if index and not self._lock_error:
                for name in (name for place, slash, name in games if place + slash == folder):
                    (index.add if self._exists(folder + name) else index.discard)(name)
                index.version = self._version(folder)
                self._indexes[folder] = index

    def _version(self, folder: str) -> object:
        """Give what changes with a folder's list. Its time alone is too coarse on many disks."""
        try:
            return _file(self.folder, folder).stat().st_mtime_ns, disk.read(self._stamp(folder))
        except OSError:
            return None

    def _stamp(self, folder: str) -> Path:
        return _file(self.folder, f"{folder.removesuffix('/')}.stamp")

    def _exists(self, path: str) -> bool:
        in_memory = path in self._held or path in self._packed
        return in_memory or os.access(_file(self.folder, path), os.F_OK)

    def _delete(self, path: str) -> None:
        for table in (self._held, self._packed, self._parsed):
            table.pop(path, None)
        if path not in self._read_only:
            with suppress(OSError):
                (self.folder / path).unlink()

    def _read_disk(self, path: str, kind: type[D], *, locked: bool = False) -> D | None:
        self._read_only.discard(path)
        self.notices.readable(path)
        try:
            return cast("D | None", self._load(path, kind))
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
            self.set_aside(path, kind.FORMAT.what, messages.PLAY_ON)
        return None

    def _load(self, path: str, kind: type[Document]) -> Document | None:
        """Read a file, and parse it unless its content is what was last parsed."""
        content = self._packed.get(path) or disk.read(_file(self.folder, path))
        if content is None:
            return None
        if path not in self._parsed or self._parsed[path][0] != hash(content):
            data = unpack(content) if isinstance(content, str) else content
            self._parsed[path] = hash(content), _parse(kind, path, data)
        return self._parsed[path][1]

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
        raise NotationError(messages.NO_SUCH_USER.format(home=quote(setting))) from None
    return Home(folder.absolute())


@lru_cache(maxsize=2**16)
def _file(folder: Path, path: str) -> Path:
    """Join a path. A click reads a dozen files, and joining costs as much as reading."""
    return folder / path


def _parse(kind: type[Document], path: str, data: bytes) -> Document:
    try:
        document = kind.parse(data.decode())
    except UnicodeDecodeError:
        raise NotationError(messages.DAMAGED.format(what=kind.FORMAT.what)) from None
    if document.path != path:
        raise NotationError(messages.DAMAGED.format(what=kind.FORMAT.what))
    return document
