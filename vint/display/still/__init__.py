"""Still pictures: what a table looks like in a notebook that has not been run."""

from html import escape
from urllib.parse import quote

from vint.display.still.alt import describe
from vint.display.still.canvas import GREEN, INNER, MARGIN, WIDTH, Canvas
from vint.display.still.pages import draw_block, draw_chips
from vint.display.still.table import draw_baize
from vint.table.scene import Bar, Scene

__all__ = ["still_html"]

INVITATION = "A still picture. To bring it to life: Run > Run All Cells."


def still_html(scene: Scene) -> str:
    """Draw a scene as an HTML image, which even an untrusted notebook shows."""
    source = "data:image/svg+xml," + quote(_draw(scene), safe=" '=/:;,()", errors="replace")
    alt = escape(f"{describe(scene)} {INVITATION}")
    return f'<img src="{source}" alt="{alt}" width="{WIDTH}" style="max-width:100%">'


def _draw(scene: Scene) -> str:
    canvas = Canvas()
    canvas.y = 6
    canvas.paragraph(scene["title"], size=18, style="b t")
    facts = [f"{fact['label']}: {fact['value']}" for fact in scene.get("facts", [])]
    for line in (scene.get("subtitle", ""), "  ·  ".join(facts)):
        canvas.paragraph(line, size=13, style="q")
    for bar in scene.get("bars", []):
        _draw_bar(canvas, bar)
    canvas.y += 8
    if scene.get("seats"):
        draw_baize(canvas, scene)
    for block in scene.get("blocks", []):
        draw_block(canvas, block)
    canvas.paragraph(scene.get("prompt", ""), style="b")
    if message := scene.get("message"):
        canvas.paragraph(message["text"])
    if ask := scene.get("ask"):
        draw_chips(canvas, [option["text"] for option in ask.get("options", [])])
        draw_chips(canvas, [f"{field['label']} …" for field in ask.get("fields", [])])
    canvas.y += 10
    canvas.box(0, canvas.y, WIDTH, 28, GREEN)
    canvas.text(WIDTH / 2, canvas.y + 19, INVITATION, size=13, style="w", align=0.5)
    canvas.y += 28
    return canvas.svg()


def _draw_bar(canvas: Canvas, bar: Bar) -> None:
    canvas.y += 20
    left, length = MARGIN + 150, 200
    canvas.text(MARGIN, canvas.y - 3, bar["label"], size=13, room=145)
    canvas.box(left, canvas.y - 12, length, 9, "#e4dcc8", radius=4)
    if bar["value"] > 0:
        filled = length * min(1, bar["value"] / max(1, bar["goal"]))
        colour = "#b4562a" if bar.get("side") == "EW" else GREEN
        canvas.box(left, canvas.y - 12, filled, 9, colour, radius=4)
    figures = f"{bar['value']:,} of {bar['goal']:,}. {bar.get('note', '')}".rstrip(". ")
    canvas.text(left + length + 8, canvas.y - 3, figures, size=13, room=INNER - 358)
