"""The browser's Python: Pyodide, and two archives in which all that the course imports is compiled.

Pyodide would otherwise compile the standard library and IPython afresh at every visit.
"""

import gzip
import io
import shutil
import tarfile
import zipfile
from pathlib import Path

from scripts.site import tools
from scripts.site.tools import HERE, HIDDEN, PYODIDE, REQUIREMENTS, ROOT

KERNEL_EXTENSION = "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension"
KERNEL_WHEELS = ("ipykernel", "pyodide_kernel")
# Patterns for what is of no use in a browser. Tracebacks need only Python's lexer.
UNUSED = (
    "bin",
    "etc",
    "share",
    "jupyterlite_pyodide_kernel*",
    "anywidget/labextension",
    "anywidget/nbextension",
    "IPython/testing/plugin",
    "ipywidgets/**/tests",
    "pygments/lexers/[!_p]*",
    "pygments/lexers/p[!y]*",
    "pygments/lexers/_*_builtins.py",
    "*.dist-info/RECORD",
)


def add_python(folder: Path) -> None:
    """Fill a new folder with the files that frontend/site/python.js starts Python from."""
    course = [ROOT / "vint", ROOT / "notebooks", ROOT / "studies"]
    recipe = [HERE / name for name in ("python.py", "precompile.py", "compile.mjs", "piplite")]
    inputs = [*course, *recipe, REQUIREMENTS, PYODIDE / "package.json"]
    shutil.copytree(tools.cached("python", inputs, _build), folder)


def _build(folder: Path) -> None:
    work = folder / "work"
    library, packages = work / "library", work / "packages"
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", library)
    _gather(packages)
    tools.node("compile.mjs", work)
    _compress(folder / "runtime.gzip", (PYODIDE / "pyodide.asm.wasm").read_bytes())
    _compress(folder / "library.gzip", _zip(library))
    _compress(folder / "packages.gzip", _tar(packages))
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):  # not every host knows what .mjs is
        shutil.copyfile(PYODIDE / name, (folder / name).with_suffix(".js"))
    shutil.rmtree(work)


def _gather(packages: Path) -> None:
    """Lay out site-packages, with Vint as its wheel has it."""
    shutil.copytree(tools.browser_packages(), packages)
    for name in KERNEL_WHEELS:
        (wheel,) = (packages / KERNEL_EXTENSION / "static" / "pypi").glob(f"{name}-*.whl")
        shutil.unpack_archive(wheel, packages, "zip")
    for pattern in UNUSED:
        tools.remove(packages.glob(pattern))
    shutil.copytree(HERE / "piplite", packages / "piplite", ignore=HIDDEN)
    shutil.copytree(ROOT / "vint", packages / "vint", ignore=HIDDEN)
    for name in ("notebooks", "studies"):
        shutil.copytree(ROOT / name, packages / "vint" / "data" / name, ignore=HIDDEN)


# The archives hold no dates, so that a new edition changes only those whose content has changed.


def _zip(folder: Path) -> bytes:
    """Archive without compressing: the browser unpacks gzip much faster than Python could."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, content in tools.read_files(folder):
            writer.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def _tar(folder: Path) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.USTAR_FORMAT) as writer:
        for name, content in tools.read_files(folder):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            writer.addfile(entry, io.BytesIO(content))
    return archive.getvalue()


def _compress(target: Path, content: bytes) -> None:
    """Write gzip. Under the name .gz, some hosts would have the browser unpack it first."""
    target.write_bytes(gzip.compress(content, 6, mtime=0))
