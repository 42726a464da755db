import nbformat
import pytest


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A small course, which the launcher takes for the real one."""
    folder = tmp_path / "package" / "notebooks"
    for name in ("images", ".ipynb_checkpoints"):
        (folder / name).mkdir(parents=True)
        (folder / name / "table.png").write_bytes(b"a picture")
    for name in ("01-start", "02-tricks"):
        cells = [nbformat.v4.new_markdown_cell(name)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / f"{name}.ipynb")
    monkeypatch.setattr("vint.launcher.command.data_folder", lambda _: folder)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    return folder
