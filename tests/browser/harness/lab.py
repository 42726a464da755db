"""A server and a browser together, in which notebooks are opened."""

import json
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.error import URLError
from uuid import uuid4

import nbformat
from playwright.sync_api import Browser, BrowserContext, expect

from tests.browser.harness.chromium import start_chromium
from tests.browser.harness.notebook import PATIENCE, Notebook
from tests.browser.harness.server import VINT, Server, start_server
from vint.launcher.working_copy import update_copy
from vint.resources import data_folder

KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}


@dataclass(frozen=True)
class Lab:
    """A running JupyterLab, which also serves Notebook 7, and a Chromium."""

    server: Server
    browser: Browser

    @contextmanager
    def open(
        self,
        cells: Sequence[str] | str,
        *,
        home: Path | None = None,
        pace: str = "instant",
        size: tuple[int, int] = (1366, 768),
        theme: Literal["light", "dark"] = "light",
        app: Literal["lab", "notebook"] = "lab",
        trusted: bool = True,
        environment: Mapping[str, str] | None = None,
        context: BrowserContext | None = None,
        init_script: str | None = None,
        prepare: Callable[[Path], object] | None = None,
        heading: str = "",
        **context_options: Any,
    ) -> Iterator[Notebook]:
        """Open a new notebook of code cells, or a copy of a course notebook, such as "01-start".

        A new notebook is not run yet, and one of the course's has run itself. It has its own
        VINT_HOME and localStorage, unless it is given another's ``home`` or ``page.context``.
        ``prepare`` may change the file first. Playwright gets the other options, such as
        ``has_touch``.
        """
        folder = self.server.root / f"learner-{uuid4().hex[:8]}"
        home = home or self.server.scratch / "homes" / folder.name
        path = f"{folder.name}/{_write_notebook(cells, folder)}"
        variables = {"VINT_HOME": str(home), "VINT_PACE": pace, **(environment or {})}
        (folder / ".environment.json").write_text(json.dumps(variables))
        if prepare:
            prepare(self.server.root / path)
        if trusted:
            self.server.request("POST", f"api/contents/{path}/trust", {})
        with ExitStack() as stack:
            stack.callback(self._stop_kernels, folder.name)
            context = context or stack.enter_context(self.new_context(size=size, **context_options))
            page = stack.enter_context(context.new_page())
            if init_script:
                page.add_init_script(init_script)
            notebook = Notebook(self.server, page, path, home=home, theme=theme, app=app)
            notebook.load(heading)
            yield notebook

    def _stop_kernels(self, folder: str) -> None:
        with suppress(URLError):  # the test has stopped the server
            self.server.stop_kernels(folder)

    def new_context(self, *, size: tuple[int, int] = (1366, 768), **options: Any) -> BrowserContext:
        """Make a browser profile with empty storage, which may use the clipboard."""
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            permissions=["clipboard-read", "clipboard-write"],
            **options,
        )
        context.set_default_timeout(PATIENCE)
        return context


@contextmanager
def start_lab(*, command: Sequence[str] = VINT) -> Iterator[Lab]:
    """Run a server in a temporary folder, and a browser."""
    expect.set_options(timeout=PATIENCE / 3)
    with (
        tempfile.TemporaryDirectory(prefix="vint-lab-") as scratch,
        start_server(Path(scratch), command=command) as server,
        start_chromium() as browser,
    ):
        yield Lab(server, browser)


def _write_notebook(cells: Sequence[str] | str, folder: Path) -> str:
    """Fill a new folder, and give the name of the notebook to open."""
    if isinstance(cells, str):
        name = f"{cells.removesuffix('.ipynb')}.ipynb"
        if folder / name not in update_copy(data_folder("notebooks"), folder).written:
            raise FileNotFoundError(f"The course has no {name}. Give code cells as a list.")
        return name
    folder.mkdir()
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": KERNELSPEC})
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in cells]
    nbformat.write(notebook, folder / "Vint.ipynb")
    return "Vint.ipynb"
