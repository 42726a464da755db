"""Reading the text in an Excel workbook, such as a form's answers."""

import io
import warnings
import zipfile
from collections.abc import Iterator

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.files import messages
from vint.files.text import decode


def file_text(data: bytes) -> str:
    """Give the text of a file: a line for each row of a workbook, or else what `decode` gives."""
    if not _is_workbook(data):
        return decode(data)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(sum(part.file_size for part in archive.infolist()))
        lines, size = [], 0
        with warnings.catch_warnings(action="ignore"):  # of styles that openpyxl does not know
            for line in _rows(data):
                _check_size(size := size + len(line) + 1)  # many cells may share one long text
                lines.append(line)
    except NotationError:
        raise
    except ImportError:  # the site fetches openpyxl only now, and may be offline
        raise NotationError(messages.NO_WORKBOOK_READER) from None
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise NotationError(messages.DAMAGED_WORKBOOK) from None
    return "\n".join(lines)


def _is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def _rows(data: bytes) -> Iterator[str]:
    import openpyxl
    from openpyxl.utils.escape import unescape

    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # an export may understate its size
        for row in sheet.iter_rows(values_only=True):
            yield "\t".join(" ".join(unescape(str(cell or "")).split()) for cell in row)


def _check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise NotationError(messages.LARGE_WORKBOOK.format(megabytes=SIZE_LIMIT // 10**6))
