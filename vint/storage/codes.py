"""Codes: a few bytes as one line of text that survives mail and chat.

A code is ``VINT``, a letter for its kind and a digit for its version; then, in base 32, the
length of the body, the body, and a CRC-32 of all that. Only letters and digits count, in any
case. Since it gives its own length, a code can be picked out of any text.

>>> greeting = CodeFormat("G", 1, "greeting")
>>> code = greeting.pack(b"hi")
>>> greeting.unpack(f'She wrote: "{code[:14]}\\n> {code[14:].lower()}". Thanks!')
b'hi'
"""

import base64
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from vint.engine import NotationError
from vint.engine.formats import NewerFormatError, check_length
from vint.engine.notation import quote
from vint.storage import messages

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""It has no 0, 1, I or O to mistake for each other, so ``VINT`` never occurs inside a code."""

MOST_CODES = 50_000
"""The most codes, sound or not, that one text may hold."""

_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_OURS, _FROM_OURS = str.maketrans(_STANDARD, ALPHABET), str.maketrans(ALPHABET, _STANDARD)
_LENGTH, _CHECK, _GROUP = 3, 7, 5  # characters
_SIGN = re.compile(r"[^\W_]")
_CYRILLIC = "\u0410\u0412\u0415\u0406\u041a\u041c\u041d\u0420\u0421\u0422\u0423\u0425"
_TO_LATIN = str.maketrans(_CYRILLIC + _CYRILLIC.lower(), "ABEIKMHPCTYX" + "abeikmhpctyx")

# A head may be wrapped anywhere, and have I, l and 1 for each other. All but its V is looked
# ahead to, so that words which pass for a head, as in "Vint VINTC1", cannot hide a real one.
_GAP = r"[\W_]{0,20}+"
_HEAD = re.compile(
    rf"V(?=({_GAP}[I1L]{_GAP}N{_GAP}T{_GAP}(?P<kind>[A-Z]){_GAP}(?P<version>[1-9IL])))",
    re.IGNORECASE,
)
_LIKE_A_CODE = re.compile(r"V[I1L]NT\w\w(?:[-\u2010-\u2015]|[\W_]{0,20}+\d)", re.IGNORECASE)
_LIKE_A_BODY = re.compile(rf"{_GAP}\d[A-Z0-9]{{4}}{_GAP}[A-Z0-9]{{5}}", re.IGNORECASE)


class DamagedCodeError(NotationError):
    """A code cannot be read. ``cause`` says why, without the advice that follows it."""

    def __init__(self, cause: str) -> None:
        super().__init__(messages.COPY_CODE_AGAIN.format(cause=cause))
        self.cause = cause


class Found(NamedTuple):
    """A code in a text: where it starts once normalised, and its bytes or why there are none."""

    line: int
    start: int
    content: bytes | NotationError


class _Head(NamedTuple):
    kind: str
    version: int
    start: int
    end: int
    certain: bool  # or else it may be ordinary words, such as "Vint p.3" or "Vint class"


@dataclass(frozen=True)
class CodeFormat:
    """One kind of code. ``what`` names it in messages."""

    letter: str
    version: int
    what: str

    def pack(self, payload: bytes) -> str:
        """Write up to 20,000 bytes as a code."""
        body = _encode(payload)
        if len(body) >= len(ALPHABET) ** _LENGTH:
            raise NotationError(messages.CODE_TOO_LONG.format(what=self.what))
        head, text = f"{self.letter}{self.version}", _digits(len(body), _LENGTH) + body
        text += _checksum(head + text)
        groups = (text[start : start + _GROUP] for start in range(0, len(text), _GROUP))
        return "-".join([f"VINT{head}", *groups])

    def unpack(self, text: object) -> bytes:
        """Read the first sound code of this kind in a text, or say why there is none."""
        damage = None
        for found in self.find(text):
            if isinstance(found.content, bytes):
                return found.content
            damage = damage or found.content
        raise damage or NotationError(
            messages.NO_CODE_OF_THE_KIND.format(
                text=quote(text), what=self.what, letter=self.letter, version=self.version
            )
        )

    def find(self, text: object) -> Iterator[Found]:
        """Pick out every code of this kind, sound or not, in time proportional to the text."""
        text = unicodedata.normalize("NFKC", check_length(text, self.what)).translate(_TO_LATIN)
        line, counted = 1, 0
        for head, end in _spans(text):
            if head.kind != self.letter:
                continue
            line, counted = line + text.count("\n", counted, head.start), head.start
            signs = (sign[0].upper() for sign in _SIGN.finditer(text, head.end, end))
            try:
                yield Found(line, head.start, self._read(head.version, signs))
            except NotationError as error:
                if head.certain or isinstance(error, NewerFormatError):
                    yield Found(line, head.start, error)

    def is_in(self, text: str) -> bool:
        """Say whether a text holds a code of this kind, sound or not."""
        return any(self.find(text))

    def _read(self, version: int, signs: Iterator[str]) -> bytes:
        length = self._take(signs, _LENGTH)
        body = self._take(signs, _number(length))
        if self._take(signs, _CHECK) != _checksum(f"{self.letter}{version}{length}{body}"):
            raise DamagedCodeError(messages.CODE_MISTYPED.format(what=self.what))
        if version > self.version:
            raise NewerFormatError(messages.CODE_NEWER.format(what=self.what))
        try:
            return base64.b32decode(body.translate(_FROM_OURS) + "=" * (-len(body) % 8))
        except ValueError:
            raise DamagedCodeError(messages.CODE_UNDECODABLE.format(what=self.what)) from None

    def _take(self, signs: Iterator[str], count: int) -> str:
        taken = list(islice(signs, count))
        if stray := next((sign for sign in taken if len(sign) > 1 or sign not in ALPHABET), None):
            raise DamagedCodeError(
                messages.CODE_STRAY_SIGN.format(what=self.what, stray=quote(stray))
            )
        if len(taken) < count:
            raise DamagedCodeError(messages.CODE_CUT_SHORT.format(what=self.what))
        return "".join(taken)


def holds_a_code(text: str) -> bool:
    """Say whether a text has the head of a class code, a hand-in line or a progress code."""
    return any(head.certain and head.kind in "CHP" for head in _heads(text))


def _spans(text: str) -> Iterator[tuple[_Head, int]]:
    """Give each head, and where its code must end: at the next head that is certain."""
    waiting: list[_Head] = []
    for head in _heads(text):
        if head.certain:
            yield from ((each, head.start) for each in waiting)
            waiting = []
        waiting.append(head)
    yield from ((each, len(text)) for each in waiting)


def _heads(text: str) -> Iterator[_Head]:
    matches = list(islice(_HEAD.finditer(text), MOST_CODES + 1))
    if len(matches) > MOST_CODES:
        raise NotationError(messages.TOO_MANY_CODES.format(most=MOST_CODES))
    for found in matches:
        start, end = found.start(), found.end(1)
        certain = bool(_LIKE_A_CODE.match(text, start) or _LIKE_A_BODY.match(text, end))
        # With L for every I and 1, a head could be part of a body. Only its letter case tells.
        in_alphabet = all(sign in ALPHABET for sign in _SIGN.findall(found[1].upper()))
        if not in_alphabet or (certain and text.startswith("VlNT", start)):
            version = int(found["version"]) if found["version"].isdigit() else 1
            yield _Head(found["kind"].upper(), version, start, end, certain)


def _encode(payload: bytes) -> str:
    return base64.b32encode(payload).decode().rstrip("=").translate(_TO_OURS)


def _checksum(text: str) -> str:
    return _digits(zlib.crc32(text.encode()), _CHECK)


def _digits(number: int, width: int) -> str:
    return "".join(ALPHABET[(number >> 5 * place) & 31] for place in reversed(range(width)))


def _number(digits: str) -> int:
    return sum(ALPHABET.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
