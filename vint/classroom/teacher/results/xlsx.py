"""Reading the text in an Excel workbook, such as a form's answers. Nothing else in it matters."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT

_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_STRINGS = "xl/sharedStrings.xml"
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")  # Excel's way with a character that XML would lose
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, ElementTree.ParseError),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def is_xlsx(data: bytes) -> bool:
    """Say whether a file is a zip archive that holds a workbook."""
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def read_xlsx(data: bytes) -> str:
    """Give a line for each row of each sheet, with tabs between its cells."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = dict.fromkeys(archive.namelist())
            sheets = sorted(filter(_SHEET.fullmatch, names), key=lambda name: (len(name), name))
            shared = [_STRINGS] * (_STRINGS in names)
            _check_size(sum(archive.getinfo(name).file_size for name in (*sheets, *shared)))
            strings = [_text(item) for name in shared for item in _elements(archive, name, "si")]
            rows, size = [], 0
            for row in (row for name in sheets for row in _elements(archive, name, "row")):
                cells = [_cell(cell, strings) for cell in row]
                _check_size(size := size + sum(map(len, cells)))  # cells may share one long text
                rows.append("\t".join(cells))
    except NotationError:
        raise
    except _UNREADABLE:
        raise NotationError("This Excel file is damaged. Download it again.") from None
    return "\n".join(rows)


def _check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise NotationError(
            f"This Excel file unpacks to over {SIZE_LIMIT // 10**6} MB. "
            "Copy the column with the learners' lines, and paste that."
        )


def _elements(archive: zipfile.ZipFile, name: str, tag: str) -> Iterator[ElementTree.Element]:
    with archive.open(name) as part:
        for _, element in ElementTree.iterparse(part):
            if element.tag.rpartition("}")[2] == tag:
                yield element
                element.clear()


def _cell(cell: ElementTree.Element, strings: list[str]) -> str:
    value = cell.findtext("{*}v", "")
    if cell.get("t") == "s" and value:
        return strings[int(value)]
    return value or "".join(map(_text, cell.iterfind("{*}is")))


def _text(item: ElementTree.Element) -> str:
    """Join a string's runs of rich text, on one line."""
    runs = (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t"))
    text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(run.text or "" for run in runs))
    return " ".join(text.split())
