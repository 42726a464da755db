"""Text, grids and score sheets as plain HTML, for pages that are not the live table."""

import re
from collections.abc import Iterable
from html import escape

from vint.display.signs import sign_path
from vint.engine import Suit
from vint.table.blocks import Block, Grid, Sheet, SheetLine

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


def blocks_html(blocks: Iterable[Block]) -> str:
    """Write out blocks that are only read. Those with controls need the live table."""
    return "".join(map(_block, blocks))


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


def _block(block: Block) -> str:
    match block["type"]:
        case "heading":
            return f"<h3>{text_html(block['text'])}</h3>"
        case "text":
            return f"<p>{text_html(block['text'])}</p>"
        case "list":
            return f"<ul>{_each('li', block['items'])}</ul>"
        case "grid":
            return _grid(block)
        case "sheet":
            return _sheet(block)
    raise ValueError(f"A {block['type']} block can be shown only on a live table.")


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{text_html(text)}</{tag}>" for text in texts)


def _head(names: Iterable[str]) -> str:
    cells = (_each("th" if name else "td", [name]) for name in names)
    return f"<thead><tr>{''.join(cells)}</tr></thead>"


def _grid(grid: Grid) -> str:
    rows = "".join(f"<tr>{_each('th', row[:1])}{_each('td', row[1:])}</tr>" for row in grid["rows"])
    return f'<table class="grid">{_head(grid["head"])}{rows}</table>'


def _sheet(sheet: Sheet) -> str:
    def row(name: str, entries: list[SheetLine]) -> str:
        cells = (
            "".join(_entry(entry) for entry in entries if entry["column"] == column)
            for column in range(len(sheet["columns"]))
        )
        return f'<tr class="{name.lower()}"><th>{name}</th><td>{"</td><td>".join(cells)}</td></tr>'

    rows = row("Above", sheet["above"]) + row("Below", sheet["below"])
    return f'<table class="sheet">{_head(["", *sheet["columns"]])}{rows}</table>'


def _entry(entry: SheetLine) -> str:
    words = f"{entry['label']} ({entry['sum']})" if entry["sum"] else entry["label"]
    return f"<div>{_each('span', [words])}{_each('b', [entry['points']])}</div>"
