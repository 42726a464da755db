"""Blocks as plain HTML, for still pictures and for paper."""

import json
import re
from collections.abc import Callable, Iterable
from functools import cache
from html import escape, unescape
from pathlib import Path

from vint.engine import Suit
from vint.engine.messages import ABOVE, BELOW
from vint.table.blocks import Block, Grid, Sheet, SheetLine

Write = Callable[[str], str]

STYLE = """
.vint-page table { border-collapse: collapse; margin: .4em 0; width: 100% }
.vint-page th, .vint-page td { padding: .15em .5em; text-align: left; vertical-align: top }
.vint-page .grid tr { border-bottom: 1px solid #8884 }
.vint-page thead tr { border-bottom: 1px solid #888 }
.vint-page .sheet { table-layout: fixed }
.vint-page .sheet tr > :first-child { width: 4.5em; font-weight: normal; vertical-align: middle }
.vint-page .sheet tr > * + * { border-left: 1px solid #8888 }
.vint-page .sheet .below { border-top: 3px solid }
.vint-page .sheet td div { display: flex; justify-content: space-between; gap: .6em }
.vint-page .sign { width: .85em; height: .85em; vertical-align: -.06em; fill: currentColor }
.vint-page .sign.red { fill: #d22f3c }
"""
"""The rules that the markup needs, for anything inside an element of the class ``vint-page``."""


def text_html(text: str) -> str:
    """Escape text, and draw its suit signs."""
    return re.sub(r"\S+", lambda word: _signed(word[0]), escape(text))


def blocks_html(blocks: Iterable[Block], *, write: Write = text_html) -> str:
    """Write out what blocks say, without their controls. ``write`` turns text into HTML."""
    return "".join(_block(block, write) for block in blocks)


def blocks_text(blocks: Iterable[Block]) -> str:
    """Give what blocks say, as plain text."""
    lines = re.sub("</(h3|p|li|tr)>", "\n", blocks_html(blocks, write=escape))
    cells = re.sub("</(th|td|div)>", "; ", lines).replace("; \n", "\n")
    return unescape(re.sub("<.*?>", "", cells)).strip()


@cache
def sign_path(suit: str) -> str:
    """Give the SVG path of ``S``, ``C``, ``D`` or ``H``: 100 high, and centred on the origin.

    The live table draws its signs from the same file.
    """
    source = Path(__file__).parent / "static" / "suits.json"
    return str(json.loads(source.read_text(encoding="utf-8"))[suit]).replace(" -", "-")


def _signed(word: str) -> str:
    """Draw a word's signs, and keep the line from breaking beside them."""
    drawn = re.sub("[♠♣♦♥]", lambda found: _sign(Suit.parse(found[0])), word)
    return word if drawn == word else f'<span style="white-space:nowrap">{drawn}</span>'


def _sign(suit: Suit) -> str:
    red = " red" if suit in (Suit.DIAMONDS, Suit.HEARTS) else ""
    return (
        f'<svg class="sign{red}" width="12" height="12" viewBox="-52 -52 104 104" role="img" '
        f'aria-label="{suit.label}"><path d="{sign_path(str(suit))}"/></svg>'
    )


def _block(block: Block, write: Write) -> str:
    match block["type"]:
        case "heading":
            return _each("h3", [block["text"]], write)
        case "text" | "plot" | "qr":
            return _each("p", [block["text"]], write)
        case "list":
            return f"<ul>{_each('li', block['items'], write)}</ul>"
        case "links":
            return f"<ul>{_each('li', (link['title'] for link in block['links']), write)}</ul>"
        case "rows":
            titles = filter(None, (row["title"] for row in block["rows"]))
            return _each("p", titles, write)
        case "grid":
            return _grid(block, write)
        case "sheet":
            return _sheet(block, write)
    return ""


def _each(tag: str, texts: Iterable[str], write: Write) -> str:
    return "".join(f"<{tag}>{write(text)}</{tag}>" for text in texts)


def _head(names: Iterable[str], write: Write) -> str:
    cells = (_each("th" if name else "td", [name], write) for name in names)
    return f"<thead><tr>{''.join(cells)}</tr></thead>"


def _grid(grid: Grid, write: Write) -> str:
    rows = (_each("th", row[:1], write) + _each("td", row[1:], write) for row in grid["rows"])
    return f'<table class="grid">{_head(grid["head"], write)}{_each("tr", rows, str)}</table>'


def _sheet(sheet: Sheet, write: Write) -> str:
    def row(style: str, name: str, lines: list[SheetLine]) -> str:
        cells = (
            "".join(_sheet_line(line, write) for line in lines if line["column"] == column)
            for column in range(len(sheet["columns"]))
        )
        return f'<tr class="{style}"><th>{name}</th>{_each("td", cells, str)}</tr>'

    rows = row("above", ABOVE, sheet["above"]) + row("below", BELOW, sheet["below"])
    return f'<table class="sheet">{_head(["", *sheet["columns"]], write)}{rows}</table>'


def _sheet_line(line: SheetLine, write: Write) -> str:
    words = f"{line['label']} ({line['sum']})" if line["sum"] else line["label"]
    return f"<div><span>{write(words)}</span> <b>{write(line['points'])}</b></div>"
