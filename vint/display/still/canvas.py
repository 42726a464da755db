"""A sheet of SVG that is filled from the top down. Its markup is terse, to keep notebooks small."""

import re
from html import escape

from vint.display.signs import sign_path
from vint.display.still.lettering import SIGNS, measure, wrap

WIDTH, MARGIN = 600, 16
INNER = WIDTH - 2 * MARGIN
GREEN, PAPER, GOLD, RULE = "#1d5a41", "#fffdf6", "#f2c85b", "#cfc6b0"

# A text's style is any of these letters: bold, title, quiet, white and red.
_STYLES = (
    f".b{{font-weight:700}}.t{{fill:{GREEN}}}.q{{fill:#5d5a52}}.w{{fill:#fff}}.r{{fill:#c0182b}}"
)
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


class Canvas:
    """The shapes so far, and ``y``, the height that they have reached."""

    def __init__(self) -> None:
        self.y = 0.0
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
        room: float = INNER,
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
            if run in SIGNS:
                middle = y - size * 0.36
                self.add(self.sign(SIGNS[run], x + step / 2, middle, size * 0.8, style=style))
            elif words := escape(run.strip(), quote=False):
                start = x + step - measure(run.lstrip(), size, bold=bold)
                place = f"x='{start:.0f}' y='{y:.0f}'"
                if len(runs) > 1 and len(words) > 3:  # meet the signs, whatever the font
                    place += f" textLength='{measure(run.strip(), size, bold=bold):.0f}'"
                self.add(f"<text {place}{sized}{_class(style)}>{words}</text>")
            x += step

    def paragraph(self, text: str, *, size: int = 14, style: str = "", indent: int = 0) -> None:
        """Write as many lines as it takes, and move down."""
        for line in wrap(text, size, INNER - indent, bold="b" in style):
            self.y += size + 6
            self.text(
                MARGIN + indent, self.y - 3, line, size=size, style=style, room=INNER - indent
            )

    def svg(self) -> str:
        """Give the whole picture."""
        size = f"width='{WIDTH}' height='{self.y:.0f}'"
        return (
            f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {self.y:.0f}' {size} "
            "font-family='Arial,Helvetica,sans-serif' font-size='14' fill='#222'>"
            f"<style>{_STYLES}</style><defs>{''.join(self._definitions.values())}</defs>"
            f"<rect {size} fill='{PAPER}' stroke='{RULE}' stroke-width='2'/>"
            f"{''.join(self._shapes)}</svg>"
        )


def _class(style: str) -> str:
    return f" class='{style}'" if style else ""
