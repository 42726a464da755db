"""Take widget views out of a notebook, and put them back.

A view points into a kernel. Once that kernel has gone, Jupyter shows "model not found" in place of
the still picture beside the view. So a saved notebook holds no views, only a note of each.
"""

from collections.abc import Container, Iterator
from typing import Any

VIEW = "application/vnd.jupyter.widget-view+json"
NOTE = "vint_view"

Json = dict[str, Any]


def strip_views(notebook: Json, *, keep_notes: bool) -> None:
    """Remove widget state and views, so that each output shows its still picture or its text."""
    notebook.get("metadata", {}).pop("widgets", None)
    for output in _outputs(notebook):
        view = output["data"].pop(VIEW, None)
        if view and keep_notes:
            output.setdefault("metadata", {})[NOTE] = view


def has_notes(notebook: Json) -> bool:
    """Tell whether there is any view that could be put back."""
    return any(NOTE in output.get("metadata", {}) for output in _outputs(notebook))


def restore_views(notebook: Json, alive: Container[str]) -> None:
    """Put back the views of the widgets that are ``alive``, and drop every note."""
    for output in _outputs(notebook):
        view = output.get("metadata", {}).pop(NOTE, None)
        if isinstance(view, dict) and str(view.get("model_id")) in alive:
            output["data"][VIEW] = view


def _outputs(notebook: Json) -> Iterator[Json]:
    for cell in notebook.get("cells", []):
        yield from (output for output in cell.get("outputs", []) if "data" in output)
