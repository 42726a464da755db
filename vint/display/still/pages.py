"""Blocks in a still picture: text, grids, score sheets, and the look of their controls."""

from itertools import zip_longest

from vint.display.still.canvas import GREEN, INNER, MARGIN, RULE, Canvas
from vint.display.still.lettering import measure, wrap
from vint.table.blocks import Block, Grid, Sheet, SheetLine


def draw_block(canvas: Canvas, block: Block) -> None:
    """Draw a block below what is there."""
    match block["type"]:
        case "heading":
            canvas.paragraph(block["text"], size=15, style="b t")
        case "text" | "plot":
            canvas.paragraph(block["text"])
        case "list":
            _draw_list(canvas, block["items"])
        case "grid":
            _draw_grid(canvas, block)
        case "sheet":
            _draw_sheet(canvas, block)
        case "links":
            for link in block["links"]:
                canvas.paragraph(link["title"], style="b t")
                canvas.paragraph(link["text"], style="q", indent=16)
        case "form":
            draw_chips(canvas, [*(f"{box['label']} …" for box in block["boxes"]), block["verb"]])
        case "copy" | "download" | "upload":
            draw_chips(canvas, [block["label"]])
    canvas.y += 6


def draw_chips(canvas: Canvas, labels: list[str]) -> None:
    """Draw rows of things that look like buttons."""
    x = float("inf")
    for label in labels:
        lines = list(wrap(label, 14, INNER - 20)) or [""]
        width = INNER if len(lines) > 1 else min(INNER, measure(label, 14) + 20)
        if x + width > MARGIN + INNER:
            x = MARGIN
            canvas.y += 12 + 18 * len(lines)
        top = canvas.y - 6 - 18 * len(lines)
        canvas.box(x, top, width, canvas.y - top, "#ece5d2", radius=6)
        for index, line in enumerate(lines):
            canvas.text(x + 10, top + 17 + 18 * index, line, room=INNER - 20)
        x += width + 6


def _draw_list(canvas: Canvas, items: list[str]) -> None:
    for item in items:
        canvas.text(MARGIN + 2, canvas.y + 17, "•")
        canvas.paragraph(item, indent=16)


def _draw_grid(canvas: Canvas, grid: Grid) -> None:
    rows = [grid["head"], *grid["rows"]]
    wanted = [
        max(measure(cell, 14, bold=True) for cell in column) + 12
        for column in zip_longest(*rows, fillvalue="")
    ]
    if sum(wanted) > INNER:  # the widest columns give way, and wrap
        wanted = [min(width, INNER * 0.6) for width in wanted]
    widths = [width * INNER / sum(wanted) for width in wanted]
    for number, row in enumerate(rows):
        x, depth = float(MARGIN), 0
        for column, (cell, width) in enumerate(zip(row, widths, strict=False)):
            style = "" if number and column else "b"
            lines = list(wrap(cell, 14, width - 8, bold=bool(style)))
            for index, line in enumerate(lines):
                canvas.text(x, canvas.y + 17 + 18 * index, line, style=style, room=width - 8)
            x, depth = x + width, max(depth, len(lines))
        canvas.y += 18 * depth + 5
        if number == 0 and depth:
            canvas.box(MARGIN, canvas.y, INNER, 1, RULE)


def _draw_sheet(canvas: Canvas, sheet: Sheet) -> None:
    width = INNER / max(1, len(sheet["columns"]))
    top = canvas.y
    for column, name in enumerate(sheet["columns"]):
        canvas.text(MARGIN + (column + 0.5) * width, top + 17, name, style="b", align=0.5)
    canvas.box(MARGIN, top + 24, INNER, 1, RULE)
    canvas.y += 26
    _draw_entries(canvas, sheet["above"], width)
    canvas.box(MARGIN, canvas.y, INNER, 3, GREEN)
    canvas.y += 3
    _draw_entries(canvas, sheet["below"], width)
    for column in range(1, len(sheet["columns"])):
        canvas.box(MARGIN + column * width, top + 4, 1, canvas.y - top - 4, RULE)


def _draw_entries(canvas: Canvas, entries: list[SheetLine], width: float) -> None:
    depths: dict[int, float] = {}
    for entry in entries:
        column = entry["column"]
        x, y = MARGIN + column * width + 8, depths.get(column, canvas.y)
        canvas.text(x + width - 16, y + 18, entry["points"], style="b", align=1)
        words = f"{entry['label']} ({entry['sum']})" if entry["sum"] else entry["label"]
        for line in wrap(words, 13, width - 68):
            y += 18
            canvas.text(x, y, line, size=13, room=width - 68)
        depths[column] = y + 2
    canvas.y = max([canvas.y + 20, *depths.values()]) + 6
