"""What a learner does first with a new install, in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import table as learner
from tests.browser.harness import Lab

START = "notebooks/01-start.ipynb"


def open_start_page(lab: Lab) -> None:
    """The server's bare address leads to the start page, with no prompt and no broken widget."""
    with lab.new_context() as context:
        page = context.new_page()
        page.goto(f"{lab.server.url}?token={lab.server.token}")
        expect(page.locator(".jp-NotebookPanel .jp-RenderedMarkdown h1").first).to_be_visible()
        page.wait_for_function(
            "() => jupyterapp.shell.currentWidget.sessionContext.session?.kernel?.status === 'idle'"
        )
        assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == START
        expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
        expect(page.get_by_text("model not found")).to_have_count(0)
    lab.server.stop_kernels()


def play(lab: Lab, environment: Path) -> None:
    """Run the start page, and play a card in a rubber and in a study."""
    with lab.open("01-start") as notebook:
        notebook.run()
        notebook.table()
        assert not notebook.tracebacks(), notebook.tracebacks()

    with lab.open(["import vint; vint.__file__", "vint.play_rubber(seed=1)"]) as notebook:
        notebook.run()
        expect(notebook.output(0)).to_contain_text(str(environment))
        table = notebook.table()
        learner.pass_to_the_play(table)
        learner.play(table)
        assert len(learner.hand(table)) == 12
        assert not notebook.errors, notebook.errors

    with lab.open(["import vint; vint.play_studies()"]) as notebook:
        notebook.run()
        table = notebook.table()
        assert learner.play(table) not in learner.hand(table)
        assert not notebook.errors, notebook.errors
