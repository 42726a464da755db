"""The learner's own copy of the notebooks. Nothing that they have written is ever overwritten.

A file's edition is a digest of its cells, whatever their outputs. The copy has a record of the
edition that each file was given, so an edited file is one whose cells differ from that.
"""

import filecmp
import hashlib
import itertools
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from vint.engine.formats import Format, NewerFormatError
from vint.launcher import messages

RECORD = ".vint-editions.json"
FORMAT = Format("vint-editions", 1, messages.EDITIONS_FILE)
FIRST_RELEASE = Path(__file__).with_name("editions-1.0.0.json")  # which kept no record


@dataclass
class Update:
    """What was done to a working copy. Names are relative to it."""

    earlier: Path  # where edited files go
    written: list[Path] = field(default_factory=list)
    renewed: list[str] = field(default_factory=list)
    retired: list[str] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)
    is_newer: bool = False  # a newer Vint made the copy, so nothing was done


def update_copy(course: Path, copy: Path, *, fresh: bool = False) -> Update:
    """Make ``copy`` hold the course's present edition.

    An edited file stays in place until the course has a new edition of it, or ``fresh`` is asked
    for. Then it moves to a folder beside the copy. A copy with a newer record is left alone.
    """
    copy.mkdir(parents=True, exist_ok=True)
    folders = (copy.with_name(f"earlier-{number}") for number in itertools.count(1))
    update = Update(earlier=next(folder for folder in folders if not folder.exists()))
    try:
        recorded = _read_record(copy / RECORD)
    except NewerFormatError:
        update.is_newer = True
        return update
    shipped = {name: edition(course / name) for name in _files(course)}
    first_release = _read_record(FIRST_RELEASE)
    given = recorded or first_release
    for name in sorted({*shipped, *given}):
        target = copy / name
        if target.is_file():
            found = edition(target)
            if found not in (shipped.get(name), given.get(name), first_release.get(name)):
                if shipped.get(name) == given.get(name) and not fresh:
                    continue
                (update.earlier / name).parent.mkdir(parents=True, exist_ok=True)
                target.rename(update.earlier / name)
                update.set_aside.append(name)
            if found != shipped.get(name):
                (update.renewed if name in shipped else update.retired).append(name)
        if name not in shipped:
            target.unlink(missing_ok=True)
        elif not (target.exists() and filecmp.cmp(course / name, target, shallow=False)):
            _write(target, (course / name).read_bytes())
            update.written.append(target)
    if given is first_release or given != shipped:
        _write(copy / RECORD, json.dumps(FORMAT.stamp(files=shipped), indent=1).encode())
    return update


def edition(file: Path) -> str:
    """Digest a notebook's cells, without empty ones; or the bytes of any other file."""
    content = file.read_bytes()
    try:
        cells = [
            (each["cell_type"], "".join(each["source"])) for each in json.loads(content)["cells"]
        ]
        content = json.dumps([(kind, source) for kind, source in cells if source]).encode()
    except (ValueError, KeyError, TypeError):
        pass
    return hashlib.sha256(content).hexdigest()[:16]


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


def _read_record(file: Path) -> dict[str, str]:
    """Read each file's edition. With no readable record, whatever differs is kept as edited."""
    try:
        files = FORMAT.check(json.loads(file.read_bytes()))["files"].items()
    except NewerFormatError:
        raise
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    # A record leads to deleting files, so it may name none outside its folder.
    return {name: found for name, found in files if not Path(name).anchor and ".." not in name}


def _write(target: Path, content: bytes) -> None:
    """Write a file whole: one cut short would pass for the learner's own the next time."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.partial")
    partial.write_bytes(content)
    partial.replace(target)


def _files(course: Path) -> list[str]:
    """List the course's files, without checkpoints and other hidden ones."""
    names = (path.relative_to(course) for path in sorted(course.rglob("*")) if path.is_file())
    return [
        name.as_posix()
        for name in names
        if not any(part.startswith((".", "__")) for part in name.parts)
    ]
