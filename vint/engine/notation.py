"""Tidying and checking what people type, paste and pass in, before it is read."""

import unicodedata
from numbers import Integral
from typing import ClassVar, Self

from vint.engine import messages
from vint.engine.errors import NotationError

_LOOKALIKES = {"S": "♠♤", "C": "♣♧", "D": "♦♢◆◇◊", "H": "♥♡❤", "-": "‐‑‒–—―−"}  # noqa: RUF001
_PLAIN = {ord(sign): plain for plain, signs in _LOOKALIKES.items() for sign in signs}
_PLAIN |= {0xFE0E: "", 0xFE0F: ""}  # these choose between a sign's text and emoji forms
_LONGEST_QUOTE = 80

LONGEST_TITLE = 200
LONGEST_PARAGRAPH = 10_000
MOST_DIGITS = 100


def tidy(text: object, what: str) -> str:
    """Give upper-case text, with letters for suit signs and single plain spaces."""
    if not isinstance(text, str):
        raise NotationError(messages.CANNOT_READ.format(given=quote(text), what=what))
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    if not plain.isascii():
        plain = "".join(" " if unicodedata.category(each) == "Cf" else each for each in plain)
    return " ".join(plain.upper().split())


def without_spaces(text: object, what: str) -> str:
    """Give tidy text with no spaces at all."""
    return tidy(text, what).replace(" ", "")


def quote(value: object) -> str:
    """Quote bad input for a message, cut short if it is long."""
    try:
        shown = repr(value)
    except ValueError:  # Python will not write out a number of thousands of digits
        return messages.HUGE_NUMBER
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def whole_number(value: object, what: str) -> int:
    """Give a plain ``int`` for any kind of whole number, such as NumPy's. True is not one."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise NotationError(messages.NOT_WHOLE.format(what=what, given=quote(value)))
    if abs(int(value)) >= 10**MOST_DIGITS:
        raise NotationError(messages.TOO_MANY_DIGITS.format(what=what, most=MOST_DIGITS))
    return int(value)


def short_text(value: object, what: str, *, longest: int = LONGEST_TITLE) -> str:
    """Give text that will be shown, or refuse it if it is too long to be meant."""
    if not isinstance(value, str):
        raise NotationError(messages.NOT_TEXT.format(what=what, given=quote(value)))
    if len(value) > longest:
        raise NotationError(messages.TOO_LONG.format(what=what, count=len(value), longest=longest))
    return value


class Parsed:
    """A dataclass that is read with ``parse``. Given the text itself, its constructor says so."""

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]]

    def __new__(cls, *values: object, **named: object) -> Self:
        """Refuse what was meant for ``parse``."""
        if values and cls._meant_for_parse(values, named):
            name = cls.__name__
            given = quote(values[0]) if isinstance(values[0], str | int) else messages.ANY_TEXT
            raise NotationError(messages.USE_PARSE.format(name=name, given=given))
        return object.__new__(cls)

    @classmethod
    def _meant_for_parse(cls, values: tuple[object, ...], named: dict[str, object]) -> bool:
        return isinstance(values[0], str) or not cls.__match_args__
