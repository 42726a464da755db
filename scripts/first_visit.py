"""What a learner does first with a new install, in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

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
    """Run the start page, pass in a rubber, and play a study's first card."""
    with lab.open("01-start") as notebook:
        notebook.run()
        notebook.table()
        assert not notebook.tracebacks(), notebook.tracebacks()

    with lab.open(["import vint; vint.__file__", "vint.play_rubber(seed=1)"]) as notebook:
        notebook.run()
        expect(notebook.output(0)).to_contain_text(str(environment))
        table = notebook.table()
        table.get_by_role("button", name="Pass", exact=True).click()
        expect(table.locator('[data-seat="S"]').first).to_contain_text("Pass")
        assert not notebook.errors, notebook.errors

    with lab.open(["import vint; vint.play_studies()"]) as notebook:
        notebook.run()
        table = notebook.table()
        hand = table.locator('.vint-seat[data-seat="S"] [data-card]')
        expect(hand).to_have_count(2)
        hand.and_(table.locator(':not([aria-disabled="true"])')).last.click()
        table.get_by_role("button", name="Play card").click()
        expect(hand).not_to_have_count(2)
        assert not notebook.errors, notebook.errors
