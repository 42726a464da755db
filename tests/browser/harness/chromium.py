"""Find a Chromium, and start it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# The headless shell has no browser window to build for each profile, and so is much the quickest.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
FLAGS = ("--disable-gpu", "--disable-quic", "--disable-sync", "--disable-component-update")

NO_CHROMIUM = (
    "The browser tests need Chromium or Chrome, and there is none on PATH. Install one (on Debian: "
    "apt install chromium), or set VINT_CHROMIUM to the program's path."
)


def find_chromium() -> str | None:
    """Give the program that ``VINT_CHROMIUM`` names, or else the first one on PATH."""
    if setting := os.environ.get("VINT_CHROMIUM"):
        if found := shutil.which(setting):
            return found
        raise FileNotFoundError(f"VINT_CHROMIUM is {setting!r}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def start_chromium() -> Iterator[Browser]:
    """Run a headless Chromium."""
    program = find_chromium()
    if program is None:
        raise FileNotFoundError(NO_CHROMIUM)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        yield browser
