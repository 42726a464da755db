"""The Binder link that opens the class notebook, fixed to one commit."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote as escape

from vint.engine import NotationError
from vint.engine.notation import quote
from vint.resources import PACKAGE

_ADDRESS = re.compile(
    r"""(?: (?P<scheme> https? | ssh | git ) :// )?  (?: [^/\s]*@ )?
        (?: www\. )?  (?P<host> [a-z0-9-]++ (?: \.[a-z0-9-]++ )++ )  (?P<port> :\d++ (?=/) )?  [:/]
        (?P<path> [\w.~/-]++ )  (?: [?\#] \S*+ )?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_PAGE = re.compile(r"(?:/-)?/(?:tree|blob|commits?)/([^/]+).*")
_COMMIT = re.compile(r"[0-9a-f]{40}")
_LONGEST = 500


class Checkout(NamedTuple):
    """Where the course's clone came from. What git cannot tell is empty."""

    address: str = ""
    commit: str = ""
    pushed: bool = False  # the remote is known to have the commit


class _Repository(NamedTuple):
    host: str
    path: str
    commit: str  # if the address was that of a commit's page

    @property
    def address(self) -> str:
        return f"https://{self.host}/{self.path}"


def pinned(address: str, commit: str = "") -> tuple[str, str]:
    """Give a repository's plain address, with no user name or password, and one whole commit.

    The address of a commit's own page needs no ``commit``.
    """
    repository = _read(address)
    commit = repository.commit or commit.strip().lower()
    if not _COMMIT.fullmatch(commit):
        given = f"{quote(commit)} is not a whole commit" if commit else "The link needs a commit"
        raise NotationError(
            f"{given}: 40 digits and letters that name one version of the course. Open the "
            "repository's latest commit in your browser, and paste that page's address."
        )
    return repository.address, commit


def launch_link(address: str, commit: str = "", *, notebook: str = "class.ipynb") -> str:
    """Make the link from whatever `pinned` takes."""
    address, commit = pinned(address, commit)
    host, path, _ = _read(address)
    places = {"github.com": f"gh/{path}", "gitlab.com": f"gl/{escape(path, safe='')}"}
    place = places.get(host, f"git/{escape(address, safe='')}")
    return f"https://mybinder.org/v2/{place}/{commit}?urlpath=lab/tree/notebooks/{notebook}"


def find_checkout(folder: Path = PACKAGE.parent) -> Checkout:
    """Ask git about the course's own clone, if this is one. It needs no network."""
    if not (folder / ".git").exists():
        return Checkout()
    remotes = _git(folder, "remote").split()
    remote = "origin" if "origin" in remotes or not remotes else remotes[0]
    try:
        address = _read(_git(folder, "remote", "get-url", remote)).address
    except NotationError:
        return Checkout()
    holders = _git(folder, "branch", "--remotes", "--contains", "HEAD", "--list", f"{remote}/*")
    return Checkout(address, _git(folder, "rev-parse", "--verify", "HEAD"), bool(holders))


def _read(address: str) -> _Repository:
    text = address.strip().strip("<>\"'")
    found = _ADDRESS.fullmatch(text) if len(text) <= _LONGEST else None
    if found is None:
        raise NotationError(
            "Give the web address of a public copy of the course, as your browser shows it. "
            "A folder on this computer will not do, since Binder must fetch the course."
        )
    host, path = found["host"].lower(), found["path"].strip("/")
    page = _PAGE.search(path)
    path = (path[: page.start()] if page else path).removesuffix(".git")
    if host == "github.com":
        path = "/".join(path.split("/")[:2])
    if "/" not in path and (not path or host in ("github.com", "gitlab.com")):
        raise NotationError("This address stops short. It needs the owner and the repository.")
    if (found["scheme"] or "").lower().startswith("http"):
        host += found["port"] or ""
    named = page[1].lower() if page else ""
    return _Repository(host, path, named if _COMMIT.fullmatch(named) else "")


def _git(folder: Path, *arguments: str) -> str:
    try:
        command = ["git", "-C", str(folder), *arguments]
        done = subprocess.run(command, capture_output=True, timeout=10, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.decode(errors="replace").strip()
