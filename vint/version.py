"""Which release this is."""

import re

__version__ = "1.2.0"

RELEASE = tuple(map(int, re.findall(r"\d+", __version__)[:3]))
"""Its major, minor and patch numbers."""
