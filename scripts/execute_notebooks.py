"""Execute notebooks for committing. One that gives the same outputs is left as it is."""

import argparse
import hashlib
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from vint.launcher.views import strip_views
from vint.resources import data_folder

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
LEFT_BY_JUPYTER = ("collapsed", "execution", "scrolled", "trusted")


class NoisyCellError(Exception):
    """A cell wrote to stderr, which a learner would see in red."""


def refresh(path: Path) -> bool:
    """Execute a notebook in place, and tell whether the file changed."""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    _execute(notebook, path.parent)
    _tidy(notebook)
    after: str = nbformat.writes(notebook) + "\n"
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
    return after != before


def _execute(notebook: nbformat.NotebookNode, folder: Path) -> None:
    """Run every cell, for a learner who has no progress yet."""
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        startup_timeout=180,
        timeout=600,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--log-level=ERROR"],
    )
    with tempfile.TemporaryDirectory() as home:
        client.execute(cwd=folder, env={**os.environ, "VINT_HOME": home, "IPYTHONDIR": home})
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                raise NoisyCellError(f"{cell.source}\nwrote to stderr:\n{output.text}")


def _tidy(notebook: nbformat.NotebookNode) -> None:
    """Leave only what the cells' text decides."""
    strip_views(notebook, keep_notes=False)
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5  # the first with cell ids
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        for key in LEFT_BY_JUPYTER:
            cell.metadata.pop(key, None)
        if cell.cell_type == "code":
            cell.metadata.deletable = False


def main() -> None:
    """Execute the notebooks named, or else the whole course."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="default: every notebook")
    paths = parser.parse_args().paths or sorted(data_folder("notebooks").glob("*.ipynb"))
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    failed = []
    for path in paths:
        try:
            print(f"{path.name}: {'written' if refresh(path) else 'no change'}", flush=True)
        except (CellExecutionError, NoisyCellError, OSError) as error:
            print(f"{path.name}: {error}", file=sys.stderr)
            failed.append(path.name)
    if failed:
        sys.exit(f"Failed, and left unchanged: {', '.join(failed)}")


if __name__ == "__main__":
    main()
