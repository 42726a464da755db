"""The copy of the learners' files that the browser keeps.

It carries them to a new Binder, and on the static site it is the store. The browser only keeps text
under keys, and a key names one content for ever. So no write replaces anything: a tab adds its own
copy, and a key is dropped only after Python has merged it into the copy that takes its place.
"""

from __future__ import annotations

import base64
import os
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import TypedDict

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.storage import disk
from vint.storage.documents import (
    CollectionFile,
    Document,
    LearnerFile,
    PlayingFile,
    PreferencesFile,
    SlotFile,
)
from vint.storage.games import GameFile
from vint.storage.home import Home
from vint.storage.learner_store import LearnerStore
from vint.storage.migration import OldSlotFile
from vint.storage.names import TEACHER
from vint.storage.progress import ProgressFile

_OLD = "1/"  # how version 1's keys begin. They are merged, and left for that release to read
_KINDS: dict[str, type[Document]] = {
    "playing.json": PlayingFile,
    "learner.json": LearnerFile,
    "progress.json": ProgressFile,
    "preferences.json": PreferencesFile,
    "tables": SlotFile,
    "slots": OldSlotFile,
    "collections": CollectionFile,
    "games": GameFile,
}


class Orders(TypedDict, total=False):
    """What the browser is to do with its copy."""

    put: dict[str, str]  # texts to store, by key, the most needed first
    drop: dict[str, str]  # keys to remove, each only if the key that replaces it is stored
    want: list[str]  # keys whose texts to send, in another greeting
    greet: bool  # much has changed, so compare everything again


class Mirror:
    """Keeps one home and the browser in step."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._kept: dict[str, Document] = {}  # what the browser has, but for games, by path
        self._passed: set[str] = set()  # keys that were read, and that stay in the browser
        self._orders = Orders()
        self._damages_seen = 0
        self.brought_news = False
        """Whether the last greeting held anything that the files did not."""

    @staticmethod
    def find() -> Mirror:
        """Give the mirror of the present home."""
        return _mirror_of(Home.find())

    def greet(self, offer: Mapping[str, str | None]) -> bool:
        """Merge what the browser has, and say whether that was all, or more texts are wanted.

        The offer has every key, and the texts that were asked for. Games are known by their keys
        alone, so that a thousand of them cost little more than ten.
        """
        texts = {key: text for key, text in offer.items() if isinstance(text, str)}
        copies = {key: copy for key, text in texts.items() if (copy := _unpack(key, text))}
        self._merge(copies.values())
        self.brought_news = bool(copies)
        self._passed |= {key for key in texts if key not in copies or key.startswith(_OLD)}
        self._home.flush()
        self._home.changed.clear()  # all is compared below
        documents, games = self._stored_files(offer)
        own = {*games, *(each.key for each in documents)}
        if want := offer.keys() - own - texts.keys() - self._passed:
            self._orders = Orders(want=sorted(want))
            return False
        self._kept = {each.path: each for each in documents}
        files = (self._home.read_at(p, GameFile) for p in sorted(games - offer.keys())[::-1])
        missing = [*(each for each in documents if each.key not in offer), *filter(None, files)]
        stale = {key: copies[key] for key in copies.keys() - own - self._passed}
        drop = {
            key: successor
            for key, copy in stale.items()
            if (successor := self._successor_key(copy))
        }
        put = {each.key: _pack(each) for each in missing}
        self._orders = Orders(put=put, drop=drop) if put or drop else Orders()
        return True

    def restore_lost(self) -> None:
        """Put back what the browser is known to have, if files have been deleted or damaged."""
        sentinel = next((p for p, each in self._kept.items() if type(each) is LearnerFile), None)
        damages = self._home.notices.damages
        if damages != self._damages_seen or (sentinel and not self._home.has(sentinel)):
            self._merge(list(self._kept.values()))
            self._damages_seen, self._passed = self._home.notices.damages, set()
            self._orders["greet"] = True

    def orders(self) -> Orders:
        """Give what the browser must do to catch up with what has been written here."""
        self.restore_lost()
        self._home.flush()
        orders, self._orders = self._orders, Orders()
        changed = self._home.changed
        self._merge([self._kept[path] for path in changed if path in self._kept])
        while changed:
            path, replaced = changed.popitem()
            kind = _kind(path)
            if not (kind and (document := self._home.read_at(path, kind))):
                continue
            if kind is not GameFile:
                replaced = {self._kept.get(path, document).key} - {document.key}
                if isinstance(document, LearnerFile) and replaced:
                    orders["greet"] = True  # a reset or a change of learner touches many keys
                self._kept[path] = document
            orders.setdefault("put", {})[document.key] = _pack(document)
            orders.setdefault("drop", {}).update(dict.fromkeys(replaced, document.key))
        return orders

    def _stored_files(self, offer: Iterable[str]) -> tuple[list[Document], set[str]]:
        """Give the files of the learners whom this browser knows, and the paths of their games."""
        home = self._home
        playing = home.read_at("playing.json", PlayingFile)
        names = {playing.learner if playing else "", TEACHER}
        listed = "\n".join(offer)
        for folder in home.names("learners/"):
            path = f"learners/{folder}/learner.json"
            if f"learners/{folder}/" in listed and (file := home.read_at(path, LearnerFile)):
                names.add(file.learner)
        documents: list[Document] = [playing] if playing else []
        games: set[str] = set()
        for store in (LearnerStore(home, name) for name in sorted(names)):
            if identity := home.read_at(LearnerFile(store.learner).path, LearnerFile):
                documents += [identity, *store.documents()]
                games.update(store.game_paths())
        return documents, games

    def _merge(self, copies: Iterable[Document]) -> None:
        home = self._home
        for copy in sorted(copies, key=lambda copy: not isinstance(copy, LearnerFile)):
            own = None if isinstance(copy, GameFile) else home.read_at(copy.path, type(copy))
            if own and own.merge(copy) == own:
                continue
            with home.locked():
                if isinstance(copy, PlayingFile):
                    home.write(copy)
                    continue
                store = LearnerStore(home, copy.learner)
                if copy.era > store.era:
                    store.reset(copy.era)
                if copy.era == store.era:
                    found = copy.upgraded()[0] if isinstance(copy, OldSlotFile) else [copy]
                    for document in found:
                        LearnerStore(home, document.learner).add(document)

    def _successor_key(self, copy: Document) -> str | None:
        """Give the key of the file that holds all that a merged copy did, or that reset it."""
        store = LearnerStore(self._home, copy.learner)
        if not isinstance(copy, PlayingFile) and copy.era < store.era:
            copy = LearnerFile(copy.learner)
        elif isinstance(copy, GameFile):
            later = (c for c in store.copies(copy.record.id) if c.supersedes(copy.record))
            return next((f"{store.games_folder}{each.key}.json" for each in later), None)
        return self._kept[copy.path].key if copy.path in self._kept else None


def scope() -> str:
    """Name the part of the browser's storage that is this server's.

    A JupyterHub's accounts share one origin, so each has its own part. Binder is a hub too, but
    makes up a new account at each launch. A static site adds its own address to ``site``.
    """
    if disk.IN_BROWSER:
        return "site"
    on_binder = {"BINDER_LAUNCH_HOST", "BINDER_REPO_URL", "BINDER_REQUEST"} & os.environ.keys()
    account = os.environ.get("JUPYTERHUB_USER")
    return f"user/{account}" if account and not on_binder else ""


@cache
def _mirror_of(home: Home) -> Mirror:
    return Mirror(home)


def _kind(key: str) -> type[Document] | None:
    path = key.removeprefix(_OLD).partition("#")[0].partition("@")[0]
    return _KINDS.get(path.split("/")[2] if path.count("/") >= 2 else path)


def _pack(document: Document) -> str:
    packed = base64.b64encode(zlib.compress(document.to_json().encode(), 1)).decode()
    return f"{document.FORMAT.name}:{packed}"


def _unpack(key: str, text: str) -> Document | None:
    if kind := _kind(key):
        with suppress(NotationError, ValueError, zlib.error):
            inflater = zlib.decompressobj()
            data = inflater.decompress(base64.b64decode(text.partition(":")[2]), SIZE_LIMIT)
            if inflater.eof:  # only then has zlib checked its checksum
                return kind.parse(data.decode())
    return None
