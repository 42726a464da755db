"""The learner's own copy of the notebooks. Nothing here overwrites or deletes a file."""

import filecmp
import itertools
import shutil
from collections.abc import Iterable
from pathlib import Path


def copy_course(course: Path, copy: Path) -> list[Path]:
    """Copy the course's files that ``copy`` lacks, and list the new ones."""
    copy.mkdir(parents=True, exist_ok=True)
    missing = [name for name in _files(course) if not (copy / name).exists()]
    for name in missing:
        target = copy / name
        target.parent.mkdir(parents=True, exist_ok=True)
        # A copy cut short must not pass for the learner's own file the next time.
        partial = target.with_name(f".{target.name}.partial")
        shutil.copyfile(course / name, partial)
        partial.rename(target)
    return [copy / name for name in missing]


def set_aside(course: Path, copy: Path) -> Path | None:
    """Move the files that differ from the course's to a new folder, and return it, if any do."""
    changed = [
        name
        for name in _files(course)
        if (copy / name).exists() and not filecmp.cmp(course / name, copy / name, shallow=False)
    ]
    if not changed:
        return None
    folders = (copy.with_name(f"earlier-{number}") for number in itertools.count(1))
    earlier = next(folder for folder in folders if not folder.exists())
    for name in changed:
        (earlier / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).rename(earlier / name)
    return earlier


def trust(files: Iterable[Path]) -> None:
    """Sign the notebooks among ``files``, so that Jupyter shows their outputs as they were made."""
    notebooks = [file for file in files if file.suffix == ".ipynb"]
    if not notebooks:
        return
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()
    Path(notary.data_dir).mkdir(parents=True, exist_ok=True)
    for notebook in notebooks:
        notary.sign(nbformat.read(notebook, as_version=4))
    notary.store.close()


def _files(course: Path) -> list[Path]:
    """List the course's files, without checkpoints and other hidden ones."""
    names = (path.relative_to(course) for path in sorted(course.rglob("*")) if path.is_file())
    return [name for name in names if not any(part.startswith((".", "__")) for part in name.parts)]
