"""Evening out what people type and paste, before it is read."""

import unicodedata

from vint.engine.errors import NotationError

_LOOKALIKES = {"S": "♠♤", "C": "♣♧", "D": "♦♢◆◇◊", "H": "♥♡❤", "-": "‐‑‒–—―−"}  # noqa: RUF001
_PLAIN = {ord(sign): plain for plain, signs in _LOOKALIKES.items() for sign in signs}
_PLAIN |= {0xFE0E: "", 0xFE0F: ""}  # these choose between a sign's text and emoji forms
_LONGEST_QUOTE = 80


def tidy(text: object, what: str) -> str:
    """Give upper-case text, with letters for suit signs and single plain spaces."""
    if not isinstance(text, str):
        raise NotationError(f"Cannot read {quote(text)} as {what}: it is not text.")
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    if not plain.isascii():
        plain = "".join(" " if unicodedata.category(each) == "Cf" else each for each in plain)
    return " ".join(plain.upper().split())


def without_spaces(text: object, what: str) -> str:
    """Give tidy text with no spaces at all."""
    return tidy(text, what).replace(" ", "")


def quote(value: object) -> str:
    """Quote bad input for a message, cut short if it is long."""
    shown = repr(value)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"
