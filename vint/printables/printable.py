"""A page to print: one HTML file that needs nothing else, and its preview in a notebook."""

import base64
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path

from vint.display.frame import html_with_still
from vint.display.markup import STYLE, text_html
from vint.display.still import still_html
from vint.engine import NotationError, VintError
from vint.engine.notation import quote
from vint.printables import messages
from vint.table.blocks import Block

_PAPER = (Path(__file__).parent / "paper.css").read_text(encoding="utf-8")
_PREVIEW = (Path(__file__).parent / "preview.css").read_text(encoding="utf-8")
_PRINT = "this.closest('.vint-printable').querySelector('iframe').contentWindow.print()"


@dataclass(frozen=True, kw_only=True, repr=False)
class Printable:
    """Pages for A4 or Letter paper. As a cell's value, they show with Print and Download buttons.

    ``body`` is HTML, ``filename`` is the name that the file is offered under, and ``still`` is what
    the cell's still picture shows.
    """

    title: str
    note: str
    body: str
    filename: str
    still: Sequence[Block] = ()

    @cached_property
    def html(self) -> str:
        """The whole file."""
        page = (
            '<!doctype html><html lang="en-GB"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(self.title)}</title><style>{STYLE}{_PAPER}</style></head>"
            f'<body><main class="vint-page"><header><h1>{text_html(self.title)}</h1>'
            f"<p>{text_html(self.note)}</p></header>{self.body}</main></body></html>\n"
        )
        return page.encode(errors="replace").decode()  # a lone surrogate cannot be saved

    def save(self, path: str | os.PathLike[str] | None = None) -> Path:
        """Write the file, by default as ``filename`` here, and give its path.

        A folder gets the file put in it. Only an earlier printable is ever written over.
        """
        if not isinstance(path, str | os.PathLike | None):
            raise NotationError(
                messages.NOT_A_FILE_NAME.format(given=quote(path), example=self.filename)
            )
        target = Path(path or self.filename)
        try:
            target = target.expanduser()
            if target.is_dir():
                target /= self.filename
            if target.exists() and b'<main class="vint-page">' not in target.read_bytes():
                raise VintError(messages.OTHER_KIND_OF_FILE.format(target=target))
            target.write_text(self.html, encoding="utf-8")
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise VintError(messages.CANNOT_SAVE.format(target=target, cause=cause)) from error
        return target

    @cached_property
    def preview(self) -> str:
        """The pages as HTML for a notebook, with buttons that need neither kernel nor file."""
        source = base64.b64encode(self.html.encode()).decode()
        return (
            f'<style>{_PREVIEW}</style><div class="vint-printable"><p>'
            f'<button type="button" onclick="{_PRINT}">{messages.PRINT}</button>'
            f'<a download="{self.filename}" href="data:text/html;base64,{source}">'
            f"{messages.DOWNLOAD}</a><span>{messages.FOR_A_PDF}</span></p>"
            f'<iframe title="{escape(self.title)}" srcdoc="{escape(self.html)}" '
            'sandbox="allow-same-origin allow-modals"></iframe></div>'
        )

    def __repr__(self) -> str:
        return messages.TO_PRINT.format(title=self.title, note=self.note)

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        still = still_html({"title": self.title, "subtitle": self.note, "blocks": list(self.still)})
        return html_with_still(self.preview, repr(self), still)
