"""Opening stored JSON, which always names its format and version."""

import json
from typing import Any

from vint.engine.errors import NotationError
from vint.engine.notation import quote

SIZE_LIMIT = 10_000_000
"""The most bytes of a file, or characters of a text, that Vint reads."""


class NewerFormatError(NotationError):
    """The data is sound, but a later release wrote it."""


def read_json(text: object, name: str, version: int, *, what: str) -> dict[str, Any]:
    """Open JSON of the format ``name``, up to ``version``. ``what`` names it in messages."""
    if not isinstance(text, str):
        raise NotationError(f"A {what} is text, and {quote(text)} is not.")
    if len(text) > SIZE_LIMIT:
        raise NotationError(f"This is too big for a {what}: over {SIZE_LIMIT // 10**6} MB.")
    try:
        data = json.loads(text.removeprefix("\N{BYTE ORDER MARK}"))
    except (ValueError, RecursionError) as error:
        raise NotationError(f"This {what} is damaged or cut short: {error}.") from None
    return check_format(data, name, version, what=what)


def check_format(data: object, name: str, version: int, *, what: str) -> dict[str, Any]:
    """Refuse JSON values that are not of the format ``name``, up to ``version``."""
    if not isinstance(data, dict) or data.get("format") != name:
        raise NotationError(f"This is not a {what} from Vint.")
    found = data.get("version")
    if type(found) is not int or found < 1:
        raise NotationError(f"This {what} is damaged: its version is {quote(found)}.")
    if found > version:
        raise NewerFormatError(f"This {what} is from a newer Vint. Update Vint to open it.")
    return data
