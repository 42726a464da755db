"""What a learner does first with a new install, in a real browser."""

from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from tests.browser import table as learner
from tests.browser.harness import Lab

START = "notebooks/01-start.ipynb"


def live_table(page: Page) -> Locator:
    """Wait until a lesson has run itself, and give its first table."""
    page.locator('[data-vint-state="live"]').wait_for()
    table = page.locator(".vint-table").first
    learner.settle(table)
    return table


def open_start_page(lab: Lab, size: tuple[int, int] = (1366, 768)) -> None:
    """The server's bare address leads to a card that can be played, with nothing to dismiss."""
    with lab.new_context(size=size) as context:
        page = context.new_page()
        page.goto(f"{lab.server.url}?token={lab.server.token}")
        table = live_table(page)
        assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == START
        expect(learner.card(table, learner.playable(table)[0])).to_be_in_viewport(ratio=0.9)
        expect(page.locator(".jp-Dialog, .Toastify__toast, .jp-OutputArea-error")).to_have_count(0)
    lab.server.stop_kernels()


def play(lab: Lab, environment: Path) -> None:
    """Play a card in a rubber and in a study."""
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
