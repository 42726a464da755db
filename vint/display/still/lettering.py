"""Measuring and wrapping text, since SVG does neither."""

import unicodedata
from collections.abc import Iterator

SIGNS = {"♠": "S", "♣": "C", "♦": "D", "♥": "H"}

# Widths in hundredths of the font size, as Arial and its look-alikes have them.
_WIDTHS = {
    letter: width
    for letters, width in (
        ("'ijl’‘|", 22),
        (" !,./:;I[]ft·", 28),
        ('()-r"', 33),
        ("Jcksvxyz", 50),
        ("FTZ×+=", 60),
        ("ABEKPSVXY&", 67),
        ("CDHNRUw", 72),
        ("GOQ", 78),
        ("Mm♠♣♦♥", 84),
        ("W%…", 94),
    )
    for letter in letters
}


def measure(text: str, size: float, *, bold: bool = False) -> float:
    """Give the width of a line."""
    hundredths = sum(
        100 if unicodedata.east_asian_width(letter) in "WF" else _WIDTHS.get(letter, 56)
        for letter in text
    )
    return hundredths * size / 100 * (1.08 if bold else 1)


def wrap(text: str, size: float, room: float, *, bold: bool = False) -> Iterator[str]:
    """Break text into lines that fit, but for a word too long for any line."""
    line = ""
    for word in text.split():
        if line and measure(f"{line} {word}", size, bold=bold) > room:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    if line:
        yield line
