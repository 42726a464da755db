"""Release 1.1.0's engine, solver and players, taken from git history as a baseline.

They are unpacked into the system's temporary folder under another package name, so that one
process can run the old code beside the new.
"""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from vint.engine import View

COMMIT = "95a3543"

_PACKAGE = f"vint_{COMMIT}"
_PARTS = ("engine", "solver", "players", "viewer.py", "review/analysis.py")


def released(module: str) -> ModuleType:
    """Import a module of the release, such as ``engine`` or ``players``."""
    unpacked()
    return import_module(f"{_PACKAGE}.{module}")


@dataclass(frozen=True)
class ReleasedPlayer:
    """One of the release's computer players. It answers today's views, so `match` can seat it."""

    level: str = "expert"

    def choose(self, view: View) -> str:
        """Give the call or card that the release would choose, as text."""
        return str(released("players").Computer(self.level).choose(released_view(view)).action)


def released_view(view: View) -> object:
    """Rebuild a view from the release's own classes."""
    old = released("engine")
    rules = old.Rules.from_data(view.rules.to_data())
    calls = tuple(old.parse_call(str(call)) for call in view.auction.calls)
    cards = {card: old.Card.parse(str(card)) for card in view.played}
    return old.View(
        auction=old.Auction(old.Seat(view.dealer), rules, calls),
        tricks=tuple(
            old.Trick(
                leader=old.Seat(trick.leader),
                trump=old.Strain(trick.trump),
                cards=tuple(cards[card] for card in trick.cards),
            )
            for trick in view.tricks
        ),
        trick=tuple(cards[card] for card in view.trick),
        seat=old.Seat(view.seat),
        hand=old.Hand.parse(str(view.hand)),
        below=old.BySide(view.below.values()),
        games=old.BySide(view.games.values()),
    )


@cache
def unpacked() -> Path:
    """Give the folder that holds the release, and put it on the path."""
    home = Path(tempfile.gettempdir()) / f"vint-release-{COMMIT}"
    if not home.exists():
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            draft = Path(scratch) / "draft"
            _write_sources(draft / _PACKAGE)
            with suppress(OSError):  # another process got there first
                draft.rename(home)
    sys.path.append(str(home))
    return home


def _write_sources(package: Path) -> None:
    command = ["git", "archive", COMMIT, *(f"vint/{part}" for part in _PARTS)]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=False)
    if done.returncode:
        raise SystemExit(f"This benchmark needs a git clone that holds commit {COMMIT}.")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        for member in archive:
            if source := archive.extractfile(member):
                path = package / Path(member.name).relative_to("vint")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(re.sub(rb"\bvint(?=\.[a-z])", _PACKAGE.encode(), source.read()))
    (package / "__init__.py").touch()
