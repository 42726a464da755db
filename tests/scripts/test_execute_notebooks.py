import nbformat
import pytest
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from scripts.execute_notebooks import NoisyCellError, refresh

BUTTON = "import ipywidgets\nipywidgets.Button(description='Deal')"


def write(path, *sources):
    cells = [new_markdown_cell("A lesson"), *map(new_code_cell, sources)]
    nbformat.write(new_notebook(cells=cells), path)
    return path


def test_the_same_cells_give_the_same_file(tmp_path):
    path = write(tmp_path / "lesson.ipynb", BUTTON, BUTTON)
    assert refresh(path)
    first = path.read_text()
    assert refresh(write(path, BUTTON, BUTTON))  # with new random ids
    assert path.read_text() == first
    assert not refresh(path)

    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    assert len({cell.id for cell in notebook.cells}) == 3
    assert notebook.cells[1].metadata == {"deletable": False}
    assert list(notebook.cells[1].outputs[0].data) == ["text/plain"]


@pytest.mark.parametrize(
    ("source", "error"),
    [("1 / 0", CellExecutionError), ("import warnings; warnings.warn('old')", NoisyCellError)],
)
def test_a_notebook_that_fails_is_not_written(tmp_path, source, error):
    path = write(tmp_path / "lesson.ipynb", source)
    before = path.read_text()
    with pytest.raises(error):
        refresh(path)
    assert path.read_text() == before
