"""Turning a file's bytes into text, however it was saved."""

import math
import os
import re
import tomllib
from pathlib import Path
from typing import Any

from vint.engine.errors import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.engine.notation import quote
from vint.files import messages

_NARROW = ["utf_8", "cp1251", "cp1252", "latin_1"]  # the last takes any bytes
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # their ASCII has zero bytes
_NOT_TEXT = {
    b"PK\x03\x04": messages.ZIP_FILE,
    b"\xd0\xcf\x11\xe0": messages.OFFICE_FILE,
    b"%PDF-": messages.PDF_FILE,
    b"{\\rtf": messages.RICH_TEXT_FILE,
    b"\x1f\x8b": messages.ARCHIVE_FILE,
    b"\x89PNG": messages.PICTURE_FILE,
    b"\xff\xd8\xff": messages.PICTURE_FILE,
}
# A ruled line in UTF-16 is printable bytes too, but every other one is the same.
_WIDE_AND_NARROW = [re.compile(rb"(?:[ -~]\0){16}"), re.compile(rb"(?:([ -~])(?!.\1)){24}")]
_LINE_END = re.compile("\r\r\n|\r\n?|[\x85\u2028\u2029]")


def read_text(path: str | os.PathLike[str]) -> str:
    """Read a text file as `decode` does. Of one past the size limit, no more is read."""
    if not isinstance(path, str | os.PathLike):
        raise NotationError(messages.NOT_A_FILE_NAME.format(given=quote(path)))
    name = quote(os.fspath(path))
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except FileNotFoundError:
        raise NotationError(messages.NO_SUCH_FILE.format(name=name)) from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise NotationError(messages.CANNOT_OPEN.format(name=name, cause=cause)) from None
    return decode(data)


def read_toml(path: Path) -> dict[str, Any]:
    """Read one of the course's data files."""
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise NotationError(messages.BAD_DATA_FILE.format(name=path.name, cause=error)) from None


def decode(data: bytes) -> str:
    r"""Read UTF-8, UTF-16, UTF-32, or Windows's Western or Cyrillic encoding. Lines end in ``\n``.

    >>> decode("Анна Иванова\r\n".encode("cp1251")), decode("Zoë\r".encode("utf-16"))
    ('Анна Иванова\n', 'Zoë\n')
    """
    from charset_normalizer import from_bytes  # slow to load, and most sessions bring no file

    if len(data) > SIZE_LIMIT:
        raise NotationError(messages.TOO_BIG.format(megabytes=SIZE_LIMIT // 10**6))
    if refusal := next((words for start, words in _NOT_TEXT.items() if data.startswith(start)), ""):
        raise NotationError(refusal)
    if all(run.search(data) for run in _WIDE_AND_NARROW):  # any one reading would lose a part
        raise NotationError(messages.TWO_ENCODINGS)
    # Codes and deals look like noise, so no reading is refused for being noisy.
    best = from_bytes(data, cp_isolation=_NARROW + _WIDE * (0 in data), threshold=math.inf).best()
    text = str(best).rstrip("\x00\x1a")  # padding, and the end-of-file mark of DOS
    if best is None or text.count("\x00") * 100 > len(text):  # an export may leave a few
        raise NotationError(messages.NOT_TEXT)
    return even_lines(text.replace("\x00", " "))


def even_lines(text: str) -> str:
    r"""End every line in ``\n``, and drop byte-order marks, of which joined files have several."""
    return _LINE_END.sub("\n", text.replace("\N{BYTE ORDER MARK}", ""))


def in_place_of(written: str, read: str) -> str:
    r"""Give decoded text as many ``\n`` as it was written with, and ``\r`` for its own breaks.

    A message can then name a line of the text as it was given.
    """
    if read == written:
        return written
    return even_lines(read).replace("\n", "\r") + "\n" * written.count("\n")
