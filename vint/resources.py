"""Finding the folders that ship with the course."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent


def data_folder(name: Literal["notebooks", "studies"]) -> Path:
    """Find a folder inside the package, as a wheel has it, or else beside it, in a checkout."""
    packaged = PACKAGE / "data" / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name
