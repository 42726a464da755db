"""Serve the extension from the package itself: an editable install's shared copy grows stale."""

from pathlib import Path

from jupyter_core.paths import jupyter_path

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.LabServerApp.labextensions_path = [
    str(Path(__file__).parent.with_name("labextensions")),
    *jupyter_path("labextensions"),
]
