"""A page to print: one HTML file that needs nothing else, and its preview in a notebook."""

import base64
import os
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets

from vint.display.frame import Frame
from vint.display.markup import STYLE, text_html
from vint.display.still import still_html
from vint.engine import NotationError, VintError
from vint.engine.notation import quote
from vint.table.blocks import Block
from vint.table.scene import Scene

_PAPER = (Path(__file__).parent / "paper.css").read_text(encoding="utf-8")
_PREVIEW = (Path(__file__).parent / "preview.css").read_text(encoding="utf-8")
_PRINT = "this.closest('.vint-printable').querySelector('iframe').contentWindow.print()"


class Printable:
    """Pages for A4 or Letter paper. As a cell's value, they show with Print and Download buttons.

    ``html`` is the whole file, and ``filename`` is the name that it is offered under.
    """

    def __init__(
        self, *, title: str, note: str, body: str, filename: str, still: Sequence[Block] = ()
    ) -> None:
        if not isinstance(title, str):
            raise NotationError(f"A title is text, such as 'Class 7b', not {quote(title)}.")
        self.filename = filename
        self._scene: Scene = {"title": title, "subtitle": note, "blocks": list(still)}
        page = (
            '<!doctype html><html lang="en-GB"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(title)}</title><style>{STYLE}{_PAPER}</style></head>"
            f'<body><main class="vint-page"><header><h1>{text_html(title)}</h1>'
            f"<p>{text_html(note)}</p></header>{body}</main></body></html>\n"
        )
        self.html = page.encode(errors="replace").decode()  # a lone surrogate cannot be saved

    def save(self, path: str | os.PathLike[str] | None = None) -> Path:
        """Write the file, by default as ``filename`` here, and give its path.

        A folder gets the file put in it. Only an earlier printable is ever written over.
        """
        if not isinstance(path, str | os.PathLike | None):
            raise NotationError(f"{quote(path)} is not a file's name, such as {self.filename!r}.")
        target = Path(path or self.filename)
        try:
            target = target.expanduser()
            if target.is_dir():
                target /= self.filename
            if target.exists() and b'<main class="vint-page">' not in target.read_bytes():
                raise VintError(f"{target} is another kind of file. Choose a new name.")
            target.write_text(self.html, encoding="utf-8")
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise VintError(f"Cannot save {target}: {cause}. Choose another place.") from error
        return target

    def frame(self) -> Frame:
        """Give the preview as a widget. Its buttons need neither the kernel nor a file."""
        source = base64.b64encode(self.html.encode()).decode()
        preview = ipywidgets.HTML(
            f'<style>{_PREVIEW}</style><div class="vint-printable"><p>'
            f'<button type="button" onclick="{_PRINT}">Print</button>'
            f'<a download="{self.filename}" href="data:text/html;base64,{source}">Download</a>'
            "<span>For a PDF, press Print and choose “Save as PDF”.</span></p>"
            f'<iframe title="{escape(self._scene["title"])}" srcdoc="{escape(self.html)}" '
            'sandbox="allow-same-origin allow-modals"></iframe></div>'
        )
        return Frame([preview], text=repr(self), picture=still_html(self._scene))

    def __repr__(self) -> str:
        return f"To print: {self._scene['title']}. {self._scene['subtitle']}"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return self.frame()._repr_mimebundle_()
