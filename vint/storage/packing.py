"""A document as the browser keeps it: its format's name, and its file compressed, in base64."""

import base64
import zlib

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.storage import messages
from vint.storage.documents import Document


def pack(document: Document) -> str:
    """Pack a document."""
    packed = base64.b64encode(zlib.compress(document.to_json().encode(), 1)).decode()
    return f"{document.FORMAT.name}:{packed}"


def unpack(text: str) -> bytes:
    """Give the bytes of a packed document's file, or raise `NotationError`."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(text.partition(":")[2]), SIZE_LIMIT)
    except (ValueError, zlib.error):
        data = b""
    if not inflater.eof:  # only then has zlib checked its checksum
        raise NotationError(messages.DAMAGED.format(what=messages.COPY))
    return data
