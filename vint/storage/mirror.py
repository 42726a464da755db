"""The copy of a learner's files that the browser keeps, for a new Binder to pick up.

The browser only stores text under keys. Which copy wins is decided here.
"""

import base64
import zlib
from contextlib import suppress

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.storage.documents import (
    VERSION,
    Document,
    LearnerFile,
    PlayingFile,
    PreferencesFile,
    ProgressFile,
    SlotFile,
)
from vint.storage.home import Home

_KINDS: dict[str, type[Document]] = {
    kind.FORMAT.name: kind
    for kind in (PlayingFile, LearnerFile, ProgressFile, PreferencesFile, SlotFile)
}


def reflect(document: Document) -> tuple[str, str]:
    """Give the key and the opaque text under which the browser keeps a document."""
    packed = base64.b64encode(zlib.compress(document.to_json().encode(), 1)).decode()
    # Each reset has a key of its own, which a kernel that has not heard of it cannot overwrite.
    reset = f"@{document.era}" if type(document) is LearnerFile else ""
    return f"{VERSION}/{document.path}{reset}", f"{document.FORMAT.name}:{packed}"


def merge(mirror: object) -> None:
    """Merge what a browser kept into the files. Anything that cannot be read is passed over."""
    texts = mirror.values() if isinstance(mirror, dict) else ()
    copies = [copy for text in texts if (copy := _read(text))]
    home = Home.find()
    # Resets come first, so that what they swept away stays away.
    for copy in sorted(copies, key=lambda copy: type(copy) is not LearnerFile):
        if _news(home, copy):
            with home.locked():
                if merged := _news(home, copy):
                    home.write(merged)


def _news(home: Home, copy: Document) -> Document | None:
    """Give what to write if the copy adds to the files."""
    own = home.read_at(copy.path, type(copy))
    if isinstance(copy, PlayingFile):
        return None if own else copy
    if copy.era < home.read(LearnerFile(copy.learner)).era:
        return None
    merged = own.merge(copy) if own else copy
    return None if merged == own else merged


def _read(text: object) -> Document | None:
    name, _, packed = text.partition(":") if isinstance(text, str) else ("", "", "")
    if name in _KINDS:
        with suppress(NotationError, ValueError, zlib.error):
            inflater = zlib.decompressobj()
            data = inflater.decompress(base64.b64decode(packed), SIZE_LIMIT)
            if inflater.eof:  # only then has zlib checked its checksum
                return _KINDS[name].parse(data.decode())
    return None
