"""Decoding mail: an .eml or mbox file, or the sources of some mails pasted among other text.

A paste has no structure as a whole, so each run of headers is parsed as a message by itself. That
reads a mail's parts, the mails attached to it, and the mail after it, all in one way.
"""

import email
import re
from collections.abc import Iterator
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.message import Message
from itertools import chain, pairwise
from typing import NamedTuple

from vint.engine import NotationError
from vint.files.text import even_lines, in_place_of
from vint.files.workbook import file_text

_DEEPEST, _LONGEST_NAME = 4, 70  # mails within mails; characters
_MARGINS = re.compile(r"^(?:[ \t]*+>)++ ?|(?<![ \t])[ \t]++$", re.MULTILINE)  # of a quoted reply
_HEADERS = re.compile(r"^(?:[\w-]++:.*+\n(?:[ \t]++\S.*+\n)*+)++", re.MULTILINE | re.ASCII)
_OF_MAIL = re.compile(r"^content-t(?:ype|ransfer-encoding):|=\?[\w-]++\?[bq]\?", re.I | re.M)
_ENDS = re.compile(r"^--(?P<boundary>.+?)(?:--)?$|^From \S++ ++\w{3} \w{3} ", re.MULTILINE)
_BODIES = {
    "base64": re.compile(
        r"^(?:[a-z0-9+/]{16,}+=*+\n\n?)++(?:[a-z0-9+/]++=*+\n)?", re.IGNORECASE | re.MULTILINE
    ),
    "quoted-printable": re.compile(r".++", re.DOTALL),
}


class Attachment(NamedTuple):
    """A file in a mail that could not be read: its line, its name, and why."""

    line: int
    name: str
    why: str


def decode_mail(text: str, depth: int = 0) -> tuple[str, list[Attachment]]:
    """Undo the quoting and the encodings of any mail in a text, and name what cannot be read."""
    text = _MARGINS.sub("", even_lines(text)) + "\n"
    stretches: list[str] = []
    unread: list[Attachment] = []
    line = 1
    for written, part in _stretches(text) if depth < _DEEPEST else [(text, None)]:
        read = written
        if isinstance(part, str):
            read = part
        elif part is not None:
            try:
                read, inside = decode_mail(_content(part, written), depth + 1)
                unread += (each._replace(line=line) for each in inside)
            except NotationError as error:
                name = _header(part.get_filename() or part.get_content_type())[:_LONGEST_NAME]
                read = ""
                unread += [Attachment(line, name, str(error))] * (not _is_decoration(part))
        stretches.append(in_place_of(written, read))
        line += written.count("\n")
    return "".join(stretches), unread


def _stretches(text: str) -> Iterator[tuple[str, Message | str | None]]:
    """Cut up a text. Headers come with how they read, and an encoded body with its headers."""
    blocks = (block for block in _HEADERS.finditer(text) if _OF_MAIL.search(block[0]))
    boundaries: set[str | None] = {None}  # which stands for the line that begins a mail in an mbox
    done = 0
    for headers, following in pairwise(chain(blocks, [None])):
        assert headers, "only the last is None"
        yield text[done : headers.start()], None
        part = email.message_from_string(headers[0].encode(errors="replace").decode())
        yield headers[0], "".join(f"{name}: {_header(value)}\n" for name, value in part.items())
        boundaries.add(part.get_boundary())
        done, end = headers.end(), following.start() if following else len(text)
        ends = (each for each in _ENDS.finditer(text, done, end) if each["boundary"] in boundaries)
        end = next((each.start() for each in ends), end)
        pattern = _BODIES.get(_encoding(part))
        if body := pattern and pattern.search(text, done, end):
            yield text[done : body.start()], None
            yield body[0], part
            done = body.end()
    yield text[done:], None


def _header(value: str) -> str:
    with suppress(HeaderParseError, LookupError, ValueError):
        return str(make_header(decode_header(value)))
    return value


def _encoding(part: Message) -> str:
    return str(part["content-transfer-encoding"]).strip().lower()


def _content(part: Message, body: str) -> str:
    if _encoding(part) == "base64":
        signs = "".join(body.split())
        body = signs[:-1] if len(signs) % 4 == 1 else signs  # or one cut short would not decode
    part.replace_header("content-transfer-encoding", _encoding(part))  # it may have been folded
    part.set_payload(body.encode(errors="replace").decode("ascii", "surrogateescape"))
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes), "the part has no parts"
    if 0 not in data:  # mail programs label an attached UTF-16 file as anything
        with suppress(LookupError, ValueError):
            return data.decode(part.get_content_charset() or "")
    return file_text(data)


def _is_decoration(part: Message) -> bool:
    """Tell a logo from a picture that somebody attached."""
    return part.get_content_maintype() == "image" and part.get_content_disposition() != "attachment"
