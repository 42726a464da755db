"""Every notebook runs itself, with each widget alive and no error anywhere."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import table as act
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
        if any("vint-still" in each.get("data", {}).get("text/html", "") for each in cell.outputs)
    ]


@pytest.fixture(scope="module")
def notebook(lab):
    """One page for them all, as a learner has."""
    with lab.open(NAMES[0]) as notebook:
        yield notebook


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_brings_every_widget_to_life(notebook, name):
    notebook.go(name)
    errors, notebook.errors = notebook.errors, []
    assert notebook.tracebacks() == []
    widgets = cells_with_a_picture(name)
    assert widgets
    for cell in widgets:
        output = notebook.output(cell)
        expect(output.locator(".vint-table, .jupyter-widgets").first).to_be_visible()
        expect(output).not_to_contain_text("model not found")
        for table in output.locator(".vint-table").all():
            act.settle(table)
            expect(table.locator(".vint-silence").first).to_be_empty()
    assert [*errors, *notebook.errors] == []
    kernels = notebook.server.kernels(notebook.path.partition("/")[0])
    assert len(kernels) == (2 if "laboratory" in name else 1)
