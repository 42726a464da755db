"""Finding hand-in lines in any text: a chat log, mails, or a form's export."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from vint.classroom.hand_in import FORMAT, HandIn
from vint.classroom.teacher.results import messages
from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT, check_length
from vint.files import plain_text
from vint.storage.codes import DamagedCodeError, Found
from vint.storage.names import clean_name
from vint.storage.progress import CODE as PROGRESS_CODE

MOST_LINES = 2000
"""The most different hand-in lines that are taken, and the most damaged ones that are noted."""

_BEFORE, _EXCERPT, _HEAD, _CODE = 200, 70, 6, 1500  # characters
# The spaces and dashes of quoted-printable, in a mail's text that was copied without its headers.
_LOOSE_ESCAPE = re.compile(r"=(?:20|3E|0D|0A|C2=A0|E2=80=[89A][0-9A-F])", re.IGNORECASE)


class Damage(NamedTuple):
    """A line that does not count: its number, the words that lead up to it, and why."""

    line: int
    excerpt: str
    cause: str


class Findings(NamedTuple):
    """Each different sound line, in order, and every damaged one."""

    hand_ins: list[HandIn]
    damage: list[Damage]


def find_hand_ins(text: str) -> Findings:
    """Pick out the hand-in lines, in time proportional to the text."""
    text, attachments = plain_text(check_length(text, messages.A_PASTE))
    text = _LOOSE_ESCAPE.sub(" ", text)
    text = unicodedata.normalize("NFKC", text[:SIZE_LIMIT])[:SIZE_LIMIT]
    sound: dict[bytes, HandIn] = {}
    damaged: dict[tuple[str, str], Damage] = {}  # once each, though mail repeats its text as HTML
    for line, start, content in _codes(text):
        if isinstance(content, bytes):
            try:
                sound[content] = sound.get(content) or _read(content)
            except NotationError as error:
                content = error
            if len(sound) > MOST_LINES:
                raise NotationError(messages.TOO_MANY_LINES.format(most=MOST_LINES))
        if isinstance(content, NotationError) and len(damaged) < MOST_LINES:
            excerpt = _excerpt(text[max(0, start - _BEFORE) : start], text[start : start + _HEAD])
            cause = content.cause if isinstance(content, DamagedCodeError) else str(content)
            code = text[start : start + _CODE].split(maxsplit=1)[0]
            damaged.setdefault((excerpt, code), Damage(line, excerpt, cause))
    damage = [*damaged.values(), *(Damage(*each) for each in attachments[:MOST_LINES])]
    return Findings(list(sound.values()), sorted(damage, key=lambda each: each.line))


def _codes(text: str) -> Iterator[Found]:
    yield from FORMAT.find(text)
    mistake = NotationError(messages.PROGRESS_CODE)
    yield from (found._replace(content=mistake) for found in PROGRESS_CODE.find(text))


def _read(payload: bytes) -> HandIn:
    hand_in = HandIn.from_bytes(payload)
    if not (name := clean_name(hand_in.name)):
        raise NotationError(messages.NAMELESS)
    return replace(hand_in, name=name)


def _excerpt(before: str, head: str) -> str:
    """Give the end of what comes before the code, which is where a sender's name stands."""
    words = " ".join(["", *before.rstrip().splitlines()][-1].split())
    shown = f"{'…' * (len(words) > _EXCERPT)}{words[-_EXCERPT:]} {head}…"
    return shown.encode(errors="replace").decode().strip()
