"""Stored JSON, which always names its format and version."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any, TypeGuard

from vint.engine import messages
from vint.engine.errors import NotationError
from vint.engine.notation import quote

SIZE_LIMIT = 10_000_000
"""The most bytes of a file, or characters of a text, that Vint reads."""


def check_length(text: object, what: str) -> str:
    """Refuse what is not text, or is over the size limit. ``what`` names it in the message."""
    if not isinstance(text, str):
        raise NotationError(messages.DATA_NOT_TEXT.format(what=what, given=quote(text)))
    if len(text) > SIZE_LIMIT:
        raise NotationError(messages.DATA_TOO_BIG.format(what=what, megabytes=SIZE_LIMIT // 10**6))
    return text


def digest(text: str, length: int = 12) -> str:
    """Give the first hexadecimal digits of a text's SHA-256. Stored names are made of these."""
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:length]


class NewerFormatError(NotationError):
    """The data is sound, but a later release wrote it."""


@dataclass(frozen=True)
class Format:
    """One kind of stored data, at its latest version. ``what`` names it in messages."""

    name: str
    version: int
    what: str

    def stamp(self, **fields: object) -> dict[str, Any]:
        """Give some fields to store, after the format's name and version."""
        return {"format": self.name, "version": self.version, **fields}

    def matches(self, data: object) -> TypeGuard[dict[str, Any]]:
        """Say whether some JSON values claim to be of this format, in any version."""
        return isinstance(data, dict) and data.get("format") == self.name

    def check(self, data: object) -> dict[str, Any]:
        """Refuse JSON values that are of another format, or from a later release."""
        if not self.matches(data):
            raise NotationError(messages.DATA_FOREIGN.format(what=self.what))
        found = data.get("version")
        if type(found) is not int or found < 1:
            raise NotationError(
                messages.DATA_BAD_VERSION.format(what=self.what, given=quote(found))
            )
        if found > self.version:
            raise NewerFormatError(messages.DATA_NEWER.format(what=self.what))
        return data

    def read(self, text: object) -> dict[str, Any]:
        """Open JSON text, and `check` it."""
        text = check_length(text, self.what)
        try:
            data = json.loads(text.removeprefix("\N{BYTE ORDER MARK}"))
        except (ValueError, RecursionError) as error:
            raise NotationError(messages.DATA_DAMAGED.format(what=self.what, error=error)) from None
        return self.check(data)
