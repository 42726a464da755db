"""A sheet of SVG to draw on. Its markup is terse, to keep notebooks small."""

import re
import unicodedata
from html import escape

from vint.display.markup import sign_path

WIDTH = 600
GREEN, PAPER, GOLD = "#1d5a41", "#fffdf6", "#f2c85b"

# A text's style is any of these letters: bold, quiet, white and red.
_STYLES = ".b{font-weight:700}.q{fill:#5d5a52}.w{fill:#fff}.r{fill:#c0182b}"
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_SIGNS = {"♠": "S", "♣": "C", "♦": "D", "♥": "H"}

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
    """Give the width of a line, since SVG measures no text."""
    hundredths = sum(
        100 if unicodedata.east_asian_width(letter) in "WF" else _WIDTHS.get(letter, 56)
        for letter in text
    )
    return hundredths * size / 100 * (1.08 if bold else 1)


class Canvas:
    """The shapes so far."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._definitions: dict[str, str] = {}

    def add(self, markup: str) -> None:
        """Draw ready-made markup."""
        self._shapes.append(markup)

    def define(self, name: str, markup: str) -> None:
        """Keep a shape that `use` can draw many times."""
        self._definitions[name] = f"<g id='{name}'>{markup}</g>"

    def use(self, name: str, x: float, y: float) -> None:
        """Draw a shape that was defined."""
        self.add(f"<use href='#{name}' x='{x:.0f}' y='{y:.0f}'/>")

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, *, radius: int = 0
    ) -> None:
        """Draw a rectangle."""
        corners = f" rx='{radius}'" if radius else ""
        self.add(
            f"<rect x='{x:.0f}' y='{y:.0f}' width='{width:.0f}' height='{height:.0f}'"
            f"{corners} fill='{fill}'/>"
        )

    def sign(self, suit: str, x: float, y: float, size: float, *, style: str = "") -> str:
        """Give the markup of a suit sign, centred on a point."""
        self.define(suit, f"<path d='{sign_path(suit)}'/>")
        ink = "r" if suit in "DH" and "w" not in style else style
        place = f"translate({x:.0f} {y:.0f})scale({size / 100:.2f})"
        return f"<use href='#{suit}'{_class(ink)} transform='{place}'/>"

    def text(
        self,
        x: float,
        y: float,
        text: str,
        *,
        size: float = 14,
        style: str = "",
        align: float = 0,
        room: float = WIDTH,
    ) -> None:
        """Write one line, smaller if it would not fit. ``align`` is 0 for left and 1 for right."""
        text, bold = _NOT_XML.sub(" ", text), "b" in style
        if (width := measure(text, size, bold=bold)) > room:
            size, width = size * room / width, room
        x -= width * align
        sized = "" if size == 14 else f" font-size='{size:.3g}'"
        runs = re.split("([♠♣♦♥])", text)
        for run in runs:
            step = measure(run, size, bold=bold)
            if run in _SIGNS:
                middle = y - size * 0.36
                self.add(self.sign(_SIGNS[run], x + step / 2, middle, size * 0.8, style=style))
            elif words := escape(run.strip(), quote=False):
                start = x + step - measure(run.lstrip(), size, bold=bold)
                place = f"x='{start:.0f}' y='{y:.0f}'"
                if len(runs) > 1 and len(words) > 3:  # meet the signs, whatever the font
                    place += f" textLength='{measure(run.strip(), size, bold=bold):.0f}'"
                self.add(f"<text {place}{sized}{_class(style)}>{words}</text>")
            x += step

    def svg(self, height: float) -> str:
        """Give the whole picture."""
        size = f"width='{WIDTH}' height='{height:.0f}'"
        return (
            f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {height:.0f}' {size} "
            "font-family='Arial,Helvetica,sans-serif' font-size='14' fill='#222'>"
            f"<style>{_STYLES}</style><defs>{''.join(self._definitions.values())}</defs>"
            f"{''.join(self._shapes)}</svg>"
        )


def _class(style: str) -> str:
    return f" class='{style}'" if style else ""
