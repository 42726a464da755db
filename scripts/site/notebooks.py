"""The course's notebooks as the site has them: for Jupyter, and as text to read while it loads."""

import json
import re
import shutil
from html import escape
from pathlib import Path
from typing import Any

import mistune

from scripts.site.tools import HIDDEN

_HEADING = re.compile(r"<h([1-4])>(.*?)</h\1>")
_NOTEBOOK_LINK = re.compile(r'href="(?:\./)?([\w-]+\.ipynb)')
_TAG = re.compile(r"<[^>]*>")


def copy_notebooks(course: Path, folder: Path) -> None:
    """Copy the course. Each notebook records its cells' text, so that edits can be told from it."""
    shutil.copytree(course, folder, ignore=HIDDEN)
    for file in folder.glob("*.ipynb"):
        notebook = json.loads(file.read_bytes())
        sources = {cell["id"]: "".join(cell["source"]) for cell in notebook["cells"]}
        notebook["metadata"]["vint_shipped"] = {"version": 1, "sources": sources}
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell["metadata"]["trusted"] = True
        file.write_text(json.dumps(notebook), encoding="utf-8")


def write_previews(course: Path, folder: Path) -> None:
    """Write each notebook's text and still pictures as HTML, with a section for each cell."""
    folder.mkdir()
    # A picture is asked for beside the page, even by Jupyter until it has looked in its files.
    notebooks = shutil.ignore_patterns("*.ipynb")
    shutil.copytree(course, folder.parent, ignore=notebooks, dirs_exist_ok=True)
    for file in course.glob("*.ipynb"):
        html = "\n".join(map(_section, json.loads(file.read_bytes())["cells"]))
        (folder / f"{file.stem}.html").write_text(html, encoding="utf-8")


def _section(cell: dict[str, Any]) -> str:
    source = "".join(cell["source"])
    if cell["cell_type"] != "code":
        return f'<section class="vint-preview-text">{_markdown(source)}</section>'
    code = f"<pre>{escape(source)}</pre>" if cell["metadata"].get("editable", True) else ""
    outputs = "".join(map(_output, cell["outputs"]))
    return f'<section class="vint-preview-code">{code}{outputs}</section>'


def _markdown(source: str) -> str:
    html = _NOTEBOOK_LINK.sub(r'href="?path=\1', str(mistune.html(source)))
    return _HEADING.sub(_with_id, html)


def _with_id(heading: re.Match[str]) -> str:
    """Name a heading as Jupyter does."""
    level, html = heading.groups()
    return f'<h{level} data-heading="{_TAG.sub("", html).replace(" ", "-")}">{html}</h{level}>'


def _output(output: dict[str, Any]) -> str:
    data = output.get("data", {})
    if "text/html" in data:
        return "".join(data["text/html"])
    return f"<pre>{escape(''.join(data.get('text/plain') or output.get('text', '')))}</pre>"
