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
from itertools import chain, islice, pairwise
from typing import NamedTuple

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT, NewerFormatError
from vint.engine.notation import quote

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""It has no 0, 1, I or O to mistake for each other, so ``VINT`` never occurs inside a code."""

_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_OURS, _FROM_OURS = str.maketrans(_STANDARD, ALPHABET), str.maketrans(ALPHABET, _STANDARD)
_LENGTH, _CHECK, _GROUP = 3, 7, 5  # characters
_START = re.compile(r"[\W_]{0,20}+".join(["V", "I", "N", "T", "([A-Z])", "([1-9])"]), re.IGNORECASE)
_SIGN = re.compile(r"[^\W_]")


class Found(NamedTuple):
    """A code in a text: the line it starts on, and its bytes or why they cannot be had."""

    line: int
    content: bytes | NotationError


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
            raise NotationError(f"That is too much to fit in a {self.what}.")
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
            f"{quote(text)} is not a {self.what}. "
            f"A {self.what} begins VINT{self.letter}{self.version}. Copy the whole of it."
        )

    def find(self, text: object) -> Iterator[Found]:
        """Pick out every code of this kind, sound or not, in time proportional to the text."""
        if not isinstance(text, str):
            raise NotationError(f"A {self.what} is text, and {quote(text)} is not.")
        if len(text) > SIZE_LIMIT:
            raise NotationError(f"This text is too long: over {SIZE_LIMIT // 10**6} MB.")
        text = unicodedata.normalize("NFKC", text)
        line, counted = 1, 0
        for start, following in pairwise(chain(_START.finditer(text), [None])):
            if start is None or start[1].upper() != self.letter:
                continue
            line, counted = line + text.count("\n", counted, start.start()), start.start()
            signs = _SIGN.finditer(text, start.end(), following.start() if following else len(text))
            try:
                yield Found(line, self._read(int(start[2]), (sign[0].upper() for sign in signs)))
            except NotationError as error:
                yield Found(line, error)

    def _read(self, version: int, signs: Iterator[str]) -> bytes:
        length = self._take(signs, _LENGTH)
        body = self._take(signs, _number(length))
        if self._take(signs, _CHECK) != _checksum(f"{self.letter}{version}{length}{body}"):
            raise self._damage("is mistyped or has a part missing")
        if version > self.version:
            raise NewerFormatError(f"This {self.what} is from a newer Vint. Update Vint to use it.")
        try:
            return base64.b32decode(body.translate(_FROM_OURS) + "=" * (-len(body) % 8))
        except ValueError:
            raise self._damage("was not made by Vint") from None

    def _take(self, signs: Iterator[str], count: int) -> str:
        taken = list(islice(signs, count))
        if stray := next((sign for sign in taken if len(sign) > 1 or sign not in ALPHABET), None):
            raise self._damage(f"is mistyped or cut short: no code has {quote(stray)} there")
        if len(taken) < count:
            raise self._damage("is cut short")
        return "".join(taken)

    def _damage(self, how: str) -> NotationError:
        return NotationError(f"This {self.what} {how}. Copy the whole of it again.")


def _encode(payload: bytes) -> str:
    return base64.b32encode(payload).decode().rstrip("=").translate(_TO_OURS)


def _checksum(text: str) -> str:
    return _digits(zlib.crc32(text.encode()), _CHECK)


def _digits(number: int, width: int) -> str:
    return "".join(ALPHABET[(number >> 5 * place) & 31] for place in reversed(range(width)))


def _number(digits: str) -> int:
    return sum(ALPHABET.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
