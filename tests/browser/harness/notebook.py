"""One notebook in one browser tab."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote
from uuid import uuid4

from playwright.sync_api import ConsoleMessage, Locator, Page

from tests.browser.harness.server import Server

PATIENCE = 90_000  # ms. Every wait is for a condition, so only a failure takes this long.

PANEL = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"
READY = f"""{PANEL}?.context?.isReady && {PANEL}.isRevealed
    && {KERNEL}?.connectionStatus === 'connected' && {KERNEL}.status === 'idle'
    && !document.querySelector('#jupyterlab-splash')
    && ({PANEL}.node.dataset.vintState ?? 'live') === 'live'"""
CLICK_A_LINK = f"""href => {{
    const link = {PANEL}.node.appendChild(Object.assign(document.createElement('a'), {{href}}));
    link.click();
    link.remove();
}}"""
SCROLL_TO = f"""async table => {{
    const notebook = {PANEL}.content;
    if (!table.offsetParent) {{ // JupyterLab 4.2 hides a cell that is out of view
        await notebook.scrollToCell(notebook.widgets.find(cell => cell.node.contains(table)));
    }}
    table.scrollIntoView({{block: 'nearest'}});
}}"""

# Jupyter's own faults, which do no harm.
NOT_OURS = re.compile(
    r"""
    # Notebook 7 as it starts, with any notebook at all; 7.2 has the last two
    (Failed\ to\ restore\ the\ file\ browser|TypeError:\ .*reading\ '(schema|last_modified)'
        |Error:\ Command\ 'filebrowser:open-path').*/static/notebook/
    # JupyterLab 4.2's table of contents, for a cell that comes into view while it is being made
    |TypeError:\ .*reading\ 'type'\)(\s+at\ [^\n]*/static/(lab|notebook)/[^\n]*){2}
        \s+at\ Array\.forEach
    # JupyterLab 4.2 measures the toolbar of a notebook that has just been closed
    |Error\ while\ computing\ the\ ReactiveToolbar\ .*(reading\ 'widgets'|weak\ map).*/static/lab/
    # ipywidgets 8.1.0, after it has written a label, takes MathJax 3 for MathJax 2
    |TypeError:\ .*reading\ 'Queue'\)\s+at\ [^\n]*/@jupyter-widgets/
    # anywidget, on a busy machine; the table mends this itself
    |Error:\ \[anywidget\]\ Failed\ to\ initialize\ model
    """,
    re.S | re.X,
)


class Notebook:
    """A notebook as a learner has it open. Cells are counted from 0, among the code cells only."""

    def __init__(
        self, server: Server, page: Page, path: str, *, home: Path, theme: str, app: str
    ) -> None:
        self.server = server
        self.page = page
        self.path = path
        self.home = home  # the kernel's VINT_HOME
        self.errors: list[str] = []  # from the console, and uncaught in the page
        self._theme = theme
        self._route = {"lab": f"lab/workspaces/{uuid4().hex}/tree", "notebook": "notebooks"}[app]
        page.on("console", self._note_console)
        page.on("pageerror", lambda error: self._note(error.stack or error.message))

    def load(self, heading: str = "") -> None:
        """Open the notebook, at a heading such as "#The-course", and wait until it is ready."""
        self._set_theme()
        server = self.server
        address = f"{server.url}{self._route}/{quote(self.path)}?token={server.token}"
        self.page.goto(address + heading)
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        """Wait until the kernel is idle, and a notebook of the course has run itself."""
        self._wait(READY)

    def follow(self, link: Locator) -> None:
        """Click a link to another of the course's notebooks, which this object then stands for."""
        link.click()
        self.arrive()

    def go(self, name: str) -> None:
        """Go to one of the course's notebooks, such as "02-tricks", as a link to it would."""
        self.page.evaluate(CLICK_A_LINK, f"{name}.ipynb")
        if Path(self.path).stem != name:
            self.arrive()

    def arrive(self) -> None:
        """Wait until another notebook has taken this one's place, and is ready."""
        self._wait(f"{PANEL}?.context && {PANEL}.context.path !== {json.dumps(self.path)}")
        self.path = self.page.evaluate(f"{PANEL}.context.path")
        self.wait_until_ready()

    def bar(self, part: str) -> Locator:
        """Locate the course's previous, map, title, continue, learner, code, next or notice."""
        return self.page.locator(f".vint-lesson:not(.lm-mod-hidden) .vint-nav-{part}")

    def evaluate(self, expression: str) -> str:
        """Give the repr of a Python expression in the notebook's kernel, with no cell run."""
        request = {"code": "", "silent": True, "user_expressions": {"value": expression}}
        reply = self.page.evaluate(f"request => {KERNEL}.requestExecute(request).done", request)
        value = reply["content"]["user_expressions"]["value"]
        return str(value.get("evalue") or value["data"]["text/plain"])

    def reload(self, *, save: bool = True) -> None:
        """Reload the page; by default after saving, as autosave does within seconds."""
        if save:
            self.save()
        self.load()

    def run(self, cell: int | None = None, *, wait: bool = True) -> None:
        """Run one code cell, or all. A table may take a moment more to appear."""
        if cell is None:
            self.command("notebook:run-all-cells", wait=wait)
            return
        self.page.evaluate(
            f"""cell => {{
                const notebook = {PANEL}.content;
                const code = notebook.widgets.filter(each => each.model.type === 'code');
                notebook.deselectAll();
                notebook.activeCellIndex = notebook.widgets.indexOf(code.at(cell));
            }}""",
            cell,
        )
        self.command("notebook:run-cell", wait=wait)

    def command(self, name: str, *, wait: bool = True, **arguments: object) -> None:
        """Run one of JupyterLab's commands."""
        self._start(f"jupyterapp.commands.execute({name!r}, {json.dumps(arguments)})", wait=wait)

    def save(self) -> None:
        """Save the notebook."""
        self._start(f"{PANEL}.context.save()")

    def restart_kernel(self) -> None:
        """Restart the kernel. Outputs stay in the page, with nothing behind them."""
        self._start(f"{PANEL}.sessionContext.restartKernel()")
        self._wait(READY)

    def stop_kernel(self) -> None:
        """End the kernel from the server's side, as Binder does with an idle one."""
        self.server.stop_kernels(self.path)

    def crash_kernel(self) -> None:
        """Make the kernel's process end at once, as running out of memory does."""
        code = "import os; os._exit(1)"
        self.page.evaluate(
            f"code => void {KERNEL}.requestExecute({{code}}).done.catch(() => {{}})", code
        )

    def set_source(self, cell: int, source: str) -> None:
        """Replace a code cell's text, as typing would."""
        self.page.evaluate(
            f"""([cell, source]) => [...{PANEL}.content.model.cells]
                .filter(each => each.type === 'code').at(cell).sharedModel.setSource(source)""",
            [cell, source],
        )

    def hide_sidebar(self) -> None:
        """Close JupyterLab's file browser."""
        self.page.evaluate("jupyterapp.shell.collapseLeft?.()")

    def output(self, cell: int = 0) -> Locator:
        """Locate a code cell's output."""
        cells = self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-CodeCell")
        return cells.nth(cell).locator(".jp-Cell-outputArea")

    def table(self, index: int = 0) -> Locator:
        """Wait for the notebook's ``index``-th live table, and bring it into view."""
        tables = self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .vint-table")
        table = tables.nth(index)
        table.evaluate(SCROLL_TO)
        table.wait_for()
        return table

    def sources(self) -> list[str]:
        """Give every cell's type and text, to show that no key has changed one."""
        cells = self.page.evaluate(f"{PANEL}.content.model.toJSON().cells")
        return [f"{cell['cell_type']}: {cell['source']}" for cell in cells]

    def tracebacks(self) -> list[str]:
        """Give the exceptions, and whatever went to stderr, among the cells' outputs."""
        cells = self.page.evaluate(f"{PANEL}.content.model.toJSON().cells")
        return [
            "".join(output.get("text") or "\n".join(output["traceback"]))
            for cell in cells
            for output in cell.get("outputs", [])
            if output["output_type"] == "error" or output.get("name") == "stderr"
        ]

    def saved(self) -> Any:
        """Read the notebook's file as it is on disk."""
        return json.loads((self.server.root / self.path).read_text(encoding="utf-8"))

    def _start(self, promise: str, *, wait: bool = True) -> None:
        """Start some work in the page. Awaiting it in ``evaluate`` would have no time limit."""
        job = f"window.job{uuid4().hex}"
        self.page.evaluate(
            f"() => {{ {promise}.then(() => {job} = {{}}, e => {job} = {{error: String(e)}}) }}"
        )
        if wait:
            self._wait(job)
            if error := self.page.evaluate(f"{job}.error"):
                raise RuntimeError(f"{promise} failed: {error}")

    def _wait(self, condition: str) -> None:
        self.page.wait_for_function(f"() => Boolean({condition})", polling=50)

    def _set_theme(self) -> None:
        """Choose the theme for the next page to load: the server has one setting for all."""
        folder = self.server.scratch / "settings" / "@jupyterlab" / "apputils-extension"
        folder.mkdir(parents=True, exist_ok=True)
        setting = {"theme": f"JupyterLab {self._theme.title()}"}
        (folder / "themes.jupyterlab-settings").write_text(json.dumps(setting))

    def _note_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._note(f"{message.text} ({message.location['url']})")

    def _note(self, error: str) -> None:
        if not NOT_OURS.match(error):
            self.errors.append(error)
