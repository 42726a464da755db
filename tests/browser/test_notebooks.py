"""Every notebook opens and runs, with each widget alive and no error anywhere."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import table as act
from vint import Exercise, Progress
from vint.resources import data_folder

FOLDER = data_folder("notebooks")
NAMES = sorted(path.stem for path in FOLDER.glob("*.ipynb"))


def cells_with_a_picture(name):
    """Number the code cells that show a still picture when unrun, and so a widget when run."""
    cells = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    return [
        index
        for index, cell in enumerate(code)
        if any("<img" in output.get("data", {}).get("text/html", "") for output in cell.outputs)
    ]


@pytest.mark.parametrize("name", NAMES)
def test_run_all_brings_every_widget_to_life(open_notebook, name):
    notebook = open_notebook(name)
    notebook.run()
    assert notebook.tracebacks() == []
    widgets = cells_with_a_picture(name)
    assert widgets
    for cell in widgets:
        output = notebook.output(cell)
        output.evaluate("output => output.scrollIntoView()")
        expect(output.locator(".vint-table, .jupyter-widgets").first).to_be_visible()
        expect(output).not_to_contain_text("model not found")
        for table in output.locator(".vint-table").all():
            act.settle(table)
            expect(table.locator(".vint-silence").first).to_be_empty()
    assert notebook.errors == []


def test_a_newcomer_wins_a_trick_and_the_links_lead_on(open_notebook):
    notebook = open_notebook("01-start", trusted=False)
    page = notebook.page
    page.wait_for_function(
        "document.querySelector('img[alt*=\"Run All Cells\"]')?.naturalWidth > 0"
    )
    notebook.run()
    page.get_by_role("link", name="Go up to your first trick").click()
    expect(page.get_by_role("heading", name="Your first trick").first).to_be_in_viewport()
    table = notebook.table()
    act.play(table, "H9")
    expect(table.locator(".vint-message")).to_have_attribute("data-tone", "right")

    page.get_by_role("link", name="2. Tricks", exact=True).click()
    expect(page.get_by_role("heading", name="2. Tricks")).to_be_visible()
    page.get_by_role("link", name="Go back to the top").click()
    expect(page.get_by_role("heading", name="2. Tricks")).to_be_in_viewport()
    page.get_by_role("link", name="Course map", exact=True).click()
    expect(page.get_by_role("heading", name="The course")).to_be_in_viewport()
    assert notebook.errors == []


def test_the_map_opens_a_lesson_and_shows_what_was_done_there(open_notebook, monkeypatch):
    notebook = open_notebook("01-start")
    notebook.run()
    lesson = notebook.table(3).get_by_role("link", name="2. Tricks")
    expect(lesson).to_contain_text("0 of")
    lesson.click()
    expect(notebook.page.get_by_role("heading", name="2. Tricks")).to_be_visible()
    monkeypatch.setenv("VINT_HOME", str(notebook.home))
    first = next(each for each in Exercise.all() if each.lesson == "tricks")
    Progress().answer(first.id, right=True).save()
    notebook.page.get_by_role("tab", name="01-start").click()
    expect(lesson).to_contain_text("1 of")
