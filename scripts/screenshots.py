"""Take the pictures for the README and the docs, in a real JupyterLab."""

import argparse
import io
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator

from tests.browser.harness import Lab, Notebook, start_lab
from tests.browser.table import asked, pass_to_the_play, play, playable, press, settle, trick

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs" / "images"
RUBBER = ["import vint\nvint.play_rubber(seed=7)"]


def save(picture: bytes, path: Path) -> None:
    """Keep a screenshot in 256 colours, which makes it a third of the size."""
    path.parent.mkdir(parents=True, exist_ok=True)
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    image.quantize(256, kmeans=2, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


def shoot(part: Locator, name: str) -> None:
    """Take a part of the page, with the pointer out of the way."""
    part.page.mouse.move(0, 0)
    save(part.screenshot(animations="disabled"), IMAGES / f"{name}.png")


def sit(notebook: Notebook) -> Locator:
    """Run the notebook, and wait for its table."""
    notebook.run()
    table = notebook.table()
    settle(table)
    return table


def play_into_a_trick(table: Locator) -> None:
    """Play until there are cards to answer in the middle, and take a hint."""
    pass_to_the_play(table)
    play(table)
    while len(trick(table)) < 2 or len(playable(table)) < 4:
        play(table)
    press(table, "Hint")


def rubber(lab: Lab) -> None:
    """Take a deal from its auction to its review."""
    with lab.open(RUBBER) as notebook:
        table = sit(notebook)
        press(table, "Hint")
        shoot(table, "auction")
        play_into_a_trick(table)
        shoot(table, "rubber")
        while asked(table):
            play(table)
        shoot(table, "score")
        press(table, "Score ledger")
        shoot(table.get_by_role("dialog"), "ledger")
        press(table, "Close")
        press(table, "Review")
        shoot(table, "review")


def night(lab: Lab) -> None:
    """Take a study in the dark theme."""
    with lab.open(["import vint; vint.play_studies()"], theme="dark") as notebook:
        table = sit(notebook)
        press(table, "Hint")
        shoot(table, "study")


def exercise(lab: Lab) -> None:
    """Take the compact form."""
    with lab.open(["import vint; vint.practise('follow-suit')"]) as notebook:
        shoot(sit(notebook), "exercise")


def phone(lab: Lab) -> None:
    """Take the table on a screen 360 px wide."""
    with lab.open(RUBBER, size=(360, 1000), has_touch=True) as notebook:
        notebook.hide_sidebar()
        table = sit(notebook)
        play_into_a_trick(table)
        shoot(table, "phone")


def start(lab: Lab) -> None:
    """Take the first lesson, as a newcomer meets it."""
    with lab.open("01-start") as notebook:
        settle(notebook.table())
        save(notebook.page.screenshot(), IMAGES / "start.png")


SETS: dict[str, Callable[[Lab], None]] = {
    each.__name__: each for each in (start, rubber, night, exercise, phone)
}


def main() -> None:
    """Take the sets that are named, or all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help=f"any of: {', '.join(SETS)}")
    names = parser.parse_args().sets or list(SETS)
    if unknown := set(names) - set(SETS):
        parser.error(f"there is no set called {min(unknown)}")
    with start_lab() as lab:
        for name in names:
            SETS[name](lab)


if __name__ == "__main__":
    main()
