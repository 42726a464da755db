"""Finding hand-in lines in any text: a chat log, mails, or a form's export."""

import base64
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from vint.classroom.hand_in import FORMAT, HandIn
from vint.engine import NotationError
from vint.engine.decoding import decode, even_lines
from vint.engine.formats import SIZE_LIMIT
from vint.storage.codes import CodeFormat

MOST_LINES = 2000
"""The most different hand-in lines that are taken at once."""

MOST_NAMED = 30
"""Past this many, damaged lines are only counted."""

_EXCERPT = 70
_CODE = re.compile(r"VINT[A-Z][1-9]", re.IGNORECASE)
# What a mail or a page leaves in the middle of a wrapped line, in letters and digits.
_WRAPPING = re.compile(r"&(?:gt|nbsp|#\d{1,5});|<w?br ?/?>|=(?:20|3E|C2=A0|0D|0A)", re.IGNORECASE)
_ENCODED_PART = re.compile(
    r"^(content-transfer-encoding: *+base64\n(?:.{1,200}+\n){0,9}+\n)((?:[a-z0-9+/=]++\n)++)",
    re.IGNORECASE | re.MULTILINE,
)


class Damage(NamedTuple):
    """A line that does not count: its number, the words that lead up to it, and why."""

    line: int
    excerpt: str
    cause: str


class Findings(NamedTuple):
    """Each different sound line, in order; the first of the damaged ones; and how many they are."""

    hand_ins: list[HandIn]
    damage: list[Damage]
    damaged: int


def find_hand_ins(
    text: str,
    *,
    check: Callable[[HandIn], HandIn] = lambda hand_in: hand_in,
    mistaken_for: CodeFormat | None = None,
) -> Findings:
    """Pick out the hand-in lines, in time proportional to the text.

    ``check`` may tidy each, or raise `NotationError`. ``mistaken_for`` is another kind of code,
    which a learner may have sent by mistake.
    """
    if len(text) > SIZE_LIMIT:
        raise NotationError(f"This text is too long: over {SIZE_LIMIT // 10**6} MB.")
    text = _WRAPPING.sub(" ", _ENCODED_PART.sub(_decoded, even_lines(text) + "\n"))[:SIZE_LIMIT]
    sound: dict[bytes, HandIn] = {}
    faults: list[tuple[int, str]] = []
    damaged = 0
    for line, content in _codes(text, mistaken_for):
        if isinstance(content, bytes):
            try:
                sound[content] = sound.get(content) or check(HandIn.from_bytes(content))
            except NotationError as error:
                content = error
        if isinstance(content, NotationError):
            damaged += 1
            if damaged <= MOST_NAMED:
                faults.append((line, str(content).removesuffix(" Copy the whole of it again.")))
        check_count(len(sound))
    lines = text.split("\n", max((line for line, _ in faults), default=0))
    damage = [Damage(line, _excerpt(lines[line - 1]), cause) for line, cause in sorted(faults)]
    return Findings(list(sound.values()), damage, damaged)


def check_count(lines: int) -> None:
    """Refuse more hand-in lines than a page of results can show."""
    if lines > MOST_LINES:
        raise NotationError(f"That is over {MOST_LINES:,} hand-in lines. Take one class at a time.")


def _codes(text: str, other: CodeFormat | None) -> Iterator[tuple[int, bytes | NotationError]]:
    yield from FORMAT.find(text)
    if other:
        mistake = NotationError(f"This is a {other.what}, which has no name and no deals in it.")
        yield from ((line, mistake) for line, _ in other.find(text))


def _decoded(part: re.Match[str]) -> str:
    """Open the body of a saved mail. It takes as many lines as before, so that numbers hold."""
    head, body = part.groups()
    with suppress(ValueError):
        return head + decode(base64.b64decode(body)).replace("\n", " ") + "\n" * body.count("\n")
    return part[0]


def _excerpt(line: str) -> str:
    """Give the end of what comes before the code, which is where a sender's name stands."""
    code = _CODE.search(line)
    before = line[: code.start()] if code else line[:_EXCERPT]
    words = " ".join(before[-_EXCERPT:].encode(errors="replace").decode().split())
    return f"{'…' * (len(before) > _EXCERPT)}{words} {code[0] if code else ''}…".strip()
