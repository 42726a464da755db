"""Putting the site together."""

import json
import shutil
import tempfile
from pathlib import Path

from scripts.site import tools
from scripts.site.jupyterlite import add_jupyter
from scripts.site.notebooks import copy_notebooks, write_previews
from scripts.site.python import add_python
from scripts.site.tools import ROOT, BuildError
from vint.launcher.outline import PAGE_OPTION, outline

SETTINGS = "site.json"
WORKER = "service-worker.js"
# Jupyter has some hundreds of scripts under build/, for other languages and kinds of output. Those
# are stored for offline use only if a page has used them. Everything else is always stored.
ALWAYS_STORED = ("build/themes/*/*/index.css", "build/fa-solid-900.woff2")


def build(folder: Path) -> None:
    """Build the site. An earlier one in that folder is replaced only when the new one is whole."""
    if folder.exists() and any(folder.iterdir()) and not (folder / SETTINGS).exists():
        raise BuildError(f"{folder} holds something other than an earlier build.")
    with tempfile.TemporaryDirectory(prefix="vint-site-") as scratch:
        draft, contents = Path(scratch, "site"), Path(scratch, "contents")
        copy_notebooks(ROOT / "notebooks", contents)
        config = add_jupyter(draft, contents) | {PAGE_OPTION: json.dumps(outline())}
        write_previews(contents, draft / "previews")
        add_python(draft / "python")
        tools.node("bundle.mjs", draft)
        shutil.copytree(ROOT / "frontend" / "site" / "static", draft, dirs_exist_ok=True)
        archives = {
            file.stem: {"path": f"python/{file.name}?v={tools.digest(data)}", "bytes": len(data)}
            for file in sorted(draft.glob("python/*.gzip"))
            if (data := file.read_bytes())
        }
        settings = {"jupyter": config, "archives": archives}
        (draft / SETTINGS).write_text(json.dumps(settings), encoding="utf-8")
        seal(draft)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(draft, folder)


def seal(folder: Path) -> None:
    """List every file's digest on the service worker's first line. A change makes a new edition."""
    worker = folder / WORKER
    files = [path for path in sorted(folder.rglob("*")) if path.is_file() and path != worker]
    names = {file.relative_to(folder).as_posix(): file for file in files}
    edition = {
        "digests": {name: tools.digest(file.read_bytes()) for name, file in names.items()},
        "essential": [name for name in names if _is_essential(name)],
    }
    code = worker.read_text(encoding="utf-8")
    if code.startswith("const EDITION"):
        code = code.partition("\n")[2]
    worker.write_text(f"const EDITION = {json.dumps(edition)};\n{code}", encoding="utf-8")


def _is_essential(name: str) -> bool:
    return not name.startswith("build/") or any(map(Path(name).match, ALWAYS_STORED))
